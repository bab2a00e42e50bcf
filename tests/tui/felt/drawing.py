"""Drawing the felt with no application around it."""

from textual.geometry import Size

from tui_blackjack.tui.art.players import player_inks
from tui_blackjack.tui.felt.layout import ROWS_OF_BARS
from tui_blackjack.tui.felt.moments import on_show
from tui_blackjack.tui.felt.scene import Scene
from tui_blackjack.tui.kit.paint.canvas import Canvas
from tui_blackjack.tui.kit.paint.look import Look
from tui_blackjack.tui.kit.paint.themes import theme_named


def look(theme="casino", *, ascii_only=False, colourless=False, four_colour=False):
    colours = theme_named(theme, true_colour=True).variables
    return Look(colours, ascii_only=ascii_only, colourless=colourless, four_colour=four_colour)


CASINO = look()
LOOKS = [CASINO, look(ascii_only=True), look("terminal"), look("terminal", colourless=True)]


def felt_size(window):
    return Size(window[0], window[1] - ROWS_OF_BARS)


def scene_of(view, **parts):
    return Scene(on_show(view), player_inks([seat.name for seat in view.seats], []), **parts)


def drawn(scene, window=(80, 24), look=CASINO):
    canvas = Canvas(*felt_size(window), look)
    scene.draw(canvas)
    return canvas


def text_in(canvas, region):
    return "\n".join(canvas.copy(region).text())

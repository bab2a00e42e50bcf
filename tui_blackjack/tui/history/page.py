"""A painted page that fills the window, and scrolls when it needs more."""

from collections.abc import Iterable

from textual.geometry import Region, Size

from tui_blackjack.base.money import Money
from tui_blackjack.game.session import Session
from tui_blackjack.tui.art.players import player_inks
from tui_blackjack.tui.kit.paint.canvas import Canvas
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.widgets.painted import Painted, Subject

_WIDEST = 120


class Page(Painted[Subject]):
    def least_height(self, subject: Subject, width: int) -> int:
        raise NotImplementedError

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 0 if self.subject is None else self.least_height(self.subject, width)


def margins(width: int) -> Region:
    """A readable width, in the middle of a wide window."""
    inside = min(width - 2, _WIDEST)
    return Region((width - inside) // 2, 0, inside, 0)


def draw_plate(canvas: Canvas, row: Region, ink: Ink) -> None:
    canvas.fill(row, " ", "ink on well")
    canvas.put(row.x, row.y, "▌", ink)


def name_inks(session: Session, names: Iterable[str]) -> dict[str, Ink]:
    """Whoever is seated has the colour of their plate, even where an absent player shares it."""
    known, view = session.players.known(), session.view_if_any
    seated = [seat.name for seat in view.seats] if view else []
    return player_inks(names, known) | player_inks(seated, known)


def amount_ink(amount: Money) -> Ink:
    return "bold win" if amount > 0 else "bold loss" if amount else "bold ink"

"""A row of buttons for the actions that matter most."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len
from textual.geometry import Region

from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.widgets.bars import Offer
from tui_blackjack.tui.kit.widgets.painted import Painted

_WIDEST_MARGIN = 2
_COMMAND_COLOURS = {
    "hit": "win",
    "stay": "loss",
    "double": "player-3",
    "split": "player-1",
    "rebuy": "win",
}


def button_colour(word: str) -> str:
    """A game command has the same colour at the table and in every drill."""
    return _COMMAND_COLOURS.get(word, "button")


class Buttons(Painted[Sequence[Offer]]):
    """One row tall, or three. Where they are too many, their labels are cut short."""

    def __init__(self, press: Callable[[str], object]) -> None:
        super().__init__()
        self._press = press

    def paint(self, canvas: Canvas, subject: Sequence[Offer]) -> None:
        if not subject:
            return
        faces, cuts = _faces(subject, canvas.width)
        spare = canvas.width - sum(cell_len(face) + 1 for face in faces) + 1
        margin = max(0, min(_WIDEST_MARGIN, spare // (2 * len(faces))))
        spare -= 2 * margin * len(faces)
        gap = 2 if spare >= len(faces) else 1
        x = (spare - (gap - 1) * (len(faces) - 1)) // 2
        for offer, face, words in zip(subject, faces, cuts, strict=True):
            area = Region(x, 0, cell_len(face) + 2 * margin, canvas.height)
            if offer.key:
                _draw_button(canvas, area, _face(offer, offer.label, words), offer.button)
                canvas.hotspots.append((area, partial(self._press, offer.key)))
            x = area.right + gap


def _faces(offers: Sequence[Offer], width: int) -> tuple[list[str], list[int | None]]:
    """The widest that each can be, and how many words of its label there is room for."""
    cuts: list[int | None] = [None] * len(offers)

    def faces() -> list[str]:
        return [_face(o, o.widest or o.label, cut) for o, cut in zip(offers, cuts, strict=True)]

    for words in (1, 0):
        for last in reversed(range(len(offers))):
            if cell_len(" ".join(faces())) > width:
                cuts[last] = words
    return faces(), cuts


def _face(offer: Offer, label: str, words: int | None) -> str:
    return " ".join([offer.written.capitalize(), *label.split()[:words]])


def _draw_button(canvas: Canvas, area: Region, face: str, colour: str) -> None:
    plain = colour == "button" and not canvas.look.colourless
    ink, middle = f"bold {'ink' if plain else 'on-fill'} on {colour}", area.height // 2
    canvas.put(area.x, middle, " " * area.width, ink)
    key, space, label = face.partition(" ")
    canvas.centre(middle, [Span(key, ink.removeprefix("bold ")), Span(space + label, ink)], area)
    if not canvas.look.ascii_only:
        canvas.put(area.x, middle - 1, "▄" * area.width, colour)
        canvas.put(area.x, middle + 1, "▀" * area.width, colour)

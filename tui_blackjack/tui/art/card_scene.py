"""Cards on a table, with a few lines of words below it: the scene of every drill."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from tui_blackjack.cards import Card, parse_cards
from tui_blackjack.tui.art.backdrop import draw_table
from tui_blackjack.tui.art.cards import SIZES
from tui_blackjack.tui.art.spread import draw_cards, spread
from tui_blackjack.tui.kit.paint.canvas import Canvas, Line, Span
from tui_blackjack.tui.kit.widgets.painted import Painted


class Group(NamedTuple):
    label: Line
    cards: Sequence[Card | None]


class CardsAndWords(NamedTuple):
    groups: Sequence[Group]
    words: Sequence[Line] = ()
    word_rows: int = 0
    """Kept for words whether or not there are any, so that the cards do not jump."""


class CardScene(Painted[CardsAndWords]):
    def paint(self, canvas: Canvas, subject: CardsAndWords) -> None:
        groups, height = subject.groups, max(0, canvas.height - subject.word_rows)
        draw_table(canvas, Region(0, 0, canvas.width, height))
        rows = height - 3  # A label above the cards, and the rail below.
        most = max(4, sum(len(group.cards) for group in groups))
        size = next(
            (s for s in SIZES if s.height <= rows and (s.width + 2) * most < canvas.width - 8),
            SIZES[-1],
        )
        top = max(0, rows - size.height) // 2
        widths = [(size.width + 1) * len(group.cards) + 5 for group in groups]
        left = (canvas.width - sum(widths)) // 2
        for group, width in zip(groups, widths, strict=True):
            canvas.centre(top, _on_a_plate(group.label), Region(left - 4, 0, width + 8, 1))
            room = Region(left, top + 1, width, size.height)
            if laid := spread(len(group.cards), room, size, least=1):
                draw_cards(canvas, group.cards, laid)
            left += width
        for y, line in enumerate(subject.words, start=height):
            canvas.centre(y, line)


def _on_a_plate(label: Line) -> Line:
    """Not every ink can be read on felt."""
    spans = [Span(" "), *label, Span(" ")] if any(span.text for span in label) else []
    return [s if " on " in s.ink else s._replace(ink=f"{s.ink} on well") for s in spans]


def ornament(cards: str) -> CardScene:
    """Fills the top of a tall window. The style sheet hides it in a short one."""
    return CardScene(CardsAndWords([Group((), parse_cards(cards))]), id="ornament")

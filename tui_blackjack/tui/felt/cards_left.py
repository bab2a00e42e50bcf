"""The cards-remaining counter."""

from typing import NamedTuple

from tui_blackjack.tui.kit.paint.canvas import Canvas, Line, Span, first_that_fits, width_of
from tui_blackjack.tui.kit.widgets.painted import Painted

_GAUGE = 10


class Remaining(NamedTuple):
    left: int | None
    """None when the player must judge it by eye."""
    of: int
    news: str = ""
    """A shuffle to announce."""


class DeckCounter(Painted[Remaining]):
    def paint(self, canvas: Canvas, subject: Remaining) -> None:
        news: Line = [Span(f" {subject.news} ", "bold on-fill on gold")] if subject.news else []
        choices = [news]
        if subject.left is not None:
            full = min(_GAUGE, round(_GAUGE * subject.left / subject.of))
            gauge = [
                Span("Shoe " if subject.of > 52 else "Deck ", "dim"),
                Span("━" * full, "gold"),
                Span("─" * (_GAUGE - full), "dim"),
            ]
            count = Span(f" {subject.left:3} left ", "bold ink")
            choices = [[*(news or gauge), count], [count]]
        line = first_that_fits(choices, canvas.width)
        canvas.write(canvas.width - width_of(line), 0, line)

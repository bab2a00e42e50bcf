"""A list of things that are each on or off, with a cursor, and words below it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span, wrapped
from tui_blackjack.tui.kit.widgets.painted import Painted

_WIDEST, _BOX = 84, 6


class Listed(NamedTuple):
    heading: str
    rows: tuple[tuple[bool, tuple[Span, ...]], ...]
    cursor: int
    below: Span


class Checklist(Painted[Listed]):
    def __init__(self, move_to: Callable[[int], None], switch: Callable[[], None]) -> None:
        super().__init__(id="body")
        self._move_to, self._switch = move_to, switch
        self._first = 0

    def actions(self, cursor: int, label: str, *, when: bool = True) -> list[Action]:
        return [
            Action("down", "Pick", partial(self._move_to, cursor + 1), when=when, key_label="↑↓"),
            Action("up", "", partial(self._move_to, cursor - 1), when=when, shown=False),
            Action("space", label, self._switch, when=when),
        ]

    def paint(self, canvas: Canvas, subject: Listed) -> None:
        width = min(canvas.width - 2, _WIDEST)
        left, below = (canvas.width - width) // 2, wrapped(subject.below.text, width)
        room = min(max(canvas.height - len(below) - 3, 1), len(subject.rows))
        self._first = min(max(self._first, subject.cursor + 1 - room), subject.cursor)
        self._first = min(self._first, len(subject.rows) - room)
        canvas.write(left + _BOX, 1, [Span(subject.heading, "dim")])
        for y, number in enumerate(range(self._first, self._first + room), start=2):
            (is_on, spans), here = subject.rows[number], number == subject.cursor
            pick = partial(self._move_to, number)
            box = f"{'▶' if here else ' '} [{'x' if is_on else ' '}]"
            ink = "bold on-fill on gold" if here else "ink"
            line = [Span(box, ink, partial(self._click, number)), Span(" ")]
            canvas.write(
                left, y, line + [span._replace(action=span.action or pick) for span in spans]
            )
        if more := len(subject.rows) - self._first - room:
            down = partial(self._move_to, self._first + room)
            canvas.write(left + _BOX, 2 + room, [Span(f"and {more} more", "dim", down)])
        for y, text in enumerate(below, start=3 + room):
            canvas.write(left, y, [Span(text, subject.below.ink)])

    def _click(self, number: int) -> None:
        self._move_to(number)
        self._switch()

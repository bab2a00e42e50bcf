"""A few labelled lines under the felt, and copying one to share."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Size

from tui_blackjack.game.match.tour import STAR_WORDS, Stars
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Canvas, Line, Span, width_of, wrapped
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.kit.widgets.painted import Painted

_WIDEST, _WIDTH_FOR_LABELS = 96, 60


class Fact(NamedTuple):
    label: str
    text: str
    ink: Ink = "ink"


class Facts(Painted[Sequence[Fact]]):
    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(_lines(self.subject or (), width))

    def paint(self, canvas: Canvas, subject: Sequence[Fact]) -> None:
        lines = _lines(subject, canvas.width)
        left = (canvas.width - max(map(width_of, lines), default=0)) // 2
        for y, line in enumerate(lines):
            canvas.write(left, y, line)


def star_signs(stars: Stars) -> str:
    return "".join("★" if earned else "☆" for earned in sorted(stars, reverse=True))


def star_fact(stars: Stars) -> Fact:
    signs = ("★" if earned else "☆" for earned in stars)
    return Fact("Stars", ", ".join(map(" ".join, zip(signs, STAR_WORDS, strict=True))))


def _lines(facts: Sequence[Fact], width: int) -> list[Line]:
    """Labels have a column of their own where there is room, and otherwise start the line."""
    room, lines = min(width - 2 - width // 20, _WIDEST), list[Line]()
    column = 2 + max((len(fact.label) for fact in facts), default=0)
    for label, text, ink in facts:
        if width >= _WIDTH_FOR_LABELS:
            for row, part in enumerate(wrapped(text, room - column)):
                lines.append([Span(("" if row else label).ljust(column), "dim"), Span(part, ink)])
        else:
            lines += [
                [Span(part, ink)] for part in wrapped(f"{label}: {text}" if label else text, room)
            ]
    return lines


# A terminal may ignore the request to copy, and never says so.
_COPIED = ("Copied, if your terminal allows it", ["It is also printed when you quit"])


def copy_action(screen: BaseScreen, line: str) -> Action:
    def copy() -> None:
        screen.app.copy_to_clipboard(line)
        screen.base_app.parting_line = line
        screen.title_bar.show_title(*_COPIED)

    return Action("c", "Copy score", copy, "Copy a line to share", when=bool(line), button="button")

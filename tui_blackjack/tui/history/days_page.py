"""The board's page for today's shoe: the medals, and each day's rounds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from tui_blackjack.base.money import chips
from tui_blackjack.base.text import day_and_month
from tui_blackjack.game.kinds.daily import ABOUT, DayScore
from tui_blackjack.tui.art.backdrop import draw_table
from tui_blackjack.tui.art.letters import draw_letters
from tui_blackjack.tui.art.marquee import marks_lines
from tui_blackjack.tui.history.page import Page, draw_plate, margins
from tui_blackjack.tui.kit.paint.canvas import (
    Canvas,
    Span,
    first_that_fits,
    shortened,
    width_of,
    wrapped,
)
from tui_blackjack.tui.kit.paint.look import Ink

_MEDAL_INKS = {"gold": "bold gold", "silver": "bold ink", "bronze": "bold player-2"}
_MOST_DAYS = 400


class Days(NamedTuple):
    records: Mapping[str, Sequence[DayScore]]
    inks: Mapping[str, Ink]

    @property
    def scores(self) -> list[DayScore]:
        """The newest day first, and its best play first."""
        scores = [score for own in self.records.values() for score in own]
        return sorted(scores, key=lambda s: (s.day, s.score.right_percent), reverse=True)[
            :_MOST_DAYS
        ]


class DaysPage(Page[Days]):
    def least_height(self, subject: Days, width: int) -> int:
        return 4 + len(subject.records) + len(subject.scores)

    def paint(self, canvas: Canvas, subject: Days) -> None:
        if not subject.records:
            _invite(canvas)
            return
        inside = margins(canvas.width)
        width = min(inside.width // 5, max(map(cell_len, ["Player", *subject.records]))) + 2

        def name_of(name: str) -> Span:
            padded = set_cell_size(shortened(name, width - 2), width)
            return Span(padded, f"bold {subject.inks[name]}")

        canvas.write(inside.x + 2, 1, [Span("Medals at today's shoe", "bold gold")])
        for y, (name, days) in enumerate(subject.records.items(), start=2):
            draw_plate(canvas, Region(inside.x, y, inside.width, 1), subject.inks[name])
            won = Counter[str | None](day.medal for day in days)
            medals = [Span(f"{won[medal]} {medal}  ", ink) for medal, ink in _MEDAL_INKS.items()]
            streak = Span(f"best streak {max(day.streak or 0 for day in days)}", "dim")
            line = first_that_fits([[*medals, streak], medals], inside.width - width - 2)
            canvas.write(inside.x + 2, y, [name_of(name), *line])
        for y, day in enumerate(subject.scores, start=3 + len(subject.records)):
            start = [
                Span(f"{day_and_month(day.day)} {day.day.year}".ljust(12), "dim"),
                name_of(day.score.name),
                Span(f"{day.medal or 'broke':7}", _MEDAL_INKS.get(day.medal or "", "dim")),
            ]
            right, won_with = (
                Span(f"{day.score.right_percent:>4}%"),
                Span(f"{chips(day.score.chips):>10} chips", "dim"),
            )
            marks = marks_lines(day.rounds, canvas.look)[1]
            marks = [*marks, Span(" " * (23 - width_of(marks)))]
            lines = [[*start, *marks, right, won_with], [*start, *marks, right], [*start, right]]
            canvas.write(inside.x + 2, y, first_that_fits(lines, inside.width - 2))


def _invite(canvas: Canvas) -> None:
    words = wrapped(
        f"{ABOUT} Play it from the lobby, and your scores are kept here.",
        min(60, canvas.width - 2),
    )
    felt = Region(0, 0, canvas.width, max(0, canvas.height - len(words) - 2))
    draw_table(canvas, felt)
    draw_letters(canvas, felt.height // 2 - 2, "Today's shoe", "gold")
    for y, line in enumerate(words, start=felt.bottom + 1):
        canvas.centre(y, [Span(line)])

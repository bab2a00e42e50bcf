"""The board's page for today's shoe: personal bests, and each day's score."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from tui_blackjack.base.money import CHIP, chips
from tui_blackjack.base.text import day_and_month
from tui_blackjack.game.match.daily import ABOUT, DailyRecord
from tui_blackjack.store.match_scores import MatchScore
from tui_blackjack.tui.art.backdrop import draw_table
from tui_blackjack.tui.art.letters import draw_letters
from tui_blackjack.tui.art.line_chart import Series, draw_line_chart
from tui_blackjack.tui.history.page import Page, draw_plate, margins
from tui_blackjack.tui.kit.paint.canvas import (
    Canvas,
    Line,
    Span,
    first_that_fits,
    shortened,
    wrapped,
)
from tui_blackjack.tui.kit.paint.look import Ink

_LOW_CHART, _HIGH_CHART = 9, 18


class Days(NamedTuple):
    records: Mapping[str, DailyRecord]
    inks: Mapping[str, Ink]

    @property
    def scores(self) -> list[tuple[str, MatchScore]]:
        """The newest day first, and its best score first."""
        scores = [(name, score) for name, own in self.records.items() for score in own.scores]
        return sorted(scores, key=lambda named: (_date(named[1]), named[1].chips), reverse=True)

    @property
    def has_trend(self) -> bool:
        return any(len(record.scores) > 1 for record in self.records.values())


class DaysPage(Page[Days]):
    def least_height(self, subject: Days, width: int) -> int:
        chart = _LOW_CHART + 1 if subject.has_trend else 0
        return 5 + len(subject.records) + chart + len(subject.scores)

    def paint(self, canvas: Canvas, subject: Days) -> None:
        if not subject.records:
            _invite(canvas)
            return
        inside = margins(canvas.width)
        width = min(inside.width // 4, max(map(cell_len, ["Player", *subject.records])))

        def name_of(name: str) -> Span:
            padded = set_cell_size(shortened(name, width), width)
            return Span(padded, f"bold {subject.inks[name]}")

        canvas.write(inside.x + 2, 1, [Span("Personal bests at today's shoe", "bold gold")])
        for y, (name, record) in enumerate(subject.records.items(), start=2):
            draw_plate(canvas, Region(inside.x, y, inside.width, 1), subject.inks[name])
            bests = first_that_fits(_bests(record), inside.width - width - 3)
            canvas.write(inside.x + 2, y, [name_of(name), *bests], inside.width - 2)
        y = 3 + len(subject.records)
        if subject.has_trend:
            spare = canvas.height - self.least_height(subject, canvas.width)
            height = min(_HIGH_CHART, _LOW_CHART + spare)
            _draw_trend(canvas, Region(inside.x, y, inside.width, height), subject)
            y += height + 1
        heading = f"{'Day':12}{'Player':{width}}{'Chips':>9}{'Right':>7}"
        canvas.write(inside.x + 2, y, [Span(heading, "dim")])
        for row, (name, score) in enumerate(subject.scores, start=y + 1):
            best = score == subject.records[name].best_chips
            figures = [Span(f"{chips(score.chips):>9}", "bold ink"), Span(f"{_right(score):>7}")]
            mark = [Span("  ★ best", "gold")] if best else []
            day = Span(f"{day_and_month(_date(score))} {_date(score).year}".ljust(12), "dim")
            canvas.write(inside.x + 2, row, [day, name_of(name), *figures, *mark])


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


def _bests(record: DailyRecord) -> list[Line]:
    richest, truest = record.best_chips, record.best_play
    assert richest
    assert truest
    most = [Span(f"{chips(richest.chips):>10}", "bold ink"), Span(" chips")]
    right = [Span(f"{_right(truest):>7}", "bold ink"), Span(" right")]
    on_richest, on_truest = (
        Span(f" on {day_and_month(_date(s)):6}", "dim") for s in (richest, truest)
    )
    return [[*most, on_richest, *right, on_truest], [*most, *right], most]


def _draw_trend(canvas: Canvas, room: Region, days: Days) -> None:
    series = [
        Series(
            name,
            [(_date(s).toordinal(), s.chips / CHIP) for s in own.scores[::-1]],
            days.inks[name],
        )
        for name, own in days.records.items()
    ]
    draw_line_chart(canvas, room, series, x_label=lambda day: day_and_month(date.fromordinal(day)))


def _date(score: MatchScore) -> date:
    assert score.day
    return score.day


def _right(score: MatchScore) -> str:
    return f"{score.right_percent}%"

"""The marks of a casino test, and its errors to replay."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import OptionList, Static

from tui_blackjack.base.money import chips
from tui_blackjack.base.text import day_and_month
from tui_blackjack.store.training import PASS_PERCENT, PartScore, Result, share_right
from tui_blackjack.tables import Table
from tui_blackjack.training.casino_test import Candidate, Marked, Report
from tui_blackjack.training.marking import PARTS, tally_words
from tui_blackjack.tui.art.line_chart import Series, draw_line_chart
from tui_blackjack.tui.felt.replay import Moment, ReplayScreen
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.paint.themes import PLAYER_INKS
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.fields import MarkedList
from tui_blackjack.tui.kit.widgets.painted import Painted

_HIGHEST_FLOOR = 80
_FEWEST_ROWS = len(PARTS) + 2
"""A caption, a label for each line, and the days."""


class ScoreChart(Painted[Sequence[Result]]):
    def paint(self, canvas: Canvas, subject: Sequence[Result]) -> None:
        if canvas.height < _FEWEST_ROWS:
            return
        if len({result.day for result in subject}) < 2:
            words = "Your scores will be charted here, from your second day."
            canvas.centre(canvas.height // 2, [Span(words, "dim")])
            return
        series = lines_by_day(subject)
        lowest = min(_HIGHEST_FLOOR, *(int(share) for line in series for _, share in line.points))
        canvas.write(1, 0, [Span("Share right, by day", "dim")])
        room = Region(1, 1, canvas.width - 2, canvas.height - 1)
        draw_line_chart(canvas, room, series, "{}%".format, _day_label, (lowest, 100))


def lines_by_day(results: Sequence[Result]) -> list[Series]:
    """A line for each part of the test. A day's tests are taken together."""
    lines = []
    for (part, label), ink in zip(PARTS.items(), PLAYER_INKS, strict=False):
        days: dict[int, list[PartScore]] = defaultdict(list)
        for result in results:
            if result.tallies[part].asked:
                days[result.day.toordinal()].append(result.tallies[part])
        points = [(day, 100 * share_right(tallies)) for day, tallies in sorted(days.items())]
        if points:
            lines.append(Series(label, points, ink))
    return lines


def _day_label(ordinal: int) -> str:
    return day_and_month(date.fromordinal(ordinal))


_BAR_WIDTH = 30
_ROW = "  {:>5} {:>9}  {}"


class Marks(Painted[Result]):
    def paint(self, canvas: Canvas, subject: Result) -> None:
        share = f"{subject.percent}% right."
        verdict = (
            [Span(f" Passed: {share} ", "bold on-fill on win")]
            if subject.passed
            else [Span(share, "bold gold"), Span(f" A pass is {PASS_PERCENT}%.")]
        )
        canvas.centre(1, verdict)
        for y, (part, label) in enumerate(PARTS.items(), start=3):
            tally = subject.tallies[part]
            filled = int(_BAR_WIDTH * share_right([tally])) if tally.asked else 0
            words = [Span(f"{label:<13}"), Span(f"{tally_words(tally):<13}", "bold ink")]
            bar = [Span("━" * filled, "win"), Span("·" * (_BAR_WIDTH - filled), "dim")]
            canvas.centre(y, [*words, *bar] if canvas.width > 2 * _BAR_WIDTH else words)


class ReportScreen(BaseScreen):
    TITLE = "Casino test"
    CSS_PATH = style_sheets("forms", "coach")

    def __init__(self, report: Report, candidate: Candidate) -> None:
        super().__init__()
        self._report, self._candidate = report, candidate
        self._errors, self._chart = MarkedList(id="errors"), ScoreChart()

    @property
    def table(self) -> Table:
        return self._candidate.plan.table

    def content(self) -> list[Widget]:
        result, errors = self._report
        heading = Static(_ROW.format("Round", "Cost", "Error") if errors else "", id="heading")
        return self.between_bars(Marks(result), heading, self._errors, self._chart)

    def actions(self) -> list[Action]:
        replay = Action("enter", "Replay", about="Replay the error", when=bool(self._report.errors))
        return [replay, self.back()]

    def on_mount(self) -> None:
        errors = self._report.errors
        self.title_bar.show_title("Casino test", [self._candidate.name])
        self._errors.add_options(map(_error_row, errors))
        self._errors.highlighted = 0 if errors else None
        self._chart.show(self._candidate.results())
        self.message_line.say([Span(self._report.summary)])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            moments = [
                Moment(saved, step, mark.words, mark.figures, self._candidate.plan.counting)
                for mark, saved, step in self._report.errors[event.option_index :]
            ]
            self.app.push_screen(ReplayScreen(moments[0].round, moments))


def _error_row(error: Marked) -> Content:
    return Content(
        _ROW.format(error.round.opening.round, chips(error.mark.cost), error.mark.summary)
    )

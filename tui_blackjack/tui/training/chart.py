"""The strategy chart of a table, and its index plays."""

import itertools
from collections.abc import Sequence

from textual.geometry import Size
from textual.widget import Widget

from tui_blackjack.base.errors import UserError
from tui_blackjack.strategy.basic import Row, row_of, rows
from tui_blackjack.strategy.chart import Chart, strategy_chart
from tui_blackjack.strategy.counting import index_words
from tui_blackjack.strategy.counting.best_indices import best_indices
from tui_blackjack.strategy.counting.index_words import (
    AT_OTHER_COUNTS,
    gain_figure,
    hand_and_up_card,
    share_of_gain,
)
from tui_blackjack.strategy.counting.indices import IndexPlay
from tui_blackjack.strategy.words import PLAY_LETTERS
from tui_blackjack.tables import Table
from tui_blackjack.tables.words import title
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Canvas, Line, Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.pages import Pages
from tui_blackjack.tui.kit.widgets.painted import Painted
from tui_blackjack.tui.training.chart_grid import ChartGrid, Grid, Scroller, play_cells, play_ink

_HEADING = f"{'':4}{'Hand':12}{'Play':12}{'True count':13}"
_GAIN_HEADING = f"{'Gain':7}Share of all the gain"
_BAR = 18


class IndexList(Painted[Sequence[IndexPlay]]):
    """A play that only applies sometimes has a second row, which says when."""

    conditions: Sequence[str] = ()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.subject) + sum(map(bool, self.conditions)) + 2 if self.subject else 0

    def paint(self, canvas: Canvas, subject: Sequence[IndexPlay]) -> None:
        with_gain = canvas.width >= len(_HEADING + _GAIN_HEADING) + 2
        heading = _HEADING + _GAIN_HEADING if with_gain else _HEADING.rstrip()
        x = max(0, canvas.width - len(heading) - 2) // 2
        canvas.write(x + 4, 0, [Span(AT_OTHER_COUNTS, "dim")])
        canvas.write(x, 1, [Span(heading, "bold gold")])
        rows = itertools.count(2)
        for rank, (index, when) in enumerate(zip(subject, self.conditions, strict=True), start=1):
            share = share_of_gain(subject, rank)
            line = [
                Span(f"{rank:>3} ", "dim"),
                Span(f"{hand_and_up_card(index):11}", "bold ink"),
                Span(f" {index.play:10}", play_ink(index.play)),
                Span(f"  {index.counts_in_words:11}"),
            ]
            gain = [
                Span(f"  {gain_figure(index):7}{share:4.0%} ", "dim"),
                Span("━" * round(_BAR * share), "gold"),
            ]
            canvas.write(x, next(rows), line + gain if with_gain else line)
            if when:
                canvas.write(x + _HEADING.index("Play"), next(rows), [Span(when)])


_INDEX_PLAYS = "Index plays"
_SECOND_CHOICE = (
    "The small letter is for when the first play is not allowed: Dh is double, or else hit."
)
_NEAR_A_CHARLIE = "So near to a Charlie, another card is worth more."


class ChartScreen(BaseScreen):
    TITLE = "Strategy chart"
    HELP_PAGE = "Chart"
    CSS_PATH = style_sheets("forms", "training")

    def __init__(self, table: Table) -> None:
        if table.showdown:
            raise UserError("Showdown has no dealer, so it has no chart.")
        super().__init__()
        self._table = table
        self._grids = {row.short: Scroller(ChartGrid()) for row in rows(table.rules)}
        """By how many cards their hands are short of a Charlie; 0 is the main chart."""
        self._indices = IndexList()
        self._index_list = Scroller(self._indices)
        self._about_indices = "Working out the index plays…"
        self._legend: Line = [Span("Working out the chart…", "dim")]
        pages: dict[str, Widget] = {self._page_for(s): grid for s, grid in self._grids.items()}
        self._pages = Pages(pages | {_INDEX_PLAYS: self._index_list}, self._turned)

    @property
    def table(self) -> Table:
        return self._table

    def content(self) -> list[Widget]:
        return self.between_bars(self._pages, self.note_line)

    def on_mount(self) -> None:
        self.session.note_help()
        hand = self._hand_in_play()
        self._pages.show(self._page_for(hand[0].short if hand else 0))
        self.jobs.start("chart", self._work_out_chart)

    def actions(self) -> list[Action]:
        page = self._pages.page
        assert isinstance(page, Scroller)
        return [*self._pages.actions("tab right", "shift+tab left"), *page.actions(), self.back()]

    def _page_for(self, short: int) -> str:
        return f"{self._table.rules.charlie - short} cards" if short else "Chart"

    def _turned(self) -> None:
        listing = self._pages.page_name == _INDEX_PLAYS
        hint = "for card counters" if listing else "the dealer's card runs across"
        self.title_bar.say(self._pages.tabs(title(self._table)), [Span(hint, "dim")])
        self.note_line.display = listing
        self.note_line.say([Span(self._about_indices, "bold ink")])
        if not listing:
            self.message_line.say(self._legend)
        elif self._index_list.picture.subject is None:
            self.message_line.say([])
            self.jobs.start("indices", self._work_out_indices)
        else:
            self.message_line.say([Span(index_words.GAIN_UNIT, "dim")])

    async def _work_out_chart(self) -> None:
        chart = await self.base_app.background.short_job(strategy_chart, self._table.rules)
        for short, grid in self._grids.items():
            blocks = {
                section.title(): {row: play_cells(cells) for row, cells in block.items()}
                for (section, short_by), block in chart.blocks().items()
                if short_by == short
            }
            grid.show(
                Grid(blocks, self._hand_in_play(), _NEAR_A_CHARLIE if short else _SECOND_CHOICE)
            )
        self._legend = _legend(chart)
        self._turned()

    async def _work_out_indices(self) -> None:
        count = self.session.settings.count_system
        indices = await self.base_app.background.long_job(best_indices, self._table.rules, count)
        self._indices.conditions = [
            index_words.condition(self._table.rules, index, indices) for index in indices
        ]
        self._index_list.show(indices)
        self._about_indices = index_words.shares_of_gain(indices)
        self._turned()

    def _hand_in_play(self) -> tuple[Row, int] | None:
        view = self.session.view_if_any
        if view and view.awaits_play and view.rules == self._table.rules:
            return row_of(view.hand_to_act.values, view.rules), view.up_card
        return None


def _legend(chart: Chart) -> Line:
    used = {cell[0] for cells in chart.cells.values() for cell in cells.values()}
    return [
        span
        for play, letter in PLAY_LETTERS.items()
        if play in used
        for span in (Span(f" {letter} ", play_ink(play)), Span(f" {play}  "))
    ]

"""The tables to choose from, in their groups, each with its house edge."""

import asyncio
from collections.abc import Callable, Mapping, Sequence

from rich.cells import set_cell_size
from textual.content import Content
from textual.widgets.option_list import Option

from tui_blackjack.odds import house_edge
from tui_blackjack.rules import Rules
from tui_blackjack.tables import Table, grouped
from tui_blackjack.tables.describe import title
from tui_blackjack.tui.kit.paint.canvas import Line, Span, first_that_fits, shortened
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.kit.widgets.fields import MarkedList
from tui_blackjack.tui.setup.preview import terms_of

_NAME_WIDTH = 15


class TableList(MarkedList):
    """The table under the cursor is the one that is chosen."""

    def __init__(
        self, tables: Sequence[Table], chosen: Table, edges: Mapping[Rules, float]
    ) -> None:
        super().__init__(id="tables")
        self._edges = edges
        self._list(tables, chosen)

    @property
    def tables(self) -> list[Table]:
        return list(self._by_line.values())

    @property
    def table(self) -> Table:
        return self._by_line.get(self.highlighted or 0, self.tables[0])

    def add(self, table: Table) -> None:
        self._list([*self.tables, table], table)

    def action_cursor_down(self) -> None:
        """It stops at the ends, where it would otherwise come round to another table."""
        if self.table != self.tables[-1]:
            super().action_cursor_down()

    def action_cursor_up(self) -> None:
        if self.table != self.tables[0]:
            super().action_cursor_up()

    def redraw(self) -> None:
        for line, table in self._by_line.items():
            self.replace_option_prompt_at_index(line, self._prompt(table))

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        if highlighted == 1:
            self.scroll_home(animate=False)  # To the heading above it.

    def _list(self, tables: Sequence[Table], chosen: Table) -> None:
        self._by_line: dict[int, Table] = {}
        options: list[Option] = []
        for name, group in grouped(tables).items():
            words = f"  {name:14}{'' if options else 'House edge'}"
            options.append(Option(Content(words), disabled=True))
            for table in group:
                self._by_line[len(options)] = table
                options.append(Option(self._prompt(table)))
        self.set_options(options)
        self.highlighted = next(n for n, table in self._by_line.items() if table == chosen)

    def _prompt(self, table: Table) -> Content:
        figure = "none"
        if rules := terms_of(table).house_rules:
            figure = f"{self._edges[rules]:.2%}" if rules in self._edges else "…"
        name = set_cell_size(shortened(title(table), _NAME_WIDTH), _NAME_WIDTH)
        return Content.assemble("    ", (name, "bold"), f"{figure:>7}")


_PAUSE_IN_TYPING = 0.15


class HouseEdges:
    def __init__(self, screen: BaseScreen, found: Callable[[], None]) -> None:
        self._screen, self._found = screen, found
        self.known: dict[Rules, float] = {}
        self._wanted: list[Rules] = []
        self._working = False

    def want(self, tables: Sequence[Table]) -> None:
        """The most urgent first."""
        self._wanted = [rules for table in tables if (rules := terms_of(table).house_rules)]
        if not self._working and self._next():
            self._working = True
            self._screen.jobs.start("edges", self._work_out)

    def sentence(self, table: Table) -> Line:
        if not (rules := terms_of(table).house_rules):
            return [Span("With no house, there is no house edge.", "dim")]
        if (edge := self.known.get(rules)) is None:
            return [Span("Working out the house edge…", "dim")]
        name = "House edge" if edge >= 0 else "Your edge"
        figure = Span(f"{name} {abs(edge):.2%}", "bold gold")
        result = f"{'lose' if edge >= 0 else 'win'} {abs(100 * edge):.2f}"
        meanings = (f": with perfect play you {result} in every 100 you bet.", "")
        lines = ([figure, Span(meaning)] for meaning in meanings)
        return first_that_fits(lines, self._screen.size.width - 2)

    def _next(self) -> Rules | None:
        return next((rules for rules in self._wanted if rules not in self.known), None)

    async def _work_out(self) -> None:
        try:
            await asyncio.sleep(_PAUSE_IN_TYPING)
            while rules := self._next():
                self.known[rules] = await self._screen.base_app.background.long_job(
                    house_edge, rules
                )
                self._found()
        finally:
            self._working = False

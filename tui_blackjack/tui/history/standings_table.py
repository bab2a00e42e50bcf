"""The standings, drawn as a plate for each player. A click on a heading sorts by it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tui_blackjack.game.standings import BANK, NET, Column, bands, columns_for
from tui_blackjack.store.board import Standing
from tui_blackjack.tui.history.page import amount_ink, draw_plate
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.paint.look import Ink

_HEADING_ROWS, _EDGES, _WIDEST_GAP = 2, 3, 12
_PLAYER = "Player"

SortBy = Callable[[Column | None], None]


class Order(NamedTuple):
    column: Column | None = NET
    """None is the players' names."""
    descending: bool = True

    def by(self, column: Column | None) -> "Order":
        """Choosing the same column again turns the order round."""
        same = column == self.column
        return Order(column, not self.descending if same else column is not None)

    def next_column(self, standings: Sequence[Standing]) -> Column | None:
        return dict(pairwise([None, *columns_for(standings)])).get(self.column)

    def sorted(self, standings: Sequence[Standing]) -> list[Standing]:
        if (column := self.column) is None:
            return sorted(standings, key=lambda s: s.name.casefold(), reverse=self.descending)
        return sorted(standings, key=lambda s: column.value(s) or 0, reverse=self.descending)


class StandingsTable:
    def __init__(
        self, standings: Sequence[Standing], order: Order, width: int, sort_by: SortBy
    ) -> None:
        self._standings, self._width = order.sorted(standings), width
        self._sorted_by, self._sort_by = order.column, sort_by
        longest = max(map(cell_len, [_PLAYER, *(standing.name for standing in standings)]))
        whole_or_cut = (min(longest, width // part) for part in (3, 6))
        self._name_width, self._bands = min(
            ((room, bands(standings, width - _EDGES - room, _WIDEST_GAP)) for room in whole_or_cut),
            key=lambda layout: len(layout[1]),
        )

    @property
    def height(self) -> int:
        return len(self._bands) * (_HEADING_ROWS + len(self._standings))

    def draw(self, canvas: Canvas, x: int, y: int, inks: Mapping[str, Ink]) -> None:
        for band in self._bands:
            canvas.write(x + 2, y + 1, [self._heading(_PLAYER, None)])
            for row, standing in enumerate(self._standings, start=y + _HEADING_ROWS):
                ink = inks[standing.name]
                draw_plate(canvas, Region(x, row, self._width, 1), ink)
                canvas.write(x + 2, row, [Span(standing.name, f"bold {ink}")], self._name_width)
            right = x + 2 + self._name_width
            for column, width in band.items():
                right += width
                headings = [self._heading(word, column) for word in column.heading_lines]
                cells = [Span(column.cell(s), _ink(column, s)) for s in self._standings]
                for row, span in enumerate([*headings, *cells], start=y):
                    canvas.write(right - len(span.text), row, [span])
            y += _HEADING_ROWS + len(self._standings)

    def _heading(self, word: str, column: Column | None) -> Span:
        ink = "bold gold" if column == self._sorted_by else "dim"
        return Span(word, ink, partial(self._sort_by, column))


def _ink(column: Column, standing: Standing) -> Ink:
    if column == NET:
        return amount_ink(standing.net)
    if column == BANK:
        return "bold ink"
    return "ink" if column.value(standing) else "dim"

"""The board's first page: who leads, the standings, and everyone's winnings over time."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from textual.geometry import Region

from tui_blackjack.base.money import CHIP, Money, short_chips
from tui_blackjack.game.standings import Column
from tui_blackjack.store.board import Standing
from tui_blackjack.tui.art.backdrop import draw_table
from tui_blackjack.tui.art.letters import draw_letters
from tui_blackjack.tui.art.line_chart import Series, draw_line_chart
from tui_blackjack.tui.history.page import Page, margins
from tui_blackjack.tui.history.standings_table import Order, StandingsTable
from tui_blackjack.tui.kit.paint.canvas import Canvas, shortened
from tui_blackjack.tui.kit.paint.look import Ink

_LOWEST_CHART, _GOOD_CHART = 8, 9
_WIDE_CHART = 60
_LOW_BANNER, _HIGH_BANNER = 5, 9


class Standings(NamedTuple):
    headline: str
    rows: Sequence[Standing]
    winnings: Mapping[str, Sequence[tuple[int, Money]]]
    inks: Mapping[str, Ink]


class StandingsPage(Page[Standings]):
    order = Order()

    def sort_by(self, column: Column | None) -> None:
        self.order = self.order.by(column)
        self.repaint()

    def sort_by_next(self) -> None:
        self.sort_by(self.order.next_column(self.subject.rows if self.subject else []))

    def reverse(self) -> None:
        self.sort_by(self.order.column)

    def least_height(self, subject: Standings, width: int) -> int:
        chart = 1 + _LOWEST_CHART if subject.winnings else 0
        return self._table(subject, width).height + chart

    def paint(self, canvas: Canvas, subject: Standings) -> None:
        table, inside = self._table(subject, canvas.width), margins(canvas.width)
        spare = canvas.height - table.height - (1 + _GOOD_CHART if subject.winnings else 0)
        top = _draw_banner(canvas, subject.headline, spare, fills=not subject.winnings)
        table.draw(canvas, inside.x, top, subject.inks)
        top += table.height + 1
        series = [
            Series(
                _label(name, line[-1][1], inside.width),
                [(rounds, amount / CHIP) for rounds, amount in line],
                subject.inks[name],
            )
            for name, line in subject.winnings.items()
        ]
        room = Region(inside.x, top, inside.width, canvas.height - top)
        draw_line_chart(canvas, room, series, lambda tick: short_chips(tick * CHIP, 7, signed=True))

    def _table(self, subject: Standings, width: int) -> StandingsTable:
        return StandingsTable(subject.rows, self.order, margins(width).width, self.sort_by)


def _label(name: str, winnings: Money, width: int) -> str:
    """A narrow chart has no room for the amount, which must not be cut short."""
    if width < _WIDE_CHART:
        return name
    return f"{shortened(name, width // 7)} {short_chips(winnings, 7, signed=True)}"


def _draw_banner(canvas: Canvas, headline: str, spare: int, *, fills: bool) -> int:
    """Returns the rows that it took, which are none where the figures need them all."""
    if spare < _LOW_BANNER:
        return 0
    tall = spare >= 2 * _HIGH_BANNER
    height = spare - 1 if fills and spare > _LOW_BANNER else _HIGH_BANNER if tall else _LOW_BANNER
    felt, scale = Region(0, 0, canvas.width, height), 2 if height >= _HIGH_BANNER else 1
    draw_table(canvas, felt)
    top = (height - 2) // 2 - scale
    draw_letters(canvas, top, headline, "gold", felt.shrink((0, 6, 0, 6)), scale)
    return height + 1 if height > _LOW_BANNER else height

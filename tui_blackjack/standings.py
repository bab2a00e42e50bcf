"""The columns of the standings, shared by the board and the `history` command."""

from collections.abc import Callable
from typing import NamedTuple

from tui_blackjack.money import chips, signed_chips
from tui_blackjack.store.board import Standing


class Column(NamedTuple):
    field: str
    heading: str
    written: Callable[[int], str] = "{:,}".format

    def cell(self, standing: Standing) -> str:
        value = getattr(standing, self.field)
        return "-" if value is None else self.written(value)


COLUMNS = (
    Column("name", "Player", str),
    Column("bank", "Bank", chips),
    Column("net", "Net", signed_chips),
    Column("won", "Won"),
    Column("pushed", "Push"),
    Column("lost", "Lost"),
    Column("blackjacks", "Black\njacks"),
    Column("biggest_win", "Best\nwin", chips),
    Column("longest_streak", "Best\nrun"),
    Column("rebuys", "Re-\nbuys"),
    Column("showdown_wins", "Show\ndown"),
)

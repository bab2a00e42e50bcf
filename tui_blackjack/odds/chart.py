"""The shape of a strategy chart: its rows, and which row a hand belongs to."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from tui_blackjack.rules import ACE, Play, Rules, hand_total

Section = Literal["hard", "soft", "pairs"]
Row = tuple[Section, int]
Column = Mapping[Row, Play]
Rows = dict[int, dict[int, Play]]

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, ACE)
"""In the order that charts print them."""


class Chart(NamedTuple):
    """The first play, by a hand's total (a pair's card) and then the up card, in printed order."""

    hard: Rows
    soft: Rows
    pairs: Rows

    @classmethod
    def from_columns(cls, columns: Mapping[int, Column]) -> "Chart":
        def rows(section: Section, numbers: Sequence[int]) -> Rows:
            return {
                number: {up_card: column[section, number] for up_card, column in columns.items()}
                for number in numbers
                if (section, number) in columns[ACE]
            }

        return cls(rows("hard", range(21)), rows("soft", range(21)), rows("pairs", UP_CARDS))

    def plays_used(self) -> set[Play]:
        return {play for rows in self for plays in rows.values() for play in plays.values()}

    def as_json(self) -> dict[str, object]:
        return {
            section: {
                card_label(number): {card_label(up_card): play for up_card, play in cells.items()}
                for number, cells in rows.items()
            }
            for section, rows in self._asdict().items()
        }


def card_label(value: int) -> str:
    return "A" if value == ACE else str(value)


def chart_row(hand: Sequence[int], rules: Rules) -> Row | None:
    """The row for a hand of any number of cards. Only totals that two cards make have one."""
    if len(hand) < 2:
        return None
    if len(hand) == 2 and hand[0] == hand[1]:
        return "pairs", hand[0]
    points, soft = hand_total(hand, rules)
    if soft:
        return ("soft", points) if points <= 20 else None
    return ("hard", points) if points <= 19 else None

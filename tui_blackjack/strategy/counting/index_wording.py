"""How index plays are listed, on screen and on paper."""

from collections.abc import Sequence

from tui_blackjack.base.text import listed, plural
from tui_blackjack.strategy.counting.indices import INSURANCE, IndexPlay
from tui_blackjack.strategy.wording import card_label

AT_OTHER_COUNTS = "At any other count, do not. An index of 0 goes by the running count."
GAIN_UNIT = "Gain is in minimum bets in 100 rounds, betting 1 to 12."
NO_INDEX_PLAYS = "No index plays: this table shuffles after every round."
_MILESTONES = (6, 12, 18)


def hand_and_up_card(index: IndexPlay) -> str:
    """16 v 10, A,8 v 6 or 10,10 v 5."""
    if index.topic == INSURANCE:
        return "Insurance"
    label = card_label(index.row)
    hands = {"hard": label, "soft": f"A,{card_label(index.row - 11)}", "pairs": f"{label},{label}"}
    return f"{hands[index.section]} v {card_label(index.up_card)}"


def gain_figure(index: IndexPlay) -> str:
    return f"{100 * index.gain:.3f}"


def share_of_gain(indices: Sequence[IndexPlay], first: int) -> float:
    return sum(index.gain for index in indices[:first]) / sum(index.gain for index in indices)


def shares_of_gain(indices: Sequence[IndexPlay]) -> str:
    """`indices` is every one that the table has."""
    if not indices:
        return NO_INDEX_PLAYS
    if len(indices) <= _MILESTONES[-1]:
        return f"This table has only {plural(len(indices), 'index play')}."
    shares = [f"{first} give {share_of_gain(indices, first):.0%}" for first in _MILESTONES]
    return f"The first {listed(shares, 'and')} of what all {len(indices)} gain."

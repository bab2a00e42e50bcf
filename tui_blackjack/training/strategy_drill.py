"""Marking an answer in the strategy drill."""

from collections.abc import Sequence
from typing import NamedTuple

from tui_blackjack import odds
from tui_blackjack.rules import Play, Rules, full_shoe, without


class Marking(NamedTuple):
    right_play: Play
    values: dict[str, float]

    def cost(self, play: str) -> float:
        """In bets. Below 0 where these very cards are an exception to their row of the chart."""
        return self.values[self.right_play] - self.values[play]


def marking(rules: Rules, hand: Sequence[int], up_card: int) -> Marking:
    unseen = without(full_shoe(rules.decks), [*hand, up_card])
    values = odds.hand_odds(rules, hand, up_card, unseen).ev
    return Marking(odds.basic_strategy(rules, hand, up_card), values)

"""How the running count falls at the start of a round, by the normal approximation."""

from collections.abc import Iterator
from math import exp, sqrt
from typing import NamedTuple

from tui_blackjack.rules import Rules, full_shoe
from tui_blackjack.strategy.counting import Count

_CARDS_A_ROUND = 5.4
_MOST_DEPTHS = 24
_FEWEST_CARDS = 13
_DEVIATIONS = 4


class RoundStart(NamedTuple):
    cards_unseen: int
    running: int
    share: float


def round_starts(rules: Rules, count: Count, tags_in_hand: int = 0) -> Iterator[RoundStart]:
    """For rounds in which the cards dealt will count `tags_in_hand`: those are not discards."""
    size = rules.shoe_size
    squares = count.squared_tags(full_shoe(rules.decks))
    deepest = min(size * rules.penetration, size - _FEWEST_CARDS)
    depths = max(1, min(round(deepest / _CARDS_A_ROUND), _MOST_DEPTHS))
    for depth in range(depths):
        dealt = round((depth + 0.5) * deepest / depths - _CARDS_A_ROUND / 2)
        if dealt <= 0:
            yield RoundStart(size, 0, 1 / depths)
            continue
        mean = -tags_in_hand * dealt / size
        deviation = sqrt(squares / size * dealt * (size - dealt) / (size - 1))
        reach = round(_DEVIATIONS * deviation)
        counts = range(round(mean) - reach, round(mean) + reach + 1)
        weights = [exp(-(((running - mean) / deviation) ** 2) / 2) for running in counts]
        whole = sum(weights) * depths
        for running, weight in zip(counts, weights, strict=True):
            yield RoundStart(size - dealt, running, weight / whole)

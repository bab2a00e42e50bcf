"""The chance of each way the dealer can finish, for many shoes at once.

The sets of cards that finish the dealer's hand are listed once, each with its number of legal
orders. Every order of a set is equally likely: a product of falling factorials.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tui_blackjack.odds.draws import CARD_KEYS, Floats, Ints, falling, kinds_of, share, unpacked
from tui_blackjack.rules import Rules, dealer_draws, hand_total, is_natural

FINISHES = {
    "17": (10, 7),
    "18": (10, 8),
    "19": (10, 9),
    "20": (10, 10),
    "21": (10, 9, 2),
    "bust": (10, 6, 10),
    "blackjack": (10, 1),
}
"""Each way to finish, with a hand that stands for it when the rules are asked who wins."""

_DRAWS_ON = -1
_LOW, _HIGH = slice(0, 3), slice(3, 10)
_BLOCK = 1 << 14


class _FinalHands(NamedTuple):
    counts: Ints
    orders: Floats


def finish_chances(rules: Rules, up_card: int, shoe: Ints, removed: Ints) -> Floats:
    """A row of chances, in the order of FINISHES, for the shoe less each row of `removed`."""
    final = _final_hands(rules, up_card)
    low, low_row = _ways(shoe, removed, final.counts, _LOW)
    high, high_row = _ways(shoe, removed, final.counts, _HIGH)
    sizes, drawn = removed.sum(axis=1), final.counts.sum(axis=1)
    chances = np.empty((len(removed), len(FINISHES)))
    step = max(_BLOCK // len(drawn), 1)
    for size in np.unique(sizes):
        weights = share(final.orders, falling(shoe.sum() - size, drawn.max())[drawn, None])
        rows = np.flatnonzero(sizes == size)
        for start in range(0, len(rows), step):
            block = rows[start : start + step]
            ways = low[low_row[block]]
            ways *= high[high_row[block]]
            chances[block] = ways @ weights
    return chances


def _ways(shoe: Ints, removed: Ints, drawn: Ints, cards: slice) -> tuple[Floats, Ints]:
    keys = CARD_KEYS[cards]
    _, first, rows = np.unique(removed[:, cards] @ keys, return_index=True, return_inverse=True)
    _, one, columns = np.unique(drawn[:, cards] @ keys, return_index=True, return_inverse=True)
    left, taken = (shoe - removed[first]).T[cards], drawn[one].T[cards]
    ways = np.ones((len(first), len(one)))
    for table, counts in zip(falling(left, taken.max()), taken, strict=True):
        ways *= table[:, counts]
    return ways.take(columns, axis=1), rows


@lru_cache(maxsize=40)
def _final_hands(rules: Rules, up_card: int) -> _FinalHands:
    keys, orders = np.zeros(1, np.int64), np.ones(1)
    final_counts, final_orders = [], []
    while len(keys):
        keys, merged = np.unique((keys[:, None] + CARD_KEYS).ravel(), return_inverse=True)
        orders = np.bincount(merged, orders.repeat(10)).astype(np.float64)
        counts = unpacked(keys)
        examples, kinds = kinds_of(counts, (up_card,))
        finish = np.array([_finish(hand, rules) for hand in examples])[kinds]
        done = finish != _DRAWS_ON
        final_counts.append(counts[done])
        final_orders.append(np.eye(len(FINISHES))[finish[done]] * orders[done, None])
        keys, orders = keys[~done], orders[~done]
    return _FinalHands(np.concatenate(final_counts), np.concatenate(final_orders))


def _finish(hand: tuple[int, ...], rules: Rules) -> int:
    if dealer_draws(hand, rules):
        return _DRAWS_ON
    points = hand_total(hand, rules).points
    name = "blackjack" if is_natural(hand) else "bust" if points > 21 else str(points)
    return list(FINISHES).index(name)

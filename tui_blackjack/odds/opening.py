"""Every opening hand against an up card, which gives both the house edge and the chart."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement
from math import inf
from typing import NamedTuple

import numpy as np

from tui_blackjack.odds import shoes
from tui_blackjack.odds.chart import Column, Row, chart_row
from tui_blackjack.odds.hand_tree import Start, grow_trees
from tui_blackjack.odds.results import CAUTIOUS_FIRST, best_of
from tui_blackjack.odds.splits import one_split_return, split_returns, split_start
from tui_blackjack.rules import TEN, Counts, Play, Rules, full_shoe, legal_plays, without

# The up card, the other card of a split pair, and all that one hand and the dealer can draw.
_ROUND_REACH = 2 * TEN + shoes.reach(0, TEN)

# Off the top of a shoe, resplits add well under this to a split that is not already the best play.
_RESPLIT_MARGIN = 0.05


class Openings(NamedTuple):
    value: float
    """The expected winnings of a round with this up card."""
    column: Column


@lru_cache(maxsize=64)
def round_value(rules: Rules, shoe: Counts) -> float:
    full = full_shoe(rules.decks)
    if shoes.points_in(shoe) <= _ROUND_REACH:
        shoe = full  # So few cards that the round is mostly dealt from the discards.

    def value(up_card: int) -> float:
        # Part-dealt shoes seldom recur, so they are kept from pushing charts out of the cache.
        openings = off_the_top(rules, up_card) if shoe == full else _openings(rules, shoe, up_card)
        return openings.value

    return sum(count * value(card) for card, count in enumerate(shoe, start=1) if count) / sum(shoe)


@lru_cache(maxsize=320)
def off_the_top(rules: Rules, up_card: int) -> Openings:
    return _openings(rules, full_shoe(rules.decks), up_card, _RESPLIT_MARGIN)


def _openings(rules: Rules, before_deal: Counts, up_card: int, margin: float = inf) -> Openings:
    """A split that trails the best play by more than `margin` is valued without resplits."""
    shoe = without(before_deal, (up_card,))
    pairs = [hand for hand, plays, _ in _opening_hands(rules) if "split" in plays]
    pairs = [pair for pair in pairs if shoe[pair[0] - 1] >= 2]
    splits = [split_start(pair[0], np.array(without(shoe, pair))) for pair in pairs]
    tree, *split_trees = grow_trees(rules, up_card, [Start((), np.array(shoe)), *splits])
    after = tree.growth.draws.after
    split, contenders = {}, {}
    for pair, split_tree in zip(pairs, split_trees, strict=True):
        split[pair] = one_split_return(split_tree)
        if split[pair] + margin >= tree.best[after[after[0, pair[0] - 1], pair[1] - 1]]:
            contenders[pair] = split_tree
    split.update(zip(contenders, split_returns(list(contenders.values())), strict=True))

    returned = 0.0
    cells: dict[Row, dict[Play, float]] = defaultdict(lambda: defaultdict(float))
    for hand, plays, chart_place in _opening_hands(rules):
        first, second = hand[0] - 1, hand[1] - 1
        one_card = after[0, first]
        row = after[one_card, second]
        chance = float(tree.next_card[0, first] * tree.next_card[one_card, second])
        if not chance:
            continue
        chance *= len(set(hand))
        returns = {
            play: split[hand] if play == "split" else tree.return_of(play, row) for play in plays
        }
        returned += chance * max(returns.values())
        if chart_place and (no_blackjack := float(tree.played_on[row])):
            for play, amount in returns.items():
                cells[chart_place][play] += chance * amount / no_blackjack
    return Openings(returned - 1, {place: best_of(cell) for place, cell in cells.items()})


@lru_cache(maxsize=4)
def _opening_hands(rules: Rules) -> list[tuple[tuple[int, int], list[Play], Row | None]]:
    openings = []
    for hand in combinations_with_replacement(range(1, 11), 2):
        legal = legal_plays(hand, rules) or ("stay",)
        plays = [play for play in CAUTIOUS_FIRST if play in legal]
        openings.append((hand, plays, chart_row(hand, rules)))
    return openings

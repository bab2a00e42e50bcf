"""Every opening hand against an up card, which gives both the house edge and the chart."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from tui_blackjack.odds import shoes
from tui_blackjack.odds.chart import Column, Row, chart_row
from tui_blackjack.odds.hand_tree import Start, grow_trees
from tui_blackjack.odds.results import CAUTIOUS_FIRST, best_of
from tui_blackjack.odds.splits import split_returns, split_start
from tui_blackjack.rules import TEN, Counts, Play, Rules, full_shoe, legal_plays

# The up card, the other card of a split pair, and all that one hand and the dealer can draw.
_ROUND_REACH = 2 * TEN + shoes.reach(0, TEN)


class Openings(NamedTuple):
    value: float
    """The expected winnings of a round with this up card."""
    column: Column


def round_value(rules: Rules, shoe: Counts) -> float:
    if shoes.points_in(shoe) <= _ROUND_REACH:
        shoe = full_shoe(rules.decks)  # So few cards that the round is mostly dealt from discards.
    return sum(
        count / sum(shoe) * against_up_card(rules, shoe, up_card).value
        for up_card, count in enumerate(shoe, start=1)
        if count
    )


@lru_cache(maxsize=320)
def against_up_card(rules: Rules, before_deal: Counts, up_card: int) -> Openings:
    shoe = shoes.without(before_deal, (up_card,))
    pairs = [hand for hand, plays, _ in _opening_hands(rules) if "split" in plays]
    pairs = [pair for pair in pairs if shoe[pair[0] - 1] >= 2]
    splits = [split_start(pair[0], np.array(shoes.without(shoe, pair))) for pair in pairs]
    tree, *split_trees = grow_trees(rules, up_card, [Start((), np.array(shoe)), *splits])
    split = dict(zip(pairs, split_returns(split_trees), strict=True))
    after = tree.growth.draws.after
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

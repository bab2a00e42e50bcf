"""The return of a split.

Each hand is played knowing its own cards and the other pair card. Cards that other hands draw
then change nothing on average, so one split is worth exactly two such hands. Resplits depend
only on which second cards are pair cards, and so come to a weighted sum of that same hand's
return with more pair cards out of the shoe.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from tui_blackjack.odds.dealer import finish_chances
from tui_blackjack.odds.draws import CARDS, Floats, Ints, falling, next_card_chances, product, share
from tui_blackjack.odds.hand_tree import HandTree, Start, second_bet
from tui_blackjack.odds.shoes import points_in, reach
from tui_blackjack.rules import Rules, play_refusal


class _Resplit(NamedTuple):
    shoes: Ints
    returns: Floats
    """What each finish of the dealer returns from each shoe, times the weight of that shoe."""
    further_bets: float


def most_hands(rules: Rules, card: int, hands: int) -> int:
    """How many hands a pair can become, when the seat holds `hands` with it."""
    most = 2
    while not play_refusal("split", (card, card), rules, hands=hands + most - 1):
        most += 1
    return most


def split_start(card: int, shoe: Ints, hands: int = 1) -> Start:
    """One of the hands that a split makes. `shoe` is without the pair; `hands` is before it."""
    return Start((card,), shoe, hands + 1)


def one_split_return(tree: HandTree) -> float:
    """For a tree grown from `split_start`: the return of both hands, less the second bet."""
    return float(2 * tree.hit[0] - tree.second_bet[0])


def split_returns(trees: Sequence[HandTree]) -> list[float]:
    """The same for several trees with one up card, with resplits where they are a gain."""
    # Tens are best not split again.
    return list(map(max, map(one_split_return, trees), resplit_returns(trees)))


def resplit_returns(trees: Sequence[HandTree]) -> list[float]:
    """Splitting again whenever it is allowed, a gain or not."""
    returns = [one_split_return(tree) for tree in trees]
    resplits = {number: resplit for number, tree in enumerate(trees) if (resplit := _resplit(tree))}
    if resplits:
        shoes = [resplit.shoes for resplit in resplits.values()]
        all_finishes = finish_chances(trees[0].rules, trees[0].up_card, shoes)
        for (number, resplit), finishes in zip(resplits.items(), all_finishes, strict=True):
            returned = float(product(finishes.ravel(), resplit.returns.ravel()))
            returns[number] = returned - resplit.further_bets
    return returns


def _resplit(tree: HandTree) -> _Resplit | None:
    """Splitting again whenever it is allowed; None where it cannot happen."""
    (card,) = tree.start.cards
    most = most_hands(tree.rules, card, tree.start.hands - 1)
    if most == 2 or not tree.shoe[card - 1]:
        return None
    weights = _hand_weights(most)[:, : tree.shoe[card - 1] + 1]
    most_out = weights.shape[1] - 1
    if points_in(tuple(tree.shoe.tolist())) <= reach(card, tree.up_card) + card * most_out:
        return None  # The shoe would not last.

    def with_pair_cards_out(bets: Floats) -> tuple[Ints, Ints, Floats]:
        """Each hand with each number of further pair cards: its row, its shoe and its weight."""
        rows = np.flatnonzero(bets[:, 0] + bets[:, 1])
        left = tree.shoe - tree.growth.draws.counts[rows]
        pair_ways = falling(left[:, card - 1], most_out)
        weight = product(bets[rows], weights) * share(
            pair_ways, falling(left.sum(axis=1), most_out)
        )
        hand, out = np.nonzero(weight)
        return rows[hand], left[hand] - np.outer(out, card == CARDS), weight[hand, out]

    staked, standing = _follow_best_play(tree, card)
    _, shoes, weight = with_pair_cards_out(staked)
    bets = product(weight, second_bet(tree.rules, tree.up_card, next_card_chances(shoes)))
    rows, shoes, weight = with_pair_cards_out(standing)
    returns = tree.growth.returns[rows] * weight[:, None]
    return _Resplit(shoes, returns, float(bets - tree.second_bet[0]))


def _follow_best_play(tree: HandTree, card: int) -> tuple[Floats, Floats]:
    """The expected bets that are placed on each row, and that stand on it to face the dealer.

    Column 0 is for hands whose second card is not the pair card, and column 1 for the rest.
    """
    counts, after, levels = tree.growth.draws
    doubles = tree.growth.may_double & (tree.best[:-1] == tree.double)
    hits = ~doubles & (tree.best[:-1] > tree.stay[:-1])
    dealt = np.zeros((len(counts) + 1, 2))
    dealt[after[0], np.where(card == CARDS, 1, 0)] = tree.next_card[0]

    arriving = dealt.copy()
    for level in levels[1:]:
        (rows,) = np.nonzero(hits[level] * (arriving[level, 0] + arriving[level, 1]))
        if len(rows):
            rows += level.start
            arriving[after[rows]] += tree.next_card[rows, :, None] * arriving[rows, None]
    standing = arriving * np.append(~hits & ~doubles, False)[:, None]
    for row in np.flatnonzero(doubles):
        standing[after[row]] += 2 * np.outer(tree.next_card[row], dealt[row])
    return dealt[:-1] * (1 + doubles[:, None]), standing[:-1]


@lru_cache(maxsize=4)
def _hand_weights(most: int) -> Floats:
    """How often to count one hand's return, given that k other cards are all pair cards.

    Columns are k; rows are the columns of `_follow_best_play`. "Not a pair card" is 1 less "a
    pair card", so each order of second cards expands into such terms by the binomial theorem.
    """
    weights = np.zeros((2, 2 * most - 3))

    def count(rows: slice, hands: int, pair_cards: int, other_cards: int) -> None:
        for extra in range(other_cards + 1):
            weights[rows, pair_cards + extra] += hands * (-1) ** extra * comb(other_cards, extra)

    def deal(pair_cards: int, other_cards: int) -> None:
        waiting = 2 + pair_cards - other_cards
        if waiting and 2 + pair_cards < most:
            deal(pair_cards + 1, other_cards)
            deal(pair_cards, other_cards + 1)
            return
        if other_cards:
            count(slice(1), other_cards, pair_cards, other_cards - 1)
        if waiting:  # At the limit, the waiting hands keep whatever they are dealt.
            count(slice(2), waiting, pair_cards, other_cards)

    deal(0, 0)
    return weights

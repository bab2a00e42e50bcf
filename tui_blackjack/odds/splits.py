"""The return of a split.

Each hand is played knowing its own cards and the other pair card. Cards that other hands draw
then change nothing on average, so one split is worth exactly two such hands. Resplits depend
only on which second cards are pair cards, and so come to a weighted sum of that same hand's
return with more pair cards out of the shoe.
"""

from functools import lru_cache
from math import comb

import numpy as np

from tui_blackjack.odds.dealer import finish_chances
from tui_blackjack.odds.draws import CARDS, Floats, Ints, falling, share
from tui_blackjack.odds.hand_tree import HandTree, played_on
from tui_blackjack.odds.shoes import points_in, reach
from tui_blackjack.rules import Rules, play_refusal


def most_hands(rules: Rules, card: int, hands: int) -> int:
    """How many hands a pair can become, when the seat holds `hands` with it."""
    most = 2
    while not play_refusal("split", (card, card), rules, hands=hands + most - 1):
        most += 1
    return most


def split_return(rules: Rules, card: int, up_card: int, shoe: Ints, hands: int = 1) -> float:
    """For the first bet: the further bets are taken off. `shoe` is without the pair."""
    tree = HandTree(rules, (card,), up_card, shoe, hands + 1)
    once = float(2 * tree.hit[0] - tree.played_on[0])
    most = most_hands(rules, card, hands)
    if most == 2 or not shoe[card - 1]:
        return once
    pair = tree.growth.draws.after[0, card - 1]
    if once * tree.played_on[pair] <= tree.best[pair] * tree.played_on[0]:
        return once  # A second pair is better played than split, as tens are.
    weights = _hand_weights(most)[:, : shoe[card - 1] + 1]
    if points_in(tuple(shoe.tolist())) <= reach(card, up_card) + card * (weights.shape[1] - 1):
        return once  # The shoe would not last.
    return max(once, float(tree.played_on[0]) + _resplit_winnings(tree, card, weights))


def _resplit_winnings(tree: HandTree, card: int, weights: Floats) -> float:
    staked, standing = _follow_best_play(tree, card)

    def with_pair_cards_out(bets: Floats) -> tuple[Ints, Ints, Floats]:
        """Each hand with each number of further pair cards: its row, all the cards, its weight."""
        rows = np.flatnonzero(bets.any(axis=1))
        counts = tree.growth.draws.counts[rows]
        left, most = tree.shoe - counts, weights.shape[1] - 1
        all_pair_cards = share(falling(left[:, card - 1], most), falling(left.sum(axis=1), most))
        weight = bets[rows] @ weights * all_pair_cards
        hand, out = np.nonzero(weight)
        return rows[hand], counts[hand] + np.outer(out, card == CARDS), weight[hand, out]

    rows, removed, weight = with_pair_cards_out(standing)
    finishes = finish_chances(tree.rules, tree.up_card, tree.shoe, removed)
    returned = weight @ np.einsum("ij,ij->i", finishes, tree.growth.returns[rows])
    _, removed, weight = with_pair_cards_out(staked)
    return float(returned - weight @ played_on(tree.rules, tree.up_card, tree.shoe - removed))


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
    hit_card = (tree.next_card * hits[:, None])[:, :, None]
    for level in levels[1:]:
        arriving[after[level]] += hit_card[level] * arriving[level, None]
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

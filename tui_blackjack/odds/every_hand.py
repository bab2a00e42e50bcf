"""Every unsplit hand against an up card, valued from one tree, which gives the house edge."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import comb, inf, prod
from typing import NamedTuple

import numpy as np

from tui_blackjack.odds import shoes
from tui_blackjack.odds.draws import CARDS, cards_of
from tui_blackjack.odds.hand_tree import Start, grow_trees
from tui_blackjack.odds.results import CAUTIOUS_FIRST, DealtHand
from tui_blackjack.odds.splits import one_split_return, resplit_returns, split_start
from tui_blackjack.rules import (
    TEN,
    Counts,
    Play,
    Rules,
    full_shoe,
    legal_plays,
    play_refusal,
    without,
)

RESPLIT_MARGIN = 0.05
"""In a whole shoe, resplits add well under this to a split that trails a hit or a stay."""


class EveryHand:
    """A split that trails a hit or a stay by more than `margin` is valued without resplits."""

    def __init__(
        self, rules: Rules, up_card: int, before_deal: Counts, margin: float = inf
    ) -> None:
        shoe = without(before_deal, (up_card,))
        pairs = [(card, card) for card in CARDS.tolist() if shoe[card - 1] >= 2]
        pairs = [pair for pair in pairs if not play_refusal("split", pair, rules, up_card=up_card)]
        splits = [split_start(pair[0], np.array(without(shoe, pair))) for pair in pairs]
        self.tree, *split_trees = grow_trees(rules, up_card, [Start((), np.array(shoe)), *splits])
        self._split_trees = {pair[0]: tree for pair, tree in zip(pairs, split_trees, strict=True)}
        self._splits = {card: one_split_return(tree) for card, tree in self._split_trees.items()}
        for card, again in self.resplitting(self.contenders(margin)).items():
            self._splits[card] = max(self._splits[card], again)

    def contenders(self, margin: float) -> list[int]:
        """The pairs whose split trails a hit or a stay by no more than this."""
        return [
            card
            for card, split in self._splits.items()
            if split + margin >= max(self.returns((card, card), ("hit", "stay")).values())
        ]

    def resplitting(self, cards: Iterable[int]) -> dict[int, float]:
        """What these pairs return when they are split again whenever that is allowed."""
        trees = {card: self._split_trees[card] for card in cards if card in self._split_trees}
        return dict(zip(trees, resplit_returns(list(trees.values())), strict=True))

    def returns(self, hand: Sequence[int], plays: Iterable[Play]) -> dict[Play, float]:
        """What comes back for one bet. A round that the peek ends returns nothing."""
        row = 0
        for card in hand:
            row = self.tree.growth.draws.after[row, card - 1]
        return {
            play: self._splits[hand[0]] if play == "split" else self.tree.return_of(play, row)
            for play in plays
        }


# The up card, the other card of a split pair, and all that one hand and the dealer can draw.
_ROUND_REACH = 2 * TEN + shoes.reach(0, TEN)


class _Hand(NamedTuple):
    cards: tuple[int, ...]
    chance: float
    played_on: float
    returns: dict[Play, float]

    def dealt(self) -> DealtHand:
        ev = {play: amount / self.played_on - 1 for play, amount in self.returns.items()}
        return DealtHand(self.cards, self.chance, ev)


@lru_cache(maxsize=64)
def round_value(rules: Rules, shoe: Counts) -> float:
    full = full_shoe(rules.decks)
    if shoes.points_in(shoe) <= _ROUND_REACH:
        shoe = full  # So few cards that the round is mostly dealt from the discards.

    def value(up_card: int) -> float:
        # Part-dealt shoes seldom recur, so they are kept from pushing charts out of the cache.
        hands = off_the_top(rules, up_card) if shoe == full else _openings(rules, shoe, up_card)
        return sum(hand.chance * max(hand.returns.values()) for hand in hands) - 1

    return sum(count * value(card) for card, count in enumerate(shoe, start=1) if count) / sum(shoe)


def dealt_off_the_top(rules: Rules, up_card: int, size: int) -> list[DealtHand]:
    if size == 2:
        return [hand.dealt() for hand in off_the_top(rules, up_card)]
    # Only two cards can be split, and splits are most of the work.
    valued = EveryHand(replace(rules, split_hands=1), up_card, full_shoe(rules.decks))
    return [hand.dealt() for hand in _hands(valued, size)]


@lru_cache(maxsize=160)
def off_the_top(rules: Rules, up_card: int) -> list[_Hand]:
    return _openings(rules, full_shoe(rules.decks), up_card, RESPLIT_MARGIN)


def _openings(rules: Rules, before_deal: Counts, up_card: int, margin: float = inf) -> list[_Hand]:
    return list(_hands(EveryHand(rules, up_card, before_deal, margin), 2))


def _hands(valued: EveryHand, size: int) -> Iterator[_Hand]:
    """Each hand of this size that the shoe can deal."""
    tree = valued.tree
    shoe, counts = tree.shoe.tolist(), tree.growth.draws.counts
    for row in np.flatnonzero(counts.sum(axis=1) == size).tolist():
        held = counts[row].tolist()
        if ways := prod(map(comb, shoe, held)):
            cards = cards_of(held)
            legal = legal_plays(cards, tree.rules, up_card=tree.up_card) or ("stay",)
            returns = valued.returns(cards, [play for play in CAUTIOUS_FIRST if play in legal])
            yield _Hand(cards, ways / comb(sum(shoe), size), float(tree.played_on[row]), returns)

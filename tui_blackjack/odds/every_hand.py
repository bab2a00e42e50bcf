"""Every unsplit hand against an up card, valued from one tree."""

from collections.abc import Iterable, Sequence
from math import inf

import numpy as np

from tui_blackjack.odds.draws import CARDS
from tui_blackjack.odds.hand_tree import Start, grow_trees
from tui_blackjack.odds.splits import one_split_return, resplit_returns, split_start
from tui_blackjack.rules import Counts, Play, Rules, play_refusal, without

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

"""Best play of one hand, worked backwards over every set of cards that it can draw.

Amounts here are returns: what comes back for one bet, so a win is 2 and a bust 0. The dealer's
second card is treated as dealt last, which changes no chance. A blackjack found by the peek
returns nothing and takes no second bet; dividing by `played_on` conditions on there being none.
"""

from functools import lru_cache
from typing import NamedTuple, get_args

import numpy as np

from tui_blackjack.odds.dealer import FINISHES, finish_chances
from tui_blackjack.odds.draws import Draws, Flags, Floats, Ints, draws_up_to, kinds_of, share
from tui_blackjack.odds.shoes import peeked_card
from tui_blackjack.rules import Outcome, Play, Rules, hand_outcome, payout_rate, play_refusal


class Growth(NamedTuple):
    """The hands that can grow from some first cards, and what the rules say of each."""

    draws: Draws
    may_hit: Flags
    may_double: Flags
    returns: Floats
    """For each of the dealer's finishes."""


class HandTree:
    """The return of each play, by row of `growth.draws`. `shoe` is without the first cards."""

    def __init__(
        self, rules: Rules, first_cards: tuple[int, ...], up_card: int, shoe: Ints, hands: int = 1
    ) -> None:
        self.rules, self.up_card, self.shoe = rules, up_card, shoe
        self.growth = growth = _growth(rules, first_cards, hands > 1)
        counts, _, levels = growth.draws
        left = shoe - counts
        possible = np.flatnonzero((left >= 0).all(axis=1))
        left = np.maximum(left, 0)
        self.next_card = share(left, left.sum(axis=1, keepdims=True))
        self.played_on = played_on(rules, up_card, left)

        finishes = finish_chances(rules, up_card, shoe, counts[possible])
        self.dealer: Floats = finishes[0]
        # The extra row is where every bust leads.
        self.stay = np.zeros(len(counts) + 1)
        self.stay[possible] = np.einsum("ij,ij->i", finishes, growth.returns[possible])

        self.double = 2 * self._after_a_card(self.stay, slice(None)) - self.played_on
        self.hit = np.zeros(len(counts))
        self.best = self.stay.copy()
        np.maximum(self.best[:-1], self.double, out=self.best[:-1], where=growth.may_double)
        for level in reversed(levels):
            self.hit[level] = hit = self._after_a_card(self.best, level)
            np.maximum(self.best[level], hit * growth.may_hit[level], out=self.best[level])

    def return_of(self, play: Play, row: int) -> float:
        """Any play but a split, which needs a tree of its own."""
        if play == "surrender":
            return float(self.played_on[row]) * _outcome_returns(self.rules)["surrender"]
        return float({"stay": self.stay, "hit": self.hit, "double": self.double}[play][row])

    def _after_a_card(self, returns: Floats, rows: slice) -> Floats:
        after = returns.take(self.growth.draws.after[rows])
        mean: Floats = np.einsum("ij,ij->i", self.next_card[rows], after)
        return mean


def played_on(rules: Rules, up_card: int, shoes: Ints) -> Floats:
    """For each shoe, the chance that the peek does not end the round."""
    card = peeked_card(up_card, rules)
    if card is None:
        return np.ones(len(shoes))
    return 1 - share(shoes[:, card - 1], shoes.sum(axis=1))


@lru_cache(maxsize=64)
def _growth(rules: Rules, first_cards: tuple[int, ...], split: bool) -> Growth:
    def allowed(play: Play, hand: tuple[int, ...]) -> bool:
        return len(hand) < 2 or not play_refusal(play, hand, rules, hands=1 + split)

    one_card = len(first_cards) == 1 and not allowed("hit", first_cards * 2)
    draws = draws_up_to(21 - sum(first_cards), one_card=one_card)
    examples, kinds = kinds_of(draws.counts, first_cards)
    worth = _outcome_returns(rules)
    returns = [
        [
            worth[hand_outcome(hand, dealer, rules, split=split, surrendered=False)]
            for dealer in FINISHES.values()
        ]
        for hand in examples
    ]
    return Growth(
        draws,
        np.array([allowed("hit", hand) for hand in examples])[kinds],
        np.array([len(hand) > 1 and allowed("double", hand) for hand in examples])[kinds],
        np.array(returns)[kinds],
    )


@lru_cache(maxsize=16)
def _outcome_returns(rules: Rules) -> dict[Outcome, float]:
    return {outcome: float(1 + payout_rate(outcome, rules)) for outcome in get_args(Outcome)}

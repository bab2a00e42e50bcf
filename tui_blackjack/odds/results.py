"""The answer to "what should I do?"."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from tui_blackjack.rules import ACE, Counts, Play, full_shoe, insurance_cost, insurance_net

CAUTIOUS_FIRST: tuple[Play, ...] = ("stay", "hit", "double", "split", "surrender")
ROUNDING_NOISE = 1e-12

_Choice = TypeVar("_Choice", bound=str)


class Odds(NamedTuple):
    ev: dict[str, float]
    """The expected winnings of each legal play, in units of the hand's bet."""
    best: str
    dealer: dict[str, float]
    """The chance of each way the dealer can finish, if the hand stays."""
    bust_on_hit: float
    approximate: bool
    """A shuffle could come in mid-hand."""

    def as_json(self) -> dict[str, object]:
        return self._asdict()


class InsuranceOdds(NamedTuple):
    ev: dict[str, float]
    best: str
    blackjack: float
    """The chance that the dealer has one."""

    def as_json(self) -> dict[str, object]:
        return {"ev": self.ev, "best": self.best}


class DealtHand(NamedTuple):
    cards: tuple[int, ...]
    chance: float
    """Of being dealt these cards in any order, among all hands of as many."""
    ev: dict[Play, float]


def best_of(values: Mapping[_Choice, float]) -> _Choice:
    """The choice worth most. Of equals, the earliest."""
    most = max(values.values())
    return next(choice for choice, value in values.items() if value >= most - ROUNDING_NOISE)


_BET = 100


def insurance_odds(unseen: Counts) -> InsuranceOdds:
    """Values are in units of the hand's bet, of which the insurance is half."""
    # With no hole card and an empty shoe, the dealer's next card comes after a shuffle.
    shoe = unseen if any(unseen) else full_shoe(1)
    net = sum(
        count * insurance_net(insurance_cost(_BET), (ACE, card))
        for card, count in enumerate(shoe, start=1)
    )
    insure = net / (_BET * sum(shoe))
    best = best_of({"decline": 0.0, "insure": insure})
    return InsuranceOdds({"insure": insure, "decline": 0.0}, best, shoe[-1] / sum(shoe))

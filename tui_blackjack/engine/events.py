"""What happens at the table, as the players see it. No event holds a hidden card.

Fields are part of the JSON interface and of the save format: add one at the end, with a default,
and never change one. `notation.py` has each event's public name.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, dataclass_transform

from tui_blackjack.base.money import Money
from tui_blackjack.cards import Card
from tui_blackjack.rules import Outcome, Play

ShuffleKind = Literal["shoe", "discards", "new_deck"]


class Phase(StrEnum):
    BET = "bet"
    INSURANCE = "insurance"
    PLAY = "play"
    DEAL = "deal"
    """Showdown, waiting for someone to deal."""
    OVER = "over"
    """A match has ended."""


@dataclass_transform(frozen_default=True)
class _Event:
    """A dataclass whose methods are written once: generating each event's own slows a launch."""

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class BetPlaced(_Event):
    """A seat that plays several spots has one for each, in order."""

    seat: int
    amount: Money
    spot: int = 0


class SatOut(_Event):
    seat: int


class Rebought(_Event):
    seat: int
    amount: Money


class DealBegan(_Event):
    """The last round's cards are cleared away."""


class CardDealt(_Event):
    """`seat` is None for the dealer, and `card` is None when it lies face down."""

    seat: int | None
    hand: int
    card: Card | None


class TurnBegan(_Event):
    phase: Phase
    seat: int
    hand: int


class Insured(_Event):
    seat: int
    amount: Money


class Declined(_Event):
    seat: int


class Peeked(_Event):
    blackjack: bool


class Played(_Event):
    seat: int
    hand: int
    play: Play


class HandClosed(_Event):
    """A hand takes no more turns though its player did not choose to stay."""

    seat: int
    hand: int


class HoleTurned(_Event):
    card: Card


class InsuranceSettled(_Event):
    seat: int
    net: Money


class HandSettled(_Event):
    seat: int
    hand: int
    outcome: Outcome
    net: Money


class Shuffled(_Event):
    kind: ShuffleKind
    cards_left: int


class RoundEnded(_Event):
    """What follows it is saved with the next round."""


class ChipsReturned(_Event):
    """An undealt bet or riding chips go back to the bank as a seat or a game is left."""

    seat: int
    amount: Money


class BetUndone(_Event):
    """A bet or a pass is taken back, and the seat has the turn again."""

    seat: int


class Joined(_Event):
    """`amount` is their bank. `net` and `wins` are from any earlier spell in this game."""

    seat: int
    name: str
    amount: Money
    net: Money = 0
    wins: int = 0
    character: str | None = None
    """Of a computer player who takes a seat that a person has left."""


class Left(_Event):
    """The later seats move up."""

    seat: int
    name: str


class MatchEnded(_Event):
    pass


Event = (
    BetPlaced
    | SatOut
    | Rebought
    | DealBegan
    | CardDealt
    | TurnBegan
    | Insured
    | Declined
    | Peeked
    | Played
    | HandClosed
    | HoleTurned
    | InsuranceSettled
    | HandSettled
    | Shuffled
    | RoundEnded
    | ChipsReturned
    | BetUndone
    | Joined
    | Left
    | MatchEnded
)

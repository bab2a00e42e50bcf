"""What happens at the table, as the players see it. No event holds a hidden card.

Fields are part of the JSON interface and of the save format: add one at the end, with a default,
and never change one. `notation.py` has each event's public name.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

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


@dataclass(frozen=True)
class BetPlaced:
    """A seat that plays several spots has one for each, in order."""

    seat: int
    amount: Money
    spot: int = 0


@dataclass(frozen=True)
class SatOut:
    seat: int


@dataclass(frozen=True)
class Rebought:
    seat: int
    amount: Money


@dataclass(frozen=True)
class DealBegan:
    """The last round's cards are cleared away."""


@dataclass(frozen=True)
class CardDealt:
    """`seat` is None for the dealer, and `card` is None when it lies face down."""

    seat: int | None
    hand: int
    card: Card | None


@dataclass(frozen=True)
class TurnBegan:
    phase: Phase
    seat: int
    hand: int


@dataclass(frozen=True)
class Insured:
    seat: int
    amount: Money


@dataclass(frozen=True)
class Declined:
    seat: int


@dataclass(frozen=True)
class Peeked:
    blackjack: bool


@dataclass(frozen=True)
class Played:
    seat: int
    hand: int
    play: Play


@dataclass(frozen=True)
class HandClosed:
    """A hand takes no more turns though its player did not choose to stay."""

    seat: int
    hand: int


@dataclass(frozen=True)
class HoleTurned:
    card: Card


@dataclass(frozen=True)
class InsuranceSettled:
    seat: int
    net: Money


@dataclass(frozen=True)
class HandSettled:
    seat: int
    hand: int
    outcome: Outcome
    net: Money


@dataclass(frozen=True)
class Shuffled:
    kind: ShuffleKind
    cards_left: int


@dataclass(frozen=True)
class RoundEnded:
    """What follows it is saved with the next round."""


@dataclass(frozen=True)
class ChipsReturned:
    """An undealt bet or riding chips go back to the bank as a seat or a game is left."""

    seat: int
    amount: Money


@dataclass(frozen=True)
class BetUndone:
    """A bet or a pass is taken back, and the seat has the turn again."""

    seat: int


@dataclass(frozen=True)
class Joined:
    """`amount` is their bank. `net` and `wins` are from any earlier spell in this game."""

    seat: int
    name: str
    amount: Money
    net: Money = 0
    wins: int = 0


@dataclass(frozen=True)
class Left:
    """The later seats move up."""

    seat: int
    name: str


@dataclass(frozen=True)
class MatchEnded:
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

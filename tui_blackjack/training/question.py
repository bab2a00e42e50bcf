"""What a question on the spaced schedule is, and a hand that asks one."""

import random
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tui_blackjack.cards import FULL_DECK, Card
from tui_blackjack.strategy.hands_met import HandMet


class Question(Protocol):
    @property
    def key(self) -> str:
        """Its name in a save. It holds the answer, so tables share progress where they agree."""

    def cost(self, wrong: str | None) -> float:
        """What always answering so loses, in bets a round; for None, the likeliest error does."""


class Posed(NamedTuple):
    hand: list[Card]
    up_card: Card
    legal: tuple[str, ...]
    right: str
    situation: str
    """As in "soft 18 against a 9"."""
    reading: str = ""
    """As in "True count +3", where it matters."""

    @property
    def values(self) -> list[int]:
        return [card.value for card in self.hand]

    def verdict(self, played: str) -> str:
        count = f" at {self.reading.lower()}" if self.reading else ""
        opening = "Right" if played == self.right else "No"
        return f"{opening}: {self.right} with {self.situation}{count}."


class HandQuestion(Question, Protocol):
    def pose(self, rng: random.Random) -> Posed: ...

    def lesson(self, posed: Posed, played: str) -> str:
        """What to tell someone who gave this wrong answer."""


def deal(
    hands: Sequence[HandMet], up_card: int, decks: int, rng: random.Random
) -> tuple[HandMet, list[Card], Card]:
    """One of the hands, as often as it is met, with suits and faces that the shoe holds."""
    (hand,) = rng.choices(hands, [hand.share for hand in hands])
    shoe, cards = list(FULL_DECK * decks), []
    for value in (*rng.sample(hand.values, len(hand.values)), up_card):
        cards.append(rng.choice([card for card in shoe if card.value == value]))
        shoe.remove(cards[-1])
    return hand, cards[:-1], cards[-1]

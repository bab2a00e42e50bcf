"""Runs of cards to count, with their answers."""

import random
from typing import NamedTuple

from tui_blackjack.cards import FULL_DECK, Card
from tui_blackjack.strategy.counting import Count, signed

HELD_BACK = 3
_RUN_LENGTHS = (8, 24)


class CardRun(NamedTuple):
    """Cards to count, one after another, and the count after the last."""

    cards: list[Card]
    answer: int
    starts_from: int = 0
    fresh_shoe: bool = True
    held_back: tuple[Card, ...] = ()

    @property
    def opening(self) -> str:
        start = "A fresh shuffle: start" if self.fresh_shoe else "The same shoe: carry on"
        return f"{start} from {signed(self.starts_from)}."


class CountingShoe:
    """Runs of random length from one shoe, so that the count carries on from run to run."""

    def __init__(self, decks: int, count: Count, rng: random.Random) -> None:
        self._whole, self._count, self._rng = FULL_DECK * decks, count, rng
        self._cards: list[Card] = []
        self._running = 0

    def next_run(self) -> CardRun:
        length = self._rng.randint(*_RUN_LENGTHS)
        fresh = len(self._cards) <= length
        if fresh:
            self._cards, self._running = self._rng.sample(self._whole, len(self._whole)), 0
        cards, self._cards = self._cards[:length], self._cards[length:]
        before = self._running
        self._running += self._count.of(card.value for card in cards)
        return CardRun(cards, self._running, before, fresh)


def countdown(count: Count, rng: random.Random) -> CardRun:
    """A whole deck always counts to 0, so a few cards are held back."""
    deck = rng.sample(FULL_DECK, len(FULL_DECK))
    cards = deck[HELD_BACK:]
    return CardRun(cards, count.of(card.value for card in cards), held_back=tuple(deck[:HELD_BACK]))

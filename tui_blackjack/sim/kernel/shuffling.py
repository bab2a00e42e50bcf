"""Fisher-Yates without bias, with several cards chosen by each random word.

The choices are the digits of one number in a mixed base, so one test for bias serves them all.
The words are the high halves of a 128-bit Lehmer generator.
"""

import math

import numpy as np
from numpy import uint64

from tui_blackjack.sim.kernel.compiling import (
    Record,
    Word,
    compiled,
    inlined,
    keep_apart,
    wide_product,
)
from tui_blackjack.sim.layout import VALUE_BITS

BATCH = 6
_MULTIPLIER = uint64(0xDA942042E4DD58B5)
_BATCHES = [math.perm(cards, min(cards, BATCH)) for cards in range(512)]
_FAIRNESS = np.array([(ways, 2**64 % ways) for ways in _BATCHES], uint64)
"""For each number of cards: the ways to draw a batch, and the words left over from equal shares."""


@inlined
def fair_word(high: Word, low: Word, cards: int) -> tuple[Word, Word]:
    """The generator's next state whose high word favours no batch from this many cards."""
    while True:
        carry, low = wide_product(low, _MULTIPLIER)
        high = high * _MULTIPLIER + carry
        if high * _FAIRNESS[uint64(cards), 0] >= _FAIRNESS[uint64(cards), 1]:
            return high, low


@inlined
def _draw(shoe: Record, place: int, cards: int, word: Word, before: int) -> tuple[Word, int]:
    """Bring any of so many cards from `place` on to that place, and count it."""
    further, word = wide_product(word, uint64(cards))
    front = uint64(1 + place)
    chosen = front + further
    drawn = (before & -(1 << VALUE_BITS)) + shoe.cards[chosen]
    shoe.cards[chosen] = shoe.cards[front]
    shoe.cards[front] = drawn
    return word, drawn


@compiled
def shuffle_up_to(shoe: Record, last: int, end: int, count_key: int) -> None:
    """Make the places before `last` ready, from the cards before `end`.

    `count_key` is a counter's as the first of them is dealt.
    """
    keep_apart()
    high, low, drawn = shoe.random[0], shoe.random[1], count_key << VALUE_BITS
    place = shoe.ready
    while place + BATCH <= last:  # A fixed number, so that the inner loop is unrolled.
        cards = end - place
        high, low = fair_word(high, low, cards)
        word = high
        for step in range(BATCH):
            word, drawn = _draw(shoe, place + step, cards - step, word, drawn)
        place += BATCH
    while place < last:
        high, low = fair_word(high, low, end - place)
        _, drawn = _draw(shoe, place, end - place, high, drawn)
        place += 1
    shoe.random[0], shoe.random[1], shoe.ready = high, low, last

"""The chance of each way the dealer can finish, for thousands of shoes at once.

Every order of a set of cards is equally likely, with a chance that is a product of falling
factorials. The part of that product without the aces is shared by all the shoes that differ only
in their aces, so it is worked out first, and the aces and the divisor are brought in last.

Each set of cards that finishes the hand is kept as its core, the cards that are not aces, and its
shape: how many aces it has, and how many cards in all. Cores are far fewer than sets, and each is a
smaller core plus one card.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tui_blackjack.odds.draws import (
    CARD_KEYS,
    CARDS,
    TRAITS,
    Floats,
    Ints,
    falling,
    kinds_of,
    product,
    runs,
    share,
    traits_of,
    unpacked,
)
from tui_blackjack.rules import ACE, Rules, dealer_draws, hand_total, is_natural

FINISHES = {
    "17": (10, 7),
    "18": (10, 8),
    "19": (10, 9),
    "20": (10, 10),
    "21": (10, 9, 2),
    "bust": (10, 6, 10),
    "blackjack": (10, 1),
}
"""Each way to finish, with a hand that stands for it when the rules are asked who wins."""

_DRAWS_ON, _NOT_ASKED = -1, -2


class Layer(NamedTuple):
    """The cores of one size."""

    parents: Ints
    """Where each core, less its highest card, is in the layer before."""
    cards: Ints
    """That card, as an index into a shoe."""
    copies: Ints
    """How many of that card the parent holds already."""
    shapes: slice
    orders: Floats
    """A column for each core, and a row for each finish of each shape."""


class DealerHands(NamedTuple):
    layers: list[Layer]
    """From the core of no cards upwards."""
    shape_aces: Ints
    shape_sizes: Ints


@lru_cache(maxsize=40)
def dealer_hands(rules: Rules, up_card: int) -> DealerHands:
    counts, finishes, orders = _play_every_way(rules, up_card)
    aces, core_keys = counts[:, 0], counts[:, 1:] @ CARD_KEYS[1:]
    core_sizes = counts[:, 1:].sum(axis=1)
    layers: list[Layer] = []
    shapes: list[tuple[int, int]] = []
    parent_keys = np.zeros(1, np.int64)
    for size, keys in enumerate(_cores_by_size(core_keys, core_sizes)):
        here = core_sizes == size
        ace_counts, shape = np.unique(aces[here], return_inverse=True)
        table = np.zeros((len(ace_counts), len(FINISHES), len(keys)))
        table[shape, finishes[here], np.searchsorted(keys, core_keys[here])] = orders[here]
        cards = _highest_cards(keys)
        layers.append(
            Layer(
                np.searchsorted(parent_keys, keys - CARD_KEYS[cards]),
                cards,
                keys // CARD_KEYS[cards] - 1,
                slice(len(shapes), len(shapes) + len(ace_counts)),
                table.reshape(-1, len(keys)),
            )
        )
        shapes += [(count, count + size) for count in ace_counts.tolist()]
        parent_keys = keys
    shape_aces, shape_sizes = np.array(shapes).T
    return DealerHands(layers, shape_aces, shape_sizes)


def _cores_by_size(keys: Ints, sizes: Ints) -> list[Ints]:
    """These cores and all their parents."""
    layers = []
    parents = keys[:0]
    for size in range(sizes.max(), -1, -1):
        layers.append(layer := np.union1d(keys[sizes == size], parents))
        parents = layer - CARD_KEYS[_highest_cards(layer)]
    return layers[::-1]


def _highest_cards(keys: Ints) -> Ints:
    return np.searchsorted(CARD_KEYS, keys, side="right") - 1


def _play_every_way(rules: Rules, up_card: int) -> tuple[Ints, Ints, Floats]:
    """The sets of cards that finish the hand, how each finishes, and its number of orders."""
    keys, orders = np.zeros(1, np.int64), np.ones(1)
    finished = []
    finish_by_traits = np.full(TRAITS, _NOT_ASKED)
    while len(keys):
        keys, merged = np.unique((keys[:, None] + CARD_KEYS).ravel(), return_inverse=True)
        orders = np.bincount(merged, orders.repeat(10)).astype(np.float64)
        counts = unpacked(keys)
        traits = traits_of(counts, (up_card,), rules)
        if (new := finish_by_traits[traits] == _NOT_ASKED).any():
            examples, kinds = kinds_of(counts[new], (up_card,), rules)
            answers = np.array([_finish(hand, rules) for hand in examples])
            finish_by_traits[traits[new]] = answers[kinds]
        finishes = finish_by_traits[traits]
        done = finishes != _DRAWS_ON
        finished.append((counts[done], finishes[done], orders[done]))
        keys, orders = keys[~done], orders[~done]
    all_counts, all_finishes, all_orders = map(np.concatenate, zip(*finished, strict=True))
    return all_counts, all_finishes, all_orders


def _finish(hand: tuple[int, ...], rules: Rules) -> int:
    if dealer_draws(hand, rules):
        return _DRAWS_ON
    points = hand_total(hand, rules).points
    name = "blackjack" if is_natural(hand) else "bust" if points > 21 else str(points)
    return list(FINISHES).index(name)


# Leaves the aces out of a set's key, and puts its size in the top bits, so as to sort by size.
_CORE_KEYS = np.where(CARDS == ACE, 0, CARD_KEYS + (1 << 56))
_SHOES_PER_BATCH = 192
"""Few enough for their products to stay in the processor's cache."""


def finish_chances(rules: Rules, up_card: int, shoe_lists: Sequence[Ints]) -> list[Floats]:
    """For each list of shoes, a row of chances for each shoe, in the order of FINISHES.

    The shoes must differ by fewer than 32 of any card. One with a negative count gets zeros.
    """
    shoes = np.concatenate(shoe_lists)
    possible = np.flatnonzero(np.minimum(shoes, 0) @ CARDS == 0)
    fullest = shoes.max(axis=0)
    chances = np.zeros((len(shoes), len(FINISHES)))
    chances[possible] = _chances(dealer_hands(rules, up_card), fullest, fullest - shoes[possible])
    return np.split(chances, np.cumsum([len(shoes) for shoes in shoe_lists[:-1]], dtype=int))


def _chances(dealer: DealerHands, shoe: Ints, removed: Ints) -> Floats:
    keys, core_of = np.unique(removed @ _CORE_KEYS, return_inverse=True)
    cores, aces = unpacked(keys), removed[:, 0]
    sizes, ace_counts = cores.sum(axis=1), np.arange(aces.max() + 1)

    shoe_sizes = shoe.sum() - np.arange(sizes[-1] + len(ace_counts))
    all_ways = falling(shoe_sizes, dealer.shape_sizes.max())[:, dealer.shape_sizes]
    ace_ways = falling(shoe[0] - ace_counts, dealer.shape_aces.max())[:, dealer.shape_aces]
    weights = share(ace_ways, all_ways[np.arange(sizes[-1] + 1)[:, None] + ace_counts])

    chances = np.empty((len(FINISHES), len(ace_counts), len(cores)))
    for start in range(0, len(cores), _SHOES_PER_BATCH):
        batch = slice(start, start + _SHOES_PER_BATCH)
        ways, found = _core_ways(dealer, shoe - cores[batch]), chances[:, :, batch]
        for size, run in enumerate(runs(sizes[batch])):
            if run.stop > run.start:
                product(weights[size], ways[:, :, run], out=found[:, :, run])
    return chances[:, aces, core_of].T


def _core_ways(dealer: DealerHands, shoes: Ints) -> Floats:
    """By finish, shape and shoe: the ways for the dealer to draw all cards but the aces."""
    most_copies = len(dealer.layers)
    left = np.maximum(shoes.T[:, None, :] - np.arange(most_copies)[:, None], 0.0, order="C")
    ways = np.empty((len(dealer.shape_aces), len(FINISHES), len(shoes)))
    products = np.ones((1, len(shoes)))
    for size, layer in enumerate(dealer.layers):
        if size:
            products = products.take(layer.parents, axis=0)
            products *= left[layer.cards, layer.copies]
        product(layer.orders, products, out=ways[layer.shapes].reshape(-1, len(shoes)))
    return ways.transpose(1, 0, 2)

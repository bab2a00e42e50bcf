"""Seeded rules, shoes and hands for the odds tests."""

from dataclasses import replace

from tui_blackjack.rules import legal_plays
from tui_blackjack.tables import load_table

DECK = [min(rank, 10) for rank in range(1, 14)] * 4
SWITCHES = (
    "dealer_hits_soft_17",
    "double_after_split",
    "resplit_aces",
    "hit_split_aces",
    "surrender",
    "peek",
)


def counts(cards):
    return tuple(cards.count(card) for card in range(1, 11))


def random_rules(rng, **fixed):
    chosen = {
        "decks": 1,
        "blackjack_pays": rng.choice(["3:2", "6:5", "1:1", "2:1"]),
        "push": rng.choice(["return", "house", "ride"]),
        "aces": rng.choice(["soft", "hard"]),
        "double": rng.choice(["any", "any", "9-11", "10-11", "none"]),
        "split_hands": rng.randint(1, 4),
        **{switch: rng.random() < 0.5 for switch in SWITCHES},
    }
    return replace(load_table().rules, **chosen | fixed)


def random_up_card(rng):
    """Aces and tens come up often, for the sake of the peek."""
    return rng.choice([1, 10, rng.randint(2, 9), rng.randint(2, 9)])


def random_hand(rng, rules, hands=1):
    while True:
        hand = [rng.randint(1, 10) for _ in range(rng.choice([2, 2, 3]))]
        if rng.random() < 0.3:
            hand = [hand[0]] * 2
        if legal_plays(hand, rules, hands=hands):
            return tuple(hand)

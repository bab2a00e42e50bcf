"""Random small shoes under random rules, against plain recursion."""

import random

import pytest

from tests.odds.plain_recursion import Closed, Recursion, draws, less
from tests.odds.random_tables import (
    DECK,
    EVERY_CHOICE,
    counts,
    random_hand,
    random_rules,
    random_up_card,
)
from tui_blackjack.odds import hand_odds, house_edge
from tui_blackjack.odds.dealer import FINISHES
from tui_blackjack.odds.draws import cards_of
from tui_blackjack.odds.hand_tree import _growth
from tui_blackjack.rules import hand_total, is_natural


def exactly(expected):
    return pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize(("key", "value"), EVERY_CHOICE)
def test_hands_that_the_odds_take_as_alike_are_alike_to_the_rules(key, value):
    """A rule about one rare hand, such as three 7s, could be missed by random shoes."""
    rng = random.Random(f"{key} {value}")
    rules = random_rules(rng, **{key: value})
    plain = Recursion(rules, random_up_card(rng))
    for first in ((), (rng.randint(1, 10),)):
        growth = _growth(rules, first, bool(first))
        for row, drawn in enumerate(growth.draws.counts.tolist()):
            if len(hand := first + cards_of(drawn)) < 2:
                continue
            legal = plain.legal(hand, hands=1 + len(first))
            assert (growth.may_hit[row], growth.may_double[row]) == (
                "hit" in legal,
                "double" in legal,
            )
            dealer = rng.choice(list(FINISHES))
            (net,) = plain.nets((Closed(hand),), FINISHES[dealer], bool(first))
            assert growth.returns[row, list(FINISHES).index(dealer)] == 1 + net, hand


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("key", "value"), EVERY_CHOICE)
def test_every_play_and_the_dealers_chances(key, value, seed):
    rng = random.Random(f"{key} {value} {seed}")
    hands = rng.choice([1, 1, 2])
    rules = random_rules(rng, split_hands=hands + 1, **{key: value})
    hand, up_card = random_hand(rng, rules, hands), random_up_card(rng)
    shoe = counts(rng.sample(DECK, rng.randint(9, 16)))
    odds, plain = hand_odds(rules, hand, up_card, shoe, hands=hands), Recursion(rules, up_card)

    legal = plain.legal(hand, hands)
    assert odds.ev == exactly({play: plain.value(play, hand, shoe, hands) for play in legal})

    finishes = dict.fromkeys(odds.dealer, 0)
    for dealer, chance in plain.dealer(shoe).items():
        points = hand_total(dealer, rules).points
        name = "blackjack" if is_natural(dealer) else "bust" if points > 21 else str(points)
        finishes[name] += chance
    assert odds.dealer == exactly(finishes)

    next_cards = plain.next_cards(shoe).items()
    busts = sum(p for card, p in next_cards if hand_total((*hand, card), rules).points > 21)
    assert odds.bust_on_hit == exactly(busts)


def shoe_rich_in(rng, pair_card):
    """Few kinds of card, to keep the recursion short, but points enough for four hands."""
    return counts([pair_card] * rng.randint(1, 5) + [rng.randint(1, 6), *[9] * 3, *[10] * 9])


@pytest.mark.parametrize("seed", range(30))
def test_one_split_equals_dealing_both_hands_out(seed):
    rng = random.Random(seed)
    rules, card, up_card = random_rules(rng, split_hands=2), seed % 10 + 1, random_up_card(rng)
    shoe = shoe_rich_in(rng, card)
    odds = hand_odds(rules, (card, card), up_card, shoe)
    assert not odds.approximate
    dealt_out = Recursion(rules, up_card).split_dealt_out(card, shoe, resplit=False)
    assert odds.ev["split"] == exactly(dealt_out)


@pytest.mark.parametrize(("card", "up_card"), [(8, 1), (5, 10), (1, 10), (2, 1)])
def test_original_bets_only_gives_back_every_resplit_and_double(card, up_card):
    rng = random.Random(card)
    fixed = {"peek": False, "original_bets_only": True, "split_hands": 4, "resplit_aces": True}
    rules = random_rules(rng, **fixed, double="any", double_after_split=True, push="return")
    shoe = counts([card] * 3 + [1, 6] + [10] * 12)
    plain = Recursion(rules, up_card)
    dealt_out = [plain.split_dealt_out(card, shoe, resplit=again) for again in (False, True)]
    assert hand_odds(rules, (card, card), up_card, shoe).ev["split"] == exactly(max(dealt_out))


def test_resplits_equal_dealing_every_hand_out():
    gains = 0
    for seed in range(50):
        rng = random.Random(seed)
        hands, most = rng.choice([(1, 3), (1, 4), (1, 4), (2, 4)])
        rules = random_rules(rng, split_hands=most, resplit_aces=True)
        card, up_card = seed % 10 + 1, random_up_card(rng)
        shoe, plain = shoe_rich_in(rng, card), Recursion(rules, up_card)
        once = plain.value("split", (card, card), shoe, hands)
        expected = max(once, plain.split_dealt_out(card, shoe, resplit=True, hands=hands))
        split = hand_odds(rules, (card, card), up_card, shoe, hands=hands).ev["split"]
        assert split == exactly(expected), seed
        gains += expected > once
    assert gains >= 10


@pytest.mark.parametrize("seed", range(12))
def test_the_edge_of_the_next_round(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, split_hands=rng.randint(1, 2))
    shoe = counts([1, 10, 10, *rng.sample(DECK, 9)])
    winnings = 0
    for up_card, up_chance in draws(shoe).items():
        plain, after_up_card = Recursion(rules, up_card), less(shoe, up_card)
        for first, first_chance in draws(after_up_card).items():
            for second, second_chance in draws(less(after_up_card, first)).items():
                left = less(less(after_up_card, first), second)
                hand = (first, second)
                value = max(plain.value(play, hand, left) for play in plain.legal(hand) or ["stay"])
                for hole in plain.ruled_out:
                    (net,) = plain.nets((Closed(hand),), (up_card, hole), False)
                    value += draws(left).get(hole, 0) * (net - value)
                winnings += up_chance * first_chance * second_chance * value
    assert house_edge(rules, shoe) == exactly(-winnings)

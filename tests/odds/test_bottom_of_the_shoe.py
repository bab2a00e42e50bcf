import json
import math
import random

import pytest

from tests.odds.random_tables import DECK, counts, random_hand, random_rules, random_up_card
from tui_blackjack.odds import hand_odds, house_edge
from tui_blackjack.rules import full_shoe, without
from tui_blackjack.tables import load_table

pytestmark = pytest.mark.filterwarnings("error")

HOME = load_table("home").rules
MOST_BETS = {"stay": 1, "hit": 1, "double": 2, "split": 8, "surrender": 0.5}


def odd_shoe(rng):
    kinds = rng.sample(range(1, 11), rng.randint(1, 3))
    pool = rng.choice([DECK, kinds * 40])
    return counts(rng.sample(pool, rng.choice([0, 1, 2, 3, 5, 8, 12, 35])))


@pytest.mark.parametrize("seed", range(10))
def test_any_unseen_cards_get_a_sensible_answer(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    for _ in range(60):
        hands = rng.randint(1, rules.split_hands)
        hand, up_card, shoe = random_hand(rng, rules, hands), random_up_card(rng), odd_shoe(rng)
        odds = hand_odds(rules, hand, up_card, shoe, hands=hands, seats=rng.randint(1, 4))
        json.dumps(odds.as_json(), allow_nan=False)
        assert sum(odds.dealer.values()) == pytest.approx(1)
        assert 0 <= odds.bust_on_hit <= 1
        assert all(abs(value) <= MOST_BETS[play] + 1e-9 for play, value in odds.ev.items())
        assert odds.approximate or any(shoe)


@pytest.mark.parametrize("seed", range(16))
def test_any_unseen_cards_have_an_edge(seed):
    rng = random.Random(seed)
    edge = house_edge(random_rules(rng), odd_shoe(rng))
    assert math.isfinite(edge)
    assert abs(edge) <= 8


def test_an_empty_shoe_is_answered_from_the_discards():
    fresh = hand_odds(HOME, [10, 6], 9, without(full_shoe(1), [10, 6, 9]))
    assert not fresh.approximate
    assert hand_odds(HOME, [10, 6], 9, counts([])) == fresh._replace(approximate=True)
    assert house_edge(HOME, counts([5, 9])) == house_edge(HOME)


def test_cards_that_the_peek_rules_out_are_answered_from_the_discards():
    odds = hand_odds(HOME, [10, 6], 1, counts([10] * 12))
    assert odds.approximate
    assert 0 < odds.dealer["bust"] < 1


def test_a_few_cards_that_must_last_are_exact():
    odds = hand_odds(HOME, [10, 6], 6, counts([10, 10, 10]))
    assert not odds.approximate
    assert odds.ev == pytest.approx({"stay": 1, "hit": -1, "double": -2})
    assert odds.bust_on_hit == 1


def test_more_seats_and_splits_bring_the_shuffle_nearer():
    tens = counts([10] * 4)
    assert not hand_odds(HOME, [9, 7], 6, tens).approximate
    assert hand_odds(HOME, [9, 7], 6, tens, seats=4).approximate
    assert hand_odds(HOME, [8, 8], 6, tens).approximate

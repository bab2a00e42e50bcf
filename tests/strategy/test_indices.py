"""Index plays: the published ones, and how they change a decision."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.helpers import table
from tests.strategy.break_even import lead
from tui_blackjack.rules import legal_plays
from tui_blackjack.strategy.basic import UP_CARDS, basic_strategy, hands_met
from tui_blackjack.strategy.counting import Count, Reading
from tui_blackjack.strategy.counting.best_indices import best_indices
from tui_blackjack.strategy.counting.index_words import condition
from tui_blackjack.strategy.counting.indices import Answer, IndexPlay, counted_play
from tui_blackjack.strategy.counting.plan import ILLUSTRIOUS, IndexChoice, Plan, index_cost

PUBLISHED = json.loads((Path(__file__).parents[1] / "cases" / "indices.json").read_text())
CLASSIC, STRIP = table().rules, table("strip").rules
SIX_DECKS = table(max_decks=6, decks=6).rules
SYSTEM = [
    IndexPlay("insurance", 0, 1, "insure", ">=", 3),
    IndexPlay("hard", 16, 10, "stay", ">=", 0),
    IndexPlay("hard", 15, 10, "surrender", ">=", 0),
    IndexPlay("hard", 15, 10, "stay", ">=", 4),
    IndexPlay("hard", 16, 9, "surrender", ">=", -1),
    IndexPlay("hard", 17, 1, "surrender", "<=", 1),
    IndexPlay("hard", 10, 10, "double", ">=", 4),
    IndexPlay("hard", 13, 2, "stay", ">=", -1),
    IndexPlay("pairs", 10, 6, "split", ">=", 4),
    IndexPlay("soft", 19, 6, "double", ">=", 0),
]


def by_question(indices):
    return {(i.hand, i.as_json()["up"], i.play, i.when): i.count for i in indices}


def test_the_illustrious_plays_are_the_published_ones():
    def named(rules):
        plays = Plan(table()._replace(rules=rules), None, ILLUSTRIOUS, Count("floor")).index_plays()
        return by_question(plays)

    published = {
        name: {(c["hand"], c["up"], c["play"], c["when"]): c["count"] for c in PUBLISHED[name]}
        for name in ("illustrious_18", "fab_4")
    }
    found, with_surrender = named(SIX_DECKS), named(replace(SIX_DECKS, surrender=True))
    assert found == published["illustrious_18"]
    assert {key: with_surrender[key] for key in set(with_surrender) - set(found)} == published[
        "fab_4"
    ]


@pytest.mark.parametrize("name", ["classic", "strip", "downtown", "european"])
def test_each_of_the_best_30_agrees_with_the_exact_odds_on_either_side(name):
    """Rounded down, a count of 4 is 4 to 5: so the play must gain at 4.6, and lose at 3.25."""
    rules = table(name).rules
    # These odds are for a whole shoe. Late in two decks, a count is worth up to half a count more.
    sides = (-0.75, 0.6 if rules.decks > 2 else 1)
    for index in best_indices(rules, Count("floor", "exact"))[:30]:
        edge = index.count + (index.when == "<=" and index.count != 0)
        below, above = (lead(rules, index, edge + side) for side in sides)
        assert below < 0 < above if index.when == ">=" else below > 0 > above, index


def test_a_play_can_be_switched_off_or_renumbered_at_a_price():
    plan = Plan(table(), None, IndexChoice(3))
    insurance, sixteen, third = plan.index_plays()
    own = plan._replace(indices=plan.indices.changed(insurance, 5).changed(sixteen, None))
    assert [(i.topic, i.count) for i in own.index_plays()] == [
        (insurance.topic, 5),
        (third.topic, third.count),
    ]
    costs = [index_cost(own, insurance.topic, count) for count in (3, 4, 5, None)]
    assert 0 == costs[0] < costs[1] < costs[2] < costs[3] == insurance.gain
    assert index_cost(own, insurance.topic, -10) > insurance.gain
    assert own.indices.changed(insurance, 3).changed(sixteen, 0) == plan.indices


def test_an_index_says_when_an_earlier_question_comes_first():
    late_surrender = IndexPlay("hard", 15, 10, "surrender", ">=", 6)
    assert condition(STRIP, SYSTEM[1], SYSTEM) == "if you cannot surrender"
    assert condition(STRIP, SYSTEM[3], SYSTEM) == "if you cannot surrender"
    assert condition(STRIP, SYSTEM[3], [late_surrender]) == "unless you surrender"
    assert condition(CLASSIC, SYSTEM[1], SYSTEM) == ""
    assert not any(condition(STRIP, index, SYSTEM) for index in SYSTEM[4:] + SYSTEM[:1])


def test_the_most_valuable_come_first():
    indices = best_indices(CLASSIC)
    assert [(i.hand, i.up_card, i.count) for i in indices[:2]] == [
        ("insurance", 1, 3),
        ("hard 16", 10, 0),
    ]
    gains = [index.gain for index in indices]
    assert gains == sorted(gains, reverse=True)
    assert 0.001 < gains[0] < 0.004
    assert by_question(indices)["hard 12", "4", "stay", ">="] == 0


def test_an_index_follows_the_rounding():
    question = ("hard 13", "3", "stay", ">=")
    assert by_question(best_indices(CLASSIC))[question] == -1
    assert by_question(best_indices(CLASSIC, Count("floor")))[question] == -2


def test_indices_follow_the_rules():
    one_deck = by_question(best_indices(table("six-five").rules))
    assert one_deck["insurance", "A", "insure", ">="] == 2
    assert not any(play == "surrender" for _, _, play, _ in one_deck)
    assert best_indices(table("macau").rules) == ()


@pytest.mark.parametrize(
    ("hand", "up_card", "running", "true", "play", "decided_by"),
    [
        ((10, 6), 10, 9, 3, "surrender", None),
        ((4, 5, 7), 10, 0, 0, "stay", 1),
        ((4, 5, 7), 10, -1, 0, "hit", 1),
        ((10, 5), 10, -1, 0, "hit", 2),
        ((10, 5), 10, 20, 5, "surrender", 2),
        ((10, 2, 3), 10, 20, 4, "stay", 3),
        ((10, 2, 3), 10, 20, 3, "hit", 3),
        ((10, 6), 9, -9, -2, "hit", 4),
        ((8, 8), 9, 9, 2, "split", None),
        ((10, 7), 1, 3, 1, "surrender", 5),
        ((10, 7), 1, 6, 2, "stay", 5),
        ((5, 5), 10, 20, 4, "double", 6),
        ((2, 3, 5), 10, 20, 4, "hit", None),
        ((10, 3), 2, -4, -1, "stay", 7),
        ((10, 3), 2, -8, -2, "hit", 7),
        ((10, 10), 6, 20, 4, "split", 8),
        ((10, 10), 6, 15, 3, "stay", 8),
        ((1, 8), 6, -1, 0, "stay", 9),
    ],
)
def test_worked_hands(hand, up_card, running, true, play, decided_by):
    legal = legal_plays(hand, STRIP, up_card=up_card)
    answer = counted_play(STRIP, SYSTEM, hand, up_card, legal, Reading(running, true))
    assert answer == Answer(play, None if decided_by is None else SYSTEM[decided_by])


def test_insurance_is_taken_only_from_its_index():
    def play(indices, true):
        return counted_play(
            STRIP, indices, (10, 9), 1, ("insure", "decline"), Reading(9, true)
        ).play

    assert [play(SYSTEM, 2), play(SYSTEM, 3), play((), 9)] == ["decline", "insure", "decline"]


def test_a_play_that_is_not_on_offer_is_never_chosen():
    high = Reading(30, 6)
    assert counted_play(STRIP, SYSTEM, (10, 10), 6, ("hit", "stay"), high).play == "stay"
    assert counted_play(STRIP, SYSTEM, (8, 8), 10, ("hit", "stay"), high).play == "stay"
    assert counted_play(STRIP, SYSTEM, (1, 1), 6, ("stay", "split"), high).play == "split"


def test_hands_near_a_charlie_keep_to_their_own_rows():
    rules = table(charlie=5).rules
    answer = counted_play(rules, SYSTEM, (2, 3, 4, 7), 10, ("hit", "stay"), Reading(20, 5))
    assert answer == Answer("hit", None)


def test_without_index_plays_it_is_basic_strategy():
    for up_card in UP_CARDS:
        for hand, legal, _ in hands_met(STRIP, up_card):
            answer = counted_play(STRIP, (), hand, up_card, legal, Reading(20, 5))
            assert answer == Answer(basic_strategy(STRIP, hand, up_card), None)


def test_every_opening_hand_but_a_blackjack_is_met():
    openings = [hand for up in UP_CARDS for hand in hands_met(STRIP, up) if len(hand.values) == 2]
    assert sum(hand.share for hand in openings) == pytest.approx(1 - 2 * 24 * 96 / (312 * 311))

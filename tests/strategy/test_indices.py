"""Index plays: the published ones, and how they change a decision."""

import json
from pathlib import Path

import pytest

from tests.helpers import table
from tui_blackjack.odds import hand_odds
from tui_blackjack.rules import legal_plays
from tui_blackjack.strategy.basic import UP_CARDS, basic_strategy
from tui_blackjack.strategy.counting import Count, Reading
from tui_blackjack.strategy.counting.best_indices import best_indices
from tui_blackjack.strategy.counting.indices import Answer, IndexPlay, counted_play
from tui_blackjack.strategy.hands_met import hands_met

PUBLISHED = json.loads((Path(__file__).parents[1] / "cases" / "indices.json").read_text())
CLASSIC, STRIP = table().rules, table("strip").rules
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


@pytest.mark.parametrize(("name", "surrender"), [("illustrious_18", False), ("fab_4", True)])
def test_the_published_indices_are_met_within_a_point(name, surrender):
    rules = table("strip", dealer_hits_soft_17=False, resplit_aces=False, surrender=surrender).rules
    found = by_question(best_indices(rules, Count("floor")))
    for case in PUBLISHED[name]:
        assert abs(found[case["hand"], case["up"], case["play"], case["when"]] - case["count"]) <= 1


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


def test_each_index_is_right_well_to_either_side_of_it():
    """Against the exact odds in three decks, tilted here by moving cards one at a time."""
    for index in (index for index in best_indices(CLASSIC)[1:18] if index.section == "hard"):
        hand = (10, index.row - 10) if index.row > 11 else (index.row - 3, 3)
        for moved in (round((index.count + side) * 0.3) for side in (-4, 4)):
            unseen = (12 + moved, *[12 - moved] * 5, 12, 12, 12, 48 + 4 * moved)
            best = hand_odds(CLASSIC, hand, index.up_card, unseen).best
            assert (best == index.play) == index.says_yes(Count().reading(unseen)), index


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

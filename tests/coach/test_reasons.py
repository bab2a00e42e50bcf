"""Whatever the coach says must be true of the position, at any table and any depth of the shoe."""

import random
import re

import pytest

from tests.coach.positions import EXACT, facing, grade, tip
from tests.helpers import random_command, random_game
from tui_blackjack import engine
from tui_blackjack.rules import hand_total
from tui_blackjack.strategy import coach
from tui_blackjack.strategy.coach.reasons import DOING, values_in_chips
from tui_blackjack.strategy.standards import textbook_play


def claims(view, odds, play, other):
    """Each phrase that the coach has, and whether it holds. `other` is the play that it beats."""
    ev, values = odds.ev, view.hand_to_act.values
    if view.awaits_insurance:
        tens, cards = view.unseen[-1], sum(view.unseen)
        return {
            "insurance loses more than it wins": 3 * tens < cards,
            "so many tens are left that insurance wins more than it loses": 3 * tens > cards,
            "insurance only breaks even": 3 * tens == cards,
        }
    busting = [v for v in range(1, 11) if hand_total([*values, v], view.rules).points > 21]
    rest = [value for name, value in ev.items() if name != play]
    can_bust, best = bool(busting), ev[play] >= max(rest) - 1e-9
    return {
        r"the dealer often busts with .*": odds.dealer["bust"] >= 1 / 3,
        "another card would probably bust you": odds.bust_on_hit > 0.5,
        r"\d+ is a good hand against .*": ev["stay"] > 0,
        "another card would do more harm than good": ev["stay"] >= ev.get("hit", -9) - 1e-9,
        "one more card without busting makes a Charlie": len(values) + 1 == view.rules.charlie,
        "no card can bust you": not any(view.unseen[v - 1] for v in busting)
        or not odds.bust_on_hit,
        r"\d+ is too weak against .*, so a card is worth the risk": can_bust and ev["stay"] < 0,
        "the odds are on your side, so bet more": play == "double" and ev[play] > 0,
        "as two hands, these cards have the advantage over .*": play == "split" and ev[play] > 0,
        "these cards lose less as two hands than as one": play == "split"
        and ev[play] <= 0
        and best,
        "playing on loses more than half the bet": max(rest) < -0.5,
        "it does best in the long run": best,
        "a card may bust you, but|with the risk of a bust,": can_bust,
        "with only one card to come,": other == "double",
        "the odds favour a bigger bet, and": ev.get("double", 0) > 0,
        f"{DOING[other]} loses more than half the bet": ev[other] < -0.5,
        f"{DOING[play]} loses less than half the bet": -0.5 < ev[play] < 0,
        f"{DOING[other]} loses more": ev[other] < min(ev[play], 0),
        f"{DOING[other]} wins less": 0 <= ev[other] < ev[play],
        "the cards seen make it better than the textbook play": other == textbook_play(view),
        "on average,|in the long run,|, and": True,
    }


def assert_true(sentence, known):
    """Every part of the reason must be a known phrase, and hold."""
    reason = sentence.partition(": ")[2].removesuffix(".")
    for phrase, holds in known.items():
        reason, found = re.subn(phrase, "", reason)
        assert holds or not found, sentence
    assert not reason.strip(), sentence


@pytest.mark.parametrize("seed", range(6))
def test_every_tip_and_review_is_true(seed):
    rng = random.Random(seed)
    state, checked = random_game(rng), 0
    while checked < 25:
        view = state.view
        if odds := coach.advice(view):
            checked += 1
            runner_up = next(play for play in odds.ev if play != odds.best)
            said = tip(view, EXACT)
            assert said.startswith(f"{odds.best.capitalize()}: ")
            assert_true(said, claims(view, odds, odds.best, runner_up))
            for played in odds.ev:
                review = grade(view, played, EXACT).verdict
                if review.mistake:
                    assert_true(review.words, claims(view, odds, review.wanted, played))
                    first, second = re.findall(
                        r"[\d,]+\.\d+%|(?:wins|loses|breaks) \S+\w", review.figures
                    )
                    assert first != second
        state, _ = engine.decide(state, random_command(view, rng))


@pytest.mark.parametrize(
    ("stack", "said"),
    [
        ("10H 3S 3D 8C", "Stay: the dealer often busts with a 3."),
        ("10H 10S 6D 8C", "Hit: 16 is too weak against a 10, so a card is worth the risk."),
        ("5H 6S 6D 8C", "Double: the odds are on your side, so bet more."),
        ("8H 10S 8D 8C", "Split: these cards lose less as two hands than as one."),
        ("10H AS 6D 8C", "Decline: insurance loses more than it wins."),
    ],
)
def test_a_tip_is_in_plain_words(stack, said):
    assert tip(facing(stack)) == said


def test_a_tip_teaches_the_textbook_where_the_cards_seen_disagree():
    view = facing("4H 10S 5D 8C 7C", "bet 20, hit")
    assert tip(view) == "Hit: that is the textbook play."
    assert "Basic strategy says hit" in coach.basic_strategy_note(view, coach.advice(view))


@pytest.mark.parametrize(
    ("stack", "said"),
    [
        ("10H 10S 8D 9C", "Hit: 18 is behind the 19 on the table."),
        ("5H 2S 3D 4C", "Hit: another card gives you a better chance than 8 does."),
        ("10H 10S 9D 9C", "Stay: no one is ahead of your 19, and"),
    ],
)
def test_showdown_has_tips_too(stack, said):
    assert tip(facing(stack, "deal", name="showdown", people=2)).startswith(said)


def test_values_get_more_digits_only_when_the_two_best_look_alike():
    assert values_in_chips([0.25, -0.5, -0.0001], 5_00) == ["+1.25", "-2.50", "0.00"]
    assert values_in_chips([-0.5402, -0.5406, -1], 5_00) == ["-2.701", "-2.703", "-5.000"]

"""The chances of a match's last round, the coach there, and rivals who want to win it."""

import json
import random
from pathlib import Path

import pytest

from tests.coach.positions import BASIC, COUNTER, EXACT, grade, tip
from tests.helpers import play, random_command, random_table, replies, seated, table
from tests.strategy.last_rounds import all_but_dealt, last_round, shares_when_dealt
from tui_blackjack import engine
from tui_blackjack.cards import parse_cards
from tui_blackjack.engine.commands import Command
from tui_blackjack.game.kinds.match import PlainMatch
from tui_blackjack.game.seating import arrange
from tui_blackjack.strategy import coach
from tui_blackjack.strategy.bots import bot_command
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.strategy.coach.grades import Review
from tui_blackjack.strategy.coach.match_tips import last_bet_tip, last_play
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.strategy.last_round import chances, seat_chances

CASES = json.loads((Path(__file__).parents[1] / "cases" / "last-round.json").read_text())
ONLY_A_DOUBLE = "10H 10D 6S 3D 9D 9C"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_position(cli, case):
    options = ["--table", case["table"], "--players", case["players"], "--match", case["match"]]
    typed = "\n".join(["hint", *case["commands"], "hint"])
    _, early, *_, last = replies(cli("--json", *options, "--stack", case["stack"], typed=typed))
    best, of = last["chances"].values()
    assert early["chances"] is None
    assert {choice: of[choice] for choice in case["chances"]} == pytest.approx(
        case["chances"], abs=0.015
    )
    as_good = [choice for choice in of if of[choice] >= max(of.values()) - 0.005]
    assert str(best) == as_good[0] if isinstance(best, int) else best in as_good


@pytest.mark.parametrize(
    ("name", "rules", "banks", "bets"),
    [
        ("classic", {}, (925, 1075), (355, 100)),
        ("home", {"charlie": 5}, (500, 500, 450), (100, 100, 200)),
        ("macau", {}, (300, 400, 500, 600), (300, 200, 150, 50)),
        ("takecharge", {"blackjack_pays": "2:1"}, (100, 130), (50, 20)),
    ],
)
def test_they_agree_with_rounds_that_the_engine_deals(name, rules, banks, bets):
    chosen = table(name, decks=4, penetration=1, **rules)
    wanted = shares_when_dealt(chosen, banks, bets, 1500)
    assert seat_chances(all_but_dealt(chosen, banks, bets)) == pytest.approx(wanted, abs=0.04)


@pytest.mark.parametrize("seed", range(25))
def test_at_every_moment_under_any_rules_they_add_up_and_a_tip_is_given(seed):
    rng = random.Random(seed)
    chosen = random_table(rng)
    banks = [chosen.rules.bank + rng.randrange(20) for _ in range(rng.randint(2, 4))]
    state = last_round(chosen, banks, stack=rng.choice(["", "8S 8H 8D 8C", "5S 5H AS AH"]))
    while not state.view.is_over:
        assert tip(state.view).endswith(".")
        state, frames = engine.decide(state, random_command(state.view, rng))
        for _, view in frames:
            if not view.is_over:
                assert sum(seat_chances(view)) == pytest.approx(1)


def test_the_hole_card_changes_nothing():
    one, other = (
        last_round(table(), (900, 1000), (200, 50), f"10H 10D 10S 3D 9D {hole}").view
        for hole in ("2C", "KC")
    )
    assert chances(one) == chances(other)


def test_insurance_is_weighed_too():
    view = last_round(table(), (1000, 1000), (100, 100), "10H 10D AS 10C 10S 9C").view
    # Against a like hand and bet, it wins outright whenever the dealer has blackjack.
    assert chances(view).best == "insure"
    assert chances(view).of["insure"] > chances(view).of["decline"] == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("banks", "bets", "said"),
    [
        ((1075, 925), (100,), "Bet 355: a win then puts you ahead of Ann even if she wins too."),
        ((500, 1500), (5,), "Bet 5: even if you lose it, a plain win is not enough for Ann."),
        ((5000, 100), (5,), "Bet 5: no bet is likely to catch Ann now."),
    ],
)
def test_the_reason_for_a_bet(banks, bets, said):
    view = last_round(table("atlantic"), banks, bets, characters=["counter"]).view
    assert tip(view) == said


def test_someone_who_leads_is_not_told_that_a_win_would_beat_the_second():
    view = last_round(table(), (950, 945)).view
    said = last_bet_tip(view, 50_00, {50_00: 0.52}).words
    assert said == "Bet 50: your chance of the match is then 52%, and no bet does much better."


@pytest.mark.parametrize(
    ("banks", "bet", "is_said"),
    [((1000, 952.5), 5, True), ((1000, 952.5), 55, False), ((5000, 100), 5, False)],
)
def test_a_bet_that_cannot_win_gets_a_word_only_if_another_can(banks, bet, is_said):
    said = coach.bet_warning(last_round(table(), banks, [5]).view, bet * 100)
    assert said == "Winning 5 will not catch Ann, 47.50 ahead. A bigger bet can." * is_said


def test_doubling_13_when_nothing_else_can_win_is_right_under_every_standard():
    view = last_round(table(), (850, 1150), (200, 5), ONLY_A_DOUBLE).view
    reason = "nothing else can win the match, if the others play by the book."
    assert tip(view) == f"Double: {reason}"
    for plan in (BASIC, COUNTER, EXACT):
        assert (grade(view, "double", plan).verdict.mistake, grade(view, "double", plan).cost) == (
            False,
            0,
        )
    assert grade(view, "stay").verdict[:2] == (False, "stay")
    assert grade(view, "hit").verdict.words == f"Better to double: {reason}"


def test_it_is_neither_a_habit_nor_sent_to_a_drill():
    session = seated()
    stack = parse_cards(f"JH QH 9S 8S KH JC {ONLY_A_DOUBLE}")
    session.games.start(arrange(table(), ["Ann", "Bo"], stack=stack, terms=PlainMatch.terms(2)))
    play(session, "bet 150, bet 150, stay, stay, bet 5, bet 200, double")
    session.grading.catch_up()
    assert session.db.value("SELECT count(*) FROM habits") == 0
    assert session.db.value("SELECT count(*) FROM drill_memories") == 0


@pytest.mark.parametrize("character", CHARACTERS)
def test_no_rival_gives_up_a_match_that_some_play_could_win(character):
    for stack in (ONLY_A_DOUBLE, "10H 10D 10S 6D 9D 9C"):
        view = last_round(table("atlantic"), (850, 1150), (200, 5), stack, [character]).view
        assert bot_command(view).word == "double"


@pytest.mark.parametrize("character", ["book", "counter"])
def test_the_strong_rivals_make_the_best_last_bet(character):
    view = last_round(table("atlantic"), (1075, 925), (100,), characters=["", character]).view
    assert bot_command(view).amount == 355_00


def test_before_the_last_round_a_tip_speaks_of_the_scores_and_the_rounds_left():
    session = seated()
    session.games.start(
        arrange(
            table(),
            ["Ann", "Bo"],
            stack=parse_cards("JH QH 9S KH 8S JC"),
            terms=PlainMatch.terms(3),
        )
    )
    play(session, "bet 20, bet 30, stay, stay")
    assert session.tip()() == (
        "You are 50 behind Ann with 2 rounds left. Bet 55: a win makes that up.",
        (55_00,),
    )


def test_a_usual_play_with_no_chance_is_said_to_have_next_to_none_while_others_play():
    view = last_round(table(), [1000, 1000], [5, 5], ONLY_A_DOUBLE).view
    _, said = last_play(view, "double", {"double": 0.37, "hit": 0.1, "stay": 0.0}, [], "stay")
    assert said == "your chance of the match is then 37%, and staying gives next to none"


@pytest.mark.parametrize("standard", ["basic", "counter", "exact"])
@pytest.mark.parametrize("stays_before", [0, 1])
def test_a_play_that_is_sure_to_share_first_place_is_the_tip_and_is_right(standard, stays_before):
    state = last_round(table(), [1000, 1000], [100, 100], "10H 10D 6S KH KD 9C")
    for _ in range(stays_before):
        state, _ = engine.decide(state, Command("stay"))
    view, plan = state.view, Plan(table(), standard=standard)
    assert (chances(view).best, chances(view).of["stay"]) == ("split", pytest.approx(0.5))
    unless = "" if stays_before else ", if the others play by the book"
    said = f"Stay: that makes sure of first place, alone or shared{unless}."
    assert coach.tip(view, plan).words == said
    assert grade(view, "stay", plan)[3:5] == (0, Review(False, "stay"))
    assert not grade(view, "split", plan).verdict.mistake
    assert grade(view, "hit", plan).verdict[:2] == (True, "stay")


def test_at_the_bottom_of_the_deck_the_discards_are_counted_in():
    view = last_round(table("home"), (549, 995), (500, 5), "6H 4D 10S KH QD 7C").view
    last_two = view._replace(unseen=(0, 0, 0, 0, 0, 0, 1, 0, 0, 1), cards_left=1)
    assert chances(last_two).of == pytest.approx(chances(view).of)
    assert "out of reach" not in tip(last_two)


def test_nothing_is_called_certain_while_another_seat_may_split_again():
    view = last_round(table(), (1000, 900), (5, 20), "10H 8D 6S KH 8C 9C").view
    said = "Stay: that all but makes sure of the match, if the others play by the book."
    assert tip(view) == said

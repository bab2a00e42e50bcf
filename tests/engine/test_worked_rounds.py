import json
from pathlib import Path

import pytest

from tests.helpers import play, replies, seated
from tui_blackjack import engine
from tui_blackjack.base.errors import UserError
from tui_blackjack.cards import FULL_DECK
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.commands import Command
from tui_blackjack.strategy.counting import USUAL_COUNT
from tui_blackjack.tables.fields import spelled

CASES = [
    case
    for name in ("rounds", "casino-rules", "game-night", "friendly", "spots")
    for case in json.loads((Path(__file__).parents[1] / "cases" / f"{name}.json").read_text())
]


def only_what_is_in(expected, actual):
    if isinstance(expected, dict):
        return {key: only_what_is_in(value, actual[key]) for key, value in expected.items()}
    if isinstance(expected, list):
        return [only_what_is_in(*pair) for pair in zip(expected, actual, strict=True)]
    return actual


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_round(cli, case):
    rules = [f"--rule={key}={spelled(value)}" for key, value in case["rules"].items()]
    options = ["--table", case["table"], "--players", case["players"], "--stack", case["stack"]]
    options += ["--match", case["match"]] if "match" in case else []
    options += ["--friendly"] * case.get("friendly", False)
    typed = "".join(command.lstrip("!") + "\n" for command in case["commands"])
    said = replies(cli("--json", *options, *rules, typed=typed))
    for command, before, after in zip(case["commands"], said[:-1], said[1:], strict=True):
        assert bool(after["error"]) == command.startswith("!")
        if after["error"]:
            assert after | {"error": None} == {k: v for k, v in before.items() if k != "rules"} | {
                "error": None,
                "events": [],
            }
    assert only_what_is_in(case["expect"], said[-1]) == case["expect"]


def shuffles(frames):
    return [frame.event.kind for frame in frames if isinstance(frame.event, ev.Shuffled)]


def test_the_cut_card_comes_at_exactly_the_penetration():
    for penetration, expected in ((4 / 52, ["shoe"]), (5 / 52, [])):
        session = seated("10H 9S 10D 8C", decks=1, penetration=penetration)
        assert shuffles(play(session, "bet 5, stay")) == expected


def test_surrender_without_a_peek_loses_only_half_to_a_blackjack():
    session = seated("10H KS 6D AC", "european", surrender=True)
    play(session, "bet 10, surrender")
    assert session.view.seats[0].bank == 995_00


def test_insurance_without_a_peek_is_settled_by_the_second_card():
    session = seated("10H AS 9D KC", "european")
    play(session, "bet 10, insure, stay")
    assert session.view.seats[0].bank == 1000_00


def test_insurance_is_not_offered_to_a_bank_that_cannot_cover_it():
    session = seated("10H AS 9D 7C", bank=14)
    play(session, "bet 10")
    assert session.view.awaits_play


def test_riding_chips_may_be_bet_even_above_the_maximum():
    session = seated("6H 10S 4D 9C 9H", "home")
    play(session, "bet 500, double")
    assert engine.legal(session.view) == ["bet"]
    for wrong in ("bet 500", "bet 1001"):
        with pytest.raises(UserError):
            play(session, wrong)
    play(session, "bet 1000")
    assert session.view.seats[0].last_bets[0] == 1000_00


def test_when_all_pass_betting_starts_again():
    session = seated(people=("Ann", "Bo"))
    before = session.view
    play(session, "pass, pass")
    assert session.view == before


def test_showdown_starts_from_the_next_seat_each_round():
    session = seated("10H 9S KD 9C", "showdown", ("Ann", "Bo"))
    play(session, "deal, stay, stay")
    frames = play(session, "deal")
    dealt = [frame.event.seat for frame in frames if isinstance(frame.event, ev.CardDealt)]
    assert (dealt, shuffles(frames), session.view.cards_left) == ([1, 0, 1, 0], ["shoe"], 48)
    assert [seat.wins for seat in session.view.seats] == [1, 0]


def test_discards_come_back_in_mid_round_and_the_count_restarts_from_the_table():
    # Twelve rounds of four cards leave four; the thirteenth needs a fifth.
    top = "2H 9S 3D 8C"
    rest = [card.code for card in FULL_DECK if card.code not in top.split()]
    session = seated(" ".join([*rest, top]), decks=1, penetration=1)
    state = session._state
    shoe = state.shoe._replace(discarded=48, dealt=48)
    view = state.view._replace(cards_left=4, unseen=(0, 1, 1, 0, 0, 0, 0, 1, 1, 0))
    state, frames = engine.decide(engine.State(view, shoe), Command("bet", 5_00))
    assert shuffles(frames) == []
    state, frames = engine.decide(state, Command("hit"))
    assert (shuffles(frames), state.view.cards_left) == (["discards"], 47)
    assert USUAL_COUNT.running(frames[1].view.unseen) == USUAL_COUNT.of([2, 9, 3])
    state, frames = engine.decide(state, Command("stay"))
    assert (shuffles(frames), state.view.cards_left, USUAL_COUNT.running(state.view.unseen)) == (
        ["shoe"],
        52,
        0,
    )


def test_a_fresh_deck_is_opened_when_every_card_is_on_the_table():
    firsts = "2S 3S 4S 10S KH 2H 3H 4H 10H KD"
    splits = "2D 2C"
    session = seated(f"{firsts} {splits}", people=4, decks=1, bank=10**6, max_bet=5)
    state = session._state
    # Shorten the shoe to these twelve cards, all of which will be on the table at once.
    state = engine.State(
        state.view._replace(cards_left=12), state.shoe._replace(order=state.shoe.order[:12])
    )
    seen = []
    for command in [Command("bet", 5_00)] * 4 + [Command("split")] * 3:
        state, frames = engine.decide(state, command)
        seen += frames
    assert (shuffles(seen), state.view.cards_left) == (["new_deck"], 51)
    while state.view.awaits_play:
        state, frames = engine.decide(state, Command("stay"))
    assert (shuffles(frames), len(state.shoe.order)) == (["shoe"], 52)


@pytest.mark.parametrize(
    ("bank", "said"), [(1000, "The maximum bet is 500."), (495, "You have only 495, so")]
)
def test_a_bet_that_is_too_big_is_told_which_limit_is_the_lower(bank, said):
    with pytest.raises(UserError, match=said):
        play(seated(bank=bank), "bet 5000")


def test_a_name_may_have_a_character_that_is_newer_than_python():
    assert seated(people=["Ann\U0001fa77"]).view.seats[0].name == "Ann🩷"
    with pytest.raises(UserError, match="cannot be printed"):
        seated(people=["Ann\uffff"])


@pytest.mark.parametrize(("bank", "phase"), [(150, "insurance"), (149, "play")])
def test_a_bank_of_exactly_half_the_bet_may_insure(bank, phase):
    session = seated("10H AS 9D 8C", bank=bank)
    play(session, "bet 100")
    assert session.view.phase == phase


def test_every_tied_hand_rides_and_can_be_raised_with_the_whole_bank():
    session = seated("10H 10S 10D 10C KH KD", push="ride", bank=100)
    play(session, "bet 30, split, stay, stay")
    assert bet_range(session.view)[:2] == (60_00, 100_00)


def test_a_wanted_bet_comes_to_whole_chips_within_the_limits():
    limits = bet_range(seated().view)
    assert [limits.nearest(bet) for bet in (1_00, 37_50, 900_00)] == [5_00, 37_00, 500_00]

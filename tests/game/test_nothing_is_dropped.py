"""Starting another game loses neither a match nor the chips on a hand."""

from functools import partial

import pytest

from tests.helpers import play, replies, seated, table
from tests.tui.pilot import playing
from tui_blackjack.game.kinds.match import PlainMatch
from tui_blackjack.game.seating import arrange
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.own_game import sit_down

A_FIVE = "2H 9S 3D 9C 6S 9D"
A_ROUND = "bet 5\nbet 5\ndecline\ndecline\nstay\nstay\n"


@pytest.fixture
def opened(cli, tmp_path):
    """The first reply of a saved game."""

    def run(*options, typed=""):
        return replies(cli("--json", "--db", tmp_path / "save.db", *options, typed=typed))[0]

    return run


@pytest.mark.parametrize(
    ("stack", "bank", "said"),
    [
        (A_FIVE, 1500, "Ann won 500"),  # It hits 5, and hits 11 where the book would double.
        ("8H 6S 8D 10C 2S", 500, "Ann lost 500"),  # It stays on the pair that it would split.
        ("10H AS 10D 9C", 1000, "Ann broke even"),  # It takes no insurance.
    ],
)
def test_a_hand_is_played_out_with_no_further_stake_and_the_result_is_said(
    cli, opened, tmp_path, stack, bank, said
):
    opened("--players", "Ann", "--stack", stack, typed="bet 500")
    assert said in cli("--players", "Bo", "--db", tmp_path / "save.db").out.splitlines()[0]
    assert opened("--players", "Ann")["seats"][0]["bank"] == bank


def test_json_is_told_too(opened):
    opened("--players", "Ann", "--stack", A_FIVE, typed="bet 500")
    assert "Ann won 500" in opened("--players", "Bo")["text"]


async def test_the_screen_asks_first_and_enter_goes_back_to_the_hand():
    session = seated(A_FIVE)
    play(session, "bet 500")
    change = partial(session.games.start, arrange(table(), ["Bo"]))
    async with playing(session, change_game=change) as ann:
        await ann.sees("Ann has 500 on the table")
        await ann.press("enter")
        await ann.sees("Ann, you have 5")
        await ann.press("m n enter")
        await ann.sees("A hand is in play")
        await ann.press("p")
        await ann.sees("Ann won 500")


def test_a_match_waits_and_is_taken_up_with_its_players_in_any_order(opened):
    opened("--players", "Ann,Bo", "--match", 10, "--seed", 1, typed=A_ROUND)
    left = opened()
    opened("--players", "Cy", "--match", 10, typed="bet 5")
    assert opened("--players", "Ann")["match"] is None
    again = opened("--players", "bo,Ann", "--match", 10)
    assert (again, again["round"]) == (left, 2)
    assert opened() == left


def test_the_match_last_played_is_the_one_to_come_back_to(cli, opened, tmp_path):
    for name in ("Ann", "Bo", "Ann"):
        opened("--players", name, "--match", 9, typed="bet 5")
    cli("daily", "--db", tmp_path / "save.db")
    assert opened()["seats"][0]["name"] == "Ann"


def test_only_new_with_its_own_options_ends_it(opened):
    match = "--players", "Ann,Bo", "--match", 10
    opened(*match, "--seed", 1, typed=A_ROUND)
    opened("--new", "--players", "Ann,Bo", "--match", 9)
    assert opened(*match)["round"] == 2
    opened("--new", *match)
    opened("--players", "Cy")
    assert opened(*match)["round"] == 1


def match_left_for_another_game():
    session, match = seated(), arrange(table(), ["Ann", "Bo"], terms=PlainMatch.terms(5))
    session.games.start(match)
    play(session, "bet 50")
    session.games.start(arrange(table(), ["Cy"]))
    return session, match


@pytest.mark.parametrize(("name", "waits"), [("Bo", False), ("Cy", True)])
def test_resetting_one_of_its_players_ends_it(name, waits):
    session, match = match_left_for_another_game()
    session.players.reset(session.players.choose(name))
    assert (session.games.described_by(match) is not None) == waits


@pytest.mark.parametrize(("key", "stake"), [("enter", 50_00), ("n", 0)])
async def test_on_screen_the_same_match_is_carried_on_unless_it_is_ended(key, stake):
    session, match = match_left_for_another_game()
    async with playing(session) as ann:
        sit_down(ann.app, match)
        await ann.sees("already under way")
        await ann.press(key)
    assert (session.view.terms.rounds, session.view.seats[0].stake) == (5, stake)


async def test_game_night_offers_the_latest():
    session, _ = match_left_for_another_game()
    async with playing(session, place=Place.GAME_NIGHT) as ann:
        await ann.click("Carry on")
        await ann.sees("Bo, your bet")

import pytest

from tests.helpers import play, replies, seated
from tui_blackjack import engine
from tui_blackjack.base.errors import UserError
from tui_blackjack.engine.commands import Command
from tui_blackjack.game.betting import suggested_bets
from tui_blackjack.game.session import Session
from tui_blackjack.store import board, games
from tui_blackjack.strategy.bots import bot_command

ANN_WINS_BO_LOSES = "10H 10D 9S QH 7D 9C"


def names(view):
    return [seat.name for seat in view.seats]


def banks(session):
    return {player.name: player.bank for player in session.players.known()}


def test_a_leaver_takes_back_an_undealt_bet_and_the_turn_stays_with_its_player():
    session = seated(people=("Ann", "Bo", "Cy"))
    play(session, "bet 50, leave ANN")
    assert (names(session.view), session.view.seat_to_act.name) == (["Bo", "Cy"], "Bo")
    assert banks(session)["Ann"] == 1000_00
    with pytest.raises(UserError, match="no bet to take back"):
        play(session, "undo")


def test_the_cards_are_dealt_when_the_last_to_bet_leaves():
    session = seated("10H 9S 7D 9C", people=("Ann", "Bo"))
    play(session, "bet 10, leave Bo")
    assert [card.code for card in session.view.hand_to_act.cards] == ["10H", "7D"]


def test_betting_starts_again_when_all_who_remain_have_passed():
    session = seated(people=("Ann", "Bo"))
    play(session, "pass, leave Bo")
    assert (engine.legal(session.view), session.view.seats[0].has_acted) == (["bet", "pass"], False)


def test_riding_chips_ride_again_after_an_undo_and_go_home_with_a_leaver():
    session = seated("10H 10D 10S 9H 7D 9C", "home", ("Ann", "Bo"))
    play(session, "bet 40, bet 5, stay, stay")
    before = session.view
    play(session, "bet 100, undo")
    assert (session.view, before.seats[0].riding) == (before, 40_00)
    play(session, "leave Ann")
    assert banks(session)["Ann"] == 1000_00


def test_undo_goes_back_one_person_at_a_time_and_keeps_a_rebuy():
    session = seated("10H 10D 10C 9S 7H 7D 7C 9C", people=("Ann", "Bo", "Cy"), bank=10)
    play(session, "bet 10, bet 5, bet 5, stay, stay, stay, rebuy, bet 5, pass, undo")
    assert session.view.seat_to_act.name == "Bo"
    play(session, "undo")
    assert (session.view.seat_to_act.name, session.view.seats[0].bank) == ("Ann", 10_00)


def test_undo_finds_its_seat_after_an_earlier_one_leaves():
    session = seated(people=("Ann", "Bo", "Cy"))
    play(session, "bet 10, bet 20, leave Ann, undo")
    assert (session.view.seat_to_act.name, session.view.seat_to_act.bank) == ("Bo", 1000_00)


def test_undo_passes_over_a_computer_players_bet():
    session = seated(bots=1)
    play(session, "join Cy, bet 10")
    session.play(bot_command(session.view))
    play(session, "undo, bet 15")
    assert [seat.placed for seat in session.view.seats] == [15_00, 5_00, 0]
    assert session.view.seat_to_act.name == "Cy"


def test_at_a_full_table_a_newcomer_takes_the_last_computer_players_seat(cli):
    said = replies(cli("--json", "--players", "Ann", "--bots", 3, "--seat", 4, typed="join Cy\n"))
    assert [(seat["name"], seat["stake"]) for seat in said[-1]["seats"]] == [
        ("Bot 1", 5),
        ("Bot 2", 5),
        ("Cy", 0),
        ("Ann", 0),
    ]
    assert (said[-1]["turn"]["seat"], said[-1]["legal"]) == (2, ["bet", "pass"])


@pytest.mark.parametrize(
    ("options", "line", "reason"),
    [
        (["--players", 4], "join Eve", "full"),
        ([], "join player 1", "already at the table"),
        ([], "join", "Say who"),
        ([], "join " + "x" * 17, "too long"),
        ([], "join A\x1bB", "cannot be printed"),
        (["--bots", 1], "leave Player 1", "only person"),
        (["--players", 2], "leave Eve", "No one here is called 'Eve'"),
        (["--table", "showdown"], "leave Player 1", "needs two"),
        (["--players", 2, "--match", 2], "leave Player 2", "match"),
        (["--match", 2], "rebuy", "no rebuy in a match"),
        ([], "rematch", "only a match that has ended"),
        ([], "next", "stop of the tour"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(cli, options, line, reason):
    before, after = replies(cli("--json", *options, typed=f"{line}\n"))
    assert reason in after["error"]
    assert after | {"error": None, "rules": before["rules"]} == before | {"events": []}


def test_standings_and_the_shoe_carry_on_and_replays_show_who_sat_where():
    session = seated(f"{ANN_WINS_BO_LOSES} 10S 10C 9H 6D KD 9D", people=("Ann", "Bo"))
    play(session, "bet 10, bet 20, stay, stay, leave Ann, join Cy, join ann, leave Cy")
    assert [seat.winnings for seat in session.view.seats] == [-20_00, 10_00]
    play(session, "bet 5, bet 30, stay, stay")
    tonight = board.standings(session.db, games.open_game_id(session.db))
    assert [(row.name, row.net) for row in tonight] == [("Ann", 40_00), ("Cy", 0), ("Bo", -25_00)]
    session.players.rename(session.players.known()[0], "Annie")
    session.players.remove(session.players.known()[2])
    second, first = board.recent_rounds(session.db, None, 5)
    assert (names(first.last_view), names(second.last_view)) == (["Annie", "Bo"], ["Bo", "Annie"])
    assert names(second.frames[1].view) == ["Bo", "(removed)"]
    exported = [(hand["seat"], hand["player"]) for hand in board.every_hand(session.db)]
    assert exported == [(0, "Annie"), (1, "Bo"), (0, "Bo"), (1, "Annie")]


def test_showdown_wins_come_back_with_their_player():
    session = seated("10H 9S 8D KD 9C 8C", "showdown", ("Ann", "Bo", "Cy"))
    play(session, "deal, stay, stay, stay, leave Ann, join Ann")
    assert [(seat.name, seat.wins) for seat in Session(session.db).view.seats][-1] == ("Ann", 1)


def test_the_same_bets_deal_the_cards():
    session = seated(f"{ANN_WINS_BO_LOSES} 2S 3S 4S 5S 6S 7S 8S 9D", people=("Ann", "Bo"), bank=20)
    play(session, "bet 15, bet 20, stay, stay, join Cy")
    session.play_same_bets()
    assert [seat.stake for seat in session.view.seats] == [15_00, 0, 5_00]
    assert session.view.cards_out
    session = seated("10H 10D 9S QH 7D 9C", people=("Ann", "Bo"))
    session.play_same_bets(first=Command("bet", 30_00))
    assert [seat.stake for seat in session.view.seats] == [30_00, 5_00]


def test_a_lone_broke_player_is_told_to_rebuy_and_is_not_then_offered_all_in():
    session = seated("10H 9S 7D 9C", bank=100)
    play(session, "bet 100, stay")
    with pytest.raises(UserError, match="rebuy"):
        session.play_same_bets()
    play(session, "rebuy")
    assert suggested_bets(session.view) == (5_00,)

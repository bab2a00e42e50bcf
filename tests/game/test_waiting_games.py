"""Of several unfinished games, the one to come back to is the last taken up, not the last begun."""

from tests.game.matches import dealt, match, stand
from tests.helpers import play, seated, table
from tui_blackjack.cards import parse_cards
from tui_blackjack.game.kinds.daily import days_seating
from tui_blackjack.game.kinds.tour import stop_numbered
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.store.database import Database


def three_matches():
    """Each at its own minimum bet, with a round played. The second is then taken up again."""
    session, begun = Session(seated().db), []
    for rival, least in (("Bo", 5), ("Cy", 10), ("Di", 15)):
        match(3, dealt("WL"), ("Ann", rival), session, min_bet=least)
        begun.append(stand(session, 20, 20).game)
    session.games.go_to(begun[1])
    return session, [game.id for game in begun]


def test_matches_wait_in_the_order_they_were_last_taken_up():
    session, (first, second, third) = three_matches()
    session.games.take_up(days_seating("Ann"))
    session = Session(session.db)
    assert [game.id for game in session.games.all()][1:] == [second, third, first]
    assert session.games.waiting_match().id == second
    session.games.resume()
    assert session.game.id == second


def test_the_last_evening_and_the_table_to_train_for_are_of_the_match_last_taken_up():
    session, _ = three_matches()
    assert [seat.name for seat in session.games.last_evening().seats] == ["Ann", "Cy"]
    assert session.games.chosen_table().rules.min_bet == 10


def test_the_tour_opens_at_the_stop_that_this_player_last_took_up():
    session = seated()
    for name, stop in (("Ann", 1), ("Ann", 2), ("Ann", 3), ("Ann", 2), ("Bo", 4)):
        session.games.take_up(stop_numbered(stop).seating(name))
    session.games.take_up(days_seating("Ann"))
    assert [session.records.tour(name).next_stop for name in ("Ann", "Bo", "Cy")] == [2, 4, 1]


def test_a_match_with_no_card_dealt_does_not_hide_one_that_is_under_way():
    session = stand(match(3, dealt("WL")), 5, 5)
    under_way = session.game.id
    play(match(3, people=("Cy", "Di"), session=session), "bet 5")
    assert session.games.to_continue().id == under_way
    session.games.resume()
    assert session.game.id == under_way


def test_a_match_that_is_over_is_not_one_to_continue():
    games = stand(match(1, dealt("WL")), 5, 5).games
    assert (games.to_continue(), games.waiting_match()) == (None, None)


def test_a_game_with_own_chips_is_the_one_to_continue_while_a_match_waits():
    session = stand(match(3, dealt("WL")), 5, 5)
    waiting = session.game.id
    session.games.start(arrange(table(), ["Ann"]))
    assert session.games.to_continue().id == session.game.id
    assert session.games.waiting_match().id == waiting


def test_taking_up_a_waiting_match_settles_the_hand_that_was_being_played_for_own_chips():
    session = stand(match(3, dealt("WL")), 5, 5)
    waiting = session.game
    play(session := seated(dealt("W"), db=session.db), "bet 50")
    assert session.games.hand_in_the_way()
    assert session.games.hand_in_the_way(arrange(table(), ["Bo"]))
    assert not session.games.hand_in_the_way(arrange(table(), ["Ann"]))
    assert "50" in session.games.go_to(waiting).news
    assert [game.id for game in session.games.all()] == [waiting.id]
    assert [player.bank for player in session.players.known()] == [1050_00, None]


def test_a_reset_gives_one_person_a_new_bank_and_the_other_keeps_the_hand_that_was_out():
    session = seated(dealt("LW"), people=("Ann", "Bo"))
    play(session, "bet 10, bet 30")
    assert "30" in session.players.reset(session.players.known()[0]).news
    assert [(s.name, s.bank) for s in session.view.seats] == [("Ann", 1000_00), ("Bo", 1030_00)]


def test_a_removal_ends_the_games_that_they_sit_in_and_no_other():
    session, (first, second, third) = three_matches()
    ann, bo, cy, _ = session.players.known()
    assert [game.id for game in session.players.unfinished_games(bo)] == [first]
    assert [session.players.is_seated(player) for player in (ann, bo, cy)] == [True, False, True]
    session.players.remove(bo)
    assert [game.id for game in session.games.all()] == [second, third]
    assert (session.game.id, session.view.round) == (second, 2)
    assert [player.name for player in session.players.known()] == ["Ann", "Cy", "Di"]


def test_a_match_that_nobody_has_bet_in_does_not_wait():
    session = seated(db=match(3).db)
    assert session.games.waiting_match() is None


def test_the_match_on_the_table_is_the_one_to_continue_until_it_ends():
    session = stand(match(3, dealt("WL")), 5, 5)
    stand(match(2, dealt("WL", "WL"), ("Cy", "Di"), session), 5, 5)
    assert session.games.to_continue().id == session.game.id
    stand(session, 5, 5)
    assert session.games.to_continue() is None


def test_a_side_game_that_is_finished_is_not_taken_up_again():
    session, seating = seated(), stop_numbered(1)._replace(rounds=1).seating("Ann")
    session.games.start(seating._replace(stack=tuple(parse_cards(dealt("WL")))))
    assert stand(session, 5, 5).games.described_by(seating) is None
    assert session.records.tour("Ann").unfinished is None


def test_with_no_game_of_their_own_an_unfinished_side_game_stays_on_the_table():
    session = Session(Database.scratch())
    session.games.take_up(days_seating("Ann"))
    session.games.resume()
    assert session.has_game

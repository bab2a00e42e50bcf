"""Who may leave, who leads, what is undone and what a relaunch keeps, in unusual games."""

import pytest

from tests.game.matches import dealt, match, stand
from tests.helpers import play, seated
from tui_blackjack import engine
from tui_blackjack.base.errors import UserError
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.apply import apply
from tui_blackjack.engine.match import is_the_decider, leaving_refusal, rounds_left, seats_ahead
from tui_blackjack.game.kinds.daily import days_seating
from tui_blackjack.game.kinds.match import FriendlyMatch
from tui_blackjack.game.session import Session
from tui_blackjack.rules import legal_plays
from tui_blackjack.store import players

THREE = ("Ann", "Bo", "Cy")
ANN_WINS = "10H 9S KD 9C "


def banks(session):
    return {seat.name: seat.bank for seat in session.view.seats}


def test_only_someone_who_is_out_may_leave_a_match_with_two_still_in():
    session = stand(match(5, dealt("WWL"), THREE, bank=50), 5, 5, 50)
    assert [bool(leaving_refusal(session.view, seat)) for seat in session.view.seats] == [1, 1, 0]


def test_a_friendly_match_keeps_two_players():
    session = match(5, people=THREE, kind=FriendlyMatch)
    assert engine.refusal(session.view, "leave") is None
    play(session, "leave Cy")
    assert "needs two players in" in engine.refusal(session.view, "leave")


def test_the_last_person_cannot_leave_a_match_to_the_computer():
    session = match(5, kind=FriendlyMatch, rivals=("bold", "book"))
    play(session, "leave Bo")
    assert engine.refusal(session.view, "leave") is None
    with pytest.raises(UserError, match="Ann is the only person still in"):
        play(session, "leave Ann")


def test_a_showdown_match_counts_wins_and_neither_rounds_nor_chips():
    session = match(2, ANN_WINS, name="showdown")
    play(session, "deal, stay, stay")
    assert (rounds_left(session.view), seats_ahead(session.view)) == (None, [0])
    assert not any(seat.is_out for seat in session.view.seats)


def test_someone_who_comes_back_to_showdown_has_their_own_wins():
    session = match(3, ANN_WINS, kind=FriendlyMatch, name="showdown")
    play(session, "deal, stay, stay, join Cy, leave Ann, join Ann")
    assert {seat.name: seat.wins for seat in session.view.seats} == {"Bo": 0, "Cy": 0, "Ann": 1}


def test_nobody_is_ahead_while_all_are_level_and_a_decider_needs_a_rival():
    session = match(2, dealt("LW"))
    assert (seats_ahead(session.view), is_the_decider(session.view)) == ([], False)
    stand(session, 5, 5)
    assert (seats_ahead(session.view), is_the_decider(session.view)) == ([1], True)
    assert not is_the_decider(match(1, people=("Ann",)).view)


def test_of_two_who_went_out_the_one_who_lasted_longer_is_placed_higher():
    session = match(5, dealt("WLL", "LL"), THREE, bank=50)
    stand(stand(session, 10, 46, 10), 40, 0, 40)
    placings = session.game.ending.placings
    assert [(rank, seat.name, score) for rank, seat, score in placings] == [
        (1, "Ann", 20_00),
        (2, "Cy", 0),
        (3, "Bo", 4_00),
    ]


@pytest.mark.parametrize(
    ("change", "then"),
    [
        ("leave Ann", {"Bo": 1000_00, "Cy": 1000_00, "Di": 1000_00}),
        ("leave Bo", {"Ann": 1000_00, "Cy": 1000_00, "Di": 1000_00}),
        ("leave Di", {"Ann": 990_00, "Bo": 1000_00, "Cy": 1000_00}),
    ],
)
def test_undo_gives_each_bet_back_to_its_owner_after_seats_have_moved(change, then):
    session = seated(people=(*THREE, "Di"))
    play(session, f"bet 10, bet 20, {change}, undo")
    assert banks(session) == then
    assert bool(session.view.undoable) == (change == "leave Di")


@pytest.mark.parametrize(("up_card", "value", "is_offered"), [("AS", 1, False), ("KS", 10, True)])
def test_surrender_may_be_barred_against_an_ace_alone(up_card, value, is_offered):
    rules = {"surrender": True, "surrender_against_ace": False, "insurance": False}
    play(session := seated(f"10H {up_card} 6D 8C", **rules), "bet 10")
    assert (engine.refusal(session.view, "surrender") is None) == is_offered
    assert ("surrender" in legal_plays([10, 6], session.view.rules, up_card=value)) == is_offered


def test_the_dealer_is_seen_to_peek_and_a_bust_hand_to_close():
    events = [frame.event for frame in play(seated("10H KS 6D 8C QD"), "bet 10, hit")]
    shown = [event for event in events if isinstance(event, ev.Peeked | ev.HandClosed)]
    assert shown == [ev.Peeked(False), ev.HandClosed(0, 0)]


def test_a_deck_that_is_added_in_mid_round_is_counted_among_the_unseen():
    play(session := seated("10H 9S 6D 8C", decks=1), "bet 10")
    view = apply(session.view, ev.Shuffled("deck", session.view.cards_left + 52))
    assert (view.unseen, view.must_shuffle) == ((8, 8, 8, 8, 8, 7, 8, 8, 7, 31), True)


def test_a_first_bank_is_saved_before_any_bet():
    session = seated(bank=300)
    assert players.find_or_add(session.db, "Ann").bank == 300_00


def test_a_days_shoe_is_still_that_days_after_a_relaunch():
    (session := seated()).games.take_up(seating := days_seating("Ann"))
    assert Session(session.db)._state.shoe.day == seating.terms.day is not None


@pytest.mark.parametrize("damage", ["cards_dealt = 9999", "cards_discarded = cards_dealt + 1"])
def test_a_shoe_that_is_not_whole_is_refused(damage):
    play(session := seated(), "bet 5")
    session.db.run("PRAGMA ignore_check_constraints = ON")
    session.db.run(f"UPDATE games SET {damage}")
    with pytest.raises(UserError, match="damaged"):
        Session(session.db)

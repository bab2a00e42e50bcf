"""Between rounds, and through a match."""

from tests.helpers import play, seated, table
from tests.tui.pilot import playing
from tui_blackjack.cards import parse_cards
from tui_blackjack.game.kinds.match import PlainMatch
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.game.words.remarks import LINES
from tui_blackjack.store.database import Database

TWO = ("Ann", "Bo")
ANN_WINS_BO_LOSES = "10H 10S 9D 10C 6D 8C "


def in_a_match(stack, people, rounds, **seating):
    session = Session(Database.scratch())
    session.games.start(
        arrange(
            table(), people, 0, 1, parse_cards(stack), terms=PlainMatch.terms(rounds), **seating
        )
    )
    return session


def bets(session):
    return [seat.stake // 100 for seat in session.view.seats]


async def test_same_bets_repeat_and_keep_a_bet_changed_on_screen():
    session = seated(ANN_WINS_BO_LOSES * 2, people=TWO)
    async with playing(session) as both:
        await both.press("2 0 enter")
        await both.press("u")
        await both.sees("Ann, your bet")
        assert bets(session) == [0, 0]
        await both.press("3 0 a")
        assert bets(session) == [30, 5]
        await both.press("s s")
        await both.click("Same bets")
        assert (bets(session), session.view.round) == ([30, 5], 2)


async def test_a_broke_player_can_leave_and_a_rebuy_is_not_all_in():
    session = seated("10H 10S 10D 6C 6D 10C", people=TWO, bank=100)
    play(session, "bet 100, bet 100, stay, stay")
    session.change_setting("coach", "off")
    async with playing(session) as both:
        await both.sees("Welcome back, Ann and Bo.")
        await both.press("enter g")
        assert [seat.name for seat in session.view.seats] == ["Bo"]
        await both.sees("Your first climb lasted 1 round")
        assert "Leave" not in both.text
        await both.press("b")
        await both.sees("Enter Bet 5", "Bank 100", "Tonight -100")


async def test_a_new_game_has_no_greeting():
    async with playing(seated()) as ann:
        await ann.sees("Ann, your bet")
        assert "Welcome" not in ann.text


async def test_a_match_shows_its_leader_calls_the_last_round_and_ends_at_the_podium():
    session = in_a_match(ANN_WINS_BO_LOSES * 2, TWO, 2)
    async with playing(session) as both:
        await both.sees("Round 1 of 2 · All level", "Chips 1,000")
        assert "♛" not in both.text
        await both.press("a s s")
        await both.sees("Round 1 of 2 · Ann leads by 100", "Ann ♛", "The last round is next.")
        await both.press("enter a")
        await both.sees("Last round! · Ann leads by 100", "Bo, your bet", "placed by itself")
        await both.press("right left")
        await both.sees("Winning 50 will not catch Ann, 100 ahead.")
        await both.press("enter enter s s")
        await both.sees("Match over", "Ann takes the match with 1,100.", "Enter See the podium")
        table_screen = both.app.screen
        await both.press("enter")
        assert both.app.screen is not table_screen
        await both.press("escape")
        await both.sees("Enter See the podium")


async def test_characters_make_remarks():
    session = in_a_match("", ("Ann",), 30, characters=("bold",))
    rival = session.view.seats[1]
    remarks = [f"{rival.name}: {line}" for lines in LINES["bold"].values() for line in lines]
    async with playing(session) as ann:
        while not any(remark in ann.text for remark in remarks):
            assert not session.view.is_over
            await ann.press("enter" if session.view.awaits_bet else "n s")
            await ann.settle()

from datetime import date

from tests.helpers import play, seated, table
from tests.tui.pilot import first_launch, playing
from tui_blackjack.base import clock
from tui_blackjack.base.money import CHIP
from tui_blackjack.cards import parse_cards
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.commands import Command
from tui_blackjack.game.match.daily import share_line
from tui_blackjack.game.match.tour import stop_numbered
from tui_blackjack.game.seating import arrange
from tui_blackjack.strategy.bots import book_play, bot_command
from tui_blackjack.tui.kit.launch import Place

DAY = date(2026, 3, 1)


def one_round(stack, commands, name="classic"):
    session, people = first_launch(), ["Ann", "[/]", "王小明"]
    session.start(arrange(table(name), people, stack=parse_cards(stack), match_rounds=1))
    play(session, commands)
    return session


def play_out(session, choose=book_play):
    while not (view := session.view).is_over:
        if session.bot_to_act:
            session.play(bot_command(view))
        elif view.awaits_bet:
            session.play(Command("bet", bet_range(view)[0]))
        else:
            session.play(Command(choose(view)))
    return session


def always_stay(view):
    return "stay" if view.awaits_play else "decline"


def row_of(user, words):
    return next(y for y, line in enumerate(user.text.split("\n")) if words in line)


async def test_the_podium_ranks_the_players_and_one_key_starts_a_rematch(snapshot):
    session = one_round("10H 10C 10S 10D 7H KC 9S 9D", "bet 20, bet 50, bet 5, stay, stay, stay")
    async with playing(session) as user:
        await user.press("enter enter")
        await user.sees("♛ [/]", "Biggest win", "[/]: 50")
        assert user.snapshot() == snapshot
        await user.press("escape")
        await user.sees("See the podium")
        await user.press("enter r")
        await user.sees("your bet")
        assert [seat.bank for seat in session.view.seats] == [1000 * CHIP] * 3


async def test_a_tied_showdown_crowns_both_once_the_steps_have_risen():
    session = one_round("10H 10C 10S 9H 8C 9S", "deal, stay, stay, stay", "showdown")
    async with playing(session, speed="fast", ascii_only=True) as user:
        await user.press("enter")
        await user.sees("A   T I E !", "* Ann", "* 王小明", "3rd", "0 wins")


async def test_a_stop_says_its_rules_and_rivals_and_a_later_one_is_not_open():
    session = first_launch()
    async with playing(session) as user:
        await user.press("t")
        await user.sees("The usual: blackjack", "Tilly", "Play stop 1")
        await user.press("right enter")
        await user.sees("An ace is 1, except", "Pass stop 1 first.")
        assert not session.has_game
        await user.press("left left enter")
        await user.sees("Round 1 of")
        assert session.view.match.stop == 1


async def test_a_passed_stop_leads_to_the_next_and_back_to_ones_own_game():
    session = seated(name="strip")
    own = session.view
    session.start_stop(1, "Ann")
    async with playing(play_out(session)) as user:
        await user.press("enter")
        await user.sees("★ make at most one mistake", "Next is The Kitchen Table.")
        await user.press("n")
        await user.sees("An ace is 1, except", "Play stop 2")
        await user.press("escape")
        await user.sees("Next is stop 2 of 8")
        await user.press("escape")
        await user.sees("Ann, your bet")
        assert session.view == own


async def test_the_command_line_may_name_any_stop_or_day():
    session = first_launch()
    async with playing(session, place=Place.TOUR, stop=5) as user:
        await user.sees("No hole card")
        await user.press("enter")
        assert session.view.match.stop == 5
    async with playing(session, place=Place.DAILY, day=DAY) as user:
        await user.sees("Sunday 1 March 2026", "it is practice")
        await user.press("enter")
        assert session.view.match.day == DAY
        await user.press("m l s enter")
        assert session.view.match.day == clock.today()


async def test_a_days_score_stands_below_basic_strategy_when_it_is_lower():
    session = first_launch()
    session.start_daily("Ann", DAY)
    result = play_out(session, always_stay).match_result()
    assert session.view.seats[0].chips < result.day.book_chips
    async with playing(session) as user:
        await user.press("enter")
        await user.sees("♛ Basic strategy")
        assert row_of(user, "♛ Basic strategy") < row_of(user, "  Ann  ")


async def test_todays_score_is_copied_kept_for_quitting_and_shown_in_the_lobby():
    session = first_launch()
    session.start_daily("Ann")
    line = share_line(play_out(session).daily_record("Ann").on(clock.today()))
    async with playing(session) as user:
        await user.press("enter")
        await user.sees(line)
        assert user.app.parting_line == line
        await user.press("c")
        assert user.app.clipboard == line
        await user.press("l")
        await user.sees("New cards tomorrow.")
        assert not session.has_game


async def test_losing_to_a_computer_player_brings_no_confetti_and_no_next_stop():
    def lost(seating):
        session = first_launch()
        session.start(seating._replace(seed=1))
        return play_out(session, lambda view: "hit" if view.awaits_play else "insure")

    match = arrange(table(), ["Ann"], characters=["timid"], match_rounds=6)
    for seating in (match, stop_numbered(1).seating("Ann")):
        async with playing(lost(seating), ascii_only=True) as user:
            await user.press("enter n")
            await user.sees("T I L L Y   W I N S !", "* Tilly")
            assert user.text.count("*") == 1

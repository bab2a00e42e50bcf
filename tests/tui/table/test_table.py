from itertools import product

import pytest

from tests.helpers import play, seated
from tests.tui.pilot import playing
from tui_blackjack.game.session import Session

WIN = "10H 9S 10D 8C"
SIXTEEN = "10H 10S 6D 8C"


def buttons(user):
    return " ".join(user.text.splitlines()[-2].split())


async def test_an_ordinary_round_is_enter_and_s():
    async with playing(seated(WIN)) as ann:
        await ann.sees("208 left", "BLACKJACK PAYS 3 TO 2")
        await ann.press("enter")
        await ann.sees("a pair of 10s, 20, against a 9.", "204 left")
        assert buttons(ann) == "H Hit S Stay D Double to 10 P Split T Tip"
        await ann.press("enter S")
        await ann.sees("20 beats the dealer's 17.", "WIN +5", "Bank 1,005", "Tonight +5")


async def test_a_round_by_mouse():
    session = seated("10H AS 2D 8C 7S")
    async with playing(session) as ann:
        for words in ("+25", "*2", "/2", "▶", "bet 35", "Decline", "Hit", "Stay"):
            await ann.click(words)
        await ann.sees("PUSH")
        assert (session.view.seats[0].last_bets[0], session.view.round) == (35_00, 2)


async def test_bets_are_typed_stepped_and_remembered():
    session = seated(WIN)
    async with playing(session) as ann:
        await ann.press("9 9 9 enter")
        await ann.sees("The maximum bet is 500.")
        await ann.press("backspace backspace backspace 7 . 5 enter")
        await ann.sees("A bet is a whole number of chips, and '7.5' is not.")
        await ann.press("backspace backspace backspace 4 0 up plus minus enter s")
        await ann.sees("WIN +45", "Enter Bet 45")
        await ann.press("/")
        await ann.sees("Enter Bet 22", "bet 22")
        assert "WIN" not in ann.text
        await ann.press("* * * * *")
        await ann.sees("Enter Bet 500")


async def test_an_illegal_play_says_why_and_changes_nothing():
    session = seated(SIXTEEN)
    async with playing(session) as ann:
        await ann.press("enter")
        before = session.view
        await ann.press("p")
        await ann.sees("You can split only two cards of equal value.")
        assert session.view == before


async def test_sitting_out_and_rebuying():
    async with playing(seated(SIXTEEN, people=("Ann", "Bo"), bank=5)) as table:
        await table.press("enter x")
        await table.sees("Sits out")
        await table.press("s enter")
        assert buttons(table) == "B Rebuy X Sit out G Leave"
        await table.press("b enter")
        await table.sees("bet 5", "Bo, your bet")


async def test_a_key_during_an_animation_finishes_it_and_is_not_played():
    session = seated(WIN)
    async with playing(session, speed="slow") as ann:
        ann.app.screen.game.display.playback.pace = 1000
        await ann.press("enter")
        await ann.sees("208 left")
        await ann.press("h")
        await ann.sees("a pair of 10s, 20, against a 9.")
        assert len(session.view.hand_to_act.cards) == 2
        await ann.press("s")
        assert session.view.seats[0].bank == 1005_00
        assert "995" in ann.text
        assert "1,005" not in ann.text
        await ann.press("space")
        await ann.sees("1,005")


async def test_every_kind_of_animation_runs_to_its_end_through_a_resize():
    stack = "AS 8H 6D KH 8D 10C 3S 10H 9C KS"
    session = seated(stack, people=("Ann", "Bo"), penetration=0)
    async with playing(session, (140, 45), speed="fast") as table:
        table.app.screen.game.display.playback.pace = 0.1
        await table.press("enter enter")
        await table.pilot.resize_terminal(30, 10)
        await table.sees("Make the window")
        await table.press("s")
        await table.pilot.resize_terminal(80, 24)
        for key in "pds":
            await table.settle()
            await table.press(key)
        await table.sees("BLACKJACK", "Shuffled", "208 left", "1,007.50", "tonight +15")


@pytest.mark.parametrize(
    ("stack", "keys", "word"),
    [("AS 9D KH 9C", "enter", "BLACKJACK"), ("2S 9D 2H 9C 3S 3H 4D", "enter h h h", "CHARLIE")],
)
async def test_a_blackjack_and_a_charlie_have_their_moment(stack, keys, word):
    async with playing(seated(stack, charlie=5), speed="fast") as ann:
        display, fanfares = ann.app.screen.game.display, set()
        display.playback.pace, show = 0.02, display.felt.show
        display.felt.show = lambda scene, *parts: (fanfares.add(scene.fanfare), show(scene, *parts))
        for key in keys.split():
            await ann.press(key)
            await ann.settle()
        assert {banner.word for banner in fanfares if banner} - {"NEW FEAT"} == {word}
        await ann.sees(f"{word} +", f"{word.title()[1:]}!")


async def test_every_cell_that_changes_is_sent_to_the_terminal():
    session = seated("8H 9S 6D 8D 10D 10C 3S 10H 9C KS", people=("Ann", "Bo"))
    async with playing(session, speed="fast") as table:
        display, missed = table.app.screen.game.display, []
        felt, show = display.felt, display.felt.show

        def show_and_compare(scene, *changed):
            before = felt.canvas.copy(felt.size.region)
            show(scene, *changed)
            after = felt.canvas.copy(felt.size.region)
            for canvas, region in product((before, after), changed):
                canvas.fill(region, " ", "ink on room")
            missed.append(bool(changed) and before.strips() != after.strips())

        display.playback.pace, felt.show = 0.1, show_and_compare
        for key in "apdss":
            await table.press(key)
            await table.settle()
        assert len(missed) > 20
        assert not any(missed)


async def test_a_manual_dealer_waits_for_space_or_a_click():
    session = seated("10H 10S 10D 6C 2H")
    async with playing(session) as ann:
        await ann.press("m a escape enter s")
        await ann.sees("Press Space", "204 left")
        await ann.press("enter s space")
        await ann.sees(" 16 ", "Press Space", "204 left")
        await ann.click("Dealer")
        await ann.sees("WIN +5", "203 left")
    assert Session(session.db).settings.dealer == "manual"


async def test_computer_players_take_their_turns():
    async with playing(seated("10H 6S 9S 10D 5C 8C KH", bots=1)) as ann:
        await ann.press("enter")
        await ann.sees("Bot 1 (cpu)", "Ann, you have a pair of 10s")
        await ann.press("s")
        await ann.sees("WIN +5", "WIN +10")


async def test_showdown_shows_sums_forced_stays_and_the_tally():
    session = seated("AH 10S AD KS 5S AC", "showdown", ("Ann", "Bo"))
    async with playing(session) as table:
        await table.press("enter h")
        await table.sees("17  or 7, 27")
        await table.press("h")
        await table.sees("21  or 31  STAYS")
        await table.press("s")
        await table.sees("Bo wins with 21.", "WINNER", "0 wins", "1 win ★", "Enter Deal")


async def test_the_count_takes_in_the_hole_card_only_when_it_is_turned():
    session = seated("10H 9S 10D KC")
    session.change_setting("counting", "shown")
    async with playing(session) as ann:
        await ann.press("enter")
        await ann.sees("count -2, true 0")
        await ann.press("s")
        await ann.sees("count -3, true 0")


async def test_a_failed_save_is_shown_and_the_table_stays_as_it_was():
    session = seated(WIN)
    async with playing(session) as ann:
        session.db.run("PRAGMA query_only = ON")
        await ann.press("enter")
        await ann.sees("read-only", "208 left")


async def test_ascii_draws_every_screen_with_ascii_alone():
    session = seated("KH 9S AD 8C QS 7D 5H JC")
    play(session, "bet 5, bet 5")
    async with playing(session, (100, 34), ascii_only=True) as ann:
        for keys in ("up", "w", "tab", "escape m d 9 enter", "?"):
            await ann.press(keys)
            await ann.settle()
            assert ann.text.isascii(), {char for char in ann.text if not char.isascii()}


async def test_without_colour_the_seat_to_act_is_marked(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(seated(people=4)) as table:
        await table.press("enter enter enter enter")
        await table.sees("▶ Player 1")
        for keys in ("t", "m", "escape w", "?"):
            await table.press(keys)
            strips = table.app.screen._compositor.render_strips()
            colours = {part.style.color for strip in strips for part in strip if part.style}
            assert all(colour.is_default for colour in colours - {None})

"""What the player typed is what happens, however it arrives."""

import gc

import pytest
from textual import events
from textual.geometry import Size
from textual.strip import Strip

from tests.helpers import seated
from tests.tui.pilot import playing
from tui_blackjack.tui.kit.dialogs import AskName
from tui_blackjack.tui.kit.launch import Place

TWENTY = "10H 9S 10D 8C"


@pytest.mark.parametrize("typed", ["7 , 5", "7 decimal 5", "7 separator 5", "7 ' 5", "7 o 5"])
async def test_no_character_is_dropped_from_a_bet(typed):
    session = seated(TWENTY)
    async with playing(session) as ann:
        await ann.burst(f"{typed} enter")
        await ann.sees("A bet is a whole number")
    assert session.view.seats[0].stake == 0


@pytest.mark.parametrize(
    ("pasted", "stake"), [("35", 35_00), (" 1,000\r\n", 1000_00), ("lots", 0), ("5" * 99, 0)]
)
async def test_a_pasted_bet_is_the_bet_or_is_refused(pasted, stake):
    session = seated(TWENTY, max_bet=1000)
    async with playing(session) as ann:
        await ann.paste(pasted)
        await ann.press("enter")
    assert session.view.seats[0].stake == stake


async def test_a_bet_typed_over_an_animation_keeps_its_first_digit():
    session = seated(f"{TWENTY} {TWENTY}")
    async with playing(session, speed="slow") as ann:
        await ann.burst("enter space s 2 5 enter")
    assert (session.view.round, session.view.seats[0].stake) == (2, 25_00)


async def test_the_keypads_minus_starts_a_negative_number():
    async with playing(seated(), place=Place.DRAW) as ann:
        await ann.burst("subtract 3 enter")
        await ann.sees("Cannot draw '-3'")


async def test_a_letter_of_another_alphabet_gets_a_hint_except_in_a_name():
    async with playing(seated()) as ann:
        names = []
        ann.app.push_screen(AskName("Who?", names.append))
        await ann.burst("Ж q ? enter")
        assert names == ["Жq?"]
        assert "Latin" not in ann.text
        await ann.press("р")
        await ann.sees("The keys here are Latin letters")


async def test_the_next_hand_must_be_seen_before_it_is_played():
    session = seated("10H 10C 9S 6D 9H 8C KS KD", people=("Ann", "Bo"))
    async with playing(session) as table:
        await table.press("enter enter")
        await table.settle()
        table.app.launch = table.app.launch._replace(glance=1e-9)
        await table.burst("h h")
    assert [len(seat.hands[0].cards) for seat in session.view.seats] == [3, 2]


async def test_keys_in_one_read_reach_the_screens_that_they_open_in_turn():
    session = seated(TWENTY)
    async with playing(session) as ann:
        await ann.burst("m s escape ? escape w escape 3 0 enter s")
    assert session.view.seats[0].bank == 1030_00


async def test_a_click_and_a_key_in_one_read_come_in_their_order():
    session = seated()
    async with playing(session, place=Place.SETTINGS) as ann:
        ann.post_click(ann.key_bar.index("Change"), 23)
        await ann.burst("f1")
        await ann.sees("Up and down pick a line")
    assert session.settings.theme != "casino"


async def test_a_screen_closes_as_it_opens_in_too_small_a_window():
    async with playing(seated(), (20, 5)) as ann:
        await ann.burst("? escape ? escape enter")
        await ann.pilot.resize_terminal(80, 24)
        assert len(ann.app.screen_stack) == 1
        assert ann.app.session.view.seats[0].stake == 0


async def test_a_resize_that_is_out_of_date_is_not_laid_out():
    """Laying out for two sizes in turn would go on for ever."""
    async with playing(seated()) as ann:
        screen = ann.app.screen
        screen.post_message(events.Resize(Size(100, 30), Size(100, 30)))
        await ann.settle()
        assert screen.outer_size == (80, 24)


async def test_no_other_screen_gives_the_result_away_while_a_manual_dealer_waits():
    session = seated(TWENTY)
    session.change_setting("dealer", "manual")
    async with playing(session) as ann:
        await ann.press("enter s w m")
        await ann.sees("Turn the dealer's cards first.")
        assert "1,005" not in ann.text
        await ann.press("space w")
        await ann.sees("Standings", "1,005")


async def test_a_closed_screen_leaves_no_painted_lines_behind():
    def lines_held():
        gc.collect()
        return sum(type(held) is Strip for held in gc.get_objects())

    async with playing(seated()) as user:
        await user.press("w escape " * 3)
        before = lines_held()
        await user.press("w escape " * 10)
        assert lines_held() < before + 100

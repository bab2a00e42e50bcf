"""One click does one thing."""

import pytest

from tests.helpers import play, seated
from tests.tui.pilot import first_launch, playing
from tui_blackjack.tui.kit.launch import Place

BO_HAS_20 = "10S 10H 9C 2S KH 8C 7D 5C"


@pytest.mark.parametrize("size", [(80, 24), (132, 42), (40, 17)])
async def test_buttons_keep_their_places(size):
    async with playing(seated(BO_HAS_20, people=("Ann", "Bo"), surrender=True), size) as table:
        await table.press("5 0 0 enter enter")
        places = set()
        for key in "hs ":
            await table.settle()
            places.add((table.place_of("H Hit"), table.place_of("S Stay")))
            await table.press(key)
        assert len(places) == 1


@pytest.mark.parametrize(
    ("stack", "first", "button"),
    [(BO_HAS_20, "hit", "Stay"), ("8S 10H 9C 8D KH 8C 8H 5C", "", "Split")],
)
async def test_a_double_click_never_acts_for_another_hand(stack, first, button):
    clicked, wanted = (seated(stack, people=("Ann", "Bo")) for _ in range(2))
    for session in (clicked, wanted):
        play(session, f"bet 5, bet 5, {first}".strip(", "))
    play(wanted, button)
    async with playing(clicked, double_click=60) as table:
        await table.settle()
        await table.click(button, times=2)
    assert clicked.view == wanted.view


async def test_a_double_click_does_not_bet_for_the_next_person():
    session = seated(people=("Ann", "Bo"))
    async with playing(session, double_click=60) as table:
        await table.click("Bet 5", times=2)
    assert [seat.stake for seat in session.view.seats] == [5_00, 0]


async def test_a_double_click_does_not_reach_the_next_screen():
    async with playing(seated(), double_click=60) as ann:
        await ann.click("Menu", times=2)  # A click outside the menu would close it.
        assert "Back to the table" in ann.text


@pytest.mark.parametrize("button", [2, 3])
@pytest.mark.parametrize(
    ("place", "words"), [(Place.TABLE, "Bet 5"), (Place.LOBBY, "Learn"), (Place.SETTINGS, "casino")]
)
async def test_only_the_left_button_acts(place, words, button):
    async with playing(first_launch() if place == Place.LOBBY else seated(), place=place) as ann:
        await ann.settle()
        before = ann.text
        await ann.click(words, button=button)
        assert ann.text == before
        await ann.click(words)
        await ann.until(lambda: ann.text != before)


async def test_the_next_digit_replaces_a_refused_bet():
    session = seated(bank=495)
    async with playing(session) as ann:
        await ann.press("6 0 0 enter")
        await ann.sees("You have only 495")
        await ann.press("5 0 enter")
    assert session.view.seats[0].last_bets[0] == 50_00

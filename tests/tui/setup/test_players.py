import pytest

from tests.helpers import crowned
from tests.tui.pilot import after_two_rounds, playing
from tui_blackjack.tui.kit.launch import Place


async def test_players_are_changed_only_after_a_confirmation():
    session = after_two_rounds()
    async with playing(session, place=Place.PLAYERS) as user:
        await user.press("x n r B o enter down z y escape")
        await user.until(lambda: len(user.app.screen_stack) == 1)
    assert [(seat.name, seat.bank) for seat in session.view.seats] == [
        ("Ann", 995_00),
        ("Bo", 1000_00),
    ]


@pytest.mark.parametrize("key", "zx")
async def test_the_question_names_all_that_goes_and_a_lost_felt_goes_at_once(key):
    session = crowned()
    async with playing(session, place=Place.PLAYERS) as ann:
        plain = ann.app.look.colour("felt-light")
        ann.app.change_setting("felt", "8")
        assert ann.app.look.colour("felt-light") != plain
        await ann.press(key)
        await ann.sees("bank", "history", "stars", "felts", "medals", "streak", "plans")
        await ann.press("y")
        assert (session.settings.felt, ann.app.look.colour("felt-light")) == ("plain", plain)

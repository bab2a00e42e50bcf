from tests.helpers import seated
from tests.tui.pilot import playing
from tui_blackjack.tui.kit.launch import Place


async def test_keys_do_nothing_to_a_list_with_no_room():
    async with playing(seated(), size=(1, 1)) as user:
        user.app.open(Place.PLAYERS)
        await user.press("pagedown pageup enter")
        await user.pilot.resize_terminal(80, 24)
        await user.sees("Ann", "at the table")

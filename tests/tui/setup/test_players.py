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

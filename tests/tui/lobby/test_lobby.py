from tests.helpers import play, seated
from tests.tui.pilot import first_launch, playing
from tui_blackjack.game.kinds.match import PlainMatch
from tui_blackjack.game.kinds.tour import stop_numbered
from tui_blackjack.game.seating import arrange
from tui_blackjack.tables import built_in


async def test_enter_at_first_launch_sits_one_player_at_classic():
    session = first_launch()
    async with playing(session) as user:
        await user.sees("▶ p  Play", "Learn", "Game night", "Tour", "Today's shoe")
        await user.press("escape down up")
        assert session.players.known() == []
        await user.press("enter")
        await user.sees("Player 1, your bet")
        assert (session.view.table.name, len(session.view.seats)) == ("classic", 1)


async def test_a_first_name_keeps_the_chips_and_a_second_is_another_player():
    session = seated("10H 10C 10S 7D", people=("Player 1",))
    play(session, "bet 50, stay")
    async with playing(session) as user:
        await user.press("m l n A n n enter")
        await user.sees("Welcome back, Ann. You have 1,050 chips.", "Ann at the Classic table.")
        await user.press("n [ / ] enter")
        await user.sees("Welcome, [/].")
        await user.press("n")
        await user.click("  Ann")
        await user.sees("Welcome back, Ann.")
        await user.click("Continue")
        await user.sees("Ann, your bet")


async def test_continue_takes_up_the_hand_that_a_tour_stop_set_aside():
    session = seated("10H 10C 6S 7D", name="strip")
    play(session, "bet 50")
    left = session.view
    session.games.take_up(stop_numbered(1).seating("Ann"))
    async with playing(session) as user:
        await user.press("m l")
        await user.sees("Ann at the Strip table.", "Carry on at The Corner Club.")
        await user.press("enter")
        await user.sees("Hit")
        assert session.view == left


async def test_after_a_match_play_is_a_game_with_ones_own_bank():
    session = first_launch()
    session.games.start(
        arrange(built_in("classic"), ["Ann", "Bo"], seed=3, terms=PlainMatch.terms(1))
    )
    play(session, "bet 5, bet 5, stay, stay")
    assert session.view.is_over
    async with playing(session) as user:
        await user.press("m l enter")
        await user.sees("Ann, your bet")
        assert session.view.uses_own_chips

from tests.helpers import play, seated, table
from tests.tui.pilot import first_launch, playing
from tui_blackjack.tui.kit.launch import Place


async def test_draw_practice():
    async with playing(first_launch(), place=Place.DRAW, seed=1) as user:
        await user.press("1 . 5 enter")
        await user.sees("Cannot draw '1.5'")
        await user.press("5 0 enter")
        await user.sees("2 left")
        await user.press("g 3 enter")
        await user.sees("Opened a new deck", "starting at card 3", "51 left")
        assert " A  2  3" not in user.text
        await user.press("1 0 0 0 1 enter")
        await user.sees("Cannot draw '10001'")
        await user.press("1 0 0 0 0 enter pagedown")
        await user.sees("Drew 10,000 cards")
        assert len(user.app.screen.query("*")) < 20
        await user.press("c 1 enter 9 enter")
        await user.sees("not +9")
        await user.press("0 enter")
        await user.until(lambda: user.app.return_code == 0)


async def test_the_chart_marks_the_hand_in_play_and_lists_the_index_plays():
    session = seated("AH 9S 7D 8C")
    play(session, "bet 5")
    async with playing(session, place=Place.CHART) as user:
        await user.sees("A,7  S  Ds Ds Ds Ds S  S ▶H  H  H")
        await user.click("Index plays")
        await user.sees("Insurance", "16 v 10", "+3 or more", "The first 6 give")
        await user.press("down down")
        assert "Insurance" not in user.text


async def test_a_small_window_scrolls_through_the_whole_chart():
    async with playing(seated(), (44, 17), place=Place.CHART) as user:
        await user.sees("9  H  Dh Dh Dh Dh H  H  H  H  H", "More")
        await user.press("down down down down")
        await user.sees("A,A  P  P  P  P  P  P  P  P  P  P")


async def test_showdown_has_no_chart_and_trains_at_classic():
    async with playing(seated(name="showdown", people=("Ann", "Bo"))) as user:
        await user.press("m c")
        await user.sees("Showdown has no dealer")
        user.app.open(Place.TRAIN)
        await user.sees("Your first visit", "classic")


async def test_a_charlie_has_pages_of_its_own():
    async with playing(seated(), place=Place.CHART, table=table(charlie=5)) as user:
        await user.sees("Pairs")
        await user.click("4 cards")
        await user.sees("14  H  H  H  H  H  H  H  H  H  H")
        assert "Pairs" not in user.text

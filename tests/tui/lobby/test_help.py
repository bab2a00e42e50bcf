import pytest

from tests.helpers import seated, table
from tests.tui.pilot import playing
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.lobby.help import basics, glossary
from tui_blackjack.tui.lobby.help_topics import TOPICS


def everything_said(chosen):
    return " ".join([*basics(chosen).values(), *glossary(chosen), *glossary(chosen).values()])


@pytest.mark.parametrize(
    ("chosen", "said", "unsaid"),
    [
        (table(), ["Soft", "Push", "Insurance", "bet comes back"], ["Surrender", "Riding"]),
        (table("home"), ["An ace is 1, except", "Riding"], ["1 or 11", "Soft", "Insurance"]),
        (table("takecharge"), ["the house takes your bet"], ["comes back"]),
        (table("european"), ["Double", "Split"], ["Hole card", "Charlie"]),
        (table("six-five", charlie=5), ["6 to 5", "on soft 17", "5 cards"], ["3 to 2"]),
        (table(double="none", split_hands=1, surrender=True), ["Surrender"], ["Double", "Split"]),
        (table(), ["Even money", "Spot", "6.1% and 3.2%"], []),
        (table("vegas"), ["Side bets", "6 to 5"], ["Even money"]),
        (table("showdown"), ["no dealer", "all win"], ["bet", "Blackjack", "Push"]),
    ],
)
def test_help_describes_this_table(chosen, said, unsaid):
    text = everything_said(chosen)
    assert [words for words in said + unsaid if words in text] == said


async def test_help_opens_over_any_screen_with_words_rules_keys_and_design():
    async with playing(seated(name="takecharge"), size=(100, 40)) as user:
        await user.press("? tab")
        await user.sees("A tie with the dealer.")
        await user.click("Rules")
        await user.sees("Takecharge", "There is no insurance.")
        await user.press("tab")
        await user.sees("Hit: take a card", "a bet")
        await user.press("tab")
        await user.sees("Purpose", "What the rules must do")
        assert "Architecture" not in user.text
        await user.press("escape m ? left left")
        await user.sees("Someone takes a seat")


@pytest.mark.parametrize(
    ("place", "page"),
    [
        (Place.TABLE, "Basics"),
        (Place.LOBBY, "Basics"),
        (Place.NEW_GAME, "Rules"),
        (Place.PLAN, "Plan"),
        (Place.GAME_NIGHT, "Matches"),
        (Place.TOUR, "Tour"),
        (Place.DAILY, "Today's shoe"),
        (Place.TRAIN, "Training"),
        (Place.FIRST_VISIT, "Training"),
        (Place.CHART, "Chart"),
        (Place.CASINO_TEST, "Casino test"),
        (Place.BOARD, "History"),
        (Place.PLAYERS, "Players"),
        (Place.SETTINGS, "Settings"),
        (Place.DRAW, "Draw"),
    ],
)
async def test_help_opens_on_the_page_about_this_screen(place, page):
    async with playing(seated(), place=place) as user:
        await user.press("f1")
        first_words = {"Basics": "The aim", "Rules": "Classic"}.get(page)
        await user.sees(first_words or next(iter(TOPICS[page].values()))[:30], "Design")

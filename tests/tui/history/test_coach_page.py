from tests.helpers import play, seated
from tests.tui.pilot import playing
from tui_blackjack.tui.history import coach_page
from tui_blackjack.tui.kit.launch import Place


async def test_the_page_gives_a_players_own_edge_once_there_are_decisions_enough(monkeypatch):
    session = seated("10H 10S 6D 8C", people=("[/]",), penetration=0)
    play(session, "bet 20, stay")
    async with playing(session, place=Place.BOARD) as player:
        await player.click("Coach")
        await player.sees(
            "[/]  0 of 1 decision right",
            "Too few decisions to tell",
            "hit, not stay",
            "Net -20 = your play -0.25, luck -19.75",
        )
        monkeypatch.setattr(coach_page, "ENOUGH_DECISIONS", 1)
        await player.press("g")
        await player.sees("You play this table at 1.25%, not 0.35%; this hand is 100% of the gap.")

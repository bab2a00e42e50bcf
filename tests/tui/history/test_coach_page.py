from tests.helpers import play, seated
from tests.tui.pilot import playing
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.strategy.counting.ramp import Ramp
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


async def test_a_counters_missed_bets_and_index_plays_are_listed_and_priced():
    session = seated("2H 3S 4D 5C 6H 6S 5D 4C 4H 10S 5H 8C 7C", decks=2, surrender=True)
    play(session, "bet 5, hit, hit, stay")
    session.coaching.adopt("Ann", Plan(session.view.table, Ramp((5, 100))))
    play(session, "bet 10, hit, hit")
    async with playing(session, place=Place.BOARD) as player:
        await player.click("Coach")
        await player.sees(
            "1 index play missed: cost 0.", "stay 0 or more", "if you cannot surrender"
        )
        await player.sees("1 bet off plan: cost 2.", "bet at true +4", "100, not 10")

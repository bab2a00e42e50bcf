from tests.helpers import play, seated
from tests.tui.pilot import playing
from tui_blackjack.store.training import COUNT_QUIZ, Progress
from tui_blackjack.strategy.counting.ramp import Ramp

SIXTEEN, WIN = "10H 10S 6D 8C", "10C 9S 10D 8H"
REVIEW = "Hit 16 against a 10: a card may bust you, but staying loses more."


async def test_a_tip_lasts_one_decision_and_a_review_until_the_next_deal():
    async with playing(seated(f"{SIXTEEN} {WIN}")) as ann:
        await ann.press("2 0 enter t")
        await ann.sees("Hit: 16 is too weak against a 10")
        await ann.press("s")
        await ann.sees(REVIEW)
        await ann.settle()
        assert not any(words in ann.text for words in ("too weak", "10.82", "house edge"))
        await ann.press("enter s")
        await ann.settle()
        assert "Coach:" not in ann.text


async def test_the_live_coach_shows_this_decision_and_never_the_last():
    async with playing(seated("10H 10S 2D 8C 4S")) as ann:
        await ann.press("c 1 0 0 enter")
        await ann.sees("on average", "★ Hit -37", "busts you 30%", "dealer busts 23%")
        await ann.press("h")
        assert "Hit -37" not in ann.text
        await ann.sees("Stay -54")
        await ann.press("s")
        await ann.sees("Next round: house edge", "house edge 0.35%")


async def test_the_live_coach_says_when_a_hit_is_safe():
    async with playing(seated("5H 10S 4D 8C")) as ann:
        await ann.press("c 1 0 0 enter")
        await ann.sees("A hit cannot bust you;")


async def test_decisions_are_graded_with_the_coach_off():
    session = seated(SIXTEEN)
    async with playing(session) as ann:
        await ann.press("c c enter s")
        await ann.settle()
        assert "Coach:" not in ann.text
    assert session.db.rows("SELECT played, best, is_mistake FROM decisions") == [("stay", "hit", 1)]


async def test_one_person_turns_the_review_off_and_the_other_keeps_it():
    session = seated("10H 10C 10S 6D 6C 8C 10D 10H 10S 6H 6S 8D", people=("Ann", "Bo"))
    async with playing(session) as table:
        await table.press("a s")
        await table.sees("(Ann) Hit 16")
        await table.press("v s")
        await table.sees("(Bo) Hit 16")
        await table.press("a s")
        await table.settle()
        assert "Coach:" not in table.text
    assert [session.coaching.profile(name).reviews for name in ("Ann", "Bo")] == ["off", "on"]


async def test_a_counter_hears_of_a_bet_that_leaves_the_ramp():
    session = seated(SIXTEEN)
    session.coaching.override(ramp=Ramp((10, 20)))
    async with playing(session) as ann:
        await ann.press("1 5 enter")
        await ann.sees("True 0 calls for 10; you bet 15.")


async def test_the_quiz_leaves_the_cards_in_view_and_is_recorded():
    session = seated(f"{WIN} {SIXTEEN} 10H 9S 10S 8D")
    session.change_setting("counting", "quiz")
    play(session, "bet 5, stay, bet 5, stay, bet 5")
    async with playing(session) as ann:
        await ann.press("s")
        await ann.sees("running count?")
        asked = ann.text.splitlines()
        await ann.press("minus 5 enter")
        await ann.sees("Right: -5.")
        cards = [line for line in ann.text.splitlines() if "♥" in line or "♦" in line]
        assert cards
        assert all(line in asked for line in cards)
    assert Progress(session.db, session.players.last().id).score(COUNT_QUIZ)[:2] == (1, 1)

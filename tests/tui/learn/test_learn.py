from tests.helpers import seated
from tests.tui.pilot import first_launch, playing
from tui_blackjack.base.money import CHIP

HANDS = [
    ("enter enter h s", "Your 20 is closer"),
    ("enter enter enter s", "You win with only 14!"),
    ("enter enter h h s", "20 beats 19."),
    ("enter enter d", "you win 20 chips"),
    ("enter p s s", "called a push"),
    ("enter enter", "Play for real"),
]


async def test_the_lessons_touch_no_bank_and_lead_to_a_real_game():
    session = first_launch()
    async with playing(session) as user:
        await user.press("l")
        for keys, ending in HANDS:
            await user.press(keys)
            await user.sees(ending)
        assert session.players.known() == []
        await user.press("enter")
        await user.sees("Player 1, your bet")
        assert session.view.seats[0].bank == 1000 * CHIP


async def test_the_last_lesson_offers_the_first_visit():
    async with playing(first_launch()) as user:
        await user.press("l")
        for keys, ending in HANDS[:-1]:
            await user.press(keys)
            await user.sees(ending)
        await user.press("enter enter")
        await user.click("Your first visit")
        await user.sees("Choose a table", "3 to 2")


async def test_a_wrong_key_is_redirected_and_plays_nothing():
    session = seated()
    before = session.view
    async with playing(session) as user:
        await user.press("m l l 5 h enter enter s")
        await user.sees("so 12 is too low. Press H to hit.")
        await user.press("enter d x space")
        await user.sees("12 is a long way from 21")
        await user.click("H Hit")
        await user.sees("That makes 20")
        await user.press("escape escape")
        await user.sees("Ann, your bet")
        assert session.view == before


async def test_enter_cannot_skip_a_sentence_before_it_has_been_seen():
    async with playing(first_launch(), glance=3600) as user:
        await user.press("l")
        await user.sees("Get closer to 21 than the dealer, without")
        await user.burst("enter enter")
        await user.settle()
        assert "without going over" in user.text

from tests.helpers import seated
from tests.tui.pilot import playing
from tui_blackjack.game.session import Session
from tui_blackjack.tui.kit.launch import Place


async def test_settings_apply_at_once_and_are_remembered():
    session = seated()
    async with playing(session, place=Place.SETTINGS) as user:
        await user.press("right right down down right down left")
        assert (user.app.theme, user.app.look.suit_colours["D"]) == ("daylight", "card-blue")
    assert Session(session.db).settings[:4] == ("daylight", "plain", "four-colour", "fast")


async def test_each_player_has_their_own_review_and_standard_and_the_count_is_shared():
    session = seated(people=("Ann", "Bo"))
    async with playing(session, place=Place.SETTINGS) as user:
        await user.sees("Coach speaks", "after mistakes")
        assert not [word for word in ("standard", "review", "True count") if word in user.text]
        await user.press("f2 down down down right down right down right")
        await user.sees("with your index plays")
        await user.press("up up right")
        await user.sees("the chart")
        await user.press("up up right down right")
    ann, bo = map(session.coaching.profile, ("Ann", "Bo"))
    assert (ann.standard, ann.reviews) == ("basic", "on")
    assert (bo.standard, bo.reviews) == ("counter", "always")
    assert (session.settings.estimate, session.settings.rounding) == ("quarter", "floor")

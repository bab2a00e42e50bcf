"""Game night opens on who is playing."""

import pytest

from tests.helpers import play, seated, table
from tests.tui.pilot import first_launch, playing
from tui_blackjack.game.kinds.match import FriendlyMatch, PlainMatch
from tui_blackjack.game.seating import arrange
from tui_blackjack.tui.kit.launch import Place


def names(session):
    return [seat.name for seat in session.view.seats]


async def test_names_and_enter_deal_a_friendly_match_and_the_next_evening_has_them(snapshot):
    session = first_launch()
    async with playing(session) as user:
        await user.press("g M u m tab q ? Ж tab down down enter")
        assert (names(session), session.view.terms) == (
            ["Mum", "q?Ж", "Bruno"],
            FriendlyMatch.terms(10),
        )
        await user.sees("up to 100: your chips ÷ 10 rounds left", "Join", "Leave")
        await user.press("m l g left left delete right right q")
        await user.sees("Mum", "q?Ж? Tab", "bets big")
        assert user.snapshot() == snapshot


@pytest.mark.parametrize(
    ("keys", "said"),
    [("a n n", "is taken"), ("x " * 17, "too long"), ("left delete", "someone to play against")],
)
async def test_a_bad_seat_gets_one_message_and_changes_nothing(keys, said):
    session = seated()
    async with playing(session, place=Place.GAME_NIGHT) as user:
        await user.press(f"{keys} enter")
        await user.sees(said)
    assert (session.view.terms.rounds, len(session.players.known())) == (None, 1)


async def test_the_game_is_one_key_further_in_and_showdown_is_first_to_five():
    session = seated()
    async with playing(session, place=Place.GAME_NIGHT) as user:
        await user.burst(f"f2 {'down ' * 20} tab tab right enter")
        await user.sees("The first to 5 wins takes the match.")
        await user.press("enter")
    assert (session.view.table.name, session.view.terms) == ("showdown", PlainMatch.terms(5))


@pytest.mark.parametrize("friendly", [True, False])
async def test_joining_and_leaving_are_offered_only_where_they_work(friendly):
    session = seated()
    session.games.start(
        arrange(
            table(), ["Ann", "Bo", "Cy"], terms=(FriendlyMatch if friendly else PlainMatch).terms(5)
        )
    )
    async with playing(session) as user:
        await user.press("m")
        assert ("Someone takes a seat" in user.text, "Someone gets up" in user.text) == (
            friendly,
            friendly,
        )
        if friendly:
            await user.press("j D i enter g B o enter")
            assert names(session) == ["Ann", "Cy", "Di"]


async def test_no_notice_lies_over_the_buttons():
    async with playing(seated()) as user:
        user.app.notify("Something is wrong. " * 6)
        await user.sees("Something is wrong")
        assert user.place_of("Something")[1] < 12


async def test_in_showdown_the_sum_that_counts_is_the_loud_one():
    session = seated("AH 9C KS 9D", "showdown", people=2)
    play(session, "deal")
    async with playing(session) as user:
        await user.sees("or 11")
        bold = {text.strip(): bool(style.bold) for _, text, style in user.words()}
        assert (bold["21"], bold[next(text for text in bold if "or 11" in text)]) == (True, False)

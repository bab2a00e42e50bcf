"""The felt shows a result with its own bets, or the next bets, and never parts of both."""

import random
import re

import pytest

from tests.game.matches import dealt, match, stand
from tests.helpers import play, random_command, random_table, seated
from tests.tui.felt.drawing import drawn, felt_size, scene_of
from tests.tui.pilot import playing
from tui_blackjack import engine
from tui_blackjack.engine.events import RoundEnded
from tui_blackjack.engine.view import Seat
from tui_blackjack.strategy.coach.grades import Review
from tui_blackjack.tui.felt.banner import Banner
from tui_blackjack.tui.felt.lettering import Speech
from tui_blackjack.tui.felt.moments import on_show

CARDS = re.compile("[♠♥♦♣]")
HOPELESS = "Winning 5 will not catch Bo, 50 ahead. A bigger bet can."


def bets_on_show(user):
    return re.findall(r" bet (\d+) ", "\n".join(user.text.splitlines()[:-3]))


@pytest.mark.parametrize("seed", range(30))
def test_whatever_computer_players_bet_the_result_is_as_the_round_left_it(seed):
    rng = random.Random(seed)
    chosen = random_table(rng)
    seats = [Seat(name, 1000 * chosen.rules.min_bet * 100, bot=name != "Cy") for name in "AB"]
    state, result, compared = engine.new_game(chosen, [*seats, Seat("Cy", 10**7)], seed), None, 0
    while state.view.round < 15:
        state, frames = engine.decide(state, random_command(state.view, rng))
        result = next((view for event, view in frames if isinstance(event, RoundEnded)), result)
        if result and state.view.awaits_bet and state.view.turn.seat == 2:
            compared += 1
            shown = [(s.bank, s.riding, s.spots, s.hands) for s in on_show(state.view).seats]
            assert shown == [(s.bank, s.riding, s.spots, s.hands) for s in result.seats]
    assert compared > 10


@pytest.mark.parametrize("speed", ["off", "fast"])
async def test_a_rivals_loss_stands_over_the_bet_that_lost_until_the_next_bets_are_asked_for(speed):
    session = match(6, dealt("LL", "WW"), ["Sam"], rivals=["bold"])
    async with playing(session, speed=speed) as sam:
        for key in ("enter", "s"):
            await sam.press(key)
            await sam.settle()
        assert session.view.seats[1].placed == 105_00
        await sam.sees("Round 1 of 6", "LOSE -125")
        assert bets_on_show(sam) == ["50", "125"]
        await sam.press("tab")
        await sam.sees("Round 2 of 6")
        assert (bets_on_show(sam), CARDS.search(sam.text)) == (["50", "105"], None)


@pytest.mark.parametrize("rivals", [[], ["bold"], ["timid", "bold", "hunch"]])
async def test_one_person_needs_one_enter_a_round(rivals):
    session = match(9, dealt(*["T" * (1 + len(rivals))] * 2), ["Sam"], rivals=rivals)
    async with playing(session) as sam:
        for number in (1, 2):
            await sam.press("enter")
            await sam.settle()
            assert (session.view.round, session.view.cards_out) == (number, True)
            await sam.press("s")
            await sam.settle()


async def test_in_company_a_result_waits_for_enter_and_no_play_takes_it_away():
    async with playing(match(5, dealt("WL"))) as both:
        await both.press("a s s s h space")
        await both.sees("Ann wins 50.", "Enter Next round")
        assert "your bet" not in both.text
        await both.press("enter")
        await both.sees("Bo, your bet", "▶ Bo")
        assert not CARDS.search(both.text)


async def test_the_enter_that_skips_to_a_result_does_not_clear_it_if_it_is_doubled():
    async with playing(match(5, dealt("WL")), speed="slow", double_click=5) as both:
        await both.press("a")
        await both.press("space s")
        await both.press("t s enter enter")
        await both.sees("Ann wins 50.", "Enter Next round")


async def test_a_review_goes_with_its_cards():
    async with playing(seated("4H 9S 3D 9C")) as ann:
        await ann.press("enter s")
        await ann.sees("Hit 7 against a 9")
        await ann.press("up")
        await ann.settle()
        assert "Hit 7" not in ann.text


async def test_the_last_round_has_a_felt_of_its_own_with_faces_and_the_bar():
    session = match(2, dealt("WLLL"), ["Sam"], rivals=["bold", "timid", "hunch"])
    async with playing(stand(session, 50, 50, 50, 50)) as sam:
        await sam.settle()
        assert "Chances" not in sam.text
        await sam.press("enter")
        await sam.sees("Chances", "Sam, your bet")
        scene = sam.app.screen.game.display.felt.subject
        assert sum(bool(getattr(p, "face", 0)) for p in scene.pieces(sam.app.size - (0, 4))) == 4
        assert not CARDS.search(sam.text)


def fifty_behind():
    """Bo has made the first of the last bets."""
    session = stand(match(2, dealt("LT", "WW"), ["Sam", "Bo"]), 50, 5)
    play(session, "bet 5")
    return session


async def test_a_bet_that_cannot_win_is_said_before_enter_and_is_no_tip():
    session = fifty_behind()
    async with playing(session) as sam:
        await sam.press("5")
        await sam.sees(HOPELESS)
        await sam.press("0 0")
        await sam.settle()
        assert "catch" not in sam.text
        await sam.press("backspace backspace")
        await sam.sees(HOPELESS)
        await sam.press("enter")
    assert session.view.seats[0].last_bets == (5_00,)
    assert session.db.value("SELECT is_helped FROM games") == 0


async def test_an_enter_that_comes_before_that_word_does_not_place_the_bet():
    session = fifty_behind()
    async with playing(session, glance=60) as sam:
        await sam.burst("5 enter enter")
        await sam.sees(HOPELESS)
        assert session.view.awaits_bet


@pytest.mark.parametrize(
    ("reason", "shown"),
    [
        ("no card can bust you", "Coach: Hit 7 against a 4: no card can bust you."),
        ("it is so " * 6, "Coach: Better to hit: it is so"),
        ("it is so " * 9, "Coach: Hit 7 against a 4. "),
    ],
)
def test_at_80_by_24_a_result_keeps_its_air_when_something_is_said(reason, shown):
    view = stand(match(5, dealt("LL"), ["Sam"], rivals=["bold"]), 50, 50).view
    review = Review(True, "hit", f"Hit 7 against a 4: {reason}.")
    said = Speech("Coach", review.words, shorter=tuple(review.in_brief))
    rows = drawn(scene_of(view, speech=said)).text()
    (result,) = (y for y, row in enumerate(rows) if "beats your 18" in row)
    assert shown in rows[0]
    assert not re.search(r"[\w♠♥♦♣]", rows[result - 1] + rows[result + 1])
    assert rows[result].index("beats") < 40


async def test_undoing_a_bet_from_before_a_relaunch_does_not_bring_the_old_cards_back():
    session = stand(match(5, dealt("WL")), 5, 5)
    play(session, "bet 10")
    async with playing(session) as both:
        await both.press("u")
        await both.sees("Bo, your bet")
        assert not CARDS.search(both.text)


@pytest.mark.parametrize("people", [["Sam"], ["Sam", "Bo"]])
async def test_a_bet_typed_ahead_counts_but_leaves_the_result_to_be_read(people):
    session = stand(match(5, dealt("L" * len(people)), people), 50, 50)
    async with playing(session, glance=60) as sam:
        await sam.press("2 5")
        await sam.sees("LOSE -50", "your bet ◀   25")


async def test_a_doubled_enter_does_not_deal_over_the_blackjack_that_it_has_just_dealt():
    session = seated("AH 9S KD 9C")
    async with playing(session, double_click=60) as ann:
        await ann.press("enter enter")
        await ann.sees("You have blackjack!")
        assert (session.view.round, session.view.awaits_bet) == (2, True)


async def test_same_bets_from_a_result_do_not_sit_out_someone_who_has_not_been_offered_a_rebuy():
    session = seated(dealt("LW"), people=("Ann", "Bo"), bank=10)
    async with playing(stand(session, 10, 5)) as both:
        await both.press("a")
        await both.sees("B Rebuy")


@pytest.mark.parametrize("window", [(80, 24), (132, 42), (200, 60)])
@pytest.mark.parametrize("seat", range(4))
def test_a_banner_stands_over_the_seat_that_it_is_about(window, seat):
    view = seated(people=("A", "B", "C", "D")).view
    scene = scene_of(view, fanfare=Banner("WIN", "Here.", seat=seat))
    (x,) = (row.index("Here.") + 2 for row in drawn(scene, window).text() if "Here." in row)
    assert x in scene.layout(felt_size(window)).seats[seat].hands.column_range


async def test_the_bar_calls_nothing_certain_while_people_have_yet_to_choose():
    session = stand(match(2, dealt("WL")), 50, 50)
    async with playing(session) as both:
        await both.press("enter 5")
        await both.sees("Ann >99%", "Bo <1%")


async def test_the_spot_that_one_person_chose_does_not_unlight_the_next_persons_seat():
    session = seated(dealt("WL"), people=("Ann", "Bo"), bank=10)
    async with playing(stand(session, 5, 10)) as both:
        await both.press("enter e tab tab enter")
        await both.sees("B Rebuy")
        assert "▶ Bo" in both.text

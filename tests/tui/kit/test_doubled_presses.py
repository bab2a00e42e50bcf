"""A doubled press never plays for another hand or person, and slows nobody who means it."""

import pytest
from textual import events

from tests.helpers import play, seated
from tests.tui.pilot import first_launch, playing
from tui_blackjack.tui.kit.launch import Place

TEN_EACH = "4S 4H 9C 6S 6H 8C 2D 2C 2H 3S"
TWO = {"people": ("Ann", "Bo")}


async def press_at(user, *presses, together=False):
    """Each is a key and the second at which it arrives, whatever the machine's load."""
    start = events.Key("x", "x").time
    for key, second in presses:
        event = events.Key(key, key if len(key) == 1 else None)
        event.time = start + second
        user.app.post_message(event)
        if not together or (key, second) == presses[-1]:
            await user.burst("")
            await user.settle()


@pytest.mark.parametrize("speed", ["off", "fast"])
@pytest.mark.parametrize(
    ("stack", "setup", "before", "key", "word"),
    [
        (TEN_EACH, TWO, "bet 5, bet 5", "s", "stay"),
        (TEN_EACH, TWO, "bet 5, bet 5", "d", "double"),
        (TEN_EACH, TWO | {"surrender": True}, "bet 5, bet 5", "r", "surrender"),
        ("KS 4H 9C QS 6H 8C KD", TWO, "bet 5, bet 5", "h", "hit"),
        ("8S 9C 8H 7C 8D", {}, "bet 5", "p", "split"),
        ("8S 9C 8H 7C 2D 3D", {}, "bet 5, split", "s", "stay"),
        ("4S 4H 9C 6S 6H 8C", {}, "bet 5 5", "s", "stay"),
        ("4S 4H AC 6S 6H 8C", TWO, "bet 5, bet 5", "n", "decline"),
        ("4S 4H AC 6S 6H 8C", TWO, "bet 5, bet 5", "y", "insure"),
        ("4S 4H 2C 3S 6H", TWO | {"name": "showdown"}, "deal", "h", "hit"),
        (TEN_EACH, {"people": ("Ann", "Bo", "Cy")}, "bet 5", "x", "pass"),
    ],
)
async def test_a_key_that_repeats_acts_once_and_a_later_one_acts_again(
    stack, setup, before, key, word, speed
):
    pressed, wanted = seated(stack, **setup), seated(stack, **setup)
    play(pressed, before)
    play(wanted, f"{before}, {word}")
    async with playing(pressed, speed=speed, double_click=0.5) as user:
        await press_at(user, (key, 0), (key, 0.25), ("left_shift", 0.3), (key, 0.7))
        assert pressed.view == wanted.view
        await press_at(user, (key, 60))
        assert pressed.view != wanted.view


async def test_quick_hits_on_one_hand_and_quick_deals_all_count():
    session = seated("2S 9C 2H 8C 2D 3C 3S 10H 9D 10S 8D")
    async with playing(session, double_click=0.5) as ann:
        keys = ["enter", "h", "h", "h", "s", "enter", "s"]
        await press_at(ann, *((key, number / 20) for number, key in enumerate(keys)))
    assert (session.view.round, session.view.seats[0].bank) == (3, 1000_00)


async def test_enter_twice_bets_for_two_people():
    async with playing(session := seated(TEN_EACH, **TWO), double_click=0.5) as user:
        await press_at(user, ("enter", 0), ("enter", 0.05))
    assert session.view.cards_out


async def test_a_double_click_on_hit_takes_one_card_but_another_button_still_works():
    play(session := seated("2S 9C 2H 8C 2D 3C"), "bet 5")
    async with playing(session, double_click=60) as ann:
        await ann.click("Hit", times=3)
        assert len(session.view.hand_to_act.cards) == 3
        await ann.click("Stay")
        assert session.view.round == 2


async def test_a_drill_takes_one_answer_from_a_doubled_key(monkeypatch):
    monkeypatch.setattr("tui_blackjack.training.hand_questions.ChartQuestion.right", "stay")
    launch = {"place": Place.TRAIN, "drill": "basic", "double_click": 0.5}
    async with playing(first_launch(), **launch) as ann:
        await ann.sees("What is the play?")
        await press_at(ann, ("s", 1), ("s", 1.25))
        await ann.sees("1 of 1 right")
        await press_at(ann, ("s", 60))
        await ann.sees("2 of 2 right")


async def test_a_held_key_plays_one_hand_however_late_it_starts_to_repeat():
    play(session := seated(TEN_EACH, **TWO), "bet 5, bet 5")
    async with playing(session, double_click=0.5) as user:
        await press_at(user, ("s", 0), ("s", 0.66), ("s", 0.7), ("s", 0.74), together=True)
        assert (session.view.round, session.view.seat_to_act.name) == (1, "Bo")
        await press_at(user, ("s", 1.4))
        assert session.view.round == 2


async def test_someone_who_keeps_pressing_is_asked_to_pause():
    play(session := seated(TEN_EACH, **TWO), "bet 5, bet 5")
    async with playing(session, double_click=60) as user:
        await user.press("s s")
        assert "too quickly" not in user.text
        await user.press("s")
        await user.sees("too quickly")


@pytest.mark.parametrize("button", ["Hit", "Stay"])
async def test_someone_who_keeps_clicking_is_asked_to_pause(button):
    play(session := seated(TEN_EACH, **TWO), "bet 5, bet 5")
    async with playing(session, double_click=60) as user:
        await user.click(button, times=2)
        assert "too quickly" not in user.text
        await user.click(button)
        await user.sees("too quickly")

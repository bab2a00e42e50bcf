from datetime import date
from functools import partialmethod

import pytest

from tests.helpers import play, seated, table
from tests.tui.pilot import playing
from tui_blackjack.store.training import PartScore
from tui_blackjack.strategy.counting.plan import IndexChoice, Plan
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.training import casino_test
from tui_blackjack.training.casino_test import Candidate
from tui_blackjack.training.marking import PARTS, Result
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.training.casino_report import lines_by_day


@pytest.fixture
def session(monkeypatch):
    monkeypatch.setattr(Candidate, "sit_down", partialmethod(Candidate.sit_down, seed=3))
    monkeypatch.setattr(casino_test, "MARKS_IN_A_TEST", 6)
    session = seated("10H 10S 6D 8C", name="downtown")
    play(session, "bet 20")
    session.coaching.adopt("Ann", Plan(table("downtown"), Ramp((5,)), IndexChoice(0)))
    return session


async def test_a_shoe_without_aids_is_marked_and_its_errors_replayed(session):
    async with playing(session, place=Place.CASINO_TEST) as ann:
        await ann.sees("Your plan", "5 at any count")
        await ann.click("Start")
        await ann.sees("your bet")
        await ann.press("enter")
        await ann.sees("Double")
        assert not any(aid in ann.text for aid in ("18", " left", "Coach", "Tip"))
        while "See your scores" not in ann.text:
            asked = "running count?" in ann.text
            await ann.press("9 enter" if asked else "s" if "Stay" in ann.text else "enter")
            await ann.settle()
        await ann.press("enter")
        await ann.sees("A pass is 95%", "you said +9", "13 against a 10: hit, not stay.")
        await ann.press("down enter")
        await ann.sees("Replay · count", "Coach: Hit 13 against a 10", "staying loses 2.")
        await ann.press("escape escape")
        await ann.sees("1 test taken, 0 passed. The last was", "from your second day")
        await ann.press("escape")
        await ann.sees("16 against a 10")
    assert session.view.seats[0].stake == 20_00


async def test_leaving_from_the_count_question_records_nothing(session):
    async with playing(session, place=Place.CASINO_TEST) as ann:
        for keys in ("enter", "enter", "s"):
            await ann.press(keys)
            await ann.settle()
        await ann.sees("running count?")
        await ann.press("escape n")
        await ann.sees("running count?")
        await ann.press("escape y")
        await ann.sees("Your scores will be charted here")


def test_a_days_tests_are_charted_together():
    def result(day, right, asked):
        tallies = dict.fromkeys(PARTS, PartScore(0, 0)) | {"bets": PartScore(right, asked)}
        return Result(date.fromordinal(day), "strip", tallies, 0)

    (line,) = lines_by_day([result(7, 1, 10), result(7, 29, 30), result(9, 5, 5)])
    assert (line.label, line.points) == ("Bets", [(7, 75), (9, 100)])

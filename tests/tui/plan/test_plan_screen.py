"""The plan screen. But for one journey, a stand-in for the simulator gives worked figures."""

from importlib import import_module
from queue import SimpleQueue

import psutil
import pytest

from tests.helpers import seated, table
from tests.sim.worked import SHOE_GAME, tally_of
from tests.tui.pilot import playing
from tui_blackjack.base.errors import UserError
from tui_blackjack.sim.simulator import RunProgress
from tui_blackjack.strategy.counting.plan import IndexChoice, Plan, Trip
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.plan import runs

STRIP = table("strip").rules
TO_BANKROLL = "tab down down down"


class WorkedSimulator:
    def __init__(self):
        self.asked, self.replies, self.answers = [], SimpleQueue(), True

    def prepare(self, game):
        pass

    def start(self, run):
        self.asked.append(run.plan)
        if self.answers:
            self.replies.put(RunProgress(run, tally_of(SHOE_GAME, run.rounds)))

    def progress(self):
        if isinstance(reply := self.replies.get(), str):
            raise UserError(reply)
        return reply

    def close(self):
        self.replies.put("closed")


@pytest.fixture
def simulator(monkeypatch):
    worked = WorkedSimulator()
    monkeypatch.setattr(runs, "Simulator", lambda: worked)
    monkeypatch.setattr(Plan, "index_plays", lambda _: ())
    return worked


def planning(session=None, size=(80, 24), **launch):
    return playing(session or seated(name="strip"), size, place=Place.PLAN, **launch)


async def test_from_a_risky_ramp_to_a_saved_plan(simulator, snapshot):
    session = seated(name="strip")
    async with planning(session) as user:
        await user.sees("but need a bankroll of about 6,")
        await user.press("s")
        await user.sees("No bets keep the risk to 5%")
        await user.press(f"{TO_BANKROLL} 1 5 0 0 0 enter s")
        await user.sees("Suggested bets", "your bankroll can stand them")
        assert user.snapshot() == snapshot
        assert session.coaching.profile("Ann").plan is None
        await user.press("tab up up left enter")
        await user.sees(" out ▶", "Ann's plan", "as your plan")
        assert len(simulator.asked) == 1
    profile = session.coaching.profile("Ann")
    assert (profile.standard, profile.plan.indices.best, profile.plan.ramp.sit_out) == (
        "counter",
        18,
        -2,
    )
    assert profile.plan.ramp.bets[0] == 10


async def test_a_saved_plan_is_changed_by_keys_and_mouse(simulator):
    session = seated(name="strip")
    session.coaching.adopt("Ann", Plan(table("strip"), Ramp((10, 30, 90)), IndexChoice(6)))

    def saved():
        return session.coaching.profile("Ann").plan.ramp.bets

    async with planning(session) as user:
        await user.sees("Ann's plan", "million rounds")
        await user.press("1 2 0 enter enter")
        assert saved() == (10, 120)
        await user.press("9 9 9 enter")
        await user.sees("a whole number from 5 to 500")
        await user.press("enter")
        assert saved() == (10, 120)
        await user.click("120")
        await user.click("◀")
        await user.click("Make it my plan")
        assert saved() == (10, 110)
        await user.press("f")
        await user.sees("20 hours at 5 a hand costs about 39.")


async def test_a_saved_plan_comes_back_with_its_seats_and_trip(simulator):
    session = seated(name="strip")
    async with planning(session) as user:
        await user.press("tab down 3 down down 7 5 0 0 down 8 down 6 0 enter enter")
        await user.sees("as your plan")
    async with planning(session) as user:
        await user.sees("Ann's plan", "7,500", "8 hours", "Average hour")
        assert simulator.asked[-1].seats == 3
        await user.press("tab up up right")
        assert "Ann's plan" not in user.text
    assert session.coaching.profile("Ann").plan.trip == Trip(7500, 8, 60)


async def test_another_game_is_played_once_and_shows_no_stale_figures(simulator):
    async with planning() as user:
        await user.sees("Average hour")
        simulator.answers = False
        await user.press("tab down right")
        assert "Average hour" not in user.text
        await user.until(lambda: len(simulator.asked) == 2)
        await user.press("left")
        await user.sees("Average hour")
        await user.press("down left")
        await user.until(lambda: len(simulator.asked) == 3)
        await user.press("up up right")
        await user.until(lambda: len(simulator.asked) == 4)
        asked = [
            (game.seats, game.indices.best, game.table.rules == STRIP) for game in simulator.asked
        ]
        assert asked == [(1, 18, True), (2, 18, True), (1, 12, True), (1, 12, False)]
        simulator.replies.put("The simulator needs numba.")
        await user.sees("The simulator needs numba.")


@pytest.mark.parametrize("size", [(40, 17), (80, 17), (60, 40), (132, 42)])
async def test_every_field_and_the_verdict_show_in_any_window(simulator, size):
    async with planning(size=size, ascii_only=True) as user:
        await user.sees("+1", "Average hour", "Broke in the long", "These bets win")
        await user.press("tab")
        await user.sees("Bankroll  ", "Pace", "Average hour", "These bets win")
        assert user.text.isascii()


async def test_the_real_simulator_answers_and_stops_with_the_screen():
    pytest.importorskip("numba")
    import_module("tui_blackjack.sim.kernel").kernel()  # Compiling may outlast a wait.
    before, session = psutil.Process().children(), seated(name="macau")
    async with planning(session) as user:
        await user.sees("Shuffling up")
        await user.until(lambda: "100%" in user.text, "the first figures")
        await user.press("escape")
        await user.until(lambda: psutil.Process().children() == before)

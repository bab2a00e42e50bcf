"""The plan screen. But for one journey, a stand-in for the simulator gives worked figures."""

from importlib import import_module
from queue import SimpleQueue

import psutil
import pytest

from tests.helpers import seated, table
from tests.sim.worked import SHOE_GAME, tally_of
from tests.tui.pilot import playing
from tui_blackjack.base.errors import UserError
from tui_blackjack.game.session import Session
from tui_blackjack.sim.simulator import RunProgress
from tui_blackjack.strategy.counting.indices import INDEX_NUMBERS, INSURANCE, IndexPlay
from tui_blackjack.strategy.counting.plan import IndexChoice, Plan, Trip
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.tables import dealer_tables, load_table
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.plan import runs

STRIP = table("strip").rules
TO_BANKROLL = "tab down down down down down"
_GAINS = tuple(0.001 - 0.0001 * abs(number - 3) for number in INDEX_NUMBERS)
PLAYS = (
    IndexPlay(*INSURANCE, ">=", 3, 0.001, _GAINS),
    IndexPlay("hard", 15, 10, "stay", ">=", 3, 0.001, _GAINS),
)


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

    leave = close


@pytest.fixture
def simulator(monkeypatch):
    worked = WorkedSimulator()
    monkeypatch.setattr(runs, "Simulator", lambda: worked)
    monkeypatch.setattr(Plan, "computed_plays", lambda _: PLAYS)
    return worked


def planning(session=None, size=(80, 24), **launch):
    return playing(session or seated(name="strip"), size, place=Place.PLAN, **launch)


async def test_from_a_risky_ramp_to_a_saved_plan(simulator, snapshot):
    session = seated(name="strip")
    async with planning(session) as user:
        await user.sees("but need more bankroll")
        await user.press("s")
        await user.sees("No bets keep the risk to 5%", "the safest way to play", "0 or less")
        await user.press(f"{TO_BANKROLL} 1 5 0 0 0 enter tab right up right up right s")
        await user.sees("Suggested bets", "your bankroll can stand them")
        assert user.snapshot() == snapshot
        assert session.coaching.plan("Ann").own_ramp is None
        await user.press("left enter")
        await user.sees(" out ▶", "Ann's plan", "as your plan")
        assert len(simulator.asked) == 1
    plan = session.coaching.plan("Ann")
    assert (plan.standard, plan.indices.best, plan.ramp.sit_out) == ("counter", 18, -2)
    assert plan.ramp.bets[0] == 10


async def test_sitting_out_two_spots_and_the_illustrious_18_are_saved(simulator):
    session = seated(name="strip")
    async with planning(session) as user:
        await user.press("up left tab down down right down right down right right right enter")
        await user.sees("Illustrious 18", "+1 or less", "+2 or more", "2x20")
        await user.until(lambda: simulator.asked[-1].ramp.two_spots == 2)
        await user.press("up up up 7")
        await user.sees("Seats: a whole number from 1 to 6")
    plan = session.coaching.plan("Ann")
    assert (plan.ramp.sit_out, plan.ramp.two_spots, plan.indices.illustrious) == (1, 2, True)


async def test_index_plays_are_switched_off_and_renumbered_at_a_price(simulator, snapshot):
    session = seated(name="strip")
    async with planning(session) as user:
        await user.press("i")
        await user.sees("Insurance", "if you cannot surrender")
        await user.press("space down right right")
        await user.sees("+5 or more", "0.50", "0.10", "Your changes cost 0.60 an hour")
        assert user.snapshot() == snapshot
        await user.press("escape enter")
        await user.sees("18*", "as your plan")
    assert [(i.row, i.count) for i in session.coaching.plan("Ann").index_plays()] == [(15, 5)]


async def test_escape_asks_before_it_drops_edits_and_each_table_has_its_own(simulator):
    session = seated(name="strip")
    async with planning(session) as user:
        await user.press("tab right left escape")
        assert "your edge" not in user.text
    async with planning(session) as user:
        await user.press("right q")
        await user.sees("Your changes for Strip are not saved")
        await user.press("escape escape d")
        assert "your edge" not in user.text
        assert not session.coaching.planned_tables("Ann")
    async with planning(session) as user:
        await user.press("right tab right down right escape escape")
        await user.sees("your edge")
        await user.press("escape enter")
        assert "your edge" not in user.text
    other, strip = (session.coaching.plan("Ann", t) for t in session.coaching.planned_tables("Ann"))
    assert (strip.table.name, strip.ramp.bet(1), strip.seats, other.seats) == ("strip", 15, 1, 2)


async def test_a_flat_bettor_is_shown_no_counts(simulator):
    async with planning() as user:
        await user.press("f 1 5 enter")
        await user.sees("20 hours at 15 a hand costs about", "Bet")
        assert not any(words in user.text for words in ("your edge", "Index plays", "Sit out"))
        await user.press("f")
        await user.sees("your edge", "These bets win")


async def test_tables_are_compared_and_the_better_is_planned(simulator, tables_folder):
    (tables_folder / "high.toml").write_text("min_bet = 100\nmax_bet = 5000")
    session = seated(name="strip")
    session.coaching.adopt("Ann", Plan(load_table("high"), Ramp((100, 200))))
    async with planning(session) as user:
        await user.press(f"{TO_BANKROLL} 9 0 0 0 0 0 enter c")
        await user.sees("Sit at High: a counter wins most there")
        await user.press("down enter")
        await user.sees("High, ", "900,000", "your bankroll can stand them")
        await user.press("escape")
        await user.sees("Strip and High are not saved")


async def test_a_changed_table_file_is_told(simulator, tables_folder):
    (file := tables_folder / "zed.toml").write_text("min_bet = 10")
    session = seated(name="strip")
    session.coaching.adopt("Ann", Plan(load_table("zed"), Ramp((10, 300))))
    file.write_text("min_bet = 200")
    async with planning(session) as user:
        await user.press("tab")
        await user.press(" ".join(["left"] * (1 + dealer_tables().index(table("strip")))))
        await user.sees("The table zed has changed", "200,300")


async def test_a_saved_plan_is_changed_by_keys_and_mouse(simulator):
    session = seated(name="strip")
    session.coaching.adopt("Ann", Plan(table("strip"), Ramp((10, 30, 90)), IndexChoice(6)))

    def saved():
        return session.coaching.plan("Ann").ramp.bets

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
        await user.click("Save")
        assert saved() == (10, 110)
        await user.press("f")
        await user.sees("20 hours at 5 a hand costs about 39.")


async def test_a_saved_plan_comes_back_with_its_seats_and_trip(simulator):
    session = seated(name="strip")
    async with planning(session) as user:
        await user.press("tab down 3 down down down down 7 5 0 0 down 8 down 6 0 enter enter")
        await user.sees("as your plan")
    async with planning(session) as user:
        await user.sees("Ann's plan", "7,500", "8 hours", "Average hour")
        assert simulator.asked[-1].seats == 3
        await user.press("tab up up right")
        assert "Ann's plan" not in user.text
    assert session.coaching.plan("Ann").trip == Trip(7500, 8, 60)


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


async def test_ctrl_c_keeps_the_edits_for_next_time_without_saving_them(simulator):
    session = seated(name="strip")
    async with planning(session) as user:
        await user.press(f"right {TO_BANKROLL} 7 7 7 0 ctrl+c")
    assert not session.coaching.planned_tables("Ann")
    assert session.coaching.plan("Ann", table("strip")).own_ramp is None
    async with planning(session := Session(session.db)) as user:
        await user.sees("7,770", "Your unsaved changes are here again")
        await user.press("enter ctrl+c")
    plan = session.coaching.plan("Ann", table("strip"))
    assert (plan.trip.bankroll, plan.ramp.bet(1), session.coaching.drafts("Ann")) == (7770, 15, [])


async def test_kept_edits_are_one_players_for_one_table_until_they_are_dropped(simulator):
    session = seated(name="strip")
    async with planning(session) as user:
        await user.press("i")
        await user.sees("Index plays")
        await user.until(lambda: "nsurance" in user.text)
        await user.press("space ctrl+c")
    ((_, _, indices, *_),) = session.coaching.drafts("Ann")
    assert (len(indices.changes), session.coaching.drafts("Bo")) == (1, [])
    async with planning(session, table=table("downtown")) as user:
        await user.sees("Downtown", "You have unsaved changes for Strip.")
        await user.press("escape d")
    assert (session.coaching.drafts("Ann"), session.coaching.planned_tables("Ann")) == ([], [])

"""Hold the plan's formulas to trips that are really played, round after round, at `strip`."""

import os

from tests.helpers import simulated_plan

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numba
import numpy as np

from tests.helpers import table
from tests.sim.references import simulated
from tui_blackjack.base.money import CHIP
from tui_blackjack.sim import layout
from tui_blackjack.sim.kernel.rounds import play_seats, settle
from tui_blackjack.sim.kernel.shoe import count_key_at
from tui_blackjack.sim.outlook import Outlook
from tui_blackjack.sim.simulation import new_shoes
from tui_blackjack.sim.tables import tables_for
from tui_blackjack.sim.tally import COUNTS
from tui_blackjack.strategy.counting.plan import Trip
from tui_blackjack.strategy.counting.ramp import Ramp, usual_ramp

RULES = table("strip").rules
COUNTER, FLAT = (
    (simulated_plan(RULES, indices=18), usual_ramp(RULES)),
    (simulated_plan(RULES), Ramp((15,))),
)
TRIPS = {
    COUNTER: {1: (50, 100, 200, 600), 20: (100, 300, 1000, 2000, 3000), 2000: (1000, 3000, 6000)},
    FLAT: {1: (45, 150, 400), 20: (150, 1000, 2000)},
}
"""Bankrolls, by the hours. 2,000 hours stands for a lifetime."""
ROUNDS = 300_000_000
"""For each row of trips."""


@numba.njit
def play_trips(tables, shoe, sums, bets, rounds, trips):
    """How each trip ends, and its lowest point, in chips. It plays on even when broke."""
    ends, lowest = np.zeros(trips), np.zeros(trips)
    for trip in range(trips):
        played = 0
        while played < rounds:
            play_seats(tables, shoe)
            row = tables.count_row[count_key_at(shoe, shoe.dealt)]
            before = sums.nets[row]
            played += settle(tables, shoe, sums)
            ends[trip] += bets[row] * (sums.nets[row] - before) / CHIP
            lowest[trip] = min(lowest[trip], ends[trip])
    return ends, lowest


def share(happened):
    chance = happened.mean()
    return f"{chance:.2%} +/- {np.sqrt(chance * (1 - chance) / len(happened)):.2%}"


def check(game, ramp, trips):
    tally, tables = simulated(game, ROUNDS), tables_for(game, game.index_plays())
    bets = np.array([ramp.bet(count) for count in COUNTS])
    for hours, bankrolls in trips.items():
        rounds = Trip(1, hours).rounds
        shoe, sums = new_shoes(f"trips of {hours}", 1)[0], np.zeros(1, layout.SUMS)[0]
        how_many = min(ROUNDS // rounds, 200_000)
        ends, lowest = play_trips(tables, shoe, sums, bets, rounds, how_many)
        outlook = Outlook(tally, ramp, Trip(1, hours))
        print(f"\nBets {ramp.text}, {hours:,} hours, {how_many:,} trips: formula, then played")
        print(f"  ahead: {outlook.chance_ahead.value:.2%}, {share(ends > 0)}")
        for at in (0.05, 0.95):
            formula = outlook.trip_result(at).value
            print(f"  result at {at:.0%}: {formula:+,.0f}, {np.quantile(ends, at):+,.0f}")
        for bankroll in bankrolls:
            formula = Outlook(tally, ramp, Trip(bankroll, hours)).trip_ruin
            print(
                f"  broke on {bankroll:,} ({bankroll / max(ramp.bets):.0f} top bets): "
                f"{formula.value:.2%} +/- {formula.error:.2%}, {share(lowest <= -bankroll)}"
            )


if __name__ == "__main__":
    for (game, ramp), trips in TRIPS.items():
        check(game, ramp, trips)

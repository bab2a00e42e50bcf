"""Hold the plan's formulas to trips that are really played, round after round, at `strip`."""

import os
from dataclasses import replace

from tests.helpers import simulated_plan

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numba
import numpy as np

from tests.helpers import table
from tests.sim.references import simulated
from tui_blackjack.base.money import CHIP
from tui_blackjack.sim import layout
from tui_blackjack.sim.kernel.rounds import play_seats, row_at_the_bet, settle
from tui_blackjack.sim.outlook import PERCENTILES, Outlook
from tui_blackjack.sim.simulation import new_shoes, tables_for
from tui_blackjack.sim.tally import COUNTS
from tui_blackjack.strategy.counting.plan import Trip
from tui_blackjack.strategy.counting.ramp import Ramp, usual_ramp

RULES = table("strip").rules
COUNTER, FLAT = (
    (simulated_plan(RULES, indices=18), usual_ramp(RULES)),
    (simulated_plan(RULES), Ramp((15,))),
)
TWO_SPOTS = COUNTER[0]._replace(own_ramp=replace(COUNTER[1], two_spots=2))
TRIPS = {
    COUNTER: {1: (200, 600, 2000), 3: (300, 1000), 20: (300, 1000, 2000, 3000), 500: (1000, 3000)},
    (TWO_SPOTS, TWO_SPOTS.ramp): {3: (1000,), 20: (1000, 2000, 4000)},
    FLAT: {1: (45, 150, 400), 3: (200,), 20: (150, 300, 1000, 2000)},
}
"""Bankrolls, by the hours."""
ROUNDS = 100_000_000
"""For the figures, and at most for each row of trips."""


@numba.njit
def play_trips(tables, shoe, sums, bets, rounds, trips):
    """How each trip would end with no end of chips, and its lowest point."""
    ends, lowest = np.zeros(trips), np.zeros(trips)
    for trip in range(trips):
        played = 0
        while played < rounds:
            play_seats(tables, shoe)
            row = row_at_the_bet(tables, shoe)
            before = sums.nets[row]
            played += settle(tables, shoe, sums)
            ends[trip] += bets[row] * (sums.nets[row] - before) / CHIP
            lowest[trip] = min(lowest[trip], ends[trip])
    return ends, lowest


def share(happened):
    chance = happened.mean()
    return f"{chance:.1%} +/- {np.sqrt(chance * (1 - chance) / len(happened)):.1%}"


def check(game, ramp, trips):
    tally, tables = simulated(game, ROUNDS), tables_for(game, game.index_plays())
    bets = np.array([ramp.bet(count) for count in COUNTS])
    for hours, bankrolls in trips.items():
        rounds = Trip(1, hours).rounds
        shoe, sums = new_shoes(f"trips of {hours}", 1)[0], np.zeros(1, layout.SUMS)[0]
        how_many = min(ROUNDS // rounds, 100_000)
        ends, lowest = play_trips(tables, shoe, sums, bets, rounds, how_many)
        print(f"\n{ramp.words}; {hours:,} hours, {how_many:,} trips: formula, played")
        for bankroll in bankrolls:
            outlook, broke = Outlook(tally, ramp, Trip(bankroll, hours)), lowest <= -bankroll
            results = np.where(broke, -bankroll, ends)
            print(
                f"  On {bankroll:,}{' (rough)' * outlook.chances_are_rough}:",
                f"ahead {outlook.chance_ahead.value:.1%}, {share(results > 0)};",
                f"broke {outlook.trip_ruin.value:.1%}, {share(broke)};",
                f"mean {outlook.average_trip.value:+,.0f}, {results.mean():+,.0f};",
                *(
                    f"{name} {outlook.trip_result(at).value:+,.0f}, "
                    f"{np.quantile(results, at):+,.0f};"
                    for name, at in PERCENTILES.items()
                ),
            )


if __name__ == "__main__":
    for (game, ramp), trips in TRIPS.items():
        check(game, ramp, trips)

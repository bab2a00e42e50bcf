"""Hold the simulator's edges to the exact odds and to a separate simulator. Exits 1 on a miss."""

import argparse
import os
import sys

from tests.helpers import simulated_plan

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tests.helpers import table
from tests.sim.references import PLANS, cost_of_basic_strategy, game_of, misses, simulated
from tui_blackjack.odds import house_edge
from tui_blackjack.sim.tally import COUNTS

TABLES = ("strip", "macau", "six-five", "takecharge")
MOST_ERRORS = 3.5


def off_the_top(name, rounds):
    rules = table(name, penetration=0).rules
    exact, cost = house_edge(rules), cost_of_basic_strategy(rules)
    played = simulated(simulated_plan(rules), rounds).at(COUNTS).edge.times(-1)
    miss = (played.value - exact - cost) / played.error
    print(
        f"{name}, shuffled every round: perfect play {exact:.3%}, basic strategy {exact + cost:.3%}"
        f", simulated {played.value:.3%} +/- {played.error:.3%}: {miss:+.1f} errors"
    )
    return [miss]


def by_count(case, rounds):
    flat, *counts = found = misses(case, simulated(game_of(case), rounds))
    print(
        f"{case['table']} {case['options']}: flat edge {flat:+.1f} errors from the other "
        f"simulator's; at {len(counts)} true counts, {max(map(abs, counts)):.1f} at worst"
    )
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300_000_000)
    rounds = parser.parse_args().rounds
    found = [off_the_top(name, rounds) for name in TABLES] + [by_count(c, rounds) for c in PLANS]
    return any(abs(miss) > MOST_ERRORS for some in found for miss in some)


if __name__ == "__main__":
    sys.exit(main())

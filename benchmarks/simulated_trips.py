"""How long a plan's trips take, their memory, and how near they are to a separate simulator's.

Exits 1 if a target is missed.
"""

import os
import statistics
import sys
import time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import resource

from tests.helpers import table
from tests.sim.test_trips import CASES
from tui_blackjack.sim.game import Run
from tui_blackjack.sim.outlook import Outlook
from tui_blackjack.sim.simulator import Simulator
from tui_blackjack.sim.words import figures, verdict
from tui_blackjack.strategy.counting.plan import NO_INDICES, Plan, Trip
from tui_blackjack.strategy.counting.ramp import Ramp, usual_ramp

STRIP = table("strip")
BANKROLLS = 300, 1000, 3000, 10_000, 100_000


def plan_of(case):
    options = case["options"]
    ramp = Ramp(tuple(map(int, options["ramp"].split(","))))
    trip = Trip(options["bankroll"], options["hours"], options["pace"])
    dealt = table(case["table"], **case["rules"])
    return Plan(dealt, ramp, NO_INDICES, own_trip=trip, seats=options["seats"])


def tally_of(simulator, plan):
    for progress in simulator.follow(Run(plan, 100_000_000, 1)):
        tally = progress.tally
    return tally


def milliseconds(tally, plan):
    """For all that the screen works out again when a bet or the bankroll changes."""

    def once():
        started = time.perf_counter()
        outlook = Outlook(tally, plan)
        figures(outlook), verdict(outlook)
        return 1000 * (time.perf_counter() - started)

    return statistics.median(once() for _ in range(5))


def main():
    plan = Plan(STRIP, usual_ramp(STRIP.rules), NO_INDICES)
    with Simulator() as simulator:
        tally, misses = tally_of(simulator, plan), []
        for case in CASES:
            outlook = Outlook(tally_of(simulator, plan_of(case)), plan_of(case))
            misses += outlook.trips.ruin - case["ruin"], outlook.trips.ahead - case["ahead"]
    usual = [milliseconds(tally, plan._replace(own_trip=Trip(chips))) for chips in BANKROLLS]
    longest = milliseconds(tally, plan._replace(own_trip=Trip(10_000, 100_000, 1000)))
    print(f"the longest trip takes {longest / max(usual):.1f} times the default one")
    checks = [
        ("points from the other simulator, at worst", 100 * max(map(abs, misses)), 1.5),
        ("ms for the default trip, at the slowest bankroll", max(usual), 150),
        ("MB at the peak", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, 250),
    ]
    for name, found, most in checks:
        print(f"{name}: {found:.1f} ({'MISSES ' * (found > most)}<= {most})")
    return any(found > most for _, found, most in checks)


if __name__ == "__main__":
    sys.exit(main())

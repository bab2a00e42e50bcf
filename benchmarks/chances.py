"""The chances of a last round: their error beside rounds that the engine deals, and their speed."""

import argparse
import os
import time
from math import sqrt
from statistics import median

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tests.helpers import table
from tests.strategy.last_rounds import all_but_dealt, last_round, shares_when_dealt
from tui_blackjack.strategy.last_round import chances, seat_chances

POSITIONS = [
    ("classic", (925, 1075), (355, 100)),
    ("six-five", (1000, 1000), (200, 205)),
    ("home", (500, 500, 450), (100, 100, 200)),
    ("macau", (300, 400, 500, 600), (300, 200, 150, 50)),
]
LIMIT_MS = 100


def errors(rounds):
    for name, banks, bets in POSITIONS:
        found = seat_chances(all_but_dealt(table(name), banks, bets))
        dealt = shares_when_dealt(table(name), banks, bets, rounds)
        worst = max(abs(one - other) for one, other in zip(found, dealt, strict=True))
        print(f"{name}, {len(banks)} seats: off by {worst:.4f}; noise {0.5 / sqrt(rounds):.4f}")


def speed():
    """Four seats. Each position has a shoe of its own, so that nothing is remembered."""
    banks, chosen, slowest = (800, 950, 1000, 1200), table("strip"), 0
    positions = {
        "the first bet": last_round(chosen, banks).view,
        "a play": last_round(chosen, banks, (300,) * 4, "8S 2H 3H 9C 6D 8H 3D 4D 9D 5C").view,
    }
    for what, view in positions.items():
        times = []
        for card in range(10):
            unseen = tuple(left - (n == card) for n, left in enumerate(view.unseen))
            began = time.perf_counter()
            chances(view._replace(unseen=unseen))
            times.append(1000 * (time.perf_counter() - began))
        slowest = max(slowest, median(times))
        print(f"{what}: {median(times):.1f} ms, {median(times) / LIMIT_MS:.2f} of the limit")
    return slowest < LIMIT_MS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60_000)
    is_quick = speed()
    errors(parser.parse_args().rounds)
    raise SystemExit(not is_quick)

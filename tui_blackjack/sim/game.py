"""What a simulation is asked to play."""

from typing import NamedTuple

from tui_blackjack.sim.tally import COUNTS
from tui_blackjack.strategy.counting.plan import Plan

SIT_OUT_COUNTS = COUNTS[:-1]
"""A tally cannot tell apart the counts beyond these."""
USUAL_ROUNDS, FEWEST_ROUNDS, MOST_ROUNDS = 100_000_000, 1000, 10_000_000_000


class Run(NamedTuple):
    plan: Plan
    rounds: int = USUAL_ROUNDS
    seed: int | None = None
    threads: int | None = None
    """By default, one for each core. The figures do not depend on it."""

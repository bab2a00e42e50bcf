"""Running the kernel on every core, in short chunks that are each seeded by their number."""

import os
import random
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from tui_blackjack.rules import TEN
from tui_blackjack.sim import layout
from tui_blackjack.sim.game import Run
from tui_blackjack.sim.kernel import kernel
from tui_blackjack.sim.tables import tables_for
from tui_blackjack.sim.tally import Sums, Tally
from tui_blackjack.strategy.counting.indices import IndexPlay

SHOES_AT_ONCE = 8
_HANDS_A_CHUNK = 2_000_000
"""The dealer's included. A chunk cannot be stopped, and takes some hundredths of a second."""


def simulate(run: Run, indices: Sequence[IndexPlay]) -> Iterator[Tally]:
    """The tally so far, after each chunk. `indices` are the game's index plays."""
    tables, tally = tables_for(run.plan, indices), Tally()
    seed = random.getrandbits(128) if run.seed is None else run.seed
    size, threads = _HANDS_A_CHUNK // (run.plan.seats + 1), run.threads or _cores()
    kernel()  # Before the threads, or each would compile it.
    pool = ThreadPoolExecutor(threads)
    waiting: deque[Future[Tally]] = deque()
    try:
        for number, first in enumerate(range(0, run.rounds, size)):
            shoes = new_shoes(f"{seed}:{number}")
            waiting.append(pool.submit(play, tables, shoes, min(size, run.rounds - first)))
            if len(waiting) > 2 * threads:
                yield (tally := tally.plus(waiting.popleft().result()))
        for chunk in waiting:
            yield (tally := tally.plus(chunk.result()))
    finally:
        pool.shutdown(cancel_futures=True)


def new_shoes(seed: str, how_many: int = SHOES_AT_ONCE) -> NDArray[np.void]:
    """Each starts with a shuffle."""
    shoes, rng = np.zeros(how_many, layout.SHOE), random.Random(seed)
    shoes["random"] = [(rng.getrandbits(64), rng.getrandbits(64) | 1) for _ in shoes]
    shoes["cards"] = TEN  # A round may read past the cards that are ready, and must find cards.
    return shoes


def play(tables: np.void, shoes: NDArray[np.void], rounds: int) -> Tally:
    sums = np.zeros(1, layout.SUMS)[0]
    kernel()(tables, shoes, rounds, sums)
    rows = list(map(Sums, *(sums[field].tolist() for field in Sums._fields)))
    first = int(tables["two_spots_row"])  # From there, the kernel bet a chip on each spot.
    return Tally((*rows[:first], *(row.times(0.5) for row in rows[first:])))


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)  # Only Linux has it.
    return len(usable(0)) if usable else os.cpu_count() or 1

"""The count, for the kernel: the true count at every key, and which index plays then say yes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from tui_blackjack.rules import Rules
from tui_blackjack.sim import layout
from tui_blackjack.sim.tally import COUNTS
from tui_blackjack.strategy.counting import Count, Reading
from tui_blackjack.strategy.counting.indices import INDEX_REACH, Answer, IndexPlay, counted_play
from tui_blackjack.strategy.counting.plan import Plan


class PlaySets:
    """Basic strategy, and then each set of index plays that can say yes together."""

    def __init__(self, rules: Rules, indices: Sequence[IndexPlay]) -> None:
        self._rules, self._indices = rules, indices
        self._found: dict[tuple[bool, ...], tuple[int, Reading]] = {}

    def __len__(self) -> int:
        return 1 + len(self._found)

    def number(self, reading: Reading) -> int:
        yeses = tuple(index.says_yes(reading) for index in self._indices)
        return self._found.setdefault(yeses, (len(self), reading))[0]

    def answers(self, values: Sequence[int], up_card: int, legal: Sequence[str]) -> list[str]:
        """What each play set does with a hand."""

        def answer(indices: Sequence[IndexPlay], reading: Reading) -> Answer:
            return counted_play(self._rules, indices, values, up_card, legal, reading)

        first = answer(self._indices, Reading(0, 0))
        if not first.index:  # No index play was asked, so none is at any other count.
            return [first.play] * len(self)
        counted = (answer(self._indices, reading).play for _, reading in self._found.values())
        return [answer((), Reading(0, 0)).play, *counted]


def fill_count(tables: np.void, plan: Plan, indices: Sequence[IndexPlay]) -> PlaySets:
    signs, trues = _readings(plan.counting)
    tables["count_row"][: len(trues)] = trues.clip(COUNTS[0], COUNTS[-1]) - COUNTS[0]
    tables["varies_play"] = bool(indices)
    play_sets = PlaySets(plan.table.rules, indices)
    beyond = INDEX_REACH + 1
    trues = trues.clip(-beyond, beyond)
    for true, sign in product(range(-beyond, beyond + 1), (-1, 0, 1)) if indices else ():
        if (count_keys := np.flatnonzero((trues == true) & (signs == sign))).size:
            tables["play_set"][count_keys] = play_sets.number(Reading(sign, true))
    return play_sets


@lru_cache(maxsize=2)
def _readings(count: Count) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """At every count key: the sign of the running count, and the true count."""
    runnings = range(-layout.RUNNING_REACH, layout.RUNNING_REACH + 1)
    by_estimate: dict[int, list[int]] = {}
    trues = []
    for unseen in range(layout.UNSEEN_SPAN):
        if (cards := count.estimated_cards(unseen)) not in by_estimate:
            by_estimate[cards] = [count.true(running, unseen) for running in runnings]
        trues.append(by_estimate[cards])
    signs = np.sign(np.array(runnings, np.int16)).repeat(layout.UNSEEN_SPAN)
    return signs, np.array(trues, np.int16).T.ravel()

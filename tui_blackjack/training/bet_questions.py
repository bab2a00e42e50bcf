"""The questions of the betting drill: a tray and a running count, and the bet they call for."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tui_blackjack.odds import house_edge
from tui_blackjack.rules import Rules
from tui_blackjack.strategy.counting import Count
from tui_blackjack.strategy.counting.count_spread import round_starts
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.training.trays import Tray, trays

_EDGE_A_COUNT = 0.005
"""Roughly what each true count adds to the player's edge. It only orders the questions."""


def bet_key(ramp: Ramp, true_count: int) -> str:
    true_count = _asked_as(ramp, true_count)
    return f"bet at {true_count}: {ramp.stake(true_count)}"


def _asked_as(ramp: Ramp, true_count: int) -> int:
    """The counts beyond each end of the ramp are one question."""
    return min(max(true_count, ramp.counts[0] - 1), ramp.counts[-1] + 1)


@dataclass(frozen=True)
class BetQuestion:
    key: str
    right: int
    """All that is bet, on one spot or two."""
    trays: Sequence[Tray]
    cost_a_chip: float
    """What each chip too many or too few puts at stake, in minimum bets a round."""
    likely_error: int
    """In chips: by how much the bet for the next count differs."""

    def cost(self, wrong: str | None) -> float:
        return self.cost_a_chip * (abs(int(wrong) - self.right) if wrong else self.likely_error)


def bet_questions(rules: Rules, count: Count, ramp: Ramp) -> list[BetQuestion]:
    asking: dict[int, list[Tray]] = defaultdict(list)
    for tray in trays(rules.decks, count):
        asking[_asked_as(ramp, tray.true)].append(tray)
    shares: dict[int, float] = defaultdict(float)
    for cards, running, share in round_starts(rules, count):
        shares[_asked_as(ramp, count.true(running, cards))] += share
    off_the_top = -house_edge(rules)

    def question(true: int) -> BetQuestion:
        bet, edge = ramp.stake(true), off_the_top + _EDGE_A_COUNT * true
        error = max(1, *(abs(ramp.stake(true + step) - bet) for step in (-1, 1)))
        cost_a_chip = shares[true] * abs(edge) / rules.min_bet
        return BetQuestion(bet_key(ramp, true), bet, asking[true], cost_a_chip, error)

    return [question(true) for true in sorted(asking)]

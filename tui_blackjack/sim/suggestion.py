"""The ramp that wins most without too great a risk of ruin.

For a given variance, the most is won by bets in proportion to each count's edge over its variance.
So the search is over the smallest bet and that proportion, and then over what rounding left spare.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import inf, sqrt
from typing import NamedTuple

from tui_blackjack.rules import Rules
from tui_blackjack.sim.estimate import Estimate
from tui_blackjack.sim.outlook import Walk
from tui_blackjack.sim.tally import COUNTS, Sums, Tally, added
from tui_blackjack.strategy.counting.plan import Trip
from tui_blackjack.strategy.counting.ramp import Ramp, rising_ramp

_ROUND_HUNDREDS = (*range(100, 200, 10), *range(200, 500, 25), *range(500, 1000, 50))
_ROUND_BETS = (
    *range(1, 5),
    *range(5, 100, 5),
    *(bet * 10**zeros for zeros in range(5) for bet in _ROUND_HUNDREDS),
)
_PROPORTIONS = [inf, *(5000 / 1.1**step for step in range(60))]
"""Of a bet to its edge, in smallest bets: from all or nothing to nearly flat."""


class Suggestion(NamedTuple):
    ramp: Ramp | None
    reason: str = ""
    """Why there is no ramp."""


class _Step(NamedTuple):
    """Counts that get one bet."""

    counts: int
    sums: Sums

    @property
    def promise(self) -> float:
        return self.sums.edge.value / (self.sums.mean_square or 1)


def round_bets(rules: Rules) -> list[int]:
    """The bets that are easy to make with chips, and the table's limits, in order."""
    within = (bet for bet in _ROUND_BETS if rules.min_bet <= bet <= rules.max_bet)
    return sorted({rules.min_bet, *within, rules.max_bet})


def suggest(
    tally: Tally, rules: Rules, trip: Trip, sit_out: int | None = None, highest: int = COUNTS[-1]
) -> Suggestion:
    """The bet does not rise beyond the `highest` count."""
    if cannot_be_beaten(tally, rules, trip, sit_out):
        spread = f"the table's limits and a spread of {trip.spread}"
        return Suggestion(None, f"No bets within {spread} beat this game.")
    search = _Search(_steps(tally, sit_out, highest), tally.rounds, round_bets(rules), trip)
    if (most := search.most_won()).value <= 0 or not most.sign_is_sure:
        return Suggestion(None, "These rounds are too few to show that any bets beat this game.")
    if best := max(search.safe_bets(), key=lambda bets: search.walk(bets).win, default=None):
        return Suggestion(rising_ramp(search.by_count(best), sit_out))
    least = search.walk(search.safest(rules.min_bet))
    bankroll = least.safe_bankroll(trip.risk)
    needed = Estimate(bankroll, bankroll * least.sd / sqrt(tally.rounds) / least.win).roughly
    return Suggestion(
        None, f"No bets keep the risk to {trip.risk:.0%} on a bankroll below about {needed}."
    )


def cannot_be_beaten(tally: Tally, rules: Rules, trip: Trip, sit_out: int | None) -> bool:
    """Whatever the bankroll."""
    steps = _steps(tally, sit_out, COUNTS[-1])
    most = _Search(steps, tally.rounds, round_bets(rules), trip).most_won()
    return not most.error or (most.value < 0 and most.sign_is_sure)


def _steps(tally: Tally, sit_out: int | None, highest: int) -> list[_Step]:
    """One for 0 or less, then one a count, but pooled wherever noise makes the edge fall."""
    played = [count for count in COUNTS if sit_out is None or count > sit_out]
    grouped = groupby(played, lambda count: min(max(count, 0), highest))
    by_step = {step: tally.at(counts) for step, counts in grouped}
    steps: list[_Step] = []
    for count in range(highest + 1):
        step = _Step(1, by_step.get(count, Sums()))
        while steps and (
            not (step.sums.rounds and steps[-1].sums.rounds) or step.promise <= steps[-1].promise
        ):
            lower = steps.pop()
            step = _Step(lower.counts + step.counts, added([lower.sums, step.sums]))
        steps.append(step)
    return steps


class _Search:
    """Here a ramp is a list of bets, one for each step."""

    def __init__(
        self, steps: Sequence[_Step], rounds: int, allowed: Sequence[int], trip: Trip
    ) -> None:
        self._steps, self._rounds = steps, rounds
        self._allowed, self._trip = allowed, trip
        self._promises = [step.promise for step in self._steps]
        shares = [(step.sums.rounds / rounds, step.sums) for step in self._steps]
        self._moments = [(p * sums.edge.value, p * sums.mean_square) for p, sums in shares]

    def by_count(self, bets: Sequence[int]) -> list[int]:
        pairs = zip(bets, self._steps, strict=True)
        return [bet for bet, step in pairs for _ in range(step.counts)]

    def walk(self, bets: Sequence[int]) -> Walk:
        win = square = 0.0
        for bet, (edge, mean_square) in zip(bets, self._moments, strict=True):
            win, square = win + bet * edge, square + bet * bet * mean_square
        return Walk(win, sqrt(max(square - win * win, 0.0)))

    def bets(self, least: int, proportion: float) -> list[int]:
        choices = self._choices(least)

        def nearest(wanted: float) -> int:
            above = min(bisect_left(choices, wanted), len(choices) - 1)
            below = max(above - 1, 0)
            return choices[below if 2 * wanted < choices[below] + choices[above] else above]

        wanted = (least * proportion * promise if promise > 0 else 0 for promise in self._promises)
        return [nearest(bet) for bet in wanted]

    def most_won(self) -> Estimate:
        win, sd = self.walk(self.bets(self._allowed[0], inf))
        return Estimate(win, sd / sqrt(self._rounds))

    def safest(self, least: int) -> list[int]:
        tried = (self.bets(least, proportion) for proportion in _PROPORTIONS)
        return min(tried, key=lambda bets: self.walk(bets).safe_bankroll(self._trip.risk))

    def safe_bets(self) -> Iterator[list[int]]:
        """The best that is found for each smallest bet."""
        for least in self._allowed:
            tried = (self.bets(least, proportion) for proportion in _PROPORTIONS)
            if not (bets := next(filter(self._is_safe, tried), None)):
                return  # Larger bets are riskier still.
            yield self._raised(bets, self._choices(least))

    def _raised(self, bets: list[int], choices: Sequence[int]) -> list[int]:
        """With each bet as much higher as is safe, the most promising first."""
        for step in reversed(range(len(bets))):
            most = bets[step + 1] if step + 1 < len(bets) else choices[-1]
            for bet in choices[bisect_right(choices, bets[step]) : bisect_right(choices, most)]:
                bolder = [*bets[:step], bet, *bets[step + 1 :]]
                if self._promises[step] <= 0 or not self._is_safe(bolder):
                    break
                bets = bolder
        return bets

    def _choices(self, least: int) -> Sequence[int]:
        allowed = self._allowed
        return allowed[allowed.index(least) : bisect_right(allowed, self._trip.spread * least)]

    def _is_safe(self, bets: Sequence[int]) -> bool:
        return self.walk(bets).safe_bankroll(self._trip.risk) <= self._trip.bankroll

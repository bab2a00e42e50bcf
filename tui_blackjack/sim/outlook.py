"""What a ramp and a bankroll come to: arithmetic on a tally, so that it answers at once.

The bankroll is taken to move as a Brownian motion with a round's mean and variance, which stops
at 0.
"""

import math
from collections.abc import Callable
from statistics import NormalDist
from typing import NamedTuple

from tui_blackjack.sim.tally import COUNTS, Estimate, Tally
from tui_blackjack.strategy.counting.plan import Trip
from tui_blackjack.strategy.counting.ramp import Ramp

PERCENTILES = {"low": 0.05, "median": 0.5, "high": 0.95}
_FEWEST_TOP_BETS, _FEWEST_ROUNDS = 15, 1000
_NEARLY = 0.1


class BrownianBankroll(NamedTuple):
    """The mean and the standard deviation of what a round wins, in chips."""

    win: float
    sd: float

    def chance_above(self, result: float, bankroll: float, rounds: float) -> float:
        """Of ending a trip with a better result than this, which is -bankroll or more."""
        drift, swing = self.win * rounds, self.sd * math.sqrt(rounds)
        if not swing:
            return float(drift > result)
        gone_broke = self._reflected(bankroll, (drift - result - 2 * bankroll) / swing)
        return max(_normal((drift - result) / swing) - gone_broke, 0.0)

    def result(
        self, percentile: float, bankroll: float, rounds: float, halvings: int = 50
    ) -> float:
        if self.chance_above(-bankroll, bankroll, rounds) <= 1 - percentile:
            return -bankroll
        swing = self.sd * math.sqrt(rounds)
        high = self.win * rounds + NormalDist().inv_cdf(percentile) * swing  # With no end of chips.
        low = max(-bankroll, high - 8 * swing)
        for _ in range(halvings):
            middle = (low + high) / 2
            if self.chance_above(middle, bankroll, rounds) > 1 - percentile:
                low = middle
            else:
                high = middle
        return high

    def mean_result(self, bankroll: float, rounds: float) -> float:
        drift, swing = self.win * rounds, self.sd * math.sqrt(rounds)
        if not swing:
            return max(drift, -bankroll)
        broke_at_the_end = (drift + bankroll) * _normal((-drift - bankroll) / swing)
        recovered = (drift - bankroll) * self._reflected(bankroll, (drift - bankroll) / swing)
        return drift - broke_at_the_end - recovered

    def lifetime_ruin(self, bankroll: float) -> float:
        if self.win <= 0:
            return 1.0
        return math.exp(-2 * self.win * bankroll / self.sd**2) if self.sd else 0.0

    def trip_ruin(self, bankroll: float, rounds: float) -> float:
        """The chance of touching 0 on the way, not only of ending there."""
        drift, swing = self.win * rounds, self.sd * math.sqrt(rounds)
        if not swing:
            return float(bankroll + drift <= 0)
        recovered = self._reflected(bankroll, (drift - bankroll) / swing)
        return min(1.0, _normal((-bankroll - drift) / swing) + recovered)

    def _reflected(self, bankroll: float, z: float) -> float:
        """The chance of touching 0 and still ending above the result that `z` stands for."""
        # In a losing game the exponential overflows and the tail underflows, but not their product.
        return math.exp(min(-2 * self.win * bankroll / self.sd**2 + _log_normal(z), 0.0))

    @property
    def n0(self) -> float:
        """After this many rounds, the expected win is one standard deviation."""
        return (self.sd / self.win) ** 2 if self.win > 0 else math.inf

    def safe_bankroll(self, risk: float) -> float:
        return -math.log(risk) * self.sd**2 / (2 * self.win) if self.win > 0 else math.inf


def _normal(z: float) -> float:
    return math.erfc(-z / math.sqrt(2)) / 2  # Unlike NormalDist's, it is exact far into the tail.


def _log_normal(z: float) -> float:
    if z > -30:
        return math.log(_normal(z))
    return -z * z / 2 - math.log(-z * math.sqrt(2 * math.pi)) + math.log1p(3 / z**4 - 1 / z**2)


class Outlook:
    def __init__(self, tally: Tally, ramp: Ramp, trip: Trip) -> None:
        self.tally, self.ramp, self.trip = tally, ramp, trip
        rounds = tally.rounds
        win = square = bets = 0.0
        for count, sums in zip(COUNTS, tally.by_count, strict=True):
            bet, share = ramp.stake(count), sums.rounds / rounds
            win += share * bet * sums.edge.value
            square += share * bet**2 * sums.mean_square
            bets += share * bet
        self.walk = BrownianBankroll(win, math.sqrt(max(square - win**2, 0.0)))
        self.win_per_round = Estimate(win, self.walk.sd / math.sqrt(rounds))
        self.sd_per_round = Estimate(self.walk.sd, self.walk.sd * tally.mix_error)
        self.average_bet = Estimate(bets, 0.0 if ramp.is_flat else bets * tally.mix_error)

    @property
    def surely_wins(self) -> bool:
        return self.win_per_round.sign_is_sure and self.walk.win > 0

    @property
    def is_safe(self) -> bool:
        return self.lifetime_ruin.value <= self.trip.risk

    @property
    def may_be_safe(self) -> bool:
        """Bets that were fitted to the risk drift to either side of it as a run goes on."""
        if self.is_safe or not self.surely_wins:
            return self.is_safe
        needed, bankroll = self.safe_bankroll, self.trip.bankroll
        return needed.value - bankroll <= min(2 * needed.error, _NEARLY * bankroll)

    @property
    def chances_are_rough(self) -> bool:
        """Whether single rounds are too large beside the bankroll or the trip for the formulas."""
        few_bets = self.trip.bankroll < _FEWEST_TOP_BETS * max(map(self.ramp.stake, COUNTS))
        return few_bets or self.trip.rounds < _FEWEST_ROUNDS

    @property
    def win_per_hour(self) -> Estimate:
        return self.win_per_round.times(self.trip.pace)

    @property
    def sd_per_hour(self) -> Estimate:
        return self.sd_per_round.times(math.sqrt(self.trip.pace))

    @property
    def chance_ahead(self) -> Estimate:
        trip = self.trip
        return self._estimated(lambda walk: walk.chance_above(0, trip.bankroll, trip.rounds))

    @property
    def trip_ruin(self) -> Estimate:
        return self._estimated(lambda walk: walk.trip_ruin(self.trip.bankroll, self.trip.rounds))

    @property
    def lifetime_ruin(self) -> Estimate:
        return self._estimated(lambda walk: walk.lifetime_ruin(self.trip.bankroll))

    @property
    def safe_bankroll(self) -> Estimate:
        """Only for a plan that surely wins, as is `hours_to_n0`."""
        return self._estimated(lambda walk: walk.safe_bankroll(self.trip.risk))

    @property
    def hours_to_n0(self) -> Estimate:
        return self._estimated(lambda walk: walk.n0 / self.trip.pace)

    @property
    def score(self) -> Estimate:
        return self._estimated(lambda walk: 1_000_000 / walk.n0)

    def trip_result(self, percentile: float) -> Estimate:
        trip = self.trip
        return self._estimated(lambda walk: walk.result(percentile, trip.bankroll, trip.rounds))

    @property
    def average_trip(self) -> Estimate:
        return self._estimated(lambda walk: walk.mean_result(self.trip.bankroll, self.trip.rounds))

    def _estimated(self, figure: Callable[[BrownianBankroll], float]) -> Estimate:
        """Its error is how far it moves when the win and the deviation move by theirs."""

        def at(win: float, sd: float) -> float:
            return figure(BrownianBankroll(win, sd))

        (win, win_error), (sd, sd_error) = self.win_per_round, self.sd_per_round
        by_win = at(win + win_error, sd) - at(win - win_error, sd)
        by_sd = at(win, sd + sd_error) - at(win, sd - sd_error)
        return Estimate(figure(self.walk), math.hypot(by_win, by_sd) / 2)

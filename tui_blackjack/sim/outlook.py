"""What a ramp and a bankroll come to, from one run's tally."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from tui_blackjack.sim.tally import COUNTS, Estimate, Tally
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.strategy.counting.ramp import Ramp

if TYPE_CHECKING:
    from tui_blackjack.sim.trips import PlayedTrips

PERCENTILES = {"low": 0.05, "median": 0.5, "high": 0.95}
_NEARLY = 0.1


class BrownianBankroll(NamedTuple):
    """The long run: a round's mean and standard deviation in chips, as a smooth motion."""

    win: float
    sd: float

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
    def __init__(self, tally: Tally, plan: Plan) -> None:
        self.tally, self.plan = tally, plan
        self.ramp, self.trip = ramp, trip = plan.played_ramp, plan.trip
        # A second spot is dealt to somebody even while the player sits out.
        doubled = [n for n in COUNTS if ramp.two_spots is not None and n >= ramp.two_spots]
        self.pace = plan.pace(tally.at(doubled).rounds / tally.rounds)
        self.rounds = max(1, round(trip.hours * self.pace))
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

    def with_ramp(self, ramp: Ramp) -> "Outlook":
        return Outlook(self.tally, self.plan._replace(own_ramp=ramp))

    @cached_property
    def trips(self) -> "PlayedTrips":
        """They take some hundredths of a second, so a screen has a thread ask first."""
        from tui_blackjack.sim.trips import Betting, play_trips

        betting = Betting(self.ramp, self.plan.table.rules.min_bet, *self.walk)
        return play_trips(self.tally.shoes, betting, self.trip.bankroll, self.rounds)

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
        is_near = needed.value - bankroll <= min(2 * needed.error, _NEARLY * bankroll)
        return is_near and self.trip_ruin.value <= (1 + _NEARLY) * self.trip.risk

    @property
    def win_per_hour(self) -> Estimate:
        return self.win_per_round.times(self.pace)

    @property
    def sd_per_hour(self) -> Estimate:
        return self.sd_per_round.times(math.sqrt(self.pace))

    @property
    def chance_ahead(self) -> Estimate:
        """Its error is that of the win, as it would move a trip with no end of chips."""
        spread = self.walk.sd / math.sqrt(self.rounds)
        error = self._estimated(lambda walk: _normal(walk.win / spread)).error if spread else 0.0
        return Estimate(self.trips.ahead, error * (self.trips.ahead > 0))

    @property
    def trip_ruin(self) -> Estimate:
        smooth = self._estimated(lambda walk: walk.trip_ruin(self.trip.bankroll, self.rounds))
        return smooth._replace(value=self.trips.ruin)

    @property
    def lifetime_ruin(self) -> Estimate:
        """Never less than the trip's, which the formula can be on a bankroll of a few bets."""
        return max(
            self._estimated(lambda walk: walk.lifetime_ruin(self.trip.bankroll)), self.trip_ruin
        )

    @property
    def safe_bankroll(self) -> Estimate:
        """Only for a plan that surely wins, as is `hours_to_n0`."""
        return self._estimated(lambda walk: walk.safe_bankroll(self.trip.risk))

    @property
    def hours_to_n0(self) -> Estimate:
        return self._estimated(lambda walk: walk.n0 / self.pace)

    @property
    def score(self) -> Estimate:
        return self._estimated(lambda walk: 1_000_000 / walk.n0)

    def trip_result(self, percentile: float) -> Estimate:
        return Estimate(self.trips.result(percentile), self._trips_error)

    @property
    def average_trip(self) -> Estimate:
        mean, error = self.trips.mean
        return Estimate(mean, math.hypot(error, self._trips_error))

    @property
    def _trips_error(self) -> float:
        """Of the win, over the trips that last."""
        return self.win_per_round.error * self.rounds * (1 - self.trips.ruin)

    def _estimated(self, figure: Callable[[BrownianBankroll], float]) -> Estimate:
        """Its error is how far it moves when the win and the deviation move by theirs."""

        def at(win: float, sd: float) -> float:
            return figure(BrownianBankroll(win, sd))

        (win, win_error), (sd, sd_error) = self.win_per_round, self.sd_per_round
        by_win = at(win + win_error, sd) - at(win - win_error, sd)
        by_sd = at(win, sd + sd_error) - at(win, sd - sd_error)
        return Estimate(figure(self.walk), math.hypot(by_win, by_sd) / 2)

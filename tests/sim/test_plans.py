"""The arithmetic of a plan, its suggested ramp, and its words."""

from itertools import combinations_with_replacement
from math import exp, log, sqrt

import numpy as np
import pytest

from tests.helpers import table
from tests.sim.worked import SHOE_GAME, SIX_TO_FIVE, tally_of
from tui_blackjack.sim.estimate import Estimate
from tui_blackjack.sim.outlook import Outlook, Walk
from tui_blackjack.sim.suggestion import round_bets, suggest
from tui_blackjack.sim.wording import figures, verdict
from tui_blackjack.strategy.counting.plan import Trip
from tui_blackjack.strategy.counting.ramp import Ramp

RULES = table("strip").rules
TALLY = tally_of(SHOE_GAME)
SPREAD = Ramp((10, 20, 40, 80, 120))


def test_a_worked_plan():
    outlook = Outlook(
        tally_of({-2: (0.2, -0.02), 0: (0.6, -0.005), 3: (0.2, 0.02)}),
        Ramp((10, 50), -2),
        Trip(5000),
    )
    win, variance = -0.03 + 0.2, 1.3 * (60 + 500) - 0.17**2
    assert outlook.walk == pytest.approx((win, sqrt(variance)))
    assert outlook.average_bet.value == pytest.approx(16)
    assert outlook.win_per_hour == pytest.approx((17, 100 * sqrt(variance / 10**10)))
    assert outlook.sd_per_hour.value == pytest.approx(10 * sqrt(variance))
    assert outlook.hours_to_n0.value == pytest.approx(variance / win**2 / 100)
    assert outlook.lifetime_ruin.value == pytest.approx(exp(-2 * win * 5000 / variance))
    assert outlook.safe_bankroll.value == pytest.approx(log(20) * variance / (2 * win))
    assert outlook.trip_result(0.05).value == pytest.approx(
        340 - 1.64485 * sqrt(2000 * variance), abs=0.1
    )
    assert outlook.chance_ahead.value == pytest.approx(0.6109, abs=1e-4)


def test_a_figures_error_follows_from_the_wins():
    outlook = Outlook(tally_of(SHOE_GAME, 10**8), SPREAD, Trip(5000))
    relative = outlook.win_per_round.error / outlook.walk.win
    bankroll = outlook.safe_bankroll
    assert bankroll.error / bankroll.value == pytest.approx(relative, rel=0.02)


@pytest.mark.parametrize("win", [-0.03, 0, 0.02])
def test_trip_ruin_is_that_of_a_random_walk(win):
    steps = np.random.default_rng(1).normal(win, 1, (4000, 1000))
    broke = (steps.cumsum(axis=1).min(axis=1) <= -30).mean()
    overshoot = 0.58  # A walk of whole steps misses the dips between them.
    assert Walk(win, 1).trip_ruin(30 + overshoot, 1000) == pytest.approx(broke, abs=0.02)


def test_trip_ruin_in_a_game_that_overflows_the_exponential():
    losing = Walk(-1, 10)
    assert losing.trip_ruin(10**6, 1000) == 0
    assert losing.trip_ruin(10**6, 10**6) == pytest.approx(0.5 + 0.3989 / 200, abs=1e-6)
    assert losing.trip_ruin(10**6, 10**7) == 1


@pytest.mark.parametrize("bankroll", [7000, 9000, 15_000, 10**6])
def test_the_suggestion_is_safe_and_wins_about_as_much_as_any_ramp_can(bankroll):
    rules = table("strip", max_bet=100).rules
    ramp, _ = suggest(TALLY, rules, Trip(bankroll))
    suggested = Outlook(TALLY, ramp, Trip(bankroll))
    assert suggested.lifetime_ruin.value <= 0.05
    assert set(ramp.bets) <= set(round_bets(rules))
    assert list(ramp.bets) == sorted(ramp.bets)
    assert ramp.bets[-1] <= 12 * ramp.bets[0]

    bets = np.array(list(combinations_with_replacement(round_bets(rules), 5)))
    bets = bets[bets[:, -1] <= 12 * bets[:, 0]][:, [0, 0, 0, 1, 2, 3, 4]]
    shares, edges = np.array(list(SHOE_GAME.values())).T
    wins, variances = bets @ (shares * edges), bets**2 @ (1.3 * shares)
    assert suggested.walk.win > 0.97 * wins[2 * wins * bankroll >= log(20) * variances].max()


def test_a_count_whose_edge_is_low_by_chance_does_not_lower_the_bet():
    noisy = tally_of(SHOE_GAME | {9: (0.0001, -0.05)})
    ramp, _ = suggest(noisy, RULES, Trip(10_000))
    assert ramp.bet(9) >= ramp.bet(4) > ramp.bet(1)


def test_a_suggestion_keeps_to_sitting_out_and_to_the_highest_count():
    ramp, _ = suggest(TALLY, RULES, Trip(3000), sit_out=0, highest=2)
    assert (ramp.sit_out, len(ramp.bets)) == (0, 3)
    assert Outlook(TALLY, ramp, Trip(3000)).lifetime_ruin.value <= 0.05


@pytest.mark.parametrize(
    ("tally", "reason"),
    [
        (TALLY, "No bets keep the risk to 5% on a bankroll below about 5,700."),
        (tally_of(SIX_TO_FIVE), "No bets within the table's limits and a spread of 12 beat"),
        (tally_of({0: (1, -0.002)}), "No bets within"),
        (tally_of(SHOE_GAME, 1000), "too few"),
    ],
)
def test_no_suggestion_comes_with_its_reason(tally, reason):
    suggestion = suggest(tally, RULES, Trip(1000))
    assert suggestion.ramp is None
    assert reason in suggestion.reason


@pytest.mark.parametrize(
    ("tally", "ramp", "bankroll", "wanted"),
    [
        (TALLY, Ramp((15,)), 9000, "20 hours at 15 a hand costs about 120."),
        (
            TALLY,
            Ramp((15,)),
            500,
            "20 hours at 15 a hand costs about 120. The chance of going broke is 56%.",
        ),
        (TALLY, Ramp((10, 15)), 9000, "20 hours at these bets costs about 46."),
        (
            TALLY,
            SPREAD,
            50_000,
            "These bets win about 17 an hour, and your bankroll can stand them.",
        ),
        (
            TALLY,
            SPREAD,
            5000,
            "These bets win about 17 an hour, but need a bankroll of about 13,000.",
        ),
        (TALLY, Ramp((5,), sit_out=9), 5000, "You would sit out every round."),
        (
            tally_of(SIX_TO_FIVE),
            Ramp((5,)),
            9000,
            "20 hours at 5 a hand costs about 180. Played this way, the game cannot be beaten.",
        ),
    ],
)
def test_verdicts(tally, ramp, bankroll, wanted):
    outlook = Outlook(tally, ramp, Trip(bankroll))
    assert verdict(outlook, RULES) == wanted
    assert all(figure.value for figure in figures(outlook))


def test_a_win_within_its_error_is_not_called():
    outlook = Outlook(tally_of(SHOE_GAME, 100_000), SPREAD, Trip(5000))
    assert verdict(outlook, RULES).startswith("Too close to call")
    assert [figure.value for figure in figures(outlook)[-3:]] == ["unsure"] * 3


@pytest.mark.parametrize(
    ("value", "error", "written", "roughly"),
    [
        (18.437, 0.52, "+18.4 ± 0.5", "18"),
        (18.437, 6.1, "+18 ± 6", "20"),
        (-1.2345, 0.14, "-1.23 ± 0.14", "1.2"),
        (12_137, 420, "+12,100 ± 400", "12,000"),
        (385.27, 0.04, "+385", "390"),
        (-0.0004, 0.3, "0.0 ± 0.3", "0.00"),
        (0, 0, "0.00", "0.0"),
    ],
)
def test_a_figure_has_only_the_digits_that_it_has_earned(value, error, written, roughly):
    estimate = Estimate(value, error)
    assert (str(estimate.written(2, signed=True)), estimate.roughly) == (written, roughly)

"""What a simulation is asked to play."""

from dataclasses import replace
from typing import NamedTuple

from tui_blackjack.strategy.counting.plan import MOST_PLANNED_SEATS, Plan
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.tables import Table

USUAL_ROUNDS, FEWEST_ROUNDS, MOST_ROUNDS = 100_000_000, 1000, 10_000_000_000


class Run(NamedTuple):
    plan: Plan
    rounds: int = USUAL_ROUNDS
    seed: int | None = None
    threads: int | None = None
    """By default, one for each core. The figures do not depend on it."""


def game_of(plan: Plan) -> Plan:
    """All of a plan that changes the cards. One run of it answers every bet and trip."""
    spots = Ramp((1,), two_spots=plan.ramp.two_spots)
    rules = replace(plan.table.rules, min_bet=1, max_bet=1, bank=1)
    return Plan(Table("", "", rules), spots, plan.indices, plan.counting, seats=plan.seats)


def two_spots_refusal(plan: Plan) -> str:
    """Why the player could not take a second spot, if they could not."""
    if plan.seats >= MOST_PLANNED_SEATS:
        return f"A second spot needs a free place, so at most {MOST_PLANNED_SEATS - 1} seats."
    if plan.table.rules.push == "ride":
        return "Where tied bets ride, everyone has one spot."
    return ""

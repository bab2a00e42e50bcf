"""What a first visit costs, at the commonest game and at the same game paying 3 to 2."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tui_blackjack.sim.outlook import Walk
from tui_blackjack.strategy.basic import basic_strategy
from tui_blackjack.strategy.counting.plan import USUAL_PACE
from tui_blackjack.tables import Table, built_in
from tui_blackjack.training.ten_rules import by_ten_rules

EVENING_HOURS = 3


def visit_table() -> Table:
    return built_in("vegas")


class VisitCosts(NamedTuple):
    """Edges and the deviation are in bets a round. Every bet is the table's minimum."""

    bet: int
    ten_rules: float
    chart: float
    ten_rules_at_3_to_2: float
    deviation: float

    def an_hour(self, edge: float) -> float:
        return edge * self.bet * USUAL_PACE

    def chance_of_lasting(self, chips: int) -> float:
        walk = Walk(-self.ten_rules * self.bet, self.deviation * self.bet)
        return 1 - walk.trip_ruin(chips, EVENING_HOURS * USUAL_PACE)


@cache
def visit_costs() -> VisitCosts:
    """It takes a second or two, and numpy."""
    from tui_blackjack.odds.followed import round_deviation, strategy_edge

    rules = visit_table().rules
    return VisitCosts(
        rules.min_bet,
        strategy_edge(rules, by_ten_rules),
        strategy_edge(rules, basic_strategy),
        strategy_edge(replace(rules, blackjack_pays="3:2"), by_ten_rules),
        round_deviation(rules, by_ten_rules),
    )

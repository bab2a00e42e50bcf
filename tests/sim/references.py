"""What the simulator's figures should be, found without it."""

import json
from collections import deque
from math import hypot
from pathlib import Path

from tests.helpers import simulated_plan, table
from tui_blackjack.odds import house_edge
from tui_blackjack.odds.every_hand import RESPLIT_MARGIN, EveryHand
from tui_blackjack.rules import full_shoe
from tui_blackjack.sim.game import Run
from tui_blackjack.sim.simulation import simulate
from tui_blackjack.sim.tally import COUNTS
from tui_blackjack.strategy.basic import UP_CARDS, basic_strategy, hands_met
from tui_blackjack.strategy.counting import Count
from tui_blackjack.strategy.counting.ramp import Ramp

_CASES = Path(__file__).parents[1] / "cases"
PLANS = [
    case
    for name in ("plans.json", "two-spots.json")
    for case in json.loads((_CASES / name).read_text())
]
"""300 or 400 million rounds each of a separate, plain simulator."""


def simulated(game, rounds, seed=1, threads=None):
    tallies = simulate(Run(game, rounds, seed, threads), game.index_plays())
    return deque(tallies, maxlen=1).pop()


def game_of(case):
    options = dict(case["options"])
    seats, two_spots = options.pop("seats", 1), options.pop("two_spots", None)
    game = simulated_plan(table(case["table"], **case["rules"]).rules, seats, 0, Count(**options))
    return game._replace(own_ramp=Ramp((1,), two_spots=two_spots))


def misses(case, tally):
    """In standard errors of the difference: the flat edge, and then the edge at each count."""
    wanted = [(COUNTS, case["flat"]), *(([row["count"]], row) for row in case["by_count"])]
    found = [(tally.at(counts).edge, row) for counts, row in wanted]
    return [(edge.value - row["edge"]) / hypot(edge.error, row["error"]) for edge, row in found]


def cost_of_basic_strategy(rules):
    """What playing by totals gives away to perfect play, off the top, on hands that are not split.

    It is what each play loses beside the best one, times how often basic strategy makes it.
    """
    cost = 0
    for up_card in UP_CARDS:
        hands = EveryHand(rules, up_card, full_shoe(rules.decks), RESPLIT_MARGIN)
        for values, legal, share in hands_met(rules, up_card):
            returns = hands.returns(values, legal)
            played = basic_strategy(rules, values, up_card, legal)
            cost += share * (max(returns.values()) - returns[played])
    return cost


def basic_edge_off_the_top(rules):
    return house_edge(rules) + cost_of_basic_strategy(rules)

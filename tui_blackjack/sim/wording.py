"""A plan in words, for the command line and the screen alike."""

import math
from typing import NamedTuple

from tui_blackjack.base.text import plural
from tui_blackjack.rules import Rules
from tui_blackjack.sim.estimate import Estimate, Written
from tui_blackjack.sim.outlook import Outlook
from tui_blackjack.sim.suggestion import cannot_be_beaten
from tui_blackjack.sim.tally import COUNTS
from tui_blackjack.strategy.counting import signed
from tui_blackjack.strategy.counting.plan import Plan, Trip


class Figure(NamedTuple):
    label: str
    value: str
    error: str = ""


def rounds_in_words(rounds: int) -> str:
    for size, name in ((10**9, "billion"), (10**6, "million")):
        if rounds >= size:
            return f"{math.floor(rounds / size * 10) / 10:g} {name} rounds"
    return plural(rounds, "round")


def hours_in_words(trip: Trip) -> str:
    return f"{trip.hours:,g} hour{'' if trip.hours == 1 else 's'}"


def play_in_words(plan: Plan) -> str:
    indices = len(plan.index_plays())
    play = f"Basic strategy and {plural(indices, 'index play')}"
    seat = "alone at the table" if plan.seats == 1 else f"at the last of {plan.seats} seats"
    return f"{play if indices else 'Basic strategy'}, {seat}"


def dealt_in_words(rules: Rules) -> str:
    return f"{rules.penetration * 100:g}% dealt" if rules.penetration else "continuous shuffler"


def count_groups(lowest: int, highest: int) -> list[range]:
    """Each count from the one to the other, and with those two all beyond them."""
    middle = (range(count, count + 1) for count in range(lowest + 1, highest))
    return [range(COUNTS.start, lowest + 1), *middle, range(highest, COUNTS.stop)]


def counts_label(counts: range) -> str:
    if counts[0] == COUNTS[0]:
        return f"{signed(counts[-1])} or less"
    return f"{signed(counts[0])} or more" if counts[-1] == COUNTS[-1] else signed(counts[0])


def figures(outlook: Outlook) -> list[Figure]:
    """The main ones."""
    if outlook.surely_wins:
        ruin = _chance(outlook.lifetime_ruin)
        bankroll, n0 = outlook.safe_bankroll.written(0), outlook.hours_to_n0.written(0, unit=" h")
    elif outlook.win_per_round.sign_is_sure:
        ruin, bankroll, n0 = map(Written, ("certain", "none", "never"))
    else:
        ruin = bankroll = n0 = Written("unsure" if outlook.walk.sd else "-")
    return [
        Figure("Average hour", *outlook.win_per_hour.written(2, signed=True)),
        Figure("Usual swing, an hour", *outlook.sd_per_hour.written(1)),
        Figure("Ahead after the trip", *_chance(outlook.chance_ahead)),
        Figure("Broke on the trip", *_chance(outlook.trip_ruin)),
        Figure("Broke in the long run", *ruin),
        Figure(f"Bankroll for {outlook.trip.risk:.0%} risk", *bankroll),
        Figure("Skill outweighs luck", *n0),
    ]


def _chance(chance: Estimate) -> Written:
    """The formulas are not exact enough for more digits, nor ever for 0 or 100%."""
    if chance.value + chance.error < 0.001:
        return Written("<0.1%")
    if chance.value - chance.error > 0.99:
        return Written(">99%")
    return chance.percent(1 if chance.value < 0.1 else 0)


def verdict(outlook: Outlook, rules: Rules) -> str:
    if not outlook.average_bet.value:
        return "You would sit out every round."
    if outlook.surely_wins:
        return _winning(outlook)
    if not outlook.win_per_round.sign_is_sure:
        return "Too close to call: these bets about break even, and luck decides the rest."
    hours, cost = hours_in_words(outlook.trip), outlook.trip_result(0.5).roughly
    if outlook.ramp.is_flat:
        costs = f"{hours} at {outlook.ramp.bet(0):,} a hand costs about {cost}."
    else:
        costs = f"{hours} at these bets costs about {cost}."
    if outlook.trip_ruin.value > outlook.trip.risk:
        costs += f" The chance of going broke is {_chance(outlook.trip_ruin).value}."
    if cannot_be_beaten(outlook.tally, rules, outlook.trip, outlook.ramp.sit_out):
        return f"{costs} Played this way, the game cannot be beaten."
    return costs


def _winning(outlook: Outlook) -> str:
    wins = f"These bets win about {outlook.win_per_hour.roughly} an hour"
    if outlook.lifetime_ruin.value <= outlook.trip.risk:
        return f"{wins}, and your bankroll can stand them."
    return f"{wins}, but need a bankroll of about {outlook.safe_bankroll.roughly}."

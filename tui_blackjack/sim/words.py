"""A plan in words, for the command line and the screen alike."""

import math
from typing import NamedTuple

from tui_blackjack.base.text import plural
from tui_blackjack.rules import Rules
from tui_blackjack.sim.outlook import Outlook
from tui_blackjack.sim.suggestion import cannot_be_beaten, risk_in_words
from tui_blackjack.sim.tally import COUNTS, Estimate, Written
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
    if plan.indices.illustrious:
        play += f" from the Illustrious 18{' and the Fab 4' * bool(plan.table.rules.surrender)}"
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
    """The main ones. The verdict gives the average trip, and repeats none of these."""
    if outlook.surely_wins:
        bankroll, n0 = outlook.safe_bankroll.written(0), outlook.hours_to_n0.written(0, unit=" h")
    elif outlook.win_per_round.sign_is_sure:
        bankroll, n0 = map(Written, ("none", "never"))
    else:
        bankroll = n0 = long_run_risk(outlook)
    rough = outlook.chances_are_rough
    return [
        Figure("Average hour", *outlook.win_per_hour.written(2, signed=True)),
        Figure("Usual swing, an hour", *outlook.sd_per_hour.written(1)),
        Figure("Ahead after the trip", *_chance(outlook.chance_ahead, rough=rough)),
        Figure("Broke on the trip", *_chance(outlook.trip_ruin, rough=rough)),
        Figure("Broke in the long run", *long_run_risk(outlook)),
        Figure(f"Bankroll for {risk_in_words(outlook.trip)} risk", *bankroll),
        Figure("Skill outweighs luck", *n0),
    ]


def long_run_risk(outlook: Outlook) -> Written:
    if outlook.surely_wins:
        return _chance(outlook.lifetime_ruin, rough=False)
    if outlook.win_per_round.sign_is_sure:
        return Written("certain")
    return Written("unsure" if outlook.walk.sd else "-")


def _chance(chance: Estimate, *, rough: bool) -> Written:
    """Played trips bear the formulas out no more finely than this, and never at 0 or 100%."""
    least, (percent, error) = 5 if rough else 1, chance.times(100)
    step = 10 if rough else 5 if 10 < percent < 90 else 1
    if percent < least:
        return Written(f"<{least}%")
    if percent > 100 - least:
        return Written(f">{100 - least}%")
    shown = min(max(step * round(percent / step), step), 100 - step)
    return Written(f"{shown}%", f"± {error:.0f}" if error >= step else "")


def trip_result(outlook: Outlook, percentile: float) -> str:
    """To two digits at most, and never a loss of more than the bankroll."""
    result = outlook.trip_result(percentile)
    if result.value <= -outlook.trip.bankroll:
        return "broke"
    places = min(result.rough_places, 0)
    chips = max(round(result.value, places), -outlook.trip.bankroll)
    return f"{chips:+,.0f}" if chips else "0"


def verdict(outlook: Outlook, plan: Plan) -> str:
    if not outlook.average_bet.value:
        return "You would sit out every round."
    if not outlook.win_per_round.sign_is_sure:
        return "Too close to call: your bets about break even, and luck decides the rest."
    hours, average = hours_in_words(outlook.trip), outlook.average_trip
    chips = average.roughly
    if round(average.value, average.rough_places) < -outlook.trip.bankroll:
        chips = f"{outlook.trip.bankroll:,}"
    if outlook.surely_wins:
        risk = "at your bankroll's limit" if outlook.may_be_safe else "but need more bankroll"
        if outlook.is_safe:
            risk = "and your bankroll can stand them"
        return f"These bets win about {chips} in {hours}, {risk}."
    bets = f"{outlook.ramp.bet(0):,} a hand" if outlook.ramp.is_flat else "these bets"
    costs = f"{hours} at {bets} costs about {chips}."
    if cannot_be_beaten(outlook.tally, plan):
        return f"{costs} Played this way, the game cannot be beaten."
    return costs


def prospects(outlook: Outlook) -> str:
    """What follows "wins", for bets that have no table of figures."""
    risk = spoken(str(long_run_risk(outlook)))
    return f"about {outlook.win_per_hour.roughly} an hour, with a long-run risk of {risk}"


def spoken(figure: str) -> str:
    for sign, words in ((" ± ", ", give or take "), ("<", "under "), (">", "over ")):
        figure = figure.replace(sign, words)
    return figure.replace(" h", " hours")

"""Which table a counter should sit at. Every table is played in the same style."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tui_blackjack.odds import house_edge
from tui_blackjack.rules import Rules
from tui_blackjack.sim.comparison import Recommendation, choice_of, least
from tui_blackjack.sim.outlook import Outlook
from tui_blackjack.sim.suggestion import most_won, risk_in_words
from tui_blackjack.sim.tally import COUNTS, Tally
from tui_blackjack.strategy.counting import signed
from tui_blackjack.strategy.counting.plan import Plan

_WORTH_TRYING = (None, -2, -1, 0)
"""Sitting out fewer counts than these never wins more, since those below them all lose."""


class CountersChoice(NamedTuple):
    outlooks: Sequence[Outlook | None]
    """With the best bets for each table. None where no bets beat it."""
    recommendation: Recommendation
    style: str
    """In a sentence."""


def counters_choice(
    games: Sequence[tuple[Plan, Tally]], highest: int = COUNTS[-1], names: Sequence[str] = ()
) -> CountersChoice:
    """The plans share their sitting out and their risk. No bet rises beyond the count `highest`."""
    plans = [plan for plan, _ in games]
    given, risk = plans[0].ramp.sit_out, risk_in_words(plans[0].trip)
    seats = [plan.seats for plan in plans]
    has_company, are_alone = max(seats) > 1, min(seats) == 1

    def played(sit_outs: Sequence[int | None]) -> list[Outlook | None]:
        found: list[Outlook | None] = []
        for plan, tally in games:
            ramp = most_won(tally, plan, sit_outs if plan.seats > 1 else [None], highest)
            found.append(Outlook(tally, plan._replace(own_ramp=ramp)) if ramp else None)
        return found

    outlooks, sits_out = played([given]), has_company and given is not None
    style = "Every table is played through, with no sitting out."
    if sits_out and given is not None:
        style = f"Counts of {signed(given)} or less are sat out at every table with company."
    if has_company and not any(outlook and outlook.is_safe for outlook in outlooks):
        so = "sitting out as you asked" if sits_out else "when it is played through"
        style = f"No table is within {risk} risk {so}, so bad counts may be sat out at each."
        outlooks, sits_out = played([*_WORTH_TRYING, given]), True
    if are_alone and (sits_out or given is not None):
        style += " Nobody can sit out alone, since no cards would be dealt."
    names = names or [plan.table.name for plan in plans]
    return CountersChoice(outlooks, _recommended(plans, outlooks, names, sits_out=sits_out), style)


def _recommended(
    plans: Sequence[Plan],
    outlooks: Sequence[Outlook | None],
    names: Sequence[str],
    *,
    sits_out: bool,
) -> Recommendation:
    """A win counts only at a risk that the player accepts."""
    risk = risk_in_words(plans[0].trip)
    # The figures' errors could otherwise favour a table that can only be worse.
    running = {
        place: outlook
        for place, outlook in enumerate(outlooks)
        if outlook and not any(is_worse(plans[place], other, sits_out=sits_out) for other in plans)
    }
    if not running:
        too_few = "These rounds are too few to choose between the tables."
        none = "No bets were found that beat any of these tables."
        return Recommendation(None, too_few if any(outlooks) else none)
    if safe := {place: one.win_per_hour.times(-1) for place, one in running.items() if one.is_safe}:
        return choice_of(least(safe), names, f"a counter does best there within {risk} risk")
    safest = least({place: one.lifetime_ruin for place, one in running.items()})
    if any(outlook and outlook.is_safe for outlook in outlooks):
        return choice_of(safest, names, f"it is the better game, at about {risk} risk")
    best, words = choice_of(safest, names, "it is the least risky")
    return Recommendation(best, f"{words} No table keeps your risk to {risk}.")


def is_worse(plan: Plan, other: Plan, *, sits_out: bool) -> bool:
    """In something, and better in nothing."""
    leads = [ours - theirs for ours, theirs in zip(_merits(plan), _merits(other), strict=True)]
    if sits_out:
        leads.append((plan.seats > 1) - (other.seats > 1))
    if max(leads) > 0:
        return False
    rules, others = plan.table.rules, other.table.rules
    if (rules.peek, rules.aces) != (others.peek, others.aces):
        # Which of these is the better depends on the other rules.
        leads.append(house_edge(others) - house_edge(_with_peek_and_aces(others, rules)))
    return max(leads) <= 0 and min(leads) < 0


def _with_peek_and_aces(rules: Rules, of: Rules) -> Rules:
    return replace(rules, peek=of.peek, aces=of.aces, original_bets_only=of.original_bets_only)


def _merits(plan: Plan) -> list[float]:
    """For a counter, more of each is better."""
    rules = plan.table.rules
    wins, staked = map(int, rules.blackjack_pays.split(":"))
    return [
        *(-rules.decks, -rules.dealer_hits_soft_17, wins / staked),
        ("house", "ride", "return").index(rules.push),
        ("none", "10-11", "9-11", "any").index(rules.double),
        *(rules.double_after_split, rules.split_hands, rules.resplit_aces, rules.hit_split_aces),
        rules.surrender * (1 + rules.surrender_against_ace),
        1 / rules.charlie if rules.charlie else 0,
        *(rules.insurance, rules.peek or rules.original_bets_only),
        *(rules.penetration, -rules.min_bet, rules.max_bet),
        *(plan.pace(), -plan.seats, plan.trip.bankroll),
    ]

"""How one table differs from another: what each rule is worth, and what is played otherwise."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import hypot
from typing import NamedTuple

from tui_blackjack.base.text import listed
from tui_blackjack.odds import house_edge
from tui_blackjack.rules import Rules
from tui_blackjack.sim.outlook import Outlook
from tui_blackjack.sim.suggestion import risk_in_words, suggest
from tui_blackjack.sim.tally import COUNTS, Estimate, Tally
from tui_blackjack.strategy.basic import UP_CARDS, Cell, Row, column, rows
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.strategy.words import cell_letters
from tui_blackjack.tables import Table
from tui_blackjack.tables.fields import FIELDS, RuleValue

_NOT_PART_OF_THE_GAME = ("max_decks", "bank")


class RuleChange(NamedTuple):
    rule: str
    first: RuleValue
    here: RuleValue
    worth: float
    """To the player, as a share of the bet, off the top."""


class CellChange(NamedTuple):
    row: Row
    up_card: int
    first: Cell | None
    """None if the first table's chart has no such row."""
    here: Cell


class Compared(NamedTuple):
    table: Table
    off_the_top: float
    as_dealt: Estimate
    """The house edge against basic strategy, over whole shoes."""
    rules: list[RuleChange]
    cells: list[CellChange]
    pace: int

    @property
    def cost_per_hour(self) -> Estimate:
        return self.as_dealt.times(self.table.rules.min_bet * self.pace)


def compared(first: Table, plan: Plan, tally: Tally) -> Compared:
    """`tally` is of basic strategy, alone at the table."""
    table = plan.table
    return Compared(
        table,
        house_edge(table.rules),
        tally.at(COUNTS).edge.times(-1),
        rule_changes(first.rules, table.rules),
        cell_changes(first.rules, table.rules),
        plan.trip.pace,
    )


def counters_outlook(tally: Tally, plan: Plan, highest: int = COUNTS[-1]) -> Outlook | None:
    """With the suggested bets, or else the safest. None if the game cannot be beaten."""
    ramp = suggest(tally, plan, highest).best
    return Outlook(tally, ramp, plan.trip) if ramp else None


def flat_advice(found: Sequence[Compared]) -> str:
    cheapest = _least({one.table.name: one.cost_per_hour for one in found})
    fairest = _least({one.table.name: one.as_dealt for one in found})
    advice = f"{_choice(cheapest, 'an hour there costs least')} That is for flat bets."
    if set(fairest) & set(cheapest):
        return advice
    return f"{advice} If you bet the same wherever you sit, choose {listed(fairest)}."


def counters_advice(outlooks: Mapping[str, Outlook | None]) -> str:
    """By the tables' names. A win counts only at a risk that the player accepts."""
    beaten = {name: outlook for name, outlook in outlooks.items() if outlook}
    if not beaten:
        return "No bets were found that beat any of these tables."
    risk = risk_in_words(next(iter(beaten.values())).trip)
    if safe := {name: one.win_per_hour.times(-1) for name, one in beaten.items() if one.is_safe}:
        return _choice(_least(safe), f"a counter wins most there, at a risk of {risk} or less")
    safest = _least({name: one.lifetime_ruin for name, one in beaten.items()})
    return f"{_choice(safest, 'it is the least risky')} No table keeps your risk to {risk}."


def _choice(names: Sequence[str], why: str) -> str:
    if len(names) > 1:
        return f"There is little to choose between {listed(names, 'and')}."
    return f"Sit at {names[0]}: {why}."


def _least(costs: Mapping[str, Estimate]) -> list[str]:
    """The names that cannot be told apart from the least."""
    least = min(costs.values())
    return [
        name
        for name, cost in costs.items()
        if not Estimate(cost.value - least.value, hypot(cost.error, least.error)).sign_is_sure
    ]


def rule_changes(first: Rules, other: Rules) -> list[RuleChange]:
    """Each is made on top of those before it, so that their worths add up to the whole gap."""
    changes, before = [], first
    for key in FIELDS:
        if key not in _NOT_PART_OF_THE_GAME and getattr(first, key) != getattr(other, key):
            after = replace(before, **{key: getattr(other, key)})
            worth = house_edge(before) - house_edge(after)
            changes.append(RuleChange(key, getattr(first, key), getattr(other, key), worth))
            before = after
    return changes


def cell_changes(first: Rules, other: Rules) -> list[CellChange]:
    """In the order of the other table's chart."""
    changes = (
        CellChange(
            row, up_card, _known_cell(first, other, row, up_card), column(other, up_card)[row]
        )
        for row in rows(other)
        for up_card in UP_CARDS
    )
    return [c for c in changes if not c.first or cell_letters(c.first) != cell_letters(c.here)]


def _known_cell(first: Rules, other: Rules, row: Row, up_card: int) -> Cell | None:
    """What a player of the first table would do with a hand in this row of the other's chart."""
    cells = column(first, up_card)
    if not row.short:
        return cells.get(row)
    short = first.charlie - (other.charlie - row.short)
    cell = cells.get(row._replace(short=max(short, 0))) or cells.get(row._replace(short=0))
    # A hand of so many cards can only hit or stay, and every cell ends with one of those.
    return cell and cell[-1:]

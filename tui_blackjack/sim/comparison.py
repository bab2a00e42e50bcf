"""How one table differs from another: what each rule is worth, and what is played otherwise."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import hypot
from typing import NamedTuple

from tui_blackjack.base.text import listed
from tui_blackjack.odds import house_edge
from tui_blackjack.rules import Rules
from tui_blackjack.sim.tally import COUNTS, Estimate, Tally
from tui_blackjack.strategy.basic import UP_CARDS, Cell, Row, column, rows
from tui_blackjack.strategy.counting.plan import USUAL_PACE, Plan
from tui_blackjack.strategy.words import cell_letters
from tui_blackjack.tables import Table
from tui_blackjack.tables.fields import FIELDS, RuleValue

_NOT_PART_OF_THE_GAME = ("max_decks", "bank")


class Recommendation(NamedTuple):
    best: int | None
    """The place of the table to sit at, if there is one."""
    words: str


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
        plan.trip.pace or USUAL_PACE,
    )


def flat_choice(found: Sequence[Compared]) -> Recommendation:
    names = [one.table.name for one in found]
    cheapest = least(dict(enumerate(one.cost_per_hour for one in found)))
    fairest = least(dict(enumerate(one.as_dealt for one in found)))
    best, words = choice_of(cheapest, names, "an hour there costs least")
    words += " That is for flat bets."
    if not set(fairest) & set(cheapest):
        words += (
            f" If you bet the same wherever you sit, choose {listed(names[n] for n in fairest)}."
        )
    return Recommendation(best, words)


def choice_of(places: Sequence[int], names: Sequence[str], why: str) -> Recommendation:
    if len(places) > 1:
        level = listed([names[place] for place in places], "and")
        return Recommendation(None, f"There is little to choose between {level}.")
    return Recommendation(places[0], f"Sit at {names[places[0]]}: {why}.")


def least(costs: Mapping[int, Estimate]) -> list[int]:
    """Those that cannot be told apart from the least."""
    lowest = min(costs.values())
    return [
        place
        for place, cost in costs.items()
        if not Estimate(cost.value - lowest.value, hypot(cost.error, lowest.error)).sign_is_sure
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

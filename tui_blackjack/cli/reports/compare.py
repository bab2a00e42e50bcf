"""Running `compare`, and laying it out as JSON or for people."""

import json
from collections.abc import Sequence
from itertools import groupby
from math import hypot

from rich.console import Console
from rich.table import Table as Grid

from tui_blackjack.base.text import listed
from tui_blackjack.cli.reports.odds import literal_console
from tui_blackjack.cli.reports.plan import progress_bar, spelled_for
from tui_blackjack.rules import Rules
from tui_blackjack.sim.comparison import Compared, compared
from tui_blackjack.sim.estimate import Estimate
from tui_blackjack.sim.game import Run
from tui_blackjack.sim.simulator import Simulator
from tui_blackjack.sim.wording import rounds_in_words
from tui_blackjack.strategy.basic import UP_CARDS
from tui_blackjack.strategy.counting.plan import USUAL_PACE
from tui_blackjack.strategy.wording import card_label, cell_words, row_words
from tui_blackjack.tables import Table
from tui_blackjack.tables.describe import value_in_words
from tui_blackjack.tables.fields import FIELDS


def print_comparison(tables: Sequence[Table], runs: Sequence[Run], *, as_json: bool) -> None:
    found: list[Compared] = []
    with Simulator() as simulator, progress_bar() as show_progress:
        for table, run in zip(tables, runs, strict=True):
            for progress in simulator.follow(run):
                done = (len(found) + progress.share_done) / len(tables)
                show_progress(done, f"Playing {table.name}")
            found.append(compared(tables[0], table, progress.tally))
    if as_json:
        print(json.dumps({"rounds": runs[0].rounds, "tables": [*map(_as_json, found)]}))
    else:
        show_comparison(found, runs[0].rounds)


def _as_json(found: Compared) -> dict[str, object]:
    rules = found.table.rules
    return {
        "name": found.table.name,
        "house_edge": found.off_the_top,
        "house_edge_as_dealt": found.as_dealt.value,
        "error": found.as_dealt.error,
        "min_bet": rules.min_bet,
        "cost_per_hour": found.cost_per_hour.value,
        "rules": [change._asdict() for change in found.rules],
        "cells": [
            {"hand": row_words(row, rules), "up": card_label(up), "first": first, "here": here}
            for row, up, first, here in found.cells
        ],
    }


def show_comparison(found: Sequence[Compared], rounds: int) -> None:
    console = literal_console()
    console.print(_edges(console, found))
    note = (
        "Off the top is exact, for perfect play. As dealt is for basic strategy, alone at the "
        f"table, over {rounds_in_words(rounds)}, ± one standard error. "
        f"An hour is {USUAL_PACE} rounds."
    )
    console.print(spelled_for(console, note), style="dim")
    first, *others = found
    for other in others:
        console.print(f"\n{other.table.name}, beside {first.table.name}", style="bold")
        console.print(_rules(first.table, other) if other.rules else "  The rules are the same.")
        console.print()
        console.print(_cells(first.table, other) if other.cells else "  Play the same chart.")
    console.print(f"\n{_verdict(found)}", style="bold")


def _edges(console: Console, found: Sequence[Compared]) -> Grid:
    grid = Grid(box=None, pad_edge=False)
    grid.add_column("Table", overflow="fold")
    for heading in ("House edge\noff the top", "As dealt", "Minimum\nbet", "An hour at\nit costs"):
        grid.add_column(heading, justify="right", no_wrap=True)
    for one in found:
        as_dealt, hour = one.as_dealt.percent(3), one.cost_per_hour.written(2)
        grid.add_row(
            one.table.name,
            f"{one.off_the_top:.3%}",
            spelled_for(console, str(as_dealt)),
            f"{one.table.rules.min_bet:,}",
            spelled_for(console, str(hour)),
        )
    return grid


def _differences(first: Table, heading: str) -> Grid:
    grid = Grid(box=None, padding=(0, 0, 0, 2), header_style="dim")
    for column in (heading, "Here", f"At {first.name}"):
        grid.add_column(column, overflow="fold")
    return grid


def _rules(first: Table, other: Compared) -> Grid:
    grid = _differences(first, "Rule")
    grid.add_column("Worth to you", justify="right")
    for rule, *_, worth in other.rules:
        grid.add_row(
            FIELDS[rule].label,
            *(_rule_in_words(rule, table.rules) for table in (other.table, first)),
            f"{worth:+z.3%}" if worth else "-",
        )
    return grid


def _rule_in_words(rule: str, rules: Rules) -> str:
    value = getattr(rules, rule)
    if rule == "surrender" and value and not rules.peek:
        return "early surrender"
    return value_in_words(rule, value)


def _cells(first: Table, other: Compared) -> Grid:
    grid = _differences(first, "Play differently")
    for (row, was, here), cells in groupby(other.cells, lambda c: (c.row, c.first, c.here)):
        labels = [card_label(cell.up_card) for cell in cells]
        up_cards = "anything" if len(labels) == len(UP_CARDS) else ", ".join(labels)
        hand = f"{row_words(row, other.table.rules)} against {up_cards}"
        grid.add_row(hand, *(cell_words(c).replace(" or ", " ") if c else "-" for c in (here, was)))
    return grid


def _verdict(found: Sequence[Compared]) -> str:
    cheapest = _least({one.table.name: one.cost_per_hour for one in found})
    fairest = _least({one.table.name: one.as_dealt for one in found})
    if len(cheapest) > 1:
        verdict = f"There is little to choose between {listed(cheapest, 'and')}."
    else:
        verdict = f"Sit at {cheapest[0]}: an hour there costs least."
    if set(fairest) & set(cheapest):
        return verdict
    return f"{verdict} If you bet the same wherever you sit, choose {listed(fairest)}."


def _least(costs: dict[str, Estimate]) -> list[str]:
    """The names that cannot be told apart from the least."""
    least = min(costs.values())
    return [
        name
        for name, cost in costs.items()
        if not Estimate(cost.value - least.value, hypot(cost.error, least.error)).sign_is_sure
    ]

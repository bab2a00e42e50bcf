"""Running `compare`, and laying it out as JSON or for people."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import Console
from rich.table import Table as Grid

from tui_blackjack.cli.reports.odds import literal_console
from tui_blackjack.cli.reports.plan import progress_bar, spelled_for
from tui_blackjack.rules import Rules
from tui_blackjack.sim import words
from tui_blackjack.sim.comparison import (
    Compared,
    compared,
    counters_advice,
    counters_outlook,
    flat_advice,
)
from tui_blackjack.sim.game import Run, game_of
from tui_blackjack.sim.outlook import Outlook
from tui_blackjack.sim.simulator import Simulator
from tui_blackjack.sim.tally import Tally
from tui_blackjack.sim.words import spoken
from tui_blackjack.strategy.basic import UP_CARDS
from tui_blackjack.strategy.counting.plan import NO_INDICES, Plan
from tui_blackjack.strategy.words import card_label, cell_words, row_words
from tui_blackjack.tables import Table
from tui_blackjack.tables.fields import FIELDS
from tui_blackjack.tables.words import value_in_words

Counted = Sequence[tuple[Plan, Outlook | None]]
"""Each table as a counter finds it. Empty for flat bets."""


def print_comparison(runs: Sequence[Run], *, counter: bool, as_json: bool, sentences: bool) -> None:
    plans = [run.plan for run in runs]
    flat = [game_of(Plan(plan.table, indices=NO_INDICES)) for plan in plans]
    tallies = _played(runs[0], [*flat, *map(game_of, plans)], quiet=sentences)
    found = [
        compared(plans[0].table, plan, tallies[game])
        for plan, game in zip(plans, flat, strict=True)
    ]
    counted = [(plan, counters_outlook(tallies[game_of(plan)], plan)) for plan in plans if counter]
    if as_json:
        tables = [*map(_as_json, found)]
        for table, (_, outlook) in zip(tables, counted, strict=False):
            table["counting"] = outlook and _counting_as_json(outlook)
        print(json.dumps({"rounds": runs[0].rounds, "tables": tables}))
    elif sentences:
        print(*_sentences(found, counted, runs[0].rounds), sep="\n")
    else:
        _show_comparison(found, counted, runs[0].rounds)


def _played(run: Run, games: Sequence[Plan], *, quiet: bool) -> dict[Plan, Tally]:
    tallies = dict.fromkeys(games, Tally())
    with Simulator() as simulator, progress_bar(quiet=quiet) as show_progress:
        for number, game in enumerate(tallies):
            for progress in simulator.follow(run._replace(plan=game)):
                tallies[game] = progress.tally
                done = (number + progress.share_done) / len(tallies)
                show_progress(done, f"Playing {game.table.name}")
    return tallies


def _counting_as_json(outlook: Outlook) -> dict[str, object]:
    return {
        "ramp": outlook.ramp.bets,
        "sit_out": outlook.ramp.sit_out,
        "win_per_hour": outlook.win_per_hour.value,
        "sd_per_hour": outlook.sd_per_hour.value,
        "n0": outlook.walk.n0,
        "score": 1_000_000 / outlook.walk.n0,
        "ruin": outlook.lifetime_ruin.value,
    }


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


def _show_comparison(found: Sequence[Compared], counted: Counted, rounds: int) -> None:
    console = literal_console()
    console.print(_edges(console, found))
    note = (
        "Off the top is exact, for perfect play. As dealt is for basic strategy, alone at the "
        f"table, over {words.rounds_in_words(rounds)}, ± one standard error. "
        f"An hour is {found[0].pace:,} rounds."
    )
    console.print(spelled_for(console, note), style="dim")
    first, *others = found
    for other in others:
        console.print(f"\n{other.table.name}, beside {first.table.name}", style="bold")
        console.print(_rules(first.table, other) if other.rules else "  The rules are the same.")
        console.print()
        console.print(_cells(first.table, other) if other.cells else "  Play the same chart.")
    if counted:
        console.print("\nFor a counter", style="bold")
        console.print(_counting(console, counted))
        for plan, outlook in counted:
            console.print(_bets(plan, outlook))
    console.print(f"\n{_advice(found, counted)}", style="bold")


def _sentences(found: Sequence[Compared], counted: Counted, rounds: int) -> Iterator[str]:
    first = found[0].table
    yield f"From {words.rounds_in_words(rounds)} a table. An hour is {found[0].pace:,} rounds."
    for one in found:
        name, rules = one.table.name, one.table.rules
        yield (
            f"At {name}, the house edge is {one.off_the_top:.3%} off the top, and as dealt to "
            f"basic strategy it is {spoken(str(one.as_dealt.percent(3)))}. An hour at the minimum "
            f"bet of {rules.min_bet:,} costs {spoken(str(one.cost_per_hour.written(2)))}."
        )
        for rule, *_, worth in one.rules:
            here, there = (_rule_in_words(rule, each) for each in (rules, first.rules))
            value = f" That is worth {worth:+z.3%} to you." if worth else ""
            yield f"{FIELDS[rule].label}: {here} at {name}, but {there} at {first.name}.{value}"
        for hand, here, there in _plays(one):
            yield f"With {hand}: {here}." + (f" At {first.name}: {there}." if there else "")
    for plan, outlook in counted:
        yield _bets(plan, outlook)
        if outlook:
            yield f"From {plan.trip.bankroll:,} chips, that wins {words.prospects(outlook)}."
    yield _advice(found, counted)


def _advice(found: Sequence[Compared], counted: Counted) -> str:
    if not counted:
        return f"{flat_advice(found)} For a counter, give --bankroll."
    return counters_advice({plan.table.name: outlook for plan, outlook in counted})


def _bets(plan: Plan, outlook: Outlook | None) -> str:
    if not outlook:
        return f"At {plan.table.name}, no bets were found that beat the game."
    return f"At {plan.table.name}, bet {outlook.ramp.words}."


def _counting(console: Console, counted: Counted) -> Grid:
    grid = Grid(box=None, pad_edge=False)
    grid.add_column("Table", overflow="fold")
    for heading in ("Bankroll", "Average\nhour", "Usual\nswing", "Broke in the\nlong run", "Score"):
        grid.add_column(heading, justify="right", no_wrap=True)
    for plan, outlook in counted:
        figures = ["-"] * 4
        if outlook:
            figures = [
                str(outlook.win_per_hour.written(2, signed=True)),
                outlook.sd_per_hour.written(1).value,
                str(words.long_run_risk(outlook)),
                outlook.score.roughly,
            ]
        cells = (spelled_for(console, figure) for figure in figures)
        grid.add_row(plan.table.name, f"{plan.trip.bankroll:,}", *cells)
    return grid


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
    for hand, here, there in _plays(other):
        grid.add_row(hand, here, there or "-")
    return grid


def _plays(other: Compared) -> Iterator[tuple[str, str, str]]:
    """A hand, its play here, and its play at the first table if that chart has the row."""
    for (row, was, now), cells in groupby(other.cells, lambda c: (c.row, c.first, c.here)):
        labels = [card_label(cell.up_card) for cell in cells]
        up_cards = "anything" if len(labels) == len(UP_CARDS) else ", ".join(labels)
        here, there = (cell_words(cell).replace(" or ", " ") if cell else "" for cell in (now, was))
        yield f"{row_words(row, other.table.rules)} against {up_cards}", here, there

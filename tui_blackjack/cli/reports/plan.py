"""Running `plan`, and laying it out as JSON or for people."""

import json
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn
from rich.table import Table as Grid
from rich.text import Text

from tui_blackjack.base.streams import is_terminal
from tui_blackjack.cli.reports.odds import report_console
from tui_blackjack.sim import wording
from tui_blackjack.sim.game import Run
from tui_blackjack.sim.outlook import PERCENTILES, Outlook
from tui_blackjack.sim.simulator import STARTING, Simulator
from tui_blackjack.sim.suggestion import Suggestion, suggest
from tui_blackjack.sim.tally import COUNTS
from tui_blackjack.sim.wording import Figure, rounds_in_words, verdict
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.tables import Table


def print_plan(run: Run, *, as_json: bool) -> None:
    table, ramp, trip = run.plan.table, run.plan.ramp, run.plan.trip

    def report(outlook: Outlook) -> None:
        suggestion = suggest(outlook.tally, table.rules, trip, ramp.sit_out)
        if as_json:
            print(json.dumps(_as_json(table, outlook, suggestion)))
        else:
            show_plan(run.plan, outlook, suggestion)

    outlook = None
    try:
        with Simulator() as simulator, progress_bar() as show_progress:
            for progress in simulator.follow(run):
                outlook = Outlook(progress.tally, ramp, trip)
                hour = outlook.win_per_hour.written(2, signed=True)
                played = rounds_in_words(progress.tally.rounds)
                show_progress(progress.share_done, f"{played}: {hour} an hour")
    except KeyboardInterrupt:
        if outlook and not as_json:
            report(outlook)  # What has been played so far is still worth having.
        raise
    assert outlook
    report(outlook)


def _as_json(table: Table, outlook: Outlook, suggestion: Suggestion) -> dict[str, object]:
    tally, walk = outlook.tally, outlook.walk
    wins = math.isfinite(walk.n0) and walk.sd > 0
    return {
        "rounds": tally.rounds,
        "by_count": [
            {
                "count": count,
                "share": sums.rounds / tally.rounds,
                "edge": sums.edge.value,
                "sd": sums.sd,
                "error": sums.edge.error,
                "bet": outlook.ramp.bet(count),
            }
            for count, sums in zip(COUNTS, tally.by_count, strict=True)
        ],
        "win_per_round": walk.win,
        "error_per_round": outlook.win_per_round.error,
        "sd_per_round": walk.sd,
        "average_bet": outlook.average_bet.value,
        "win_per_hour": outlook.win_per_hour.value,
        "sd_per_hour": outlook.sd_per_hour.value,
        "n0": walk.n0 if wins else None,
        "score": 1_000_000 / walk.n0 if wins else None,
        "ruin": {"lifetime": outlook.lifetime_ruin.value, "trip": outlook.trip_ruin.value},
        "bankroll_for_5_percent": walk.safe_bankroll(0.05) if wins else None,
        "trip": {
            "ahead": outlook.chance_ahead.value,
            **{name: outlook.trip_result(share).value for name, share in PERCENTILES.items()},
        },
        "suggested_ramp": suggestion.ramp.bets if suggestion.ramp else None,
        "suggested_ramp_reason": suggestion.reason or None,
        "verdict": verdict(outlook, table.rules),
    }


_LOWEST, _HIGHEST = -3, 6
"""The counts that always have a row to themselves lie between these."""


def show_plan(plan: Plan, outlook: Outlook, suggestion: Suggestion) -> None:
    console, trip = report_console(plan.table), outlook.trip
    console.print(f"{wording.play_in_words(plan)}; {wording.dealt_in_words(plan.table.rules)}.")
    console.print(f"True count: {plan.counting.method}")
    console.print()
    console.print(_by_count(console, outlook))
    console.print()
    console.print(
        f"A bankroll of {trip.bankroll:,}, and a trip of {wording.hours_in_words(trip)} "
        f"at {trip.pace:,} rounds an hour:"
    )
    console.print(_figures(console, outlook))
    console.print(
        spelled_for(
            console,
            f"From {wording.rounds_in_words(outlook.tally.rounds)}. "
            "± is one standard error, where that is enough to show.",
        ),
        style="dim",
    )
    if outlook.chances_are_rough:
        console.print("The chances are rough for so short a trip or so small a bankroll.")
    console.print()
    console.print(_suggested(console, outlook, suggestion))
    console.print(wording.verdict(outlook, plan.table.rules), style="bold")


def spelled_for(console: Console, text: str) -> str:
    return text.replace("±", "+/-") if console.options.ascii_only else text


def _by_count(console: Console, outlook: Outlook) -> Grid:
    tally, ramp = outlook.tally, outlook.ramp
    grid = Grid(box=None, padding=(0, 0, 0, 1), pad_edge=False)
    for heading in ("True count", "  How often", "", "  Your edge", "", "    Bet"):
        grid.add_column(heading, justify="right" if heading else "left", style=_style(heading))
    sit_out = _LOWEST if ramp.sit_out is None else ramp.sit_out
    lowest, highest = min(_LOWEST, sit_out), max(_HIGHEST, sit_out + 1, len(ramp.bets) - 1)
    for counts in wording.count_groups(lowest, highest):
        if (sums := tally.at(counts)).rounds:
            share, share_error = tally.share(counts).percent(1)
            edge, edge_error = sums.edge.percent(2, signed=True)
            bet = ramp.bet(counts[0])
            grid.add_row(
                wording.counts_label(counts),
                share,
                spelled_for(console, share_error),
                Text(edge, "green" if sums.nets > 0 else "red"),
                spelled_for(console, edge_error),
                f"{bet:,}" if bet else "sit out",
            )
    return grid


def _style(heading: str) -> str:
    return "" if heading else "dim"


def _figures(console: Console, outlook: Outlook) -> Grid:
    def trip(label: str, percentile: str) -> Figure:
        return Figure(label, *outlook.trip_result(PERCENTILES[percentile]).written(0, signed=True))

    hour, swing, *risks = wording.figures(outlook)
    grid = Grid.grid(padding=(0, 0, 0, 1))
    grid.add_column(min_width=24)
    grid.add_column(justify="right")
    grid.add_column(style="dim")
    for label, value, error in (
        Figure("Average bet", *outlook.average_bet.written(1)),
        hour,
        swing,
        trip("Average trip", "median"),
        trip("A bad trip, 1 in 20", "low"),
        trip("A good trip, 1 in 20", "high"),
        *risks,
    ):
        grid.add_row(f"  {label}", value, spelled_for(console, error))
    return grid


def _suggested(console: Console, outlook: Outlook, suggestion: Suggestion) -> str:
    if not suggestion.ramp:
        return suggestion.reason
    hour = Outlook(outlook.tally, suggestion.ramp, outlook.trip).win_per_hour.written(2)
    return spelled_for(
        console,
        f"Suggested: --ramp {suggestion.ramp.text}\n"
        f"It wins {hour} an hour, with a long-run risk of {outlook.trip.risk:.0%} or less.",
    )


@contextmanager
def progress_bar() -> Iterator[Callable[[float, str], None]]:
    """Gives a function that takes the share done, and words to go beside the bar."""
    columns = BarColumn(bar_width=16), TextColumn("{task.description}", markup=False)
    console = Console(stderr=True)
    hidden = not (is_terminal(sys.stderr) and console.is_interactive)
    with Progress(*columns, console=console, transient=True, disable=hidden) as bar:
        task = bar.add_task(STARTING, total=None)
        yield lambda share, words: bar.update(task, total=1, completed=share, description=words)

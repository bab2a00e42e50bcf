"""Time the odds in CPU time, with cold caches: six-deck decisions, edges and charts."""

import argparse
import importlib
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time

from benchmarks.timing import compile_like_an_install
from tests.odds.plain_recursion import Recursion
from tests.terminal import PROGRAM
from tui_blackjack import engine
from tui_blackjack.base.money import CHIP
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.view import Seat
from tui_blackjack.odds import hand_odds, house_edge
from tui_blackjack.rules import full_shoe, without
from tui_blackjack.strategy.chart import strategy_chart
from tui_blackjack.tables import load_table, with_rules

BASELINE_DECISIONS = 30


def clear_caches():
    for name, module in list(sys.modules.items()):
        if name.startswith(("tui_blackjack.odds", "tui_blackjack.strategy")):
            for member in vars(module).values():
                if hasattr(member, "cache_clear"):
                    member.cache_clear()


def milliseconds(work, *arguments, cold=True):
    if cold:
        clear_caches()
    started = time.process_time()
    work(*arguments)
    return (time.process_time() - started) * 1000


def odds_of(rules, hand, up_card, unseen, hands):
    return hand_odds(rules, hand, up_card, unseen, hands=hands)


def real_decisions(table, count):
    """The positions that one seat meets, playing best through shoe after shoe."""
    state = engine.new_game(table, [Seat("Ann", 10**9 * CHIP)], seed=1)
    positions = []
    while len(positions) < count:
        view = state.view
        if view.phase == "play":
            hand, hands = tuple(view.hand_to_act.values), len(view.seat_to_act.hands)
            positions.append((view.rules, hand, view.dealer_values[0], view.unseen, hands))
            command = Command(odds_of(*positions[-1]).best)
        else:
            command = Command("bet", 10 * CHIP) if view.phase == "bet" else Command("decline")
        state, _ = engine.decide(state, command)
    return positions


def every_pair(rules):
    return [
        (rules, (card, card), up_card, without(full_shoe(rules.decks), (card, card, up_card)), 1)
        for card in range(1, 11)
        for up_card in range(1, 11)
    ]


def report_decisions(label, positions, *, cold):
    times = sorted(milliseconds(odds_of, *position, cold=cold) for position in positions)
    print(
        f"{label}: median {statistics.median(times):.2f} ms, "
        f"99th percentile {times[len(times) * 99 // 100 - 1]:.1f} ms, worst {times[-1]:.1f} ms"
    )


def report_baseline(positions):
    def by_recursion(rules, hand, up_card, unseen, hands):
        plain = Recursion(rules, up_card)
        for play in plain.legal(hand, hands):
            plain.value(play, hand, unseen, hands)

    # Small hands and pairs are the slowest by recursion, so leaving them out flatters it.
    sample = [position for position in positions if sum(position[1]) >= 12][:BASELINE_DECISIONS]
    sample = [position for position in sample if len(set(position[1])) > 1]
    ours = sum(milliseconds(odds_of, *position) for position in sample)
    theirs = sum(milliseconds(by_recursion, *position) for position in sample)
    print(
        f"{len(sample)} unpaired hands of hard 12 or more: {ours:.0f} ms cold, "
        f"plain recursion {theirs:.0f} ms, ratio {theirs / ours:.0f}"
    )


def report_second_runs():
    """Whole launches by the clock, with an empty cache folder and then with what that left."""

    def seconds(command, folder):
        started = time.perf_counter()
        environment = os.environ | {"TUI_BLACKJACK_CACHE": folder}
        subprocess.run(
            [*PROGRAM, *command.split()], env=environment, check=True, capture_output=True
        )
        return time.perf_counter() - started

    compile_like_an_install()
    for command in ("chart --table strip --indices 18", "edge --table strip"):
        runs = []
        for _ in range(3):
            with tempfile.TemporaryDirectory() as folder:
                runs.append([seconds(command, folder) for _ in range(2)])
        first, second = map(statistics.median, zip(*runs, strict=True))
        print(f"{command}: {first:.2f} s, then {second:.2f} s, ratio {second / first:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=2000)
    parser.add_argument("--launches", action="store_true", help="time the cache on disk instead")
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if options.launches:
        report_second_runs()
        return
    os.environ["TUI_BLACKJACK_CACHE"] = os.devnull
    print(f"importing numpy, once: {milliseconds(importlib.import_module, 'numpy'):.0f} ms")

    strip = load_table("strip")
    positions = real_decisions(strip, options.decisions)
    report_decisions(f"{len(positions):,} decisions at strip, cold", positions, cold=True)
    report_decisions("the same, caches kept", positions, cold=False)
    report_decisions("every pair against every up card, cold", every_pair(strip.rules), cold=True)

    charlies = {f"strip, {n}-card Charlie": with_rules(strip, {"charlie": n}) for n in (5, 7)}
    for name, table in charlies.items():
        decisions = real_decisions(table, options.decisions // 2)
        report_decisions(f"{len(decisions):,} decisions at {name}, cold", decisions, cold=True)

    tables = {
        name: with_rules(load_table(name), {"decks": 6}, any_decks=True)
        for name in ("classic", "strip", "european", "macau")
    }
    for name, table in (tables | charlies).items():
        edge, chart = (
            statistics.median(milliseconds(work, table.rules) for _ in range(3))
            for work in (house_edge, strategy_chart)
        )
        print(f"{name}, six decks, cold: edge {edge:.0f} ms, chart {chart:.0f} ms")

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e6 / 1024):.0f} MB")
    report_baseline(positions)


if __name__ == "__main__":
    main()

"""An empty save against 10,000 and 100,000 rounds of four people, with every decision graded."""

import argparse
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from statistics import median

import psutil

from benchmarks import timing
from tests.terminal import PROGRAM
from tui_blackjack.game.session import Session
from tui_blackjack.store import coach_records
from tui_blackjack.store.database import Database

LAUNCHES, KEYS, ROUNDS_PLAYED = 10, 50, 500
# For each table that grows with the rounds, its columns that count them.
_GROWING = {
    "rounds": ("id", "number"),
    "history": ("round_id",),
    "decisions": ("round_id",),
    "winnings": ("round_id",),
}


def play_rounds(path):
    with closing(Database.open(path)) as db, db.transaction():
        session = Session(db)
        while session.view.round <= ROUNDS_PLAYED:
            session.play(timing.simple_command(session.view))
        # Stand-in grades of the real size: working out the odds would take minutes.
        db.run("UPDATE decisions SET best = played, cost_hundredths = 0, is_mistake = 0")
        coach_records.record_edge(db, 1, 0)
    return path


def repeat_rounds(path, rounds):
    """The rounds that were played, over and over: playing them all would take ten minutes."""
    with closing(Database.open(path)) as db, db.transaction():
        db.run("UPDATE rounds SET id = ?1, number = ?1 WHERE ended_at IS NULL", rounds + 1)
        for table, counters in _GROWING.items():
            columns = [
                f"{name} + ?" if name in counters else "NULL" if name == "id" else name
                for (name,) in db.rows("SELECT name FROM pragma_table_info(?)", table)
            ]
            db.run_many(
                f"INSERT INTO {table} SELECT {', '.join(columns)} FROM {table} "
                f"WHERE {counters[0]} <= {ROUNDS_PLAYED}",
                [[shift] * len(counters) for shift in range(ROUNDS_PLAYED, rounds, ROUNDS_PLAYED)],
            )
    return path


def unsearched(path):
    """As just after an upgrade: its feats are still to be found, while the table is played."""
    with closing(Database.open(path)) as db, db.transaction():
        db.run("DELETE FROM feats")
        db.run("INSERT INTO feat_search SELECT max(id) FROM history")
    return path


def search_seconds(path, folder):
    with closing(Database.open(unsearched(shutil.copyfile(path, folder / "search.db")))) as db:
        session, began = Session(db), time.perf_counter()
        session.feats.finish_search()
        return time.perf_counter() - began


def export_peak(path):
    command = [*PROGRAM, "history", "--csv", "--db", path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as export:
        process, peak = psutil.Process(export.pid), 0
        while export.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
    return peak / 1e6


def main(folder, sizes):
    played = play_rounds(timing.new_save(folder / "played.db"))
    saves = {0: timing.new_save(folder / "0.db")} | {
        rounds: repeat_rounds(shutil.copyfile(played, folder / f"{rounds}.db"), rounds)
        for rounds in sizes
    }
    saves[-sizes[-1]] = unsearched(shutil.copyfile(saves[sizes[-1]], folder / "older.db"))
    os.sync()
    launches = {rounds: [] for rounds in saves}
    for _ in range(LAUNCHES):
        for rounds, save in saves.items():
            launches[rounds].append(timing.launch_time(timing.play_command(save), "Player 4"))
    keys = {rounds: [] for rounds in saves}
    with ExitStack() as running:
        players = {n: running.enter_context(timing.at_the_table(s)) for n, s in saves.items()}
        os.sync()
        for _ in range(KEYS):  # They take turns, so that a busy moment slows them alike.
            for rounds, player in players.items():
                keys[rounds] += player.key_times(1)
    for rounds, save in saves.items():
        launch, key = (median(times[rounds]) for times in (launches, keys))
        figures = (
            f"launch {launch:.0f} ms ({launch / median(launches[0]):.2f}x), "
            f"key {key:.1f} ms ({key / median(keys[0]):.2f}x)"
        )
        if rounds < 0:
            print(f"{-rounds:,} rounds, while their feats are found: {figures}")
            continue
        with timing.at_the_table(save) as player:
            board = timing.timed_key(player.terminal, "w", "Standings")
            timing.timed_key(player.terminal, "\x1b", " left")
            timing.timed_key(player.terminal, "m", "Back to the table")
            timing.timed_key(player.terminal, "l", "Game night")
            tour = timing.timed_key(player.terminal, "t", "The Corner Club")
        size = f", {save.stat().st_size / rounds:,.0f} bytes a round" if rounds else ""
        search = f", finding feats {search_seconds(save, folder):.2f} s" if rounds else ""
        print(
            f"{rounds:,} rounds: {figures}, board {board:.0f} ms, tour {tour:.0f} ms, "
            f"export {export_peak(save):.1f} MB{search}{size}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    about = f"multiples of {ROUNDS_PLAYED}"
    parser.add_argument("--rounds", nargs="+", type=int, default=[10_000, 100_000], help=about)
    timing.compile_like_an_install()
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), parser.parse_args().rounds)

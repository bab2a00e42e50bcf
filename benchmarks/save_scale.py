"""An empty save against 10,000 and 100,000 rounds of four people, with every decision graded."""

import argparse
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import closing, suppress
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
    os.sync()
    launches = {rounds: [] for rounds in saves}
    for _ in range(LAUNCHES):
        for rounds, save in saves.items():
            launches[rounds].append(timing.launch_time(timing.play_command(save), "Player 4"))
    empty = None
    for rounds, save in saves.items():
        with timing.at_the_table(save) as player:
            os.sync()
            figures = median(launches[rounds]), median(player.key_times(KEYS))
            board = timing.timed_key(player.terminal, "w", "Blackjacks")
            timing.timed_key(player.terminal, "\x1b", " left")
            timing.timed_key(player.terminal, "m", "Back to the table")
            timing.timed_key(player.terminal, "l", "Game night")
            tour = timing.timed_key(player.terminal, "t", "The Corner Club")
        empty = empty or figures
        size = f", {save.stat().st_size / rounds:,.0f} bytes a round" if rounds else ""
        print(
            f"{rounds:,} rounds: launch {figures[0]:.0f} ms ({figures[0] / empty[0]:.2f}x), "
            f"key {figures[1]:.1f} ms ({figures[1] / empty[1]:.2f}x), board {board:.0f} ms, "
            f"tour {tour:.0f} ms, export {export_peak(save):.1f} MB{size}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    about = f"multiples of {ROUNDS_PLAYED}"
    parser.add_argument("--rounds", nargs="+", type=int, default=[10_000, 100_000], help=about)
    timing.compile_like_an_install()
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), parser.parse_args().rounds)

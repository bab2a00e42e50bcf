"""One command, saved as it is today and with release 1.0's write-ahead log, on the same disk."""

import argparse
import sqlite3
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks import timing
from tui_blackjack.game.session import Session
from tui_blackjack.store.database import Database

COMMANDS = 500
LOG = "write-ahead log"


def with_a_log(path):
    connection = sqlite3.connect(path, isolation_level=None)
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
    )
    return Database(path, connection)


def main(folder):
    """They take turns, so that a busy moment of the machine slows them alike."""
    with (
        closing(with_a_log(timing.new_save(folder / "log.db"))) as logged,
        closing(Database.open(timing.new_save(folder / "journal.db"))) as journalled,
        closing(Database.open(timing.new_save(folder / "hasty.db"))) as hasty,
    ):
        hasty.rows("PRAGMA synchronous = NORMAL")
        sessions = {
            LOG: Session(logged),
            "rollback journal, NORMAL": Session(hasty),
            "rollback journal, FULL": Session(journalled),
        }
        times = defaultdict(list)
        for _ in range(COMMANDS):
            for name, session in sessions.items():
                command = timing.simple_command(session.view)
                time.sleep(0.005)
                began = time.perf_counter()
                session.play(command)
                times[name].append((time.perf_counter() - began) * 1000)
    for name, taken in times.items():
        print(f"{name}: {median(taken):.2f} ms, {median(taken) / median(times[LOG]):.2f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", help="a folder on the disk to measure")
    with tempfile.TemporaryDirectory(dir=parser.parse_args().folder) as scratch:
        main(Path(scratch))

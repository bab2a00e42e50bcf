"""Upgrading a save of each release: ten times the rounds may take at most 15 times as long."""

import argparse
import shutil
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from tests.released.enlarged import enlarged
from tui_blackjack.game.session import Session
from tui_blackjack.store.database import Database

RELEASES, RUNS, MOST_RATIO = ("1.0", "1.1", "1.2"), 5, 15


def seconds_to_upgrade(original):
    """With the copy that is kept, and the upgraded file put in its place."""
    with tempfile.TemporaryDirectory() as folder:
        save, start = shutil.copy(original, folder), time.perf_counter()
        with closing(Database.open(Path(save))) as db:
            Session(db)
            assert db.upgrade_news(in_full=True)
        return time.perf_counter() - start


def main(folder, rounds):
    ratios = []
    for release in RELEASES:
        saves = [enlarged(release, folder / f"{release}-{n}.db", n) for n in (rounds, 10 * rounds)]
        small, large = (median(seconds_to_upgrade(save) for _ in range(RUNS)) for save in saves)
        ratios.append(large / small)
        print(
            f"from {release}: {rounds:,} rounds in {small:.2f} s, "
            f"{10 * rounds:,} in {large:.2f} s, {ratios[-1]:.1f} times as long"
        )
    return max(ratios) <= MOST_RATIO


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10_000, help="in the smaller save")
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch), parser.parse_args().rounds) else 1)

"""Whether a write-ahead log that release 1.0 left behind was written for the save beside it.

The save may have been replaced since, and nothing in a log names its database. So the log is tried
on a copy, a transaction at a time, to see whether its rounds follow on from the save's.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from tui_blackjack.store.file.files import LOG, beside, connect
from tui_blackjack.store.file.problems import DAMAGED, problem_with

_LOG_HEADER, _FRAME_HEADER = 32, 24
# A save that was written after its log has been restored, unless both were just copied together.
_SECONDS_TO_COPY_BOTH = 10
# One command adds at most two rounds: it settles one, and starts a new game.
_NEWEST_ROUNDS = (
    "SELECT rounds.id, started_at || opening, events FROM rounds "
    "LEFT JOIN games ON games.id = game_id ORDER BY rounds.id DESC LIMIT 3"
)


class _Round(NamedTuple):
    id: int
    beginning: str
    events: str


def log_belongs(log: Path, save: Path) -> bool:
    if save.stat().st_mtime > log.stat().st_mtime + _SECONDS_TO_COPY_BOTH:
        return False
    with TemporaryDirectory() as folder:
        trial = shutil.copyfile(save, Path(folder, "trial"))
        if not _is_sound(trial):
            return True  # Killed while the log was being written into it: only the log can mend it.
        saved = _newest_rounds(trial)
        logged = _after_each_transaction(trial, log.read_bytes())
        first = next((rounds for rounds in logged if rounds != saved), saved)
        # The save is at the log's start, or else part of the log has been written into it.
        if not _is_one_command_on(saved, first) and saved not in logged:
            return False
        shutil.copyfile(log, beside(trial, LOG))
        return _is_sound(trial)


def _after_each_transaction(trial: Path, log: bytes) -> Iterator[list[_Round] | None]:
    frame_size = _FRAME_HEADER + int.from_bytes(log[8:12])
    for start in range(_LOG_HEADER, len(log), frame_size):
        if any(log[start + 4 : start + 8]):  # Set only in a transaction's last frame.
            beside(trial, LOG).write_bytes(log[: start + frame_size])
            yield _newest_rounds(trial)


def _is_one_command_on(before: list[_Round] | None, after: list[_Round] | None) -> bool:
    if before is None or after is None:
        return False
    if not before:
        return all(later.id == 1 and not later.events for later in after)
    last = before[0]
    since = "".join(later.events for later in after if later.id > last.id).splitlines()
    # Leaving a game is the one command that goes on into the next round, to return riding chips.
    return all(event.startswith("chips_returned") for event in since) and any(
        (later.id, later.beginning) == (last.id, last.beginning)
        and later.events.startswith(last.events)
        for later in after
    )


def _newest_rounds(trial: Path) -> list[_Round] | None:
    rows = _rows(trial, _NEWEST_ROUNDS)
    return None if rows is None else [_Round(*row) for row in rows]


def _is_sound(trial: Path) -> bool:
    pages_are_sound = _rows(trial, "PRAGMA integrity_check") == [("ok",)]
    return pages_are_sound and _rows(trial, "PRAGMA foreign_key_check") == []


def _rows(trial: Path, sql: str) -> list[Any] | None:
    """None when the pages make no sense together. Reading alone leaves the log unapplied."""
    try:
        with closing(connect(trial, read_only=True)) as connection:
            return connection.execute(sql).fetchall()
    except sqlite3.DatabaseError as error:
        if problem_with(error) != DAMAGED:
            raise
        return None

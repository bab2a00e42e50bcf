"""A private copy of a save, mended and upgraded. Every byte of the original is left alone."""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from tui_blackjack.store.file import formats, problems
from tui_blackjack.store.file.files import (
    JOURNAL,
    LOG,
    beside,
    checked_version,
    connect,
    copy_pages,
    read_header,
)
from tui_blackjack.store.file.problems import DAMAGED, problem_with
from tui_blackjack.store.file.stamp import journal_belongs


class Original(NamedTuple):
    version: int
    applied: Sequence[str] = ()
    """The endings of the side files that mended it."""


def take_snapshot(path: Path, into: sqlite3.Connection) -> Original:
    """A missing save reads as empty."""
    header, real, applied = read_header(path), path.resolve(), []
    if header is None:
        formats.upgrade(into, 0)
        return Original(formats.VERSION)
    if header.uses_log or beside(real, LOG).exists() or not _copy_if_at_rest(real, into):
        journal, log = beside(real, JOURNAL), beside(real, LOG)
        if header.uses_log and log.exists() and _log_belongs(log, real):
            applied.append(LOG)
        if not header.uses_log and journal.exists() and journal_belongs(journal, real):
            applied.append(JOURNAL)
        _copy_mended(real, applied, into)
    if (version := checked_version(into, path)) < formats.VERSION:
        try:
            formats.upgrade(into, version)
        except sqlite3.IntegrityError as error:
            raise problems.SaveError(path, problems.DAMAGED) from error
    return Original(version, applied)


def _copy_if_at_rest(save: Path, into: sqlite3.Connection) -> bool:
    """Between two commands of a running game. False if a killed one left a journal."""
    with closing(connect(save, read_only=True)) as source:
        try:
            # The backup would wait for the lock for ever, where a query gives up.
            source.executescript("BEGIN; PRAGMA schema_version")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise
            return False
        copy_pages(source, into)
    return True


def _copy_mended(save: Path, side_files: list[str], into: sqlite3.Connection) -> None:
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        for ending in ("", *side_files):
            shutil.copyfile(beside(save, ending), beside(copy, ending))
        with closing(connect(copy)) as source:
            source.execute("PRAGMA journal_mode = DELETE")
            copy_pages(source, into)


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


def _log_belongs(log: Path, save: Path) -> bool:
    """Whether a write-ahead log that release 1.0 left behind was written for the save beside it.

    The save may have been replaced since, and nothing in a log names its database. So the log is
    tried on a copy, a transaction at a time, to see whether its rounds follow on from the save's.
    """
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

"""Opening the save file safely, and the transactions that change it."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Self

from tui_blackjack.store import problems, schema
from tui_blackjack.store.problems import SaveError, explained

# Checking every page takes time in proportion to the file, so large files are checked as read.
_LARGEST_FULLY_CHECKED = 2 * 1024 * 1024


class Database:
    """An open save. Every failure of the file surfaces as a SaveError."""

    def __init__(self, connection: sqlite3.Connection, path: Path | None, held: ExitStack) -> None:
        self.path = path
        self._connection = connection
        self._held = held

    @classmethod
    def scratch(cls) -> Self:
        """An empty save for a practice game, which SQLite deletes on closing."""
        held = ExitStack()
        connection = held.enter_context(_connect(""))
        schema.upgrade(connection, 0)
        return cls(connection, None, held)

    @classmethod
    def open(cls, path: Path) -> Self:
        """Open a save to play, creating or upgrading it. One program at a time may do so."""
        with explained(path), ExitStack() as held:
            # SQLite would open it anyway, and leave read-only side files that block it later.
            if _is_save(path) and not os.access(path, os.W_OK):
                raise SaveError(path, problems.READ_ONLY)
            real = path.resolve()
            real.parent.mkdir(parents=True, exist_ok=True)
            # A lock taken through SQLite works on every system and ends with its process.
            lock = held.enter_context(_connect(f"{real}.lock", timeout=0))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            if not _is_save(path):
                _create(real)
            connection = held.enter_context(_connect(str(real)))
            # Play touches only the newest pages, so a larger cache would just fill with old rounds.
            connection.executescript("PRAGMA cache_size = -256; PRAGMA synchronous = FULL")
            if (version := _checked_version(connection, path)) < schema.VERSION:
                schema.upgrade(connection, version)
            return cls(connection, path, held.pop_all())

    @classmethod
    def open_to_read(cls, path: Path) -> Self:
        """Open a save beside a running game, never changing it. A missing file reads as empty."""
        with explained(path), ExitStack() as held:
            if not _is_save(path):
                return cls.scratch()
            connection = held.enter_context(_connect(str(path.resolve())))
            connection.execute("PRAGMA query_only = ON")
            if (version := _checked_version(connection, path)) < schema.VERSION:
                copy = held.enter_context(_connect(""))
                connection.backup(copy)
                schema.upgrade(connection := copy, version)
            return cls(connection, path, held.pop_all())

    def close(self) -> None:
        self._held.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One begun inside another is part of the outer one."""
        if self._connection.in_transaction:
            yield
            return
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        finally:
            self._connection.rollback()

    def run(self, sql: str, *values: object) -> None:
        with explained(self.path):
            self._connection.execute(sql, values)

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with explained(self.path):
            self._connection.executemany(sql, rows)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return list(self.stream(sql, *values))

    def stream(self, sql: str, *values: object) -> Iterator[Any]:
        with explained(self.path):
            # Not the cursor itself: an abandoned generator would close it, maybe after the file.
            yield from iter(self._connection.execute(sql, values).fetchone, None)

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None when there is no row."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None


def _connect(name: str, timeout: float = 2) -> closing[sqlite3.Connection]:
    connection = sqlite3.connect(name, timeout=timeout, isolation_level=None)
    connection.execute("PRAGMA foreign_keys = ON")
    return closing(connection)


def _is_save(path: Path) -> bool:
    """False when there is no file yet. Reads the header alone: SQLite could alter the file."""
    if not path.exists():
        return False
    with path.open("rb") as file:
        header = file.read(100)
    if not header:
        return False
    if len(header) < 100 or not header.startswith(b"SQLite format 3\0"):
        raise SaveError(path, problems.NOT_A_SAVE)
    if int.from_bytes(header[68:72]) != schema.APPLICATION_ID:
        raise SaveError(path, problems.FOREIGN)
    if int.from_bytes(header[60:64]) > schema.VERSION:
        raise SaveError(path, problems.NEWER)
    return True


def _create(path: Path) -> None:
    """Built under another name and then renamed, so that a kill leaves no half-made save."""
    draft = path.with_name(f"{path.name}.new-{os.getpid()}")
    try:
        with _connect(str(draft)) as connection:
            connection.execute("PRAGMA journal_mode = MEMORY")
            schema.upgrade(connection, 0)
            connection.execute("PRAGMA journal_mode = WAL")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _checked_version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > schema.VERSION:
        raise SaveError(path, problems.NEWER)
    small = path.stat().st_size <= _LARGEST_FULLY_CHECKED
    check = "PRAGMA quick_check" if small else "PRAGMA quick_check(players)"
    if version < 1 or connection.execute(check).fetchone()[0] != "ok":
        raise SaveError(path, problems.DAMAGED)
    return version

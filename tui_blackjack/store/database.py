"""An open save, and the transactions that change it."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self

from tui_blackjack.base.text import printable
from tui_blackjack.store.file import formats
from tui_blackjack.store.file.files import connect
from tui_blackjack.store.file.problems import explained, in_temporary_folder
from tui_blackjack.store.file.save_file import SaveFile, committed
from tui_blackjack.store.file.snapshot import take_snapshot


class Database:
    """Every failure of the file surfaces as a SaveError."""

    def __init__(self, path: Path | None, storage: SaveFile | sqlite3.Connection) -> None:
        """A bare connection is to a private database, which is gone on closing."""
        self.path = path
        self._storage = storage

    @classmethod
    def scratch(cls) -> Self:
        """An empty save for a practice game."""
        formats.upgrade(connection := connect(None), 0)
        return cls(None, connection)

    @classmethod
    def open(cls, path: Path) -> Self:
        """Open a save to play, creating it if need be. One program at a time may do so."""
        with explained(path), ExitStack() as on_failure:
            on_failure.callback((file := SaveFile(path)).close)
            file.open()
            on_failure.pop_all()
        return cls(path, file)

    @classmethod
    def open_to_read(cls, path: Path) -> Self:
        """A copy of the save as it stands, even beside a running game. A missing one is empty."""
        with explained(path), in_temporary_folder(path), ExitStack() as on_failure:
            on_failure.callback((connection := connect(None)).close)
            take_snapshot(path, connection)
            on_failure.pop_all()
        return cls(path, connection)

    def upgrade_news(self, *, in_full: bool) -> str:
        """Empty unless an upgrade has taken the save's place since it was opened."""
        if not (isinstance(self._storage, SaveFile) and (kept := self._storage.kept_as)):
            return ""
        return f"Your save is upgraded. The old one is {printable(kept if in_full else kept.name)}."

    def close(self) -> None:
        self._storage.close()

    def ensure_saved(self) -> None:
        """When this returns, a save that was opened to play is on disk, whole and up to date."""
        if isinstance(self._storage, SaveFile):
            with explained(self.path):
                self._storage.ensure_saved()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One begun inside another is part of the outer one."""
        with explained(self.path):
            if self._connection.in_transaction:
                yield
            elif isinstance(self._storage, SaveFile):
                with self._storage.transaction():
                    yield
            else:
                with committed(self._storage):
                    yield

    def run(self, sql: str, *values: object) -> None:
        with self.transaction():
            self._connection.execute(sql, values)

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self._connection.executemany(sql, rows)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return list(self.stream(sql, *values))

    def stream(self, sql: str, *values: object) -> Iterator[Any]:
        with explained(self.path):
            if isinstance(self._storage, SaveFile) and not self._connection.in_transaction:
                self._storage.refuse_if_replaced()
            # Not the cursor itself: an abandoned generator would close it, maybe after the file.
            yield from iter(self._connection.execute(sql, values).fetchone, None)

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None when there is no row."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    @property
    def _connection(self) -> sqlite3.Connection:
        return self._storage.connection if isinstance(self._storage, SaveFile) else self._storage

"""What can go wrong with a save file, said so that a person knows what to do next."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import printable

_ELSEWHERE = "choose another file with --db"
IN_USE = f"is in use by another program or copy of tui-blackjack. Close that, or {_ELSEWHERE}."
DAMAGED = f"is damaged, and was left as it is. Restore a backup, move it aside, or {_ELSEWHERE}."
NOT_A_SAVE = (
    "is damaged or is not a tui-blackjack save, and was left as it is. "
    f"Move it aside, or {_ELSEWHERE}."
)
NOT_A_FILE = f"is a folder or a device, and cannot hold a game. Please {_ELSEWHERE}."
FOREIGN = f"is another program's database, and was left as it is. Please {_ELSEWHERE}."
NEWER = (
    "was saved by a newer tui-blackjack, and was left as it is. "
    f"Upgrade the program, or {_ELSEWHERE}."
)
DISK_FULL = "cannot be saved: the disk is full. Nothing has changed. Free some space and try again."
NO_ROOM_TO_COPY = (
    "cannot be read: that takes a copy in the temporary folder, which is full. "
    "The save is unharmed. Free some space there, or set TMPDIR (on Windows, TMP) to another."
)
READ_ONLY = f"cannot be written: it or its folder is read-only. Allow writing, or {_ELSEWHERE}."
REPLACED = "was replaced in mid-game, so nothing more is saved. Quit, and start again to play it."

_BY_SQLITE_CODE = {
    sqlite3.SQLITE_READONLY_DBMOVED: REPLACED,
    sqlite3.SQLITE_BUSY: IN_USE,
    sqlite3.SQLITE_LOCKED: IN_USE,
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_IOERR: "cannot be saved: the disk is full or failing. Nothing has changed.",
}


class SaveError(UserError):
    def __init__(self, path: Path | None, problem: str) -> None:
        super().__init__(f"{printable(path) if path else 'The practice game'} {problem}")


def problem_with(error: sqlite3.DatabaseError) -> str:
    code = getattr(error, "sqlite_errorcode", 0)
    return _BY_SQLITE_CODE.get(code) or _BY_SQLITE_CODE.get(code & 0xFF, DAMAGED)


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turn the errors of SQLite and the file system into a SaveError."""
    try:
        yield
    except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise  # A fault of the program, which no backup would cure.
    except sqlite3.DatabaseError as error:
        raise SaveError(path, problem_with(error)) from error
    except OSError as error:
        problem = f"cannot be opened: {error.strerror}. Put that right, or {_ELSEWHERE}."
        raise SaveError(path, DISK_FULL if error.errno == errno.ENOSPC else problem) from error


@contextmanager
def in_temporary_folder(path: Path | None) -> Iterator[None]:
    """Around work on a copy of the save, where a failed write is no fault of the save's disk."""
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE):
            raise SaveError(path, NO_ROOM_TO_COPY) from error
        raise
    except OSError as error:
        # With no room for even its trial file, tempfile finds "no usable temporary directory".
        if error.errno in (errno.ENOSPC, errno.EFBIG) or "temporary dir" in str(error):
            raise SaveError(path, NO_ROOM_TO_COPY) from error
        raise

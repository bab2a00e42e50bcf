"""Looking at a save and the files that SQLite keeps beside it, without changing any of them."""

import re
import sqlite3
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from tui_blackjack.store.file import formats, problems
from tui_blackjack.store.file.problems import SaveError

SQLITE_MARK = b"SQLite format 3\0"
JOURNAL, LOG = "-journal", "-wal"
SIDE_FILES = (JOURNAL, LOG, "-shm")

# A game waits for `history` to copy a large save, and `history` for a busy game to pause.
_SECONDS_TO_WAIT = 10
# Checking every page takes time in proportion to the file, so large files are checked as read.
_MOST_PAGES_CHECKED = 512
_PAGES_AT_A_TIME = 1024


class Header(NamedTuple):
    version: int
    uses_log: bool
    """Release 1.0 kept its newest rounds in a write-ahead log."""


def read_header(path: Path) -> Header | None:
    """None when there is no save yet. SQLite is not asked, since it could alter the file."""
    try:
        if not S_ISREG(path.stat().st_mode):
            raise SaveError(path, problems.NOT_A_FILE)
    except FileNotFoundError:
        return None
    with path.open("rb") as file:
        header = file.read(100)
    if not header:
        return None
    if len(header) < 100 or not header.startswith(SQLITE_MARK):
        raise SaveError(path, problems.NOT_A_SAVE)
    if int.from_bytes(header[68:72]) != formats.APPLICATION_ID:
        raise SaveError(path, problems.FOREIGN)
    if (version := int.from_bytes(header[60:64])) > formats.VERSION:
        raise SaveError(path, problems.NEWER)
    return Header(version, uses_log=header[18] == 2)


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def connect(path: Path | None, *, read_only: bool = False) -> sqlite3.Connection:
    """With no path, a private database, which SQLite deletes on closing."""
    name = str(path or "")
    if path and read_only:
        # SQLite wants the host of a Windows network folder as part of the path.
        name = re.sub("^file://(?!/)", "file:////", path.as_uri()) + "?mode=ro"
    connection = sqlite3.connect(
        name, timeout=_SECONDS_TO_WAIT, isolation_level=None, uri=read_only
    )
    # On macOS, fsync alone leaves a commit in the drive's own cache.
    connection.executescript("PRAGMA foreign_keys = ON; PRAGMA fullfsync = ON")
    return connection


def copy_pages(source: sqlite3.Connection, into: sqlite3.Connection) -> None:
    """A few at a time, so that Ctrl-C is heard."""
    source.backup(into, pages=_PAGES_AT_A_TIME, progress=lambda *_: None)


def checked_version(connection: sqlite3.Connection, path: Path) -> int:
    version, pages = connection.execute(
        "SELECT * FROM pragma_user_version, pragma_page_count"
    ).fetchone()
    if version > formats.VERSION:
        raise SaveError(path, problems.NEWER)
    is_small = pages <= _MOST_PAGES_CHECKED
    check = "PRAGMA quick_check" if is_small else "PRAGMA quick_check(players)"
    is_sound = version >= 1 and connection.execute(check).fetchone()[0] == "ok"
    if not is_sound or _has_wrong_types(connection, "%" if is_small else "players"):
        raise SaveError(path, problems.DAMAGED)
    return int(version)


def _has_wrong_types(connection: sqlite3.Connection, tables: str) -> bool:
    """SQLite lets any column hold anything, such as a word for a bank."""
    queries = connection.execute(
        """SELECT printf('SELECT 1 FROM "%w" WHERE %s', t.name, group_concat(
            printf('typeof("%w") NOT IN (%Q, ''null'')', c.name, lower(c.type)), ' OR '))
        FROM sqlite_master AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table' AND t.name LIKE ? AND c.type IN ('INTEGER', 'REAL', 'TEXT')
        GROUP BY t.name""",
        (tables,),
    ).fetchall()
    return any(connection.execute(query).fetchone() for (query,) in queries)

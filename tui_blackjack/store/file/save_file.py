"""The save of a running game: one file, whole after each command, whatever is done to it.

It uses a rollback journal, which exists only during a commit. A write-ahead log is a little faster,
but keeps the newest rounds in a second file, and fails on network and read-only folders.
"""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from tui_blackjack.base.text import printable
from tui_blackjack.store.file import formats, problems
from tui_blackjack.store.file.files import (
    JOURNAL,
    LOG,
    SIDE_FILES,
    Header,
    beside,
    checked_version,
    connect,
    copy_pages,
    read_header,
)
from tui_blackjack.store.file.problems import SaveError
from tui_blackjack.store.file.snapshot import take_snapshot
from tui_blackjack.store.file.stamp import Stamp

_NO_JOURNAL_FILE = "PRAGMA journal_mode = MEMORY"  # Apple's SQLite ignores OFF.


class SaveFile:
    """One program at a time may hold it."""

    def __init__(self, path: Path) -> None:
        read_header(path)  # First, since a device's name cannot always be resolved.
        self._path, self._real = path, path.resolve()
        self._lock, self.connection = connect(None), connect(None)
        self._stamp: Stamp | None = None
        """None while the connection is to a private copy, yet to take the file's place."""
        self._has_stray_log = False
        self._replaced: str | None = None
        self._format_on_disk = formats.VERSION
        self.kept_as: Path | None = None
        """Where the save in its older format is, once an upgrade has taken its place."""

    def open(self) -> None:
        """A save that needs mending or upgrading is copied, and stays as it is until written to."""
        if read_header(self._path) and not _is_writable(self._real):
            raise SaveError(self._path, problems.READ_ONLY)
        self._take_lock()
        header = read_header(self._path)
        left_over = [ending for ending in SIDE_FILES if beside(self._real, ending).exists()]
        is_current = header == Header(formats.VERSION, uses_log=False)
        if is_current and not left_over:
            self._connect()
            return
        with problems.in_temporary_folder(self._path):
            self._format_on_disk, applied = take_snapshot(self._path, self.connection)
        self._has_stray_log = header is not None and LOG in left_over and LOG not in applied
        if header is None:
            self.ensure_saved()
        elif is_current and not applied:
            self._clear_side_files()
            self._connect()

    def close(self) -> None:
        self.connection.close()
        self._lock.close()

    def refuse_if_replaced(self) -> None:
        """Not for use in a transaction: closing any handle on a file gives up its POSIX locks."""
        with suppress(FileNotFoundError):
            if self._stamp and not self._replaced and not self._stamp.is_in(self._real):
                self._replaced = problems.REPLACED
                self._replaced += self._rescue()
        if self._replaced:
            raise SaveError(self._path, self._replaced)

    def ensure_saved(self) -> None:
        """A deleted save is written again, from the handle that is still open on it."""
        self.refuse_if_replaced()
        if self._stamp and self._real.exists():
            return
        if not beside(self._real, ".lock").exists():
            self._take_lock()
        with ExitStack() as on_failure:
            is_upgrade = self._format_on_disk < formats.VERSION and self._real.exists()
            kept = self._keep_older_save(on_failure) if is_upgrade else self.kept_as
            # Once the upgrade may be in the save's place, the copy must outlast any failure.
            self._write_to(self._real, about_to_replace=on_failure.pop_all)
        self._format_on_disk, self.kept_as = formats.VERSION, kept
        self._clear_side_files()
        self._connect()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.ensure_saved()
        assert self._stamp
        with committed(self.connection):
            stamp = self._stamp.renewed(self.connection)
            changes = self.connection.total_changes
            yield
            if self.connection.total_changes == changes:
                self.connection.rollback()  # A new stamp alone is not worth waiting for the disk.
                return
        self._stamp = stamp

    def _take_lock(self) -> None:
        """A lock taken through SQLite works on every system, and ends with its process."""
        self._real.parent.mkdir(parents=True, exist_ok=True)
        self._lock.close()
        self._lock = connect(beside(self._real, ".lock"))
        self._lock.executescript(f"PRAGMA busy_timeout = 0; {_NO_JOURNAL_FILE}; BEGIN EXCLUSIVE")

    def _clear_side_files(self) -> None:
        """A log that was not this save's may be all that is left of another, so it is kept."""
        if self._has_stray_log:
            beside(self._real, LOG).replace(_unused_name(self._real, "-stray-log"))
            self._has_stray_log = False
        for ending in SIDE_FILES:
            beside(self._real, ending).unlink(missing_ok=True)

    def _connect(self) -> None:
        self.connection.close()
        self.connection = connect(self._real)
        # Play touches only the newest pages, so a larger cache would just fill with old rounds.
        self.connection.executescript("PRAGMA cache_size = -256; PRAGMA synchronous = FULL")
        checked_version(self.connection, self._path)
        self._stamp, self._opened = Stamp.read(self.connection), self._real.stat()

    def _keep_older_save(self, on_failure: ExitStack) -> Path:
        """With its date, by which a log is told to belong. The save's own name appears last."""
        ending = f"-format-{self._format_on_disk}"
        numbered = (beside(self._real, f"{ending}-{number}") for number in count(2))
        kept = next(filter(_is_free, chain([beside(self._real, ending)], numbered)))
        draft = beside(self._real, "-draft")
        on_failure.callback(draft.unlink, missing_ok=True)
        for side in (JOURNAL, "") if self._has_stray_log else (JOURNAL, LOG, ""):
            if beside(self._real, side).exists():
                on_failure.callback(beside(kept, side).unlink, missing_ok=True)
                shutil.copyfile(beside(self._real, side), draft)
                with draft.open("r+b") as written:
                    os.fsync(written)
                shutil.copystat(beside(self._real, side), draft)
                draft.replace(beside(kept, side))
        return kept

    def _write_to(self, path: Path, about_to_replace: Callable[[], object] = object) -> None:
        """Under another name and then renamed, so that a kill leaves no half-made save."""
        draft = beside(self._real, "-draft")
        try:
            draft.unlink(missing_ok=True)
            with closing(connect(draft)) as copy:
                copy.execute(_NO_JOURNAL_FILE)
                copy_pages(self.connection, copy)
            if self._real.exists():
                shutil.copymode(self._real, draft)
            about_to_replace()
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _rescue(self) -> str:
        """A file that was moved over the save leaves ours readable. One copied over it does not."""
        if os.path.samestat(self._opened, self._real.stat()):
            return ""
        rescued = _unused_name(self._real, "-rescued")
        self._write_to(rescued)
        return f" This game is in {printable(rescued.name)}, beside it."


@contextmanager
def committed(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def _is_writable(path: Path) -> bool:
    """The journal is made in the same folder."""
    return os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)


def _is_free(name: Path) -> bool:
    """SQLite would apply a side file that was left under that name."""
    return not any(os.path.lexists(beside(name, ending)) for ending in ("", *SIDE_FILES))


def _unused_name(save: Path, ending: str) -> Path:
    names = (beside(save, f"{ending}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())

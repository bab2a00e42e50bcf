"""A private copy of a save, mended and upgraded. Every byte of the original is left alone."""

import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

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
from tui_blackjack.store.file.old_log import log_belongs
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
        if header.uses_log and log.exists() and log_belongs(log, real):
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

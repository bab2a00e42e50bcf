"""The tables of the save file. Step N here takes a file from format N - 1 to N.

What a released step makes never changes: add another.
The comments in the SQL show in any SQLite browser.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tui_blackjack.cards import FULL_DECK

APPLICATION_ID = int.from_bytes(b"BJ21")

STEPS = sorted(Path(__file__).parent.glob("[0-9]*.sql"))
VERSION = len(STEPS)
_STEPS_BETWEEN_LOOKS = 10_000


def upgrade(connection: sqlite3.Connection, version: int) -> None:
    """Bring a private database at `version` (0 when empty) up to date.

    After a failure it is of no use, since undoing the work would only make Ctrl-C wait.
    """
    steps = "".join(step.read_text(encoding="utf-8") for step in STEPS[version:])
    (journal,) = connection.execute("PRAGMA journal_mode").fetchone()
    with _heeding_ctrl_c(connection):
        connection.executescript(f"PRAGMA journal_mode = OFF; BEGIN IMMEDIATE; {steps}")
    if version == 0:
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.executemany(
            "INSERT INTO master_deck (code, suit, rank, value) VALUES (?, ?, ?, ?)",
            [(card.code, card.suit_name, card.rank_name, card.value) for card in FULL_DECK],
        )
    connection.execute(f"PRAGMA user_version = {VERSION}")
    connection.executescript(f"PRAGMA journal_mode = {journal}")  # It commits first.


@contextmanager
def _heeding_ctrl_c(connection: sqlite3.Connection) -> Iterator[None]:
    """Python sees a signal only while it runs, and SQLite stops if its callback raises."""
    connection.set_progress_handler(lambda: None, _STEPS_BETWEEN_LOOKS)
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            raise KeyboardInterrupt from None
        raise
    finally:
        connection.set_progress_handler(None, 0)

"""The tables of the save file. Step N here takes a file from format N - 1 to N.

A released step is never edited: add another. The comments in the SQL show in any SQLite browser.
"""

import sqlite3
from pathlib import Path

from tui_blackjack.cards import FULL_DECK

APPLICATION_ID = int.from_bytes(b"BJ21")

STEPS = sorted(Path(__file__).parent.glob("[0-9]*.sql"))
VERSION = len(STEPS)


def upgrade(connection: sqlite3.Connection, version: int) -> None:
    """Bring a database at `version` (0 when empty) up to date, all in one transaction."""
    steps = "".join(step.read_text(encoding="utf-8") for step in STEPS[version:])
    with connection:
        connection.executescript(f"BEGIN IMMEDIATE;{steps}")
        if version == 0:
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.executemany(
                "INSERT INTO master_deck (code, suit, rank, value) VALUES (?, ?, ?, ?)",
                [(card.code, card.suit_name, card.rank_name, card.value) for card in FULL_DECK],
            )
        connection.execute(f"PRAGMA user_version = {VERSION}")

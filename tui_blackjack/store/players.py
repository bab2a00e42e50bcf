"""The people known to a save. Each keeps a bank by name from game to game."""

from typing import NamedTuple

from tui_blackjack.base.money import Money
from tui_blackjack.base.names import clean_name, name_key, spare_names
from tui_blackjack.store.database import Database
from tui_blackjack.store.settings import recall, remember

_RECORD_TABLES = ("history", "winnings", "standings", "decisions", "habits")


class Player(NamedTuple):
    id: int
    name: str
    bank: Money | None
    """None until they first sit at a table with chips."""


class BankRecord(NamedTuple):
    best: Money
    beaten_best: Money | None
    """The best before their last round."""
    rounds: int
    """Since their last rebuy."""


def bank_record(db: Database, name: str) -> BankRecord:
    (row,) = db.rows(
        "SELECT coalesce(best_bank_hundredths, 0), beaten_best_hundredths, rounds_since_rebuy "
        "FROM players WHERE name_key = ?",
        name_key(name),
    )
    return BankRecord(*row)


def known_players(db: Database) -> list[Player]:
    rows = db.rows("SELECT id, name, bank_hundredths FROM players ORDER BY name_key")
    return [Player(*row) for row in rows]


def find(db: Database, name: str) -> Player | None:
    rows = db.rows(
        "SELECT id, name, bank_hundredths FROM players WHERE name_key = ?", name_key(name)
    )
    return Player(*rows[0]) if rows else None


def find_or_add(db: Database, name: str) -> Player:
    if known := find(db, name):
        return known
    db.run("INSERT INTO players (name, name_key) VALUES (?, ?)", name, name_key(name))
    return find_or_add(db, name)


def last_known_player(db: Database) -> Player | None:
    """Whoever last trained or took the first seat, or else anyone."""
    known, last = known_players(db), recall(db, "last_player")
    usual = next((player for player in known if str(player.id) == last), None)
    return usual or next(iter(known), None)


def last_player(db: Database) -> Player:
    """In a save with no players, it adds a newcomer."""
    return last_known_player(db) or find_or_add(db, next(spare_names("Player")))


def set_last_player(db: Database, player: Player) -> None:
    remember(db, "last_player", str(player.id))


def rename(db: Database, player: Player, typed: str) -> str:
    """The new name may not be a known player's, nor that of a computer player at the table."""
    bots = db.rows(
        "SELECT bot_name FROM seats JOIN games ON id = game_id WHERE is_open AND bot_name NOT NULL"
    )
    others = [other.name for other in known_players(db) if other.id != player.id]
    name = clean_name(typed, others + [bot for (bot,) in bots])
    db.run(
        "UPDATE players SET (name, name_key) = (?, ?) WHERE id = ?", name, name_key(name), player.id
    )
    return name


def reset(db: Database, player: Player) -> None:
    """Forget the player's bank and their record at the tables."""
    with db.transaction():
        for table in _RECORD_TABLES:
            db.run(f"DELETE FROM {table} WHERE player_id = ?", player.id)
        db.run(
            "UPDATE players SET bank_hundredths = NULL, streak = 0, longest_streak = 0, "
            "best_bank_hundredths = NULL, beaten_best_hundredths = NULL, rounds_since_rebuy = 0 "
            "WHERE id = ?",
            player.id,
        )


def remove(db: Database, player: Player) -> None:
    db.run("DELETE FROM players WHERE id = ?", player.id)

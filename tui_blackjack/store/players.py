"""The people known to a save. Each keeps a bank by name from game to game."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tui_blackjack.base.money import Money
from tui_blackjack.base.names import clean_name, name_key, spare_names
from tui_blackjack.store import feats
from tui_blackjack.store.database import Database
from tui_blackjack.store.settings import recall, remember

FACES = 10
_COLUMNS = f"id, name, bank_hundredths, abs(CAST(face AS INTEGER) % {FACES})"
_RECORD_TABLES = ("history", "winnings", "standings", "decisions", "habits", "feats")


class Player(NamedTuple):
    id: int
    name: str
    bank: Money | None
    """None until they first sit at a table with chips."""
    face: int | None = None
    """From 0. None until they sit down or choose one."""


class Climb(NamedTuple):
    """A player's rounds with their own chips since their last rebuy."""

    rounds: int
    peak: Money
    beaten_peak: Money
    """What that was before their last round."""
    earlier_peak: Money
    """The highest of their earlier climbs, or 0 if this is the first."""


def climb(db: Database, name: str) -> Climb:
    (row,) = db.rows(
        "SELECT rounds_since_rebuy, coalesce(peak_hundredths, 0), "
        "coalesce(beaten_peak_hundredths, 0), coalesce(earlier_peak_hundredths, 0) "
        "FROM players WHERE name_key = ?",
        name_key(name),
    )
    return Climb(*row)


def best_bank(db: Database, player_id: int) -> Money | None:
    """After any round with their own chips."""
    best: Money | None = db.value(
        "SELECT best_bank_hundredths FROM players WHERE id = ?", player_id
    )
    return best


def add_to_climb(db: Database, player_id: int, before: Money, after: Money) -> None:
    db.run(
        "UPDATE players SET rounds_since_rebuy = rounds_since_rebuy + 1, "
        "beaten_peak_hundredths = max(coalesce(peak_hundredths, 0), ?1), "
        "peak_hundredths = max(coalesce(peak_hundredths, 0), ?1, ?2), "
        "best_bank_hundredths = max(coalesce(best_bank_hundredths, 0), ?2) WHERE id = ?3",
        before,
        after,
        player_id,
    )


def end_climb(db: Database, player_id: int) -> None:
    db.run(
        "UPDATE players SET rounds_since_rebuy = 0, earlier_peak_hundredths = "
        "max(coalesce(earlier_peak_hundredths, 0), coalesce(peak_hundredths, 0)), "
        "peak_hundredths = NULL, beaten_peak_hundredths = NULL WHERE id = ?",
        player_id,
    )


def known_players(db: Database) -> list[Player]:
    rows = db.rows(f"SELECT {_COLUMNS} FROM players ORDER BY name_key")
    return [Player(*row) for row in rows]


def find(db: Database, name: str) -> Player | None:
    rows = db.rows(f"SELECT {_COLUMNS} FROM players WHERE name_key = ?", name_key(name))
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


def faces_of(names: Sequence[str], known: Sequence[Player]) -> dict[str, int]:
    """For people at one table. One who has none gets the rarest that nobody there has."""
    saved = {name_key(player.name): player.face for player in known}
    faces = {name: face for name in names if (face := saved.get(name_key(name))) is not None}
    worn = Counter(saved.values())
    for name in names:
        free = (face for face in range(FACES) if face not in faces.values())
        faces.setdefault(name, min(free, key=worn.__getitem__, default=0))
    return faces


def set_face(db: Database, player_id: int, face: int) -> None:
    db.run("UPDATE players SET face = ? WHERE id = ?", face, player_id)


def give_faces(db: Database, seated: Sequence[str]) -> None:
    for name, face in faces_of(seated, known_players(db)).items():
        set_face(db, find_or_add(db, name).id, face)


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
            "best_bank_hundredths = NULL, rounds_since_rebuy = 0, peak_hundredths = NULL, "
            "beaten_peak_hundredths = NULL, earlier_peak_hundredths = NULL WHERE id = ?",
            player.id,
        )
        feats.forget_erased_hands(db)


def remove(db: Database, player: Player) -> None:
    with db.transaction():
        db.run("DELETE FROM players WHERE id = ?", player.id)
        feats.forget_erased_hands(db)

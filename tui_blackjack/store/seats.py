"""Everyone who has sat in a game, numbered in the order they first sat down.

Rounds refer to them by that number and never by name, so a player can be renamed or removed.
"""

from typing import NamedTuple

from tui_blackjack.base.names import name_key
from tui_blackjack.engine.view import Seat
from tui_blackjack.store import players
from tui_blackjack.store.database import Database

REMOVED_PLAYER = "(removed)"


class Participant(NamedTuple):
    arrival: int
    name: str
    player_id: int | None
    bot: bool
    character: str


def participants(db: Database, game_id: int) -> list[Participant]:
    rows = db.rows(
        "SELECT seat, coalesce(name, bot_name, ?), player_id, bot_name NOT NULL, character "
        "FROM seats LEFT JOIN players ON id = player_id WHERE game_id = ? ORDER BY seat",
        REMOVED_PLAYER,
        game_id,
    )
    return [
        Participant(arrival, name, player_id, bool(bot), character or "")
        for arrival, name, player_id, bot, character in rows
    ]


def by_name(db: Database, game_id: int) -> dict[str, Participant]:
    """A person may have the name of a computer player who left. The later arrival is meant."""
    return {
        participant.name: participant
        for participant in participants(db, game_id)
        if participant.player_id or participant.bot
    }


def add(db: Database, game_id: int, seat: Seat) -> None:
    """Someone who has sat in this game before keeps their number and their standing."""
    player_id = None if seat.bot else players.find_or_add(db, seat.name).id
    earlier = participants(db, game_id)
    if player_id:
        # A reset deletes the standing, and leaves the number.
        db.run(
            "INSERT OR IGNORE INTO standings (player_id, game_id) VALUES (?, ?)", player_id, game_id
        )
        if any(participant.player_id == player_id for participant in earlier):
            return
    db.run(
        "INSERT INTO seats (game_id, seat, player_id, bot_name, character) VALUES (?, ?, ?, ?, ?)",
        game_id,
        len(earlier),
        player_id,
        seat.name if seat.bot else None,
        seat.character or None,
    )


def with_standing(db: Database, game_id: int, seat: Seat) -> Seat:
    """The seat with what its person has won in this game so far."""
    rows = db.rows(
        "SELECT net_hundredths, showdown_wins FROM standings JOIN players ON id = player_id "
        "WHERE game_id = ? AND name_key = ?",
        game_id,
        name_key(seat.name),
    )
    if seat.bot or not rows:
        return seat
    winnings, wins = rows[0]
    return seat._replace(winnings=winnings, wins=wins)


def note_leaving(db: Database, game_id: int, participant: Participant, score: int) -> None:
    place = game_id, participant.arrival
    db.run("UPDATE seats SET left_with = ? WHERE game_id = ? AND seat = ?", score, *place)


def left_with(db: Database, game_id: int, name: str) -> int | None:
    score: int | None = db.value(
        "SELECT left_with FROM seats JOIN players ON id = player_id "
        "WHERE game_id = ? AND name_key = ?",
        game_id,
        name_key(name),
    )
    return score


def note_low(db: Database, game_id: int, name: str, round_number: int) -> None:
    """Only the first time in a game counts."""
    db.run(
        "UPDATE standings SET low_round = ? WHERE game_id = ? AND low_round IS NULL "
        "AND player_id = (SELECT id FROM players WHERE name_key = ?)",
        round_number,
        game_id,
        name_key(name),
    )


def first_low_in(db: Database, game_id: int, round_number: int) -> list[str]:
    rows = db.rows(
        "SELECT name FROM seats JOIN standings USING (game_id, player_id) "
        "JOIN players ON id = player_id WHERE game_id = ? AND low_round = ?",
        game_id,
        round_number,
    )
    return [name for (name,) in rows]

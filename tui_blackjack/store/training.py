"""Each player's progress in the drills."""

from typing import NamedTuple

from tui_blackjack.store.database import Database
from tui_blackjack.training.questions import Question
from tui_blackjack.training.schedule import Memory


class Score(NamedTuple):
    attempts: int = 0
    correct: int = 0
    best_seconds: float | None = None


def memories(db: Database, player_id: int) -> dict[Question, Memory]:
    rows = db.rows(
        "SELECT section, chart_row, up_card, is_long, chart_play, box, due_at "
        "FROM drill_progress WHERE player_id = ?",
        player_id,
    )
    return {Question(*row[:5]): Memory(*row[5:]) for row in rows}


def save_memory(db: Database, player_id: int, question: Question, memory: Memory) -> None:
    db.run(
        "INSERT OR REPLACE INTO drill_progress VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        player_id,
        *question,
        *memory,
    )


def score(db: Database, player_id: int, drill: str) -> Score:
    rows = db.rows(
        "SELECT attempts, correct, best_seconds FROM drill_scores "
        "WHERE player_id = ? AND drill = ?",
        player_id,
        drill,
    )
    return Score(*rows[0]) if rows else Score()


def add_attempt(
    db: Database, player_id: int, drill: str, *, right: bool, seconds: float | None = None
) -> None:
    """A time counts as a best only with the right answer."""
    attempts, correct, best = score(db, player_id, drill)
    if right and seconds is not None and (best is None or seconds < best):
        best = seconds
    db.run(
        "INSERT OR REPLACE INTO drill_scores VALUES (?, ?, ?, ?, ?)",
        player_id,
        drill,
        attempts + 1,
        correct + right,
        best,
    )

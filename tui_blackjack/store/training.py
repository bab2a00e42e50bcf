"""Each player's progress in the drills, and their casino tests."""

from collections.abc import Sequence
from datetime import date

from tui_blackjack.rules import Rules
from tui_blackjack.store import rounds
from tui_blackjack.store.database import Database
from tui_blackjack.store.settings import recall, remember
from tui_blackjack.strategy.counting import Reading
from tui_blackjack.strategy.counting.indices import IndexPlay
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.training.bet_questions import bet_key
from tui_blackjack.training.chart_questions import chart_key
from tui_blackjack.training.index_questions import index_key
from tui_blackjack.training.marking import PARTS, PartScore, Result
from tui_blackjack.training.schedule import BOXES, Memory, missed
from tui_blackjack.training.scores import Score


class Progress:
    """One player's drills. Any call may raise a SaveError."""

    def __init__(self, db: Database, player_id: int) -> None:
        self._db, self._player_id = db, player_id

    def memories(self) -> dict[str, Memory]:
        rows = self._db.rows(
            "SELECT question, box, due_at, wrong_answer FROM drill_memories WHERE player_id = ?",
            self._player_id,
        )
        rounds.require(self._db, all(box in BOXES for _, box, *_ in rows))
        return {key: Memory(*memory) for key, *memory in rows}

    def save_memory(self, key: str, memory: Memory) -> None:
        self._db.run(
            "INSERT OR REPLACE INTO drill_memories VALUES (?, ?, ?, ?, ?)",
            self._player_id,
            key,
            *memory,
        )

    def note_mistake(self, rules: Rules, values: Sequence[int], up_card: int, played: str) -> None:
        """An error at the table comes up next in its drill, here and in the two below."""
        self.save_memory(chart_key(rules, values, up_card), missed(played))

    def note_missed_index(self, index: IndexPlay, reading: Reading) -> None:
        self.save_memory(index_key(index, reading), missed(None))

    def note_wrong_bet(self, ramp: Ramp, true_count: int, bet: int) -> None:
        self.save_memory(bet_key(ramp, true_count), missed(str(bet)))

    def score(self, drill: str) -> Score:
        rows = self._db.rows(
            "SELECT attempts, correct, best_seconds, recent FROM drill_scores "
            "WHERE player_id = ? AND drill = ?",
            self._player_id,
            drill,
        )
        return Score(*rows[0]) if rows else Score()

    def add_attempt(self, drill: str, *, right: bool, seconds: float | None = None) -> None:
        self._db.run(
            "INSERT OR REPLACE INTO drill_scores VALUES (?, ?, ?, ?, ?, ?)",
            self._player_id,
            drill,
            *self.score(drill).after(right=right, seconds=seconds),
        )

    def test_results(self) -> list[Result]:
        return scores(self._db, self._player_id)

    def preference(self, name: str, choices: Sequence[str]) -> str:
        """How the drills are set up, for everyone. The first choice is the default."""
        saved = recall(self._db, name)
        return saved if saved is not None and saved in choices else choices[0]

    def prefer(self, name: str, choice: str) -> None:
        remember(self._db, name, choice)


_COLUMNS = ", ".join(f"{part}_right, {part}" for part in PARTS)


def save_result(db: Database, player_id: int, result: Result) -> None:
    tallies = [number for part in PARTS for number in result.tallies[part]]
    values = (player_id, result.day.isoformat(), result.table_name, result.cost, *tallies)
    db.run(
        f"INSERT INTO casino_tests (player_id, day, table_name, cost_hundredths, {_COLUMNS}) "
        f"VALUES ({', '.join(['?'] * len(values))})",
        *values,
    )


def scores(db: Database, player_id: int) -> list[Result]:
    """Oldest first."""
    rows = db.rows(
        f"SELECT day, table_name, cost_hundredths, {_COLUMNS} FROM casino_tests "
        "WHERE player_id = ? ORDER BY id",
        player_id,
    )
    with rounds.decoding(db):
        return [
            Result(
                date.fromisoformat(day),
                table_name,
                dict(zip(PARTS, map(PartScore, numbers[::2], numbers[1::2]), strict=True)),
                cost,
            )
            for day, table_name, cost, *numbers in rows
        ]

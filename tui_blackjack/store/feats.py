"""The feats that rounds have earned, and the settled hands that they are found in."""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby
from typing import NamedTuple

from tui_blackjack.store.database import Database


class SettledHand(NamedTuple):
    cards: list[str]
    """Their codes."""
    total: int
    outcome: str
    spot: int
    is_doubled: bool

    @property
    def won(self) -> bool:
        return self.outcome in ("win", "blackjack")

    @property
    def ranks(self) -> list[str]:
        return sorted(code[:-1] for code in self.cards)


class SeatsRound(NamedTuple):
    """One person's hands in one round against a dealer."""

    player_id: int
    round_id: int
    last_hand: int
    """Its id in the history."""
    hands: list[SettledHand]


def of_round(db: Database, player_id: int, round_id: int) -> Iterator[SeatsRound]:
    return _seats_rounds(db, "player_id = ? AND round_id = ?", player_id, round_id)


def after_hand(db: Database, after: int, up_to: int, hands: int) -> tuple[list[SeatsRound], int]:
    """From about that many hands of the history, and the last of those. No round is cut in two."""
    ((last,),) = db.rows(
        "SELECT coalesce(max(id), ?2) FROM ("
        "SELECT id, round_id FROM history WHERE id > ?1 ORDER BY id LIMIT 64"
        ") WHERE round_id = (SELECT round_id FROM history WHERE id > ?1 ORDER BY id LIMIT 1)",
        after + hands,
        up_to,
    )
    last = min(last, up_to)
    return list(_seats_rounds(db, "history.id > ? AND history.id <= ?", after, last)), last


def _seats_rounds(db: Database, condition: str, *values: int) -> Iterator[SeatsRound]:
    rows = db.rows(
        "SELECT player_id, round_id, history.id, cards, total, outcome, spot, "
        "instr(events, 'played ' || seat || ' ' || hand || ' double') > 0 "
        "FROM history CROSS JOIN rounds ON rounds.id = round_id "
        f"WHERE {condition} AND +player_id NOT NULL AND bank_hundredths NOT NULL "
        "ORDER BY history.id",
        *values,
    )
    for (player_id, round_id), group in groupby(rows, lambda row: row[:2]):
        own = list(group)
        hands = [SettledHand(str(row[3]).split(), *row[4:]) for row in own]
        yield SeatsRound(player_id, round_id, own[-1][2], hands)


def follows_a_blackjack(db: Database, played: SeatsRound) -> bool:
    """Whether they won with one in that game's round before."""
    return bool(
        db.value(
            "SELECT 1 FROM rounds AS this CROSS JOIN rounds AS earlier "
            "ON earlier.game_id = this.game_id AND earlier.number = this.number - 1 "
            "CROSS JOIN history ON round_id = earlier.id AND player_id = ? "
            "WHERE this.id = ? AND outcome = 'blackjack'",
            played.player_id,
            played.round_id,
        )
    )


def winning_run(db: Database, player_id: int) -> int:
    return int(db.value("SELECT streak FROM players WHERE id = ?", player_id))


def add(db: Database, played: SeatsRound, keys: Iterable[str]) -> None:
    for key in keys:
        values = played.player_id, key, played.round_id
        db.run("INSERT OR IGNORE INTO feats VALUES (?, ?, ?)", *values)


def earned(db: Database, player_id: int) -> dict[str, int]:
    """Each key, and the round that earned it."""
    return dict(db.rows("SELECT feat, round_id FROM feats WHERE player_id = ?", player_id))


def earned_in(db: Database, game_id: int, round_number: int) -> list[tuple[str, str]]:
    """Names and keys."""
    return db.rows(
        "SELECT name, feat FROM feats JOIN players ON id = player_id "
        "WHERE round_id = (SELECT id FROM rounds WHERE game_id = ? AND number = ?)",
        game_id,
        round_number,
    )


def day_of(db: Database, round_id: int) -> date | None:
    day = db.value("SELECT date(ended_at, 'localtime') FROM rounds WHERE id = ?", round_id)
    return date.fromisoformat(day) if day else None


def last_hand_to_search(db: Database) -> int | None:
    """None once the hands from an older format have been looked through."""
    last: int | None = db.value("SELECT CAST(last_hand AS INTEGER) FROM feat_search")
    return last


def finish_search(db: Database, found: Iterable[tuple[str, SeatsRound]]) -> None:
    """They come before any that were earned meanwhile. Those of erased hands are dropped."""
    with db.transaction():
        db.run_many(
            "INSERT OR REPLACE INTO feats SELECT player_id, ?, round_id FROM history "
            "WHERE id = ? AND id <= (SELECT last_hand FROM feat_search)",
            [(key, played.last_hand) for key, played in found],
        )
        db.run("DELETE FROM feat_search")


def forget_erased_hands(db: Database) -> None:
    """Their ids will be given to new hands, which are not the search's."""
    db.run(
        "UPDATE feat_search SET "
        "last_hand = min(last_hand, (SELECT coalesce(max(id), 0) FROM history))"
    )

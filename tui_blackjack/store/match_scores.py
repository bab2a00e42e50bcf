"""How people did in the matches that they finished."""

import json
from collections import Counter
from collections.abc import Collection
from datetime import date
from typing import Literal, NamedTuple

from tui_blackjack.base.money import Money
from tui_blackjack.engine.match import TOUR_STOPS
from tui_blackjack.store import rounds
from tui_blackjack.store.database import Database

RoundMark = Literal["right", "helped", "wrong"]
HAD_RIVALS = "EXISTS (SELECT 1 FROM seats AS second WHERE second.game_id = games.id AND seat = 1)"
"""Of a row of `games`. A match that is played alone is neither won nor lost."""


class MatchScore(NamedTuple):
    game_id: int
    player_id: int
    name: str
    stop: int | None
    day: date | None
    chips: Money
    net: Money
    won: bool
    decisions: int
    mistakes: int
    went_broke: bool = False
    helped: int = 0
    """As `tips`, but 0 in a match from before they counted against a star."""
    tips: int = 0
    """Decisions that were right, but had help."""

    @property
    def right_percent(self) -> int:
        return right_percent(self.decisions, self.mistakes)


class HeadToHead(NamedTuple):
    """The matches in which a player finished above a character, and below."""

    wins: int = 0
    losses: int = 0


def right_percent(decisions: int, mistakes: int) -> int:
    """Rounded down, so that 100 means no mistake."""
    return 100 * (decisions - mistakes) // decisions if decisions else 100


def of_match(db: Database, game_id: int) -> list[MatchScore]:
    return _scores(db, "game_id = ?", game_id)


def of_kind(db: Database, kind: str, player_id: int) -> list[MatchScore]:
    return _scores(db, "kind = ? AND player_id = ?", kind, player_id)


def of_days(db: Database, player_id: int) -> list[MatchScore]:
    """The scored finish of each day, the latest day first."""
    firsts: dict[date | None, MatchScore] = {}
    for score in _scores(db, "player_id = ? AND begun_on_the_day", player_id):
        firsts.setdefault(score.day, score)
    return sorted(firsts.values(), key=lambda score: str(score.day), reverse=True)


def days_dealt(db: Database, player_id: int) -> dict[date, bool]:
    """Each day of whose shoe the player has been dealt a card, and whether that game scores."""
    rows = db.rows(
        "SELECT shoe_day, max(begun_on_the_day AND match_score IS NULL AND is_open) "
        "FROM standings JOIN games ON id = game_id "
        "WHERE player_id = ? AND begun_on_the_day NOT NULL GROUP BY shoe_day",
        player_id,
    )
    with rounds.decoding(db):
        return {date.fromisoformat(day): bool(scores) for day, scores in rows}


def note_first_card_of_day(db: Database, game_id: int, *, is_scored: bool) -> None:
    db.run("UPDATE games SET begun_on_the_day = ? WHERE id = ?", is_scored, game_id)


def round_marks(db: Database, game_id: int) -> list[tuple[RoundMark, int]]:
    """For each settled round: how it was played, and how many of its decisions had help."""
    rows = db.rows(
        "SELECT total(is_mistake), total(is_helped) FROM rounds LEFT JOIN decisions "
        "ON round_id = id WHERE game_id = ? AND ended_at NOT NULL GROUP BY number ORDER BY number",
        game_id,
    )
    return [
        ("wrong" if wrong else "helped" if tips else "right", int(tips)) for wrong, tips in rows
    ]


def head_to_heads(db: Database, player_id: int) -> dict[str, HeadToHead]:
    """By the character's key."""
    rows = db.rows(
        "SELECT character, total(match_score > final_score), total(match_score < final_score) "
        "FROM standings JOIN seats USING (game_id) "
        "WHERE standings.player_id = ? AND character NOT NULL GROUP BY character",
        player_id,
    )
    return {key: HeadToHead(int(wins), int(losses)) for key, wins, losses in rows}


def meetings(db: Database) -> Counter[str]:
    """How many matches each character has finished, against anyone."""
    rows = db.rows(
        "SELECT character, count(*) FROM seats "
        "WHERE character NOT NULL AND final_score NOT NULL GROUP BY character"
    )
    return Counter(dict(rows))


def evening_of(db: Database, game_id: int) -> int:
    """An evening is known by the id of its first match."""
    return saved_evening(db, game_id) or game_id


def saved_evening(db: Database, game_id: int) -> int | None:
    evening: int | None = db.value("SELECT evening FROM games WHERE id = ?", game_id)
    return evening


def set_evening(db: Database, game_id: int, evening: int) -> None:
    db.run("UPDATE games SET evening = ? WHERE id = ?", evening, game_id)


def match_before(db: Database, game_id: int, kinds: Collection[str], since: str) -> int | None:
    """Of these kinds, the last to have settled a round since then that shares a person with it."""
    before: int | None = db.value(
        "SELECT games.id FROM seats AS sitter CROSS JOIN standings USING (player_id) "
        "CROSS JOIN games ON games.id = standings.game_id "
        "CROSS JOIN rounds ON rounds.game_id = games.id "
        "AND number = (SELECT max(number) - 1 FROM rounds WHERE game_id = games.id) "
        "WHERE sitter.game_id = ?1 AND games.id != ?1 AND ended_at >= ?3 "
        "AND kind IN (SELECT value FROM json_each(?2)) "
        "ORDER BY ended_at DESC, last_taken_up DESC LIMIT 1",
        game_id,
        json.dumps(list(kinds)),
        since,
    )
    return before


def evening_wins(db: Database, evening: int) -> dict[str, int]:
    """By name, for all who finished one of its matches. A shared match counts for each winner."""
    rows = db.rows(
        "SELECT coalesce(name, bot_name), CASE WHEN bot_name IS NULL THEN match_won "
        "ELSE final_score = max(final_score) OVER (PARTITION BY game_id) END "
        "FROM seats LEFT JOIN standings USING (game_id, player_id) "
        "LEFT JOIN players ON id = player_id WHERE final_score NOT NULL AND game_id IN "
        "(SELECT ?1 UNION SELECT id FROM games WHERE evening = ?1)",
        evening,
    )
    wins = Counter[str]()
    for name, won in rows:
        wins[name] += bool(won)
    return wins


def days_played(db: Database, kind: str, player_id: int) -> int:
    days: int = db.value(
        "SELECT count(DISTINCT date(started_at, 'localtime')) FROM standings JOIN games "
        "ON id = game_id WHERE kind = ? AND player_id = ? AND match_score NOT NULL",
        kind,
        player_id,
    )
    return days


def _scores(db: Database, condition: str, *values: object) -> list[MatchScore]:
    rows = db.rows(
        "SELECT game_id, player_id, name, tour_stop, shoe_day, match_score, net_hundredths, "
        "match_won, decisions, mistakes, went_broke, helped, "
        "(SELECT count(*) FROM rounds CROSS JOIN decisions ON round_id = rounds.id "
        "WHERE rounds.game_id = games.id AND decisions.player_id = players.id "
        "AND is_helped AND best NOT NULL AND NOT is_mistake) "
        "FROM standings JOIN games ON games.id = game_id JOIN players ON players.id = player_id "
        f"WHERE match_score NOT NULL AND {condition} ORDER BY game_id, name_key",
        *values,
    )
    rounds.require(db, all(stop is None or 1 <= stop <= TOUR_STOPS for _, _, _, stop, *_ in rows))
    with rounds.decoding(db):
        return [
            MatchScore(game, player, name, stop, day and date.fromisoformat(day), *figures)
            for game, player, name, stop, day, *figures in rows
        ]

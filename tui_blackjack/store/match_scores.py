"""How people did in the matches that they finished."""

from collections import Counter
from datetime import date
from typing import Literal, NamedTuple

from tui_blackjack.base import clock
from tui_blackjack.base.money import Money
from tui_blackjack.engine.match import TOUR_STOPS
from tui_blackjack.store import rounds
from tui_blackjack.store.database import Database

RoundMark = Literal["right", "helped", "wrong"]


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


def of_tour(db: Database, player_id: int) -> list[MatchScore]:
    return _scores(db, "player_id = ? AND tour_stop NOT NULL", player_id)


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


def would_be_scored(db: Database, player_id: int, day: date) -> bool:
    """The game of that day's shoe that the player has under way, or else one begun now."""
    return days_dealt(db, player_id).get(day, day == clock.today())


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


def evening_wins(db: Database, game_id: int) -> Counter[str]:
    """By name, over a match and all its rematches. A shared match counts for each winner."""
    rows = db.rows(
        "SELECT coalesce(name, bot_name), "
        "final_score = max(final_score) OVER (PARTITION BY game_id) "
        "FROM seats LEFT JOIN players ON id = player_id WHERE game_id IN "
        "(SELECT ?1 UNION SELECT id FROM games WHERE evening = ?1)",
        db.value("SELECT coalesce(evening, id) FROM games WHERE id = ?", game_id),
    )
    return Counter(name for name, won in rows if won)


def days_on_tour(db: Database, player_id: int) -> int:
    days: int = db.value(
        "SELECT count(DISTINCT date(started_at, 'localtime')) FROM standings JOIN games "
        "ON id = game_id WHERE player_id = ? AND tour_stop NOT NULL AND match_score NOT NULL",
        player_id,
    )
    return days


def _scores(db: Database, condition: str, value: int) -> list[MatchScore]:
    rows = db.rows(
        "SELECT game_id, player_id, name, tour_stop, shoe_day, match_score, net_hundredths, "
        "match_won, decisions, mistakes, went_broke "
        "FROM standings JOIN games ON games.id = game_id JOIN players ON players.id = player_id "
        f"WHERE match_score NOT NULL AND {condition} ORDER BY game_id, name_key",
        value,
    )
    rounds.require(db, all(stop is None or 1 <= stop <= TOUR_STOPS for _, _, _, stop, *_ in rows))
    with rounds.decoding(db):
        return [
            MatchScore(game, player, name, stop, day and date.fromisoformat(day), *figures)
            for game, player, name, stop, day, *figures in rows
        ]

"""What the win-history board and the exports read. `game_id` None means all time.

Apart from the export, no query here takes longer as rounds pile up.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tui_blackjack.base.money import Money, chips_number
from tui_blackjack.store import results, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.store.match_scores import HAD_RIVALS

_IN_SCOPE = "(?1 IS NULL OR game_id = ?1)"
# Match chips are nobody's own, so they count only when that match is what is asked about.
_CHIPS_COUNT = "(?1 NOT NULL OR match_rounds IS NULL)"

EXPORT_COLUMNS = (
    *("game", "round", "time", "table", "seat", "player", "computer", "hand", "cards", "total"),
    *("dealer_cards", "outcome", "bet", "net", "insurance_net", "bank", "match", "spot"),
)


class Standing(NamedTuple):
    player_id: int
    name: str
    bank: Money | None
    net: Money
    won: int
    pushed: int
    lost: int
    blackjacks: int
    biggest_win: Money
    longest_streak: int
    rebuys: int
    showdown_wins: int
    matches_won: int
    matches: int = 0
    """Those that they finished and could have won, which leaves out any played alone."""


def standings(db: Database, game_id: int | None) -> list[Standing]:
    rows = db.rows(
        "SELECT players.id, name, bank_hundredths, "
        f"sum(net_hundredths * {_CHIPS_COUNT}) AS net, sum(won), sum(pushed), sum(lost), "
        f"sum(blackjacks), max(biggest_win_hundredths * {_CHIPS_COUNT}), "
        "CASE WHEN ?1 IS NULL THEN players.longest_streak ELSE standings.longest_streak END, "
        "sum(rebuys), sum(showdown_wins), sum(match_won), "
        f"sum(match_score NOT NULL AND {HAD_RIVALS}) "
        "FROM standings JOIN players ON players.id = player_id JOIN games ON games.id = game_id "
        f"WHERE {_IN_SCOPE} GROUP BY players.id "
        "ORDER BY net DESC, sum(match_won) DESC, sum(showdown_wins) DESC, name_key",
        game_id,
    )
    return [Standing(*row) for row in rows]


def winnings_over_time(
    db: Database, player_id: int, game_id: int | None, points: int = 150
) -> list[tuple[int, Money]]:
    """(rounds since the start, winnings) at evenly spaced rounds, from before the first played.

    A rebuy is not winnings, and match chips count only within their own match.
    """
    if game_id and db.value("SELECT match_rounds FROM games WHERE id = ?", game_id):
        return _match_winnings(db, player_id, game_id)
    place, scope = _round_order(game_id)
    first_id = db.value(f"SELECT id FROM rounds WHERE {scope} ORDER BY {place} LIMIT 1", game_id)
    last_id = rounds.latest_id(db, game_id) if game_id else db.value("SELECT max(id) FROM rounds")
    first, last = (
        db.value(
            f"SELECT {place} FROM rounds WHERE id = (SELECT {end}(round_id) FROM winnings "
            "WHERE player_id = ? AND round_id BETWEEN ? AND ?)",
            player_id,
            first_id,
            last_id,
        )
        for end in ("min", "max")
    )
    if first is None:
        return []
    before, line = results.winnings_up_to(db, player_id, first_id - 1), [(first - 1, 0)]
    for at in reversed(range(last, first - 1, -((last - first) // points + 1))):
        round_id = db.value(f"SELECT id FROM rounds WHERE {scope} AND {place} = ?2", game_id, at)
        line.append((at, results.winnings_up_to(db, player_id, round_id) - before))
    return line


def _match_winnings(db: Database, player_id: int, game_id: int) -> list[tuple[int, Money]]:
    line = db.rows(
        "SELECT number, sum(sum(net_hundredths + insurance_net_hundredths)) OVER (ORDER BY number) "
        "FROM rounds CROSS JOIN history ON round_id = rounds.id AND player_id = ? "
        "WHERE game_id = ? AND bank_hundredths NOT NULL GROUP BY number",
        player_id,
        game_id,
    )
    return [(0, 0), *line] if line else []


def recent_rounds(
    db: Database, game_id: int | None, limit: int, before: int | None = None
) -> list[rounds.SavedRound]:
    """Settled rounds, newest first, starting below the round id `before`."""
    place, scope = _round_order(game_id)
    rows = db.rows(
        f"SELECT id FROM rounds WHERE {scope} AND ended_at NOT NULL "
        f"AND {place} < coalesce((SELECT {place} FROM rounds WHERE id = ?2), 1e18) "
        f"ORDER BY {place} DESC LIMIT ?3",
        game_id,
        before,
        limit,
    )
    return [rounds.load_round(db, round_id) for (round_id,) in rows]


def _round_order(game_id: int | None) -> tuple[str, str]:
    """The column that counts the rounds in scope, and the condition on `?1` that picks them.

    A game's rounds go by their numbers, since side games may come between their ids.
    """
    return ("number", "game_id = ?1") if game_id else ("id", "?1 IS NULL")


def every_hand(db: Database) -> Iterator[dict[str, object]]:
    """Each settled hand, oldest first, one at a time. Amounts are in chips."""
    for row in db.stream(
        "SELECT rounds.game_id, number, ended_at, table_name, history.seat, "
        "coalesce(name, bot_name), bot_name NOT NULL, hand, cards, total, dealer_cards, outcome, "
        "bet_hundredths, net_hundredths, insurance_net_hundredths, history.bank_hundredths, "
        "match_rounds NOT NULL, spot "
        "FROM history CROSS JOIN rounds ON rounds.id = round_id "
        "JOIN games ON games.id = rounds.game_id "
        "JOIN seats ON seats.game_id = games.id AND seats.seat = coalesce(arrival, history.seat) "
        "LEFT JOIN players ON players.id = history.player_id ORDER BY history.id"
    ):
        hand = dict(zip(EXPORT_COLUMNS, row, strict=True))
        for column in ("bet", "net", "insurance_net", "bank"):
            hand[column] = hand[column] and chips_number(hand[column])
        yield hand | {column: bool(hand[column]) for column in ("computer", "match")}

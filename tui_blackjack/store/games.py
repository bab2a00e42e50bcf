"""Open games: starting one, saving each command, setting it aside, and reading it back.

One game at most is on the table. The player's own game is set aside for a side game, which is a
tour stop or a day's shoe. An unfinished match of any kind is set aside for any other game.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from tui_blackjack.engine import State
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.match import score_of
from tui_blackjack.engine.view import Frame, Match, View
from tui_blackjack.store import match_scores, results, rounds, seats, sense, shoes
from tui_blackjack.store.database import Database
from tui_blackjack.store.seats import Participant

_IS_OWN = "tour_stop IS NULL AND shoe_day IS NULL"


def open_game_id(db: Database) -> int | None:
    """The game on the table."""
    game_id: int | None = db.value("SELECT max(id) FROM games WHERE is_open AND deck_aside IS NULL")
    return game_id


def open_round_id(db: Database) -> int:
    return rounds.latest_id(db, open_game_id(db))


def own_game_id(db: Database) -> int | None:
    """The last that was played, whether it is on the table or set aside."""
    game_id: int | None = db.value(
        f"SELECT id FROM games WHERE is_open AND {_IS_OWN} ORDER BY last_taken_up DESC LIMIT 1"
    )
    return game_id


def unfinished_side_games(db: Database, player_id: int) -> dict[Match, int]:
    """The id of each, oldest first."""
    rows = db.rows(
        "SELECT id FROM games CROSS JOIN standings ON game_id = id "
        f"WHERE is_open AND NOT ({_IS_OWN}) AND player_id = ? AND match_score IS NULL ORDER BY id",
        player_id,
    )
    return {match: game_id for (game_id,) in rows if (match := rounds.saved_match(db, game_id))}


def unfinished_matches(db: Database, player_id: int | None = None) -> list[int]:
    """Other than side games, the last played first. With a player, those that they have sat in."""
    rows = db.rows(
        "SELECT id FROM games CROSS JOIN standings ON game_id = id "
        f"WHERE is_open AND {_IS_OWN} AND match_rounds AND player_id = coalesce(?, player_id) "
        "GROUP BY id HAVING count(match_score) = 0 ORDER BY last_taken_up DESC",
        player_id,
    )
    return [game_id for (game_id,) in rows]


def start(db: Database, state: State, rematch_of: int | None = None) -> None:
    view, seed = state.view, state.shoe.seed
    length, stop, day, friendly = view.match or (None, None, None, False)
    db.run(
        "INSERT INTO games (table_name, description, is_showdown, rules, seed, "
        "match_rounds, tour_stop, shoe_day, is_friendly, evening) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, "
        "(SELECT coalesce(evening, id) FROM games WHERE id = ?))",
        view.table.name,
        view.table.description,
        view.table.showdown,
        json.dumps(asdict(view.rules)),
        None if seed is None else str(seed),
        length,
        stop,
        day and day.isoformat(),
        friendly,
        rematch_of,
    )
    game_id = db.value("SELECT max(id) FROM games")
    _make_latest(db, game_id)
    for seat in view.seats:
        seats.add(db, game_id, seat)
    participants = seats.by_name(db, game_id)
    rounds.open_round(db, game_id, view, participants)
    shoes.save(db, game_id, state.shoe, reordered=True)
    _save_banks(db, view, participants)


def record(db: Database, before: State, after: State, frames: Sequence[Frame]) -> None:
    game_id = open_game_id(db)
    assert game_id is not None
    for event, view in frames:
        if isinstance(event, ev.Joined):
            seats.add(db, game_id, view.seats[event.seat])
    round_id, participants = rounds.latest_id(db, game_id), seats.by_name(db, game_id)
    unsaved: list[ev.Event] = []
    previous = before.view
    for event, view in frames:
        unsaved.append(event)
        match event:
            case ev.Left(seat, name):
                _save_banks(db, previous, participants)
                if view.match:
                    score = score_of(previous, previous.seats[seat])
                    seats.note_leaving(db, game_id, participants[name], score)
            case ev.DealBegan() if view.round == 1 and view.match and (day := view.match.day):
                player_id = participants[view.seats[0].name].player_id
                scored = match_scores.would_be_scored(db, player_id or 0, day)
                db.run("UPDATE games SET begun_on_the_day = ? WHERE id = ?", scored, game_id)
            case ev.Rebought(seat) if player_id := participants[view.seats[seat].name].player_id:
                results.add_to_standings(db, game_id, player_id, rebuys=1)
                db.run("UPDATE players SET rounds_since_rebuy = 0 WHERE id = ?", player_id)
            case ev.RoundEnded():
                rounds.append_events(db, round_id, unsaved, participants)
                results.record_round(db, game_id, round_id, view, participants)
                round_id, unsaved = rounds.open_round(db, game_id, view, participants), []
            case ev.MatchEnded():
                results.record_match(db, game_id, view, participants)
        previous = view
    rounds.append_events(db, round_id, unsaved, participants)
    shoes.save(db, game_id, after.shoe, reordered=after.shoe.shuffles != before.shoe.shuffles)
    _save_banks(db, after.view, participants)


def close(db: Database, game_id: int) -> None:
    if game_id == open_game_id(db):
        shoes.clear_table(db)
    db.run("UPDATE games SET is_open = 0, deck_aside = NULL WHERE id = ?", game_id)


def take_up(db: Database, game_id: int) -> State:
    """Bring a game that was set aside back to the empty table."""
    state = _load(db, game_id)
    shoes.save(db, game_id, state.shoe, reordered=True)
    _make_latest(db, game_id)
    return state


def load(db: Database) -> State | None:
    game_id = open_game_id(db)
    return _load(db, game_id) if game_id else None


def own_view(db: Database) -> View | None:
    game_id = own_game_id(db)
    return view_of(db, game_id) if game_id else None


def last_match(db: Database) -> View | None:
    for (game_id,) in db.rows(
        f"SELECT id FROM games WHERE match_rounds AND {_IS_OWN} ORDER BY id DESC LIMIT 1"
    ):
        return rounds.load_round(db, rounds.latest_id(db, game_id)).last_view
    return None


def view_of(db: Database, game_id: int) -> View:
    return _load(db, game_id).view


def _make_latest(db: Database, game_id: int) -> None:
    latest = "SELECT max(last_taken_up) FROM games WHERE is_open"
    db.run(f"UPDATE games SET last_taken_up = 1 + ({latest}) WHERE id = ?", game_id)


def _load(db: Database, game_id: int) -> State:
    """Reads two rounds however long the game: the last one's cards may still be on the table."""
    with rounds.decoding(db):
        (current,), *earlier = db.rows(
            "SELECT id FROM rounds WHERE game_id = ? ORDER BY number DESC LIMIT 2", game_id
        )
    opening = None
    for (round_id,) in earlier:
        view = rounds.load_round(db, round_id).last_view
        # Rounds saved by release 1.0 do not hold each seat's winnings, but the standings do.
        standing = (seats.with_standing(db, game_id, s)._replace(wins=s.wins) for s in view.seats)
        opening = view._replace(seats=tuple(standing))
    state = State(rounds.load_round(db, current, opening).last_view, shoes.load(db, game_id))
    rounds.require(db, sense.can_be_played(state))
    return state


def _save_banks(db: Database, view: View, participants: Mapping[str, Participant]) -> None:
    if view.uses_own_chips:
        banks = [(seat.bank, participants[seat.name].player_id) for seat in view.people]
        db.run_many("UPDATE players SET bank_hundredths = ? WHERE id = ?", banks)

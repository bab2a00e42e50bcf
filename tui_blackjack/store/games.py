"""Games in the save: starting one, saving each command, setting it aside, and reading it back.

Several may be open, and one at most is on the table.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from datetime import date

from tui_blackjack.base import clock
from tui_blackjack.cards import BY_CODE
from tui_blackjack.engine import State
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.match import score_of
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.store import damage_checks, players, results, rounds, seats
from tui_blackjack.store.database import Database
from tui_blackjack.store.seats import Participant


def open_game_id(db: Database) -> int | None:
    """The game on the table."""
    game_id: int | None = db.value("SELECT max(id) FROM games WHERE is_open AND deck_aside IS NULL")
    return game_id


def open_round_id(db: Database) -> int:
    return rounds.latest_id(db, open_game_id(db))


def open_game_ids(db: Database) -> list[int]:
    """The last played first, whether it is on the table or set aside."""
    rows = db.rows(
        "SELECT id FROM games INDEXED BY open_games WHERE is_open ORDER BY last_taken_up DESC"
    )
    return [game_id for (game_id,) in rows]


def unfinished(db: Database, kind: str, player_id: int) -> list[int]:
    """A player's games of one kind, the last played first."""
    rows = db.rows(
        "SELECT id FROM games INDEXED BY open_games CROSS JOIN standings ON game_id = id "
        "WHERE is_open AND kind = ? AND player_id = ? AND match_score IS NULL "
        "ORDER BY last_taken_up DESC",
        kind,
        player_id,
    )
    return [game_id for (game_id,) in rows]


def last_played(
    db: Database, kinds: Collection[str], *, by: int | None = None, with_dealer: bool = False
) -> int | None:
    """Open or not. `by` is a player who must have sat in it."""
    game_id: int | None = db.value(
        "SELECT id FROM games WHERE kind IN (SELECT value FROM json_each(?1)) "
        "AND (?2 IS NULL OR EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id = ?2)) "
        "AND NOT (?3 AND is_showdown) ORDER BY last_taken_up DESC LIMIT 1",
        json.dumps(list(kinds)),
        by,
        with_dealer,
    )
    return game_id


def start(db: Database, state: State) -> int:
    view, seed = state.view, state.shoe.seed
    table, day = view.table, view.terms.day
    values = (
        *(clock.utc_text(), table.name, table.description, table.showdown),
        *(json.dumps(asdict(view.rules)), None if seed is None else str(seed)),
        *(day.isoformat() if day and term is day else term for term in view.terms),
    )
    db.run(
        "INSERT INTO games (started_at, table_name, description, is_showdown, rules, seed, "
        f"{rounds.TERMS_COLUMNS}) VALUES ({', '.join('?' * len(values))})",
        *values,
    )
    game_id: int = db.value("SELECT max(id) FROM games")
    _make_latest(db, game_id)
    for seat in view.seats:
        seats.add(db, game_id, seat)
    players.give_faces(db, [seat.name for seat in view.people])
    participants = seats.by_name(db, game_id)
    rounds.open_round(db, game_id, view, participants)
    _save_shoe(db, game_id, state.shoe, reordered=True)
    _save_banks(db, view, participants)
    return game_id


def record(
    db: Database, game_id: int, before: State, after: State, frames: Sequence[Frame]
) -> None:
    for event, view in frames:
        if isinstance(event, ev.Joined):
            seats.add(db, game_id, view.seats[event.seat])
            players.give_faces(db, [seat.name for seat in view.people])
    round_id, participants = rounds.latest_id(db, game_id), seats.by_name(db, game_id)
    unsaved: list[ev.Event] = []
    previous = before.view
    for event, view in frames:
        unsaved.append(event)
        match event:
            case ev.Left(seat, name):
                _save_banks(db, previous, participants)
                score = score_of(previous, previous.seats[seat])
                seats.note_leaving(db, game_id, participants[name], score)
            case ev.Rebought(seat) if view.uses_own_chips:
                if player_id := participants[view.seats[seat].name].player_id:
                    results.add_to_standings(db, game_id, player_id, rebuys=1)
                    players.end_climb(db, player_id)
            case ev.RoundEnded():
                rounds.append_events(db, round_id, unsaved, participants)
                results.record_round(db, game_id, round_id, view, participants)
                round_id, unsaved = rounds.open_round(db, game_id, view, participants), []
            case ev.MatchEnded():
                results.record_match(db, game_id, view, participants)
        previous = view
    rounds.append_events(db, round_id, unsaved, participants)
    _save_shoe(db, game_id, after.shoe, reordered=after.shoe.shuffles != before.shoe.shuffles)
    _save_banks(db, after.view, participants)


def close(db: Database, game_id: int) -> None:
    if game_id == open_game_id(db):
        _clear_deck(db)
    db.run("UPDATE games SET is_open = 0, deck_aside = NULL WHERE id = ?", game_id)


def take_up(db: Database, game_id: int) -> State:
    """Bring a game that was set aside back to the empty table."""
    state = load(db, game_id)
    _save_shoe(db, game_id, state.shoe, reordered=True)
    _make_latest(db, game_id)
    return state


def last_view(db: Database, game_id: int) -> View:
    """As it ended, or was left."""
    return rounds.load_round(db, rounds.latest_id(db, game_id)).last_view


def _make_latest(db: Database, game_id: int) -> None:
    latest = "SELECT max(last_taken_up) FROM games"
    db.run(f"UPDATE games SET last_taken_up = 1 + ({latest}) WHERE id = ?", game_id)


def load(db: Database, game_id: int) -> State:
    """An open game. It reads two rounds: the last one's cards may still be on the table."""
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
    state = State(rounds.load_round(db, current, opening).last_view, _load_shoe(db, game_id))
    rounds.require(db, damage_checks.can_be_played(state))
    return state


def _save_banks(db: Database, view: View, participants: Mapping[str, Participant]) -> None:
    if view.uses_own_chips:
        banks = [(seat.bank, participants[seat.name].player_id) for seat in view.people]
        db.run_many("UPDATE players SET bank_hundredths = ? WHERE id = ?", banks)


def _load_shoe(db: Database, game_id: int) -> Shoe:
    with rounds.decoding(db):
        aside, discarded, dealt, seed, shuffles, day = db.rows(
            "SELECT deck_aside, cards_discarded, cards_dealt, seed, shuffles, shoe_day "
            "FROM games WHERE id = ?",
            game_id,
        )[0]
        order = tuple(BY_CODE[code] for code in (aside.split() if aside else _codes_on_table(db)))
        if not order or len(order) % 52 or not 0 <= discarded <= dealt <= len(order):
            raise ValueError("the shoe is not whole")
        seed = None if seed is None else int(seed)
        return Shoe(order, discarded, dealt, seed, shuffles, day and date.fromisoformat(day))


def _save_shoe(db: Database, game_id: int, shoe: Shoe, *, reordered: bool) -> None:
    if reordered:
        _clear_deck(db)
        db.run_many(
            "INSERT INTO game_deck SELECT ?, id FROM master_deck WHERE code = ?",
            enumerate((card.code for card in shoe.order), start=1),
        )
    db.run(
        "UPDATE games SET shuffles = ?, cards_discarded = ?, cards_dealt = ?, deck_aside = NULL "
        "WHERE id = ?",
        shoe.shuffles,
        shoe.discarded,
        shoe.dealt,
        game_id,
    )


def set_aside(db: Database, game_id: int) -> None:
    """A shoe is in `game_deck` while it is on the table, and otherwise in its game's row."""
    db.run("UPDATE games SET deck_aside = ? WHERE id = ?", " ".join(_codes_on_table(db)), game_id)
    _clear_deck(db)


def _clear_deck(db: Database) -> None:
    db.run("DELETE FROM game_deck")


def _codes_on_table(db: Database) -> list[str]:
    rows = db.rows("SELECT code FROM game_deck JOIN master_deck ON id = card_id ORDER BY position")
    return [code for (code,) in rows]

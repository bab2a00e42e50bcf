"""The open game: starting it, saving each command, and reading it back."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from tui_blackjack.cards import BY_CODE
from tui_blackjack.engine import State
from tui_blackjack.engine.events import Rebought, RoundEnded
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.engine.view import Frame
from tui_blackjack.store import players, results, rounds
from tui_blackjack.store.database import Database


def open_game_id(db: Database) -> int | None:
    """Only the newest game can be open."""
    game_id: int | None = db.value(
        "SELECT id FROM games WHERE id = (SELECT max(id) FROM games) AND is_open"
    )
    return game_id


def open_round_id(db: Database) -> int:
    round_id: int = db.value("SELECT max(id) FROM rounds")
    return round_id


def seated_ids(db: Database, game_id: int) -> list[int | None]:
    """The player in each seat; None for a computer player."""
    rows = db.rows("SELECT player_id FROM seats WHERE game_id = ? ORDER BY seat", game_id)
    return [player_id for (player_id,) in rows]


def start(db: Database, state: State) -> None:
    table, seed = state.view.table, state.shoe.seed
    db.run(
        "INSERT INTO games (table_name, description, is_showdown, rules, seed) "
        "VALUES (?, ?, ?, ?, ?)",
        table.name,
        table.description,
        table.showdown,
        json.dumps(asdict(table.rules)),
        None if seed is None else str(seed),
    )
    game_id = db.value("SELECT last_insert_rowid()")
    for number, seat in enumerate(state.view.seats):
        player_id = None if seat.bot else players.find_or_add(db, seat.name).id
        bot_name = seat.name if seat.bot else None
        db.run("INSERT INTO seats VALUES (?, ?, ?, ?)", game_id, number, player_id, bot_name)
        if player_id:
            db.run("INSERT INTO standings (player_id, game_id) VALUES (?, ?)", player_id, game_id)
    rounds.open_round(db, game_id, state.view)
    _save_shoe(db, game_id, state.shoe, reordered=True)
    _save_banks(db, state, seated_ids(db, game_id))


def record(db: Database, before: State, after: State, frames: Sequence[Frame]) -> None:
    game_id, round_id = open_game_id(db), open_round_id(db)
    assert game_id is not None
    player_ids = seated_ids(db, game_id)
    rounds.append_events(db, round_id, frames)
    _save_shoe(db, game_id, after.shoe, reordered=after.shoe.shuffles != before.shoe.shuffles)
    _save_banks(db, after, player_ids)
    for event, view in frames:
        if isinstance(event, Rebought) and (player_id := player_ids[event.seat]):
            results.add_to_standings(db, game_id, player_id, rebuys=1)
        elif isinstance(event, RoundEnded):
            results.record_round(db, game_id, round_id, view, player_ids)
            rounds.open_round(db, game_id, view)


def close(db: Database) -> None:
    db.run("UPDATE games SET is_open = 0 WHERE is_open")
    db.run("DELETE FROM game_deck")


def load(db: Database) -> State | None:
    """Reads two rounds however long the game: the last one's cards may still be on the table."""
    game_id = open_game_id(db)
    if game_id is None:
        return None
    with rounds.decoding(db):
        latest = db.rows(
            "SELECT id FROM rounds WHERE game_id = ? ORDER BY number DESC LIMIT 2", game_id
        )
        view = rounds.load_round(db, latest.pop()[0]).last_view
        if latest:
            view = rounds.load_round(db, latest.pop()[0], view).last_view
        shoe = _load_shoe(db, game_id)
        if shoe.cards_left != view.cards_left or len(shoe.order) % 52:
            raise ValueError("the shoe does not match the cards that were dealt")
    return State(view, shoe)


def _load_shoe(db: Database, game_id: int) -> Shoe:
    codes = db.rows("SELECT code FROM game_deck JOIN master_deck ON id = card_id ORDER BY position")
    discarded, dealt, seed, shuffles = db.rows(
        "SELECT cards_discarded, cards_dealt, seed, shuffles FROM games WHERE id = ?", game_id
    )[0]
    order = tuple(BY_CODE[code] for (code,) in codes)
    return Shoe(order, discarded, dealt, None if seed is None else int(seed), shuffles)


def _save_shoe(db: Database, game_id: int, shoe: Shoe, *, reordered: bool) -> None:
    if reordered:
        db.run("DELETE FROM game_deck")
        db.run_many(
            "INSERT INTO game_deck SELECT ?, id FROM master_deck WHERE code = ?",
            enumerate((card.code for card in shoe.order), start=1),
        )
    db.run(
        "UPDATE games SET shuffles = ?, cards_discarded = ?, cards_dealt = ? WHERE id = ?",
        shoe.shuffles,
        shoe.discarded,
        shoe.dealt,
        game_id,
    )


def _save_banks(db: Database, state: State, player_ids: list[int | None]) -> None:
    if not state.view.table.showdown:
        banks = zip((seat.bank for seat in state.view.seats), player_ids, strict=True)
        db.run_many("UPDATE players SET bank_hundredths = ? WHERE id = ?", banks)

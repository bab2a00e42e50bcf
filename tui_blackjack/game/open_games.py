"""Changing which game is on the table. The session calls these inside its transactions."""

from tui_blackjack import engine
from tui_blackjack.base.money import Money
from tui_blackjack.engine import State
from tui_blackjack.engine.match import latecomer
from tui_blackjack.engine.view import Frame, Seat, View
from tui_blackjack.game.seating import Seating
from tui_blackjack.store import games, players, seats, shoes
from tui_blackjack.store.database import Database
from tui_blackjack.strategy.bots import absent_players_command


def begin(db: Database, seating: Seating) -> State:
    """At an empty table."""
    level = seating.match or seating.table.showdown
    bank = engine.starting_bank(seating.table)
    people = [_seat(db, name, bank, own_chips=not level) for name in seating.people]
    state = engine.new_game(
        seating.table, seating.seats(people), seating.seed, seating.stack, seating.match
    )
    games.start(db, state)
    players.set_last_player(db, players.find_or_add(db, seating.people[0]))
    return state


def newcomer(db: Database, view: View, name: str) -> Seat:
    """Someone who joins brings their own bank, unless to a match, and their record in this game."""
    seat = _seat(db, name, engine.starting_bank(view.table), own_chips=view.uses_own_chips)
    seat = seats.with_standing(db, game_id := game_on_table(db), seat)
    return latecomer(view, seat, seats.left_with(db, game_id, name)) if view.match else seat


def make_way(db: Database, state: State | None) -> list[Frame]:
    """Empty the table for another game. A match that has begun waits, and any other game ends."""
    if (own := own_game(db, state)) is None:
        return []
    if own.view.match and own.view.has_begun and not own.view.is_over:
        shoes.set_aside(db, game_on_table(db))
        return []
    return wind_up(db, own)


def wind_up(db: Database, state: State) -> list[Frame]:
    """End the game on the table for good, playing out a round with no further stake."""
    happened = []
    while True:
        before, ends = state, state.view.between_rounds
        if ends:
            state, frames = engine.wind_up(before)
        else:
            state, frames = engine.decide(before, absent_players_command(before.view))
        games.record(db, before, state, frames)
        happened += frames
        if ends:
            games.close(db, game_on_table(db))
            return happened


def waiting_match(db: Database, seating: Seating | None) -> int | None:
    """The latest unfinished match that this seating describes; with none, the latest of all."""
    matches = games.unfinished_matches(db)
    return next(
        (n for n in matches if not seating or seating.describes(games.view_of(db, n))), None
    )


def clear_table(db: Database, state: State | None) -> None:
    """The game on the table keeps for later, unless it is a side game that has ended."""
    if state and state.view.is_side_game and state.view.is_over:
        games.close(db, game_on_table(db))
    elif state:
        shoes.set_aside(db, game_on_table(db))


def own_game(db: Database, state: State | None) -> State | None:
    """Put the player's own game on the table, or nothing if there is none."""
    if state and not state.view.is_side_game:
        return state
    clear_table(db, state)
    game_id = games.own_game_id(db)
    return games.take_up(db, game_id) if game_id else None


def take_up_side_game(db: Database, seating: Seating) -> State | None:
    """At an empty table, the match of this seating that its player left unfinished, if any."""
    assert seating.match is not None
    player = players.find_or_add(db, seating.people[0])
    players.set_last_player(db, player)
    game_id = games.unfinished_side_games(db, player.id).get(seating.match)
    return games.take_up(db, game_id) if game_id else None


def drop_waiting_matches(db: Database, player: players.Player) -> None:
    side_games = games.unfinished_side_games(db, player.id).values()
    for game_id in (*side_games, *games.unfinished_matches(db, player.id)):
        if game_id != games.open_game_id(db):
            games.close(db, game_id)


def game_on_table(db: Database) -> int:
    game_id = games.open_game_id(db)
    assert game_id is not None
    return game_id


def _seat(db: Database, name: str, starting_bank: Money, *, own_chips: bool) -> Seat:
    _, known_as, bank = players.find_or_add(db, name)
    return Seat(known_as, bank if own_chips and bank is not None else starting_bank)

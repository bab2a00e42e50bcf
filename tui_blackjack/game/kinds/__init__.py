"""The kinds of game. Each answers for itself, and nothing outside asks which one it is."""

from collections.abc import Iterable, Iterator

from tui_blackjack.engine.view import Terms, View
from tui_blackjack.game.kinds.daily import DaysShoe
from tui_blackjack.game.kinds.kind import Kind
from tui_blackjack.game.kinds.match import FriendlyMatch, PlainMatch
from tui_blackjack.game.kinds.own_chips import Climbing, OwnChips
from tui_blackjack.game.kinds.rooms import Room
from tui_blackjack.game.kinds.tour import TourStop
from tui_blackjack.store import games, rounds
from tui_blackjack.store.database import Database

KINDS: dict[str, type[Kind]] = {
    kind.key: kind
    for kind in (OwnChips, Climbing, Room, PlainMatch, FriendlyMatch, TourStop, DaysShoe)
}


def kind_of(terms: Terms) -> type[Kind]:
    return KINDS[terms.kind]


def saved_game(db: Database, game_id: int, view: View | None = None) -> Kind:
    """Without `view`, its table is read when it is first needed."""
    terms = rounds.saved_terms(db, game_id)
    rounds.require(db, terms.kind in KINDS and kind_of(terms).can_have(terms))
    game = kind_of(terms)(db, game_id, terms)
    if view:
        game.view = view
    return game


def open_games(db: Database, on_table: Kind | None = None) -> Iterator[Kind]:
    """The last played first. `on_table` is one that need not be read again."""
    for game_id in games.open_game_ids(db):
        yield on_table if on_table and on_table.id == game_id else saved_game(db, game_id)


def own_game(last_played_first: Iterable[Kind]) -> Kind | None:
    return next((game for game in last_played_first if not game.is_side_game), None)

"""The kinds of game. Each answers for itself, and nothing outside asks which one it is."""

from tui_blackjack.engine.view import Terms, View
from tui_blackjack.game.kinds.daily import DaysShoe
from tui_blackjack.game.kinds.kind import Kind
from tui_blackjack.game.kinds.match import FriendlyMatch, PlainMatch
from tui_blackjack.game.kinds.own_chips import OwnChips
from tui_blackjack.game.kinds.tour import TourStop
from tui_blackjack.store import rounds
from tui_blackjack.store.database import Database

KINDS: dict[str, type[Kind]] = {
    kind.key: kind for kind in (OwnChips, PlainMatch, FriendlyMatch, TourStop, DaysShoe)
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

"""A game that people play from their own banks, for as long as they like. In showdown, for wins."""

from tui_blackjack import engine
from tui_blackjack.base.money import chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.view import OWN_CHIPS, Seat, View
from tui_blackjack.game.kinds.kind import Kind, TitleWords
from tui_blackjack.store import players
from tui_blackjack.store.database import Database
from tui_blackjack.tables import Table
from tui_blackjack.tables.words import title


class OwnChips(Kind):
    key = OWN_CHIPS.kind

    @classmethod
    def seat(cls, db: Database, table: Table, name: str) -> Seat:
        _, known_as, bank = players.find_or_add(db, name)
        is_fresh = bank is None or table.showdown
        return Seat(known_as, engine.starting_bank(table) if is_fresh else bank or 0)

    @property
    def summary(self) -> str:
        people = listed([seat.name for seat in self.view.people], "and")
        return f"{people} at the {title(self.view.table)} table."

    def heading(self, view: View, count: str, practice: str, edge: str) -> TitleWords:
        number, decks = f"round {view.round_on_table:,}", plural(view.rules.decks, "deck")
        return TitleWords(title(view.table), [count, number, practice, edge, decks])

    def round_news(self) -> str:
        """For someone who plays alone: a new best bank, or how long an empty one lasted."""
        view = self.view
        if not (view.awaits_bet and len(view.people) == 1):
            return ""
        (seat,) = view.people
        best, beaten, played = players.bank_record(self._db, seat.name)
        if not seat.spots and not bet_range(view, seat).is_open:
            lasted = f" Your bank lasted {plural(played, 'round')}." if played else ""
            record = f" Your best is {chips(best)} chips." if best else ""
            return f"Out of chips.{lasted}{record}"
        passed = seat.net > 0 and beaten is not None and seat.chips == best > beaten
        return f"Your best bank yet: {chips(best)}!" if passed else ""

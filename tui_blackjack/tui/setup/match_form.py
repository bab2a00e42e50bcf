"""Game night's other tables, its house rules, and the length and kind of its match."""

from collections.abc import Callable, Mapping

from tui_blackjack.base.text import plural
from tui_blackjack.game.kinds.match import FriendlyMatch, MatchChoice, PlainMatch
from tui_blackjack.tables import Table
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.widgets.fields import FormRow, ValueChooser
from tui_blackjack.tui.setup.new_game import TableForm

_LENGTHS = (1, 3, 5, 10, 15, 20, 30, 50, 100, 200)
USUAL_LENGTHS = {False: 10, True: 5}
"""Rounds against a dealer, and wins in showdown."""
_KINDS: dict[type[PlainMatch], str] = {FriendlyMatch: "friendly", PlainMatch: "no cap"}


class MatchForm(TableForm):
    TITLE = "Game night"
    FIRST_PAGE = "The game"

    def __init__(
        self, table: Table, match: MatchChoice, chosen: Callable[[Table, MatchChoice], None]
    ) -> None:
        self._chosen, self._was_showdown = chosen, table.showdown
        self._lengths = USUAL_LENGTHS | {table.showdown: match.length}
        self._length = ValueChooser({match.length: ""}, match.length, id="length")
        self._kind = ValueChooser(_KINDS, match.kind, id="kind")
        self._rows = [FormRow("Length", self._length), FormRow("Match", self._kind)]
        self._offer_lengths()
        super().__init__(table, self._rows)

    def enter(self) -> Action:
        return Action("enter", "Done", self._finish, "Back to the players, with this game")

    def fit_rows(self, table: Table) -> None:
        self._lengths[self._was_showdown], self._was_showdown = self._length.chosen, table.showdown
        self._offer_lengths()

    def check_rows(self, table: Table) -> Mapping[str, Ink]:
        self._rows[0].explain(note=PlainMatch.about(table, self._length.chosen))
        self._rows[1].explain(note=self._kind.chosen.in_brief(table))
        return {}

    def _offer_lengths(self) -> None:
        length, unit = self._lengths[self._was_showdown], "win" if self._was_showdown else "round"
        self._length.offer({n: plural(n, unit) for n in sorted({*_LENGTHS, length})}, length)

    def _finish(self) -> None:
        if self.is_right():
            self._chosen(self.table, MatchChoice(self._kind.chosen, self._length.chosen))
            self.close()

"""What game night plays: the table, the length and the kind of match."""

from collections.abc import Callable, Mapping

from tui_blackjack.base.text import plural
from tui_blackjack.engine.view import Match
from tui_blackjack.game.words import match_words
from tui_blackjack.tables import Table
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.widgets.fields import FormRow, ValueChooser
from tui_blackjack.tui.setup.new_game import TableForm

_LENGTHS = (1, 3, 5, 10, 15, 20, 30, 50, 100, 200)
USUAL_ROUNDS, _USUAL_WINS = 10, 5


class MatchForm(TableForm):
    TITLE = "Game night"
    FIRST_PAGE = "The game"

    def __init__(self, table: Table, match: Match, chosen: Callable[[Table, Match], None]) -> None:
        self._chosen, self._was_showdown = chosen, table.showdown
        self._lengths = {False: USUAL_ROUNDS, True: _USUAL_WINS, table.showdown: match.rounds}
        """Against a dealer, and in showdown."""
        self._length = ValueChooser({match.rounds: ""}, match.rounds, id="length")
        self._friendly = ValueChooser(
            {True: "friendly", False: "no cap"}, match.friendly, id="kind"
        )
        self._rows = [FormRow("Length", self._length), FormRow("Match", self._friendly)]
        self._offer_lengths()
        super().__init__(table, self._rows)

    def enter(self) -> Action:
        return Action("enter", "Done", self._finish, "Back to the players, with this game")

    def fit_rows(self, table: Table) -> None:
        self._lengths[self._was_showdown], self._was_showdown = self._length.chosen, table.showdown
        self._offer_lengths()

    def check_rows(self, table: Table) -> Mapping[str, Ink]:
        self._rows[0].explain(note=match_words.terms(table, Match(self._length.chosen)))
        friendly = (
            "Anyone can join late." if table.showdown else "Bets start small; anyone can join late."
        )
        self._rows[1].explain(note=friendly if self._friendly.chosen else "Nobody joins or leaves.")
        return {}

    def _offer_lengths(self) -> None:
        length, unit = self._lengths[self._was_showdown], "win" if self._was_showdown else "round"
        self._length.offer({n: plural(n, unit) for n in sorted({*_LENGTHS, length})}, length)

    def _finish(self) -> None:
        if self.is_right():
            self._chosen(self.table, Match(self._length.chosen, friendly=self._friendly.chosen))
            self.close()

"""What game night plays: three games at its door, and a form with the rest one key further in."""

from collections.abc import Callable, Mapping
from functools import partial

from tui_blackjack.base.text import plural
from tui_blackjack.engine.match import match_length
from tui_blackjack.engine.view import View
from tui_blackjack.game.kinds.match import FriendlyMatch, MatchChoice, PlainMatch
from tui_blackjack.tables import Table, all_tables, built_in
from tui_blackjack.tables.words import title
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Line, Span, first_that_fits
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.kit.widgets.fields import FormRow, ValueChooser
from tui_blackjack.tui.setup.new_game import TableForm, listed_as

_LENGTHS = (1, 3, 5, 10, 15, 20, 30, 50, 100, 200)
_USUAL_LENGTHS = {False: 10, True: 5}
"""Rounds against a dealer, and wins in showdown."""
_KINDS: dict[type[PlainMatch], str] = {FriendlyMatch: "friendly", PlainMatch: "no cap"}
_GAMES = {"classic": "Blackjack", "home": "Home rules", "showdown": "Showdown"}
_WIDTH_FOR_A_DESCRIPTION = 70


class GameChoice:
    """It starts from the `last` match that people set up."""

    def __init__(self, screen: BaseScreen, last: View | None, changed: Callable[[], None]) -> None:
        self._screen, self._changed = screen, changed
        self._games = {built_in(name): label for name, label in _GAMES.items()}
        self.table = listed_as(last.table, all_tables()[0]) if last else built_in("classic")
        self._other, self._lengths = self.table, dict(_USUAL_LENGTHS)
        if last and (length := match_length(last)):
            self._lengths[last.table.showdown] = length
        game = screen.session.game if screen.session.has_game else None
        self._kind: type[PlainMatch] = FriendlyMatch
        if isinstance(game, PlainMatch) and game.view.is_over:
            self._kind = type(game)  # A podium changes only the game.

    @property
    def match(self) -> MatchChoice:
        return MatchChoice(self._kind, self._lengths[self.table.showdown])

    def actions(self) -> list[Action]:
        games, more = "Blackjack, home rules or showdown", "Other tables, rules and lengths"
        return [
            Action("f2 pagedown", "Next game", self._turn, games, button="button"),
            Action("f3", "More", self._open_form, more, button="button"),
        ]

    def line(self, width: int) -> Line:
        def tab(table: Table, label: str) -> Span:
            if table == self.table:
                return Span(f" ▶ {label} ", "bold card-black on card")
            return Span(f" {label} ", "dim on well", partial(self._choose, table))

        offered = self._offered()
        spans = [span for game in offered.items() for span in (Span(" "), tab(*game))]
        return first_that_fits([spans[1:], [tab(self.table, offered[self.table])]], width)

    def about(self, width: int) -> str:
        description = self.table.description if width > _WIDTH_FOR_A_DESCRIPTION else ""
        return f"{description}\n{self.match.about(self.table)}".strip()

    def _offered(self) -> dict[Table, str]:
        return self._games | {self._other: self._games.get(self._other, title(self._other))}

    def _choose(self, table: Table) -> None:
        self.table = table
        self._changed()

    def _turn(self) -> None:
        tables = list(self._offered())
        self._choose(tables[(tables.index(self.table) + 1) % len(tables)])

    def _open_form(self) -> None:
        def chosen(table: Table, match: MatchChoice) -> None:
            self.table = self._other = table
            self._kind, self._lengths[table.showdown] = match

        self._screen.app.push_screen(MatchForm(self.table, self.match, chosen))


class MatchForm(TableForm):
    TITLE = "Game night"
    FIRST_PAGE = "The game"

    def __init__(
        self, table: Table, match: MatchChoice, chosen: Callable[[Table, MatchChoice], None]
    ) -> None:
        self._chosen, self._was_showdown = chosen, table.showdown
        self._lengths = _USUAL_LENGTHS | {table.showdown: match.length}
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

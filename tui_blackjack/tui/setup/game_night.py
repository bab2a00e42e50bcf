"""Game night opens on who is playing. What they play is one key further in."""

from collections.abc import Callable, Mapping
from functools import partial

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.names import (
    LONGEST_NAME,
    MOST_CODE_POINTS,
    clean_name,
    is_plain_text,
    name_key,
)
from tui_blackjack.base.text import characters, is_part_of_a_character, plural
from tui_blackjack.engine.match import match_length
from tui_blackjack.engine.view import MOST_SEATS, View
from tui_blackjack.game.kinds.match import FriendlyMatch, MatchChoice, PlainMatch
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.words import match_words
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.tables import Table, all_tables, load_table
from tui_blackjack.tables.words import title
from tui_blackjack.tui.art.players import inks_to_come
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.own_game import sit_down, take_up
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.fields import FormRow, ValueChooser
from tui_blackjack.tui.setup.chairs import Chair, Chairs, Guest, WhoIsPlaying
from tui_blackjack.tui.setup.new_game import TableForm, listed_as

_LENGTHS = (1, 3, 5, 10, 15, 20, 30, 50, 100, 200)
USUAL_ROUNDS, _USUAL_WINS = 10, 5
_KINDS: dict[type[PlainMatch], str] = {FriendlyMatch: "friendly", PlainMatch: "no cap"}


class MatchForm(TableForm):
    TITLE = "Game night"
    FIRST_PAGE = "The game"

    def __init__(
        self, table: Table, match: MatchChoice, chosen: Callable[[Table, MatchChoice], None]
    ) -> None:
        self._chosen, self._was_showdown = chosen, table.showdown
        self._lengths = {False: USUAL_ROUNDS, True: _USUAL_WINS, table.showdown: match.length}
        """Against a dealer, and in showdown."""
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


_RIVALS = ("", *CHARACTERS)


class GameNightScreen(BaseScreen):
    TITLE = "Game night"
    CSS_PATH = style_sheets("forms", "setup")
    TAKES_NAMES = True

    def __init__(self) -> None:
        super().__init__()
        session, last = self.session, self.session.games.last_evening()
        self._known, self._waiting = session.players.known(), session.games.waiting_match()
        self._wins = {
            s.name: s.matches_won for s in session.records.history(all_time=True).standings()
        }
        self._table = listed_as(last.table, all_tables()[0]) if last else load_table()
        self._match = MatchChoice(FriendlyMatch, (last and match_length(last)) or USUAL_ROUNDS)
        guests = self._last_guests(last or session.games.own_view())
        self._guests = [*guests, *[Guest()] * (MOST_SEATS - len(guests))]
        self._cursor = next((n for n, guest in enumerate(self._guests) if not any(guest)), 0)
        self._replaces, self._problem = True, ""
        self._chairs, self._about = WhoIsPlaying(self._move_to), Static(id="about")
        self.message_line.centred = True

    @property
    def table(self) -> Table:
        return self._table

    def content(self) -> list[Widget]:
        middle: list[Widget] = [self._chairs, self.message_line, self._about]
        return [self.title_bar, *middle, self.buttons, self.key_bar]

    def actions(self) -> list[Action]:
        cursor, carry_on = self._cursor, "Carry on with the match that was left unfinished"
        return [
            Action("enter", "Deal", self._deal, "Start the match", button="gold"),
            Action(
                "f2 pagedown",
                "Change the game",
                self._change_game,
                "The table, the length and the bets",
                button="button",
            ),
            Action(
                "f4",
                "Carry on",
                self._carry_on,
                carry_on,
                when=bool(self._waiting),
                button="button",
            ),
            Action("right", "Seats", partial(self._move_to, cursor + 1), key_label="←→"),
            Action(
                "left shift+tab", "The seat before", partial(self._move_to, cursor - 1), shown=False
            ),
            Action("down", "Rival", partial(self._turn_rival, 1), key_label="↑↓"),
            Action("up", "The rival before", partial(self._turn_rival, -1), shown=False),
            Action(
                "tab", "Complete the name, and go to the next seat", self._complete, shown=False
            ),
            Action("backspace", "Erase a letter", self._erase, shown=False),
            Action(
                "delete",
                "Empty",
                partial(self._seat, Guest()),
                "Empty this seat",
                shown=any(self._guests[cursor]),
                key_label="Del",
            ),
            Action("", "Type a name", key_label="a-z", shown=False, on_text=self._type),
            self.back(),
        ]

    def came_to_front(self) -> None:
        self._show()

    def _last_guests(self, last: View | None) -> list[Guest]:
        """Someone alone is given the gentlest rival."""
        known, player = {player.name for player in self._known}, self.session.players.last_known()
        seats = [s for s in last.seats if s.character or s.name in known] if last else []
        guests = [Guest("" if seat.bot else seat.name, seat.character) for seat in seats]
        guests = guests or [Guest(player.name if player else "")]
        return guests if guests[1:] else [*guests, Guest(character=_RIVALS[1])]

    def _move_to(self, cursor: int) -> None:
        self._cursor, self._replaces, self._problem = cursor % MOST_SEATS, True, ""
        self._show()

    def _seat(self, guest: Guest) -> None:
        self._guests[self._cursor], self._replaces, self._problem = guest, False, ""
        self._show()

    def _type(self, text: str) -> None:
        """The first letter replaces whoever was there."""
        typed = "" if self._replaces else self._guests[self._cursor].name
        wanted = (char for char in text if is_plain_text(char) or is_part_of_a_character(char))
        name = (typed + "".join(wanted)).lstrip()[: 2 * MOST_CODE_POINTS]
        self._seat(Guest("".join(characters(name)[: 2 * LONGEST_NAME])))

    def _erase(self) -> None:
        self._seat(Guest("".join(characters(self._guests[self._cursor].name)[:-1])))

    def _turn_rival(self, step: int) -> None:
        own = self._guests[self._cursor].character
        free = [key for key in _RIVALS if key in ("", own) or Guest("", key) not in self._guests]
        self._seat(Guest("", free[(free.index(own) + step) % len(free)]))

    def _completion(self) -> str:
        typed = name_key(self._guests[self._cursor].name)
        seated = {name_key(guest.name.strip()) for guest in self._guests}
        if not typed or any(name_key(player.name) == typed for player in self._known):
            return ""
        away = (player.name for player in self._known if name_key(player.name) not in seated)
        return next((name for name in away if name_key(name).startswith(typed)), "")

    def _complete(self) -> None:
        if name := self._completion():
            self._seat(Guest(name))
        self._move_to(self._cursor + 1)

    def _note(self, number: int) -> str:
        name, character = self._guests[number]
        if character:
            return CHARACTERS[character].in_brief
        if number == self._cursor and (completion := self._completion()):
            return f"{completion}? Tab"
        known = next(
            (p.name for p in self._known if name_key(p.name) == name_key(name.strip())), ""
        )
        wins = self._wins.get(known, 0)
        return (
            f"{wins} match{'es' * (wins > 1)} won"
            if wins
            else "new here" * (bool(name) and not known)
        )

    def _show(self) -> None:
        names = [CHARACTERS[key].name if key else name.strip() for name, key in self._guests]
        people = [name.strip() for name, _ in self._guests if name]
        inks = inks_to_come(people, list(filter(None, names)), self._known)
        chairs = [
            Chair(guest, inks.get(name, "ink"), self._note(number))
            for number, (guest, name) in enumerate(zip(self._guests, names, strict=True))
        ]
        self._chairs.show(Chairs(chairs, self._cursor))
        usual = Span("Type a name, or press ↑↓ for a rival.", "bold ink")
        self.message_line.say([Span(self._problem, "bold loss") if self._problem else usual])
        about = f"{title(self._table)}: {self._match.about(self._table)}"
        if self._waiting:
            about += f"\nUnfinished: {match_words.where_it_stands(self._waiting.view)}"
        self._about.update(Content(about))

    def _deal(self) -> None:
        people: list[str] = []
        taken, number = [guest for guest in self._guests if any(guest)], 0
        try:
            for number, (name, _) in enumerate(self._guests):  # noqa: B007 (it is the seat at fault)
                people += [clean_name(name, people)] if name else []
            if not people or len(taken) < 2:
                number = self._guests.index(Guest()) if Guest() in self._guests else 0
                wanted = "Add someone to play against." if people else "Type a name first."
                raise UserError(wanted)
        except UserError as error:
            self._move_to(number)
            self._problem = str(error)
            self._show()
            return
        rivals = [guest.character for guest in taken if guest.character]
        first = next(n for n, guest in enumerate(taken, start=1) if guest.name)
        seating = arrange(self._table, people, characters=rivals, first_seat=first)
        sit_down(self.base_app, seating._replace(terms=self._match.terms))

    def _carry_on(self) -> None:
        assert self._waiting is not None
        take_up(self.base_app, self._waiting)

    def _change_game(self) -> None:
        def chosen(table: Table, match: MatchChoice) -> None:
            self._table, self._match = table, match

        self.app.push_screen(MatchForm(self._table, self._match, chosen))

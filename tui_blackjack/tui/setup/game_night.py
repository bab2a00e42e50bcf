"""Game night: who is playing, and one key further in, what they play."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Static

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.names import LONGEST_NAME, clean_name, is_plain_text, name_key
from tui_blackjack.base.text import plural
from tui_blackjack.engine.view import MOST_SEATS, Match, View
from tui_blackjack.game.history import History
from tui_blackjack.game.seating import arrange, seating_of
from tui_blackjack.game.words import match_words
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.tables import Table, all_tables, load_table
from tui_blackjack.tables.describe import title
from tui_blackjack.tui.art.letters import draw_letters, spaced
from tui_blackjack.tui.art.marquee import fill_with_table
from tui_blackjack.tui.art.players import inks_to_come
from tui_blackjack.tui.art.portraits import FACE, Face, draw_name_plate
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.own_game import sit_down, take_up
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.fields import FormRow, ValueChooser
from tui_blackjack.tui.kit.widgets.painted import Painted
from tui_blackjack.tui.setup.new_game import TableForm, listed_as

_LENGTHS = (1, 3, 5, 10, 15, 20, 30, 50, 100, 200)
_USUAL_ROUNDS, _USUAL_WINS = 10, 5
_RIVALS = ("", *CHARACTERS)


class Guest(NamedTuple):
    """A person, a rival, or with neither an empty place."""

    name: str = ""
    character: str = ""


class Chair(NamedTuple):
    guest: Guest
    ink: Ink
    note: str


class Chairs(NamedTuple):
    chairs: Sequence[Chair]
    cursor: int


class WhoIsPlaying(Painted[Chairs]):
    def __init__(self, move_to: Callable[[int], None]) -> None:
        super().__init__(id="body")
        self._move_to = move_to

    def paint(self, canvas: Canvas, subject: Chairs) -> None:
        felt = fill_with_table(canvas)
        heading = 5 if felt.height >= 18 else 3
        if heading > 3:
            draw_letters(canvas, 1, "Who is playing", "gold", felt)
        else:
            canvas.centre(1, [Span(spaced("WHO IS PLAYING?", felt.width), "bold gold")])
        room, step = felt.shrink((heading, 1, 1, 1)), min(30, (felt.width - 2) // MOST_SEATS)
        scale = 2 if step >= 2 * FACE.width + 2 and room.height >= 2 * FACE.height + 2 else 1
        rows = min(FACE.height * scale, room.height - 2)
        left, top = (
            (canvas.width - step * MOST_SEATS) // 2 + 1,
            room.y + (room.height - rows - 2) // 2,
        )
        for number, chair in enumerate(subject.chairs):
            place = Region(left + number * step, top, step - 2, rows)
            if step < FACE.width + 2:  # One under another, with no faces.
                place = Region(room.x + 2, room.y + number, room.width - 4, 0)
            self._draw_chair(canvas, place, chair, is_chosen=number == subject.cursor)
            canvas.hotspots.append((place.grow((0, 0, 1, 0)), partial(self._move_to, number)))

    def _draw_chair(self, canvas: Canvas, room: Region, chair: Chair, *, is_chosen: bool) -> None:
        name, character = chair.guest
        if name or character:
            Face(room, character, "glad" if is_chosen else "calm", chair.ink).draw(canvas)
        elif room.height >= 3:
            canvas.box(room.shrink((0, 1, 0, 1)), "felt-line")
            canvas.centre(room.y + room.height // 2, [Span("+", "felt-ink")], room)
        label = CHARACTERS[character].name if character else name
        plate = Span(
            label or "Add someone", f"bold {chair.ink} on well" if label else "dim on well"
        )
        if is_chosen:
            plate = Span(label if character else f"{label}_", "bold on-fill on gold")
        draw_name_plate(canvas, room._replace(y=room.bottom), plate)
        if room.height:
            canvas.centre(room.bottom + 1, [Span(chair.note, "felt-ink")], room.grow((0, 1, 0, 1)))


class GameNightScreen(BaseScreen):
    TITLE = "Game night"
    CSS_PATH = style_sheets("forms", "setup")
    TAKES_NAMES = True

    def __init__(self) -> None:
        super().__init__()
        session, last = self.session, self.session.last_evening()
        self._known, self._waiting = session.known_players(), session.waiting_match()
        self._wins = {s.name: s.matches_won for s in History(session.db, all_time=True).standings()}
        self._table = listed_as(last.table, all_tables()[0]) if last else load_table()
        self._match = Match(
            last.match.rounds if last and last.match else _USUAL_ROUNDS, friendly=True
        )
        guests = self._last_guests(last or session.own_view())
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
        known, player = {player.name for player in self._known}, self.session.last_known_player()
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
        self._seat(Guest("".join(filter(is_plain_text, typed + text)).lstrip()[: 2 * LONGEST_NAME]))

    def _erase(self) -> None:
        self._seat(Guest(self._guests[self._cursor].name[:-1]))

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
        about = f"{title(self._table)}: {match_words.terms(self._table, self._match)}"
        if self._waiting:
            about += f"\nUnfinished: {match_words.where_it_stands(self._waiting)}"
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
        sit_down(self.base_app, seating._replace(match=self._match))

    def _carry_on(self) -> None:
        assert self._waiting is not None
        take_up(self.base_app, seating_of(self._waiting))

    def _change_game(self) -> None:
        def chosen(table: Table, match: Match) -> None:
            self._table, self._match = table, match

        self.app.push_screen(MatchForm(self._table, self._match, chosen))


class MatchForm(TableForm):
    TITLE = "Game night"
    FIRST_PAGE = "The game"

    def __init__(self, table: Table, match: Match, chosen: Callable[[Table, Match], None]) -> None:
        self._chosen, self._was_showdown = chosen, table.showdown
        self._lengths = {False: _USUAL_ROUNDS, True: _USUAL_WINS, table.showdown: match.rounds}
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

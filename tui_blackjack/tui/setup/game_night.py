"""Game night's door: who is playing, and which of three games. Others are one key further in."""

from collections.abc import Sequence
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
    names_to_offer,
    spare_names,
)
from tui_blackjack.base.text import characters, is_part_of_a_character
from tui_blackjack.engine.view import MOST_SEATS, View
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.words import match_words
from tui_blackjack.store.players import Player, faces_of
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.tables import Table
from tui_blackjack.tui.art.players import inks_to_come, next_face
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.own_game import sit_down, take_up
from tui_blackjack.tui.kit.paint.canvas import Line, Span, first_that_fits
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.setup.chairs import Chair, Chairs, Guest, WhoIsPlaying
from tui_blackjack.tui.setup.game_choice import GameChoice

_RIVALS = ("", *CHARACTERS)


class GameNightScreen(BaseScreen):
    TITLE = "Game night"
    CSS_PATH = style_sheets("forms", "setup")
    TAKES_NAMES = True
    HELP_PAGE = "Matches"

    def __init__(self) -> None:
        super().__init__()
        session, last = self.session, self.session.games.last_evening()
        self._known, self._waiting = session.players.known(), session.games.waiting_match()
        self._wins = {
            s.name: s.matches_won for s in session.records.history(all_time=True).standings()
        }
        self._game = GameChoice(self, last, self._show)
        guests = self._last_guests(last or session.games.last_set_up())
        self._guests = [*guests, *[Guest()] * (MOST_SEATS - len(guests))]
        # Someone who sat down without giving a name is asked for one first.
        unnamed = (Guest(), Guest(next(spare_names("Player"))) if len(guests) == 1 else Guest())
        self._cursor = next((n for n, g in enumerate(self._guests) if g in unnamed), MOST_SEATS - 1)
        self._replaces, self._problem = True, ""
        self._chosen_faces: dict[int, int] = {}
        """By place, for people whom the save does not know yet."""
        self._chairs, self._about = WhoIsPlaying(self._move_to, self._turn_face), Static(id="about")
        self.message_line.centred = self.note_line.centred = True

    @property
    def table(self) -> Table:
        return self._game.table

    def content(self) -> list[Widget]:
        middle: list[Widget] = [self._chairs, self.message_line, self.note_line, self._about]
        return [self.title_bar, *middle, self.buttons, self.key_bar]

    def actions(self) -> list[Action]:
        cursor, carry_on = self._cursor, "Carry on with the match that was left unfinished"
        enter = "Go to the next place, or from an empty one, start the match"
        widest = f"Play {CHARACTERS[_RIVALS[1]].name}"
        go_on = Action("enter", self._enter_label(), self._enter, enter, button="gold")
        return [
            go_on._replace(shown=bool(self._taken), widest=widest),
            *self._game.actions(),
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
                "f5",
                "Face",
                partial(self._turn_face, cursor),
                "Change this person's face",
                when=cursor in self._faces(),
            ),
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

    def on_resize(self) -> None:
        self._show()

    def _last_guests(self, last: View | None) -> list[Guest]:
        known, player = {player.name for player in self._known}, self.session.players.last_known()
        seats = [s for s in last.seats if s.character or s.name in known] if last else []
        guests = [Guest("" if seat.bot else seat.name, seat.character) for seat in seats]
        return guests or [Guest(player.name if player else "")]

    @property
    def _taken(self) -> list[Guest]:
        return [guest for guest in self._guests if any(guest)]

    @property
    def _enter_goes_on(self) -> bool:
        return any(self._guests[self._cursor]) and self._cursor < MOST_SEATS - 1

    def _enter_label(self) -> str:
        if self._enter_goes_on:
            return "Next place"
        is_alone = len(self._taken) == 1 and self._taken[0].name
        return f"Play {CHARACTERS[_RIVALS[1]].name}" if is_alone else "Deal"

    def _move_to(self, cursor: int) -> None:
        self._cursor, self._replaces, self._problem = cursor % MOST_SEATS, True, ""
        self._show()

    def _seat(self, guest: Guest) -> None:
        if self._replaces or not guest.name:
            self._chosen_faces.pop(self._cursor, None)
        self._guests[self._cursor], self._replaces, self._problem = guest, False, ""
        self._show()

    def _faces(self) -> dict[int, int]:
        """Of the people, by place."""
        names = {n: guest.name.strip() for n, guest in enumerate(self._guests) if guest.name}
        chosen = [Player(0, names[n], None, face) for n, face in self._chosen_faces.items()]
        faces = faces_of(list(names.values()), [*self._known, *chosen])
        return {number: faces[name] for number, name in names.items()}

    def _turn_face(self, place: int) -> None:
        faces, key = self._faces(), name_key(self._guests[place].name.strip())
        # Those of the other newcomers are fixed first, or they would change with this one.
        known = {name_key(player.name): player for player in self._known if player.face is not None}
        for number, face in faces.items():
            if name_key(self._guests[number].name.strip()) not in known:
                self._chosen_faces[number] = face
        face = next_face(faces[place], faces.values())
        if key in known:
            self._chosen_faces.pop(place, None)
            self.session.players.set_face(known[key].name, face)
            self._known = self.session.players.known()
        else:
            self._chosen_faces[place] = face
        if place != self._cursor:
            self._move_to(place)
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
        faces = self._faces()
        chairs = [
            Chair(guest, inks.get(name, "ink"), self._note(number), faces.get(number))
            for number, (guest, name) in enumerate(zip(self._guests, names, strict=True))
        ]
        self._chairs.show(Chairs(chairs, self._cursor))
        problem = [Span(self._problem, "bold loss")]
        self.message_line.say(problem if self._problem else self._names_line())
        self.note_line.say(self._game.line(self.app.size.width - 2))
        about = self._game.about(self.app.size.width - 2)
        if self._waiting:
            about += f"\nUnfinished: {match_words.where_it_stands(self._waiting.view)}"
        self._about.update(Content(about))

    def _names_line(self) -> Line:
        """With names to click, so that nobody has to type."""
        seated = [guest.name.strip() for guest in self._guests]
        away = names_to_offer([player.name for player in self._known], seated)
        if any(self._guests[self._cursor]):
            return [Span("Type a name, or press ↑↓ for a rival.", "bold ink")]

        def line(names: Sequence[str]) -> Line:
            offers = (Span(f" {n} ", "ink on button", partial(self._pick, n)) for n in names)
            spaced = [span for offer in offers for span in (Span(" "), offer)]
            return [Span("Type a name, or click", "bold ink"), *spaced]

        *known, spare = away
        lines = (line([*known[:count], spare]) for count in range(len(known), -1, -1))
        return first_that_fits(lines, self.app.size.width - 2)

    def _pick(self, name: str) -> None:
        self._seat(Guest(name))
        self._move_to(min(self._cursor + 1, MOST_SEATS - 1))

    def _enter(self) -> None:
        people = self._people()
        if people is None:
            return
        if self._enter_goes_on:
            self._move_to(self._cursor + 1)
        elif people:
            self._deal(people)
        else:
            self._refuse_at(self._cursor, "Type a name first.")

    def _people(self) -> list[str] | None:
        """None if a name is refused."""
        people: list[str] = []
        for number, (name, _) in enumerate(self._guests):
            try:
                people += [clean_name(name, people)] if name else []
            except UserError as error:
                self._refuse_at(number, str(error))
                return None
        return people

    def _refuse_at(self, cursor: int, problem: str) -> None:
        self._cursor, self._replaces, self._problem = cursor, True, problem
        self._show()

    def _deal(self, people: Sequence[str]) -> None:
        """Someone alone is given the gentlest rival."""
        taken = self._taken if self._taken[1:] else [*self._taken, Guest(character=_RIVALS[1])]
        rivals = [guest.character for guest in taken if guest.character]
        first = next(n for n, guest in enumerate(taken, start=1) if guest.name)
        seating = arrange(self.table, people, characters=rivals, first_seat=first)
        for name, face in zip(people, self._faces().values(), strict=True):
            self.session.players.set_face(name, face)
        sit_down(self.base_app, seating._replace(terms=self._game.match.terms))

    def _carry_on(self) -> None:
        assert self._waiting is not None
        take_up(self.base_app, self._waiting)

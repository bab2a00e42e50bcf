"""The fields for who sits at the table."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise

from textual.suggester import SuggestFromList
from textual.widgets import Input

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import Money, chips
from tui_blackjack.base.names import MOST_CODE_POINTS, clean_name, name_key, spare_names
from tui_blackjack.engine.between_rounds import fewest_seats
from tui_blackjack.engine.view import MOST_SEATS, Seat
from tui_blackjack.game.seating import Seating, arrange
from tui_blackjack.store.players import Player
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.tables import Table
from tui_blackjack.tui.art.players import inks_to_come
from tui_blackjack.tui.kit.paint.canvas import Line, Span
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.widgets.fields import Chooser, FormRow, NameField, ValueChooser

_EMPTY, _PERSON, _COMPUTER = "empty", "person", "computer"
_KINDS = {
    _EMPTY: "empty",
    _PERSON: "a person",
    **{key: character.name for key, character in CHARACTERS.items()},
    _COMPUTER: "computer",
}
_NOTES = {
    _EMPTY: "",
    **{key: f"Computer: {character.style}." for key, character in CHARACTERS.items()},
    _COMPUTER: "Bets the least, and plays by the book.",
}


class SeatRow(FormRow):
    def __init__(self, number: int, seat: Seat | None, known: Sequence[Player]) -> None:
        self.kind = ValueChooser(_KINDS, _kind_of(seat), id=f"kind-{number}")
        self.typed = NameField(
            seat.name if seat and not seat.bot else "",
            compact=True,
            max_length=2 * MOST_CODE_POINTS,
            suggester=SuggestFromList([player.name for player in known], case_sensitive=False),
            id=f"name-{number}",
            classes="name",
        )
        super().__init__(f"Seat {number}", self.kind, self.typed)

    @property
    def is_person(self) -> bool:
        return self.kind.chosen == _PERSON

    @property
    def is_unnamed(self) -> bool:
        return self.is_person and not self.typed.value.strip()

    @property
    def is_being_named(self) -> bool:
        return self.is_attached and self.screen.focused is self.typed


class SeatFields:
    """A person with no name typed takes a spare one, which is never a known player's."""

    def __init__(
        self, seats: Sequence[Seat], known: Sequence[Player], in_play: Mapping[str, Money]
    ) -> None:
        self._known, self._in_play = known, in_play
        self.rows = [
            SeatRow(number + 1, seats[number] if number < len(seats) else None, known)
            for number in range(MOST_SEATS)
        ]
        self._added: SeatRow | None = None
        """The seat that was filled only because the table needs two."""
        self._added_as = ""

    def fit(self, table: Table) -> None:
        """Add the seat that a table needs, or take back the one that the last table did."""
        if self._added and self._added.is_person and self._added.typed.value == self._added_as:
            self._added.kind.choose(_EMPTY)
        empty = self._of_kind(_EMPTY)
        self._added = empty[0] if MOST_SEATS - len(empty) < fewest_seats(table) else None
        if self._added:
            self._added.kind.choose(_PERSON)
            self._added_as = self._added.typed.value

    def read(self, table: Table) -> Seating | None:
        """None if a row says what is wrong."""
        self._offer_choices()
        self._offer_spare_names()
        people = self._people()
        taken = [row for row in self.rows if row.kind.chosen != _EMPTY]
        kinds = [row.kind.chosen for row in taken]
        if any(row.error for row in self.rows):
            return None
        if not people:
            self.rows[0].explain("One seat must be a person's.")
            return None
        if len(taken) < fewest_seats(table):
            self._of_kind(_EMPTY)[0].explain("Showdown needs a second player.")
            return None
        first, last = kinds.index(_PERSON), taken.index(self._of_kind(_PERSON)[-1])
        for row in taken[first:last]:
            if not row.is_person:
                row.explain(note="Will sit after the people, who stay together.")
        return arrange(
            table,
            people,
            kinds.count(_COMPUTER),
            characters=[kind for kind in kinds if kind in CHARACTERS],
            first_seat=first + 1,
        )

    def next_name(self) -> Input | None:
        """Where Enter goes before the game can start. Someone alone need not give a name."""
        people = self._of_kind(_PERSON)
        for row, following in pairwise(people):
            if row.is_being_named:
                return following.typed
        unnamed = (row.typed for row in people if row.is_unnamed and not row.is_being_named)
        return next(unnamed, None) if len(people) > 1 else None

    def accept_spare_name(self) -> None:
        for row in self.rows:
            if row.is_unnamed and row.is_being_named:
                row.typed.value = row.typed.placeholder

    def known_names(self) -> Line:
        """Those who are not seated. Each can be clicked into a seat."""
        seated = {name_key(row.typed.value.strip()) for row in self._of_kind(_PERSON)}
        spans = []
        for player in self._known:
            if name_key(player.name) not in seated:
                spans += [Span("  "), Span(player.name, "gold", partial(self._seat, player.name))]
        return [Span("Click to seat", "dim"), *spans] if spans else []

    def plates(self, seating: Seating) -> dict[str, Ink]:
        """Each seat's name, in the colour that it will have at the table."""
        names = [seat.name for seat in seating.seats([Seat(n) for n in seating.people])]
        return inks_to_come(seating.people, names, self._known)

    def _seat(self, name: str) -> None:
        people = self._of_kind(_PERSON)
        free = [row for row in people if row.is_being_named]
        free += [row for row in people if row.is_unnamed] + self._of_kind(_EMPTY)
        if not free:
            raise UserError("Every seat is taken. Empty one first.")
        free[0].kind.choose(_PERSON)
        free[0].typed.value = name
        free[0].kind.post_message(Chooser.Changed(free[0].kind))

    def _of_kind(self, kind: str) -> list[SeatRow]:
        return [row for row in self.rows if row.kind.chosen == kind]

    def _offer_choices(self) -> None:
        seated = {row.kind.chosen for row in self.rows} & CHARACTERS.keys()
        for row in self.rows:
            others = seated - {row.kind.chosen}
            row.kind.offer({k: v for k, v in _KINDS.items() if k not in others}, row.kind.chosen)
            row.typed.display = row.is_person
            if not row.is_person:
                row.explain(note=_NOTES[row.kind.chosen])
        for row in self._of_kind(_EMPTY)[:1]:
            row.explain(note="Add a friend, or a computer rival.")

    def _offer_spare_names(self) -> None:
        taken = [row.typed.value.strip() for row in self.rows] + [p.name for p in self._known]
        for number, row in enumerate(self.rows, start=1):
            if row.is_unnamed:
                row.typed.placeholder = next(spare_names("Player", taken))
                taken.append(row.typed.placeholder)
            taken.append(f"Player {number}")

    def _people(self) -> list[str]:
        people: list[str] = []
        for row in self._of_kind(_PERSON):
            try:
                people.append(clean_name(row.typed.value.strip() or row.typed.placeholder, people))
            except UserError as error:
                row.explain(str(error))
            else:
                note = "Type a name." if row.is_unnamed else self._greeting(people[-1])
                row.explain(note=note)
        return people

    def _greeting(self, name: str) -> str:
        player = next((p for p in self._known if name_key(p.name) == name_key(name)), None)
        if player is None:
            return "New at the table."
        if player.bank is None:
            return "Welcome back."
        return f"Back with {chips(player.bank + self._in_play.get(player.name, 0))}."


def _kind_of(seat: Seat | None) -> str:
    if seat is None:
        return _EMPTY
    return seat.character or (_COMPUTER if seat.bot else _PERSON)

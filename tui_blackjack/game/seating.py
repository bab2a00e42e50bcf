"""Who sits down at which table: everything that describes a new game."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.names import clean_name, name_key, spare_names
from tui_blackjack.base.text import plural
from tui_blackjack.cards import Card
from tui_blackjack.engine import starting_bank
from tui_blackjack.engine.between_rounds import fewest_seats
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.engine.view import MOST_SEATS, OWN_CHIPS, Seat, Terms, View
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.tables import Table


class Seating(NamedTuple):
    table: Table
    people: tuple[str, ...]
    bots: int = 0
    """Computer players besides the characters."""
    seed: int | None = None
    stack: tuple[Card, ...] = ()
    characters: tuple[str, ...] = ()
    first_seat: int = 1
    """Where the first person sits, from 1."""
    terms: Terms = OWN_CHIPS

    @property
    def place(self) -> int | None:
        return self.terms.place

    def essentials(self) -> "Seating":
        """What two seatings have in common if they are for the same game."""
        people = tuple(map(name_key, self.people))
        terms = Terms(self.terms.kind, self.terms.rounds, self.terms.place, self.terms.day)
        return self._replace(table=self.table._replace(description=""), people=people, terms=terms)

    def without(self, name: str) -> "Seating | None":
        """None if too few would be left to play."""
        people = tuple(person for person in self.people if person != name)
        seats = len(people) + self.bots + len(self.characters)
        return (
            self._replace(people=people) if people and seats >= fewest_seats(self.table) else None
        )

    def seats(self, people: Sequence[Seat]) -> list[Seat]:
        """The people, with the computer players before and after them."""
        bank = starting_bank(self.table)
        others = [rival_seat(key, self.table, self.people) for key in self.characters]
        for name in islice(spare_names("Bot", self.people), self.bots):
            others.append(Seat(name, bank, bot=True))
        return [*others[: self.first_seat - 1], *people, *others[self.first_seat - 1 :]]


def rival_seat(key: str, table: Table, people: Sequence[str]) -> Seat:
    """With a number, where one of these people has their name."""
    usual = CHARACTERS[key].name
    is_taken = name_key(usual) in map(name_key, people)
    name = next(spare_names(usual, people)) if is_taken else usual
    return Seat(name, starting_bank(table), bot=True, character=key)


def seating_of(view: View) -> Seating:
    characters = tuple(seat.character for seat in view.seats if seat.character)
    return Seating(
        view.table,
        tuple(seat.name for seat in view.people),
        len(view.seats) - len(view.people) - len(characters),
        characters=characters,
        first_seat=view.seats.index(view.people[0]) + 1,
        terms=view.terms,
    )


def check_seat_count(table: Table, people: int, bots: int) -> None:
    if people < 1:
        raise UserError(f"At least one seat must be a person. Seat 1 to {MOST_SEATS} players.")
    if people + bots > MOST_SEATS:
        counted = " (computer players count too)" if bots else ""
        raise UserError(f"A table seats 1 to {MOST_SEATS} players, not {people + bots}{counted}.")
    if people + bots < fewest_seats(table):
        raise UserError(
            f"Showdown has no dealer, so it needs 2 to {MOST_SEATS} players. "
            "Add a person or a computer player."
        )


def arrange(
    table: Table,
    people: Sequence[str] | int | None = None,
    bots: int = 0,
    seed: int | None = None,
    stack: Sequence[Card] = (),
    *,
    characters: Sequence[str] = (),
    first_seat: int = 1,
    terms: Terms = OWN_CHIPS,
) -> Seating:
    """A checked seating. `people` is their names, how many, or None for as few as can play."""
    computers = bots + len(characters)
    if people is None:
        people = max(1, fewest_seats(table) - computers)
    check_seat_count(table, people if isinstance(people, int) else len(people), computers)
    names: list[str] = []
    for typed in islice(spare_names("Player"), people) if isinstance(people, int) else people:
        names.append(clean_name(typed, names))
    if len(set(characters)) < len(characters):
        raise UserError("A character can take only one seat.")
    if not 1 <= first_seat <= computers + 1:
        allowed = f"1 to {computers + 1}" if computers else "1"
        raise UserError(
            f"With {plural(computers, 'computer player')}, the first person sits at seat "
            f"{allowed}, not {first_seat}."
        )
    Shoe().shuffled(table.rules.decks).stacked(stack)  # Refuses cards that the shoe lacks.
    return Seating(
        table, tuple(names), bots, seed, tuple(stack), tuple(characters), first_seat, terms
    )

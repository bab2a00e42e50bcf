"""A game that people play from their own banks, for as long as they like. In showdown, for wins."""

from collections.abc import Iterator

from tui_blackjack import engine
from tui_blackjack.base.money import CHIP, Money, chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine.view import OWN_CHIPS, Seat, Terms, View
from tui_blackjack.game.kinds.doors import best_room, next_door
from tui_blackjack.game.kinds.kind import Goal, Kind, Move, News, TitleWords
from tui_blackjack.game.seating import Seating, arrange, seating_of
from tui_blackjack.store import players
from tui_blackjack.store.database import Database
from tui_blackjack.tables import Table, built_in
from tui_blackjack.tables.words import title

_MINIMUMS_IN_A_FIRST_BET, _FIRST_BETS_IN_A_BANK = 5, 20
_LOW_IN_MINIMUMS = 20


class OwnChips(Kind):
    key = OWN_CHIPS.kind

    @classmethod
    def seat(cls, db: Database, table: Table, name: str) -> Seat:
        player = players.find_or_add(db, name)
        is_fresh = player.bank is None or table.showdown
        return Seat(player.name, engine.starting_bank(table) if is_fresh else player.bank or 0)

    def goal(self, view: View) -> Goal | None:
        """None for someone who is running low, since nothing urges them to win back a loss."""
        is_shown = self.speaks_of_rooms and poorest(view) >= self._low
        goal = next_door(poorest(view), view.room) if is_shown else None
        last, *others = sorted(view.people, key=lambda seat: seat.chips)
        return goal._replace(who=last.name) if goal and others else goal

    def move(self) -> Move | None:
        best = best_room(poorest(self.view))
        is_higher = self.speaks_of_rooms and best.number > (self.view.room or 1)
        return Move(best.number, best.name, is_up=True) if is_higher else None

    def story(self, seat: Seat) -> str:
        if seat.bot or not self.view.uses_own_chips or seat.chips >= self._least_to_play_on:
            return ""
        climb, is_alone = players.climb(self._db, seat.name), len(self.view.people) == 1
        whose = "Your" if is_alone else f"{seat.name}'s"
        if not climb.rounds:
            return ""
        lasted = f"lasted {plural(climb.rounds, 'round')}, and got as high as {chips(climb.peak)}"
        if (room := best_room(climb.peak)).door:
            lasted += f", which opened {room.name}"
        if not climb.earlier_peak:
            return f"{whose} first climb {lasted}."
        compared = f"The highest is {chips(climb.earlier_peak)}."
        if climb.peak > climb.earlier_peak:
            compared = f"That beats the old high of {chips(climb.earlier_peak)}."
        elif climb.peak == climb.earlier_peak:
            compared = "That is as high as any before."
        return f"{whose} climb {lasted}. {compared}"

    @property
    def summary(self) -> str:
        people = listed([seat.name for seat in self.view.people], "and")
        return f"{people} at the {title(self.view.table)} table."

    def heading(self, view: View, count: str, practice: str, edge: str) -> TitleWords:
        number, decks = f"round {view.round_on_table:,}", plural(view.rules.decks, "deck")
        return TitleWords(title(view.table), [count, number, practice, edge, decks])

    def introduction(self) -> Iterator[str]:
        if goal := self.goal(self.view):
            yield f"{goal.words}."

    def round_news(self) -> list[News]:
        return [*self._door_news(), *self._best_bank_news()][:1]

    @property
    def speaks_of_rooms(self) -> bool:
        """Other tables, and a family's game, are left in peace."""
        return len(self.view.people) == 1 and self.view.table == built_in("classic")

    @property
    def _least_to_play_on(self) -> Money:
        return self.view.rules.min_bet * CHIP

    @property
    def _low(self) -> Money:
        return _LOW_IN_MINIMUMS * self.view.rules.min_bet * CHIP

    def _door_news(self) -> Iterator[News]:
        """Only the first time in a climb, since a bank may cross a door's amount often."""
        move, people = self.move(), self.view.people
        if not (move and move.is_up and any(seat.net > 0 for seat in people)):
            return
        peaks = (
            players.climb(self._db, s.name).beaten_peak if s.hands else s.chips for s in people
        )
        if best_room(min(peaks)).number < move.room:
            yield News(f"{move.place} is open to you!", move, "DOOR OPEN", move.place)

    def _best_bank_news(self) -> Iterator[News]:
        seat, *others = self.view.people
        if seat.net > 0 and not others:
            climb = players.climb(self._db, seat.name)
            if seat.chips > max(climb.beaten_peak, climb.earlier_peak):
                yield News(f"Your best bank yet: {chips(seat.chips)}!")


class Climbing(OwnChips):
    """The lobby's Play. At the minimum bet, the first door would be hours away."""

    key = "play"

    @classmethod
    def first_bet(cls, view: View) -> Money:
        usual = _MINIMUMS_IN_A_FIRST_BET * view.rules.min_bet * CHIP
        return min(usual, view.seat_to_act.chips // _FIRST_BETS_IN_A_BANK)

    def is_described_by(self, seating: Seating) -> bool:
        """The options for classic take it up."""
        as_options = seating_of(self.view)._replace(terms=OWN_CHIPS)
        return super().is_described_by(seating) or seating.essentials() == as_options.essentials()


def play_seating(name: str) -> Seating:
    return arrange(built_in("classic"), [name], terms=Terms(Climbing.key))


def poorest(view: View) -> Money:
    """People move together, so it is this that a door asks about."""
    return min(seat.chips for seat in view.people)

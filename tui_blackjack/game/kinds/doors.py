"""Which rooms a bank opens."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from tui_blackjack.base.money import CHIP, Money, chips
from tui_blackjack.engine import starting_bank
from tui_blackjack.engine.view import View
from tui_blackjack.game.kinds.kind import Goal
from tui_blackjack.game.kinds.tour import STOPS, Stop
from tui_blackjack.store import players
from tui_blackjack.store.database import Database
from tui_blackjack.tables import built_in


def best_room(bank: Money) -> Stop:
    return [stop for stop in STOPS if bank >= stop.door * CHIP][-1]


def next_door(bank: Money, room: int | None = None) -> Goal | None:
    """Above the room that they are in, even if they have since fallen below its door."""
    above = STOPS[max(best_room(bank).number, room or 0) :]
    if not above:
        return None
    stop, start = above[0], STOPS[above[0].number - 2].door * CHIP or new_bank()
    return Goal(stop.number, stop.name, stop.door * CHIP, bank, start)


def new_bank() -> Money:
    """What a new player has in any room, and what a rebuy adds."""
    return starting_bank(built_in("classic"))


class Party(NamedTuple):
    """People at a door."""

    chips: Mapping[str, Money]
    """By name, with what would come back from their own game. A hand in play is not counted on."""
    with_a_hand: Collection[str] = ()
    room: int | None = None
    """The one that they sit in."""

    @property
    def least(self) -> Money:
        return min(self.chips.values())

    def refusal(self, stop: Stop) -> str:
        """Empty if each of them has its door's amount."""
        for name, brought in self.chips.items():
            if brought < stop.door * CHIP:
                has = chips(brought) + ", besides a hand in play" * (name in self.with_a_hand)
                return f"{name} needs {stop.door:,} for {stop.name}, and has {has}."
        return ""

    def may_enter(self, stop: Stop) -> bool:
        return stop.number == self.room or not self.refusal(stop)


def party(db: Database, names: Iterable[str], own: View | None) -> Party:
    """`own` is the game that they would leave."""
    people = own.people if own and own.uses_own_chips else []
    on_the_felt = {seat.name: seat.placed + seat.riding for seat in people}
    brought = {}
    for typed in names:
        player = players.find(db, typed)
        name, bank = (player.name, player.bank) if player else (typed, None)
        brought[name] = new_bank() if bank is None else bank + on_the_felt.get(name, 0)
    with_a_hand = [seat.name for seat in people if seat.stake > seat.placed]
    is_seated = own is not None and list(brought) == list(on_the_felt)
    return Party(brought, with_a_hand, own.room if own and is_seated else None)

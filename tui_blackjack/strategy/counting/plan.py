"""A plan: how a player means to play and bet at a table. The coach, the drills, the casino test,
the card and the simulator all follow this one value."""

from typing import Literal, NamedTuple

from tui_blackjack.strategy.counting import USUAL_COUNT, Count
from tui_blackjack.strategy.counting.indices import IndexPlay
from tui_blackjack.strategy.counting.ramp import Ramp, usual_ramp
from tui_blackjack.tables import Table

Standard = Literal["basic", "counter", "exact"]
USUAL_HOURS, USUAL_PACE = 20, 100
FEWEST_HOURS, MOST_HOURS = 0.5, 100_000
MOST_BANKROLL, MOST_PACE, MOST_PLANNED_SEATS = 10**9, 1000, 7


class Trip(NamedTuple):
    bankroll: int
    """In chips."""
    hours: float = USUAL_HOURS
    pace: int = USUAL_PACE
    """Rounds an hour."""
    risk: float = 0.05
    """The chance of ever going broke that the player accepts."""
    spread: int = 12
    """The top bet that they would place, over the least."""

    @property
    def rounds(self) -> float:
        return self.hours * self.pace


class IndexChoice(NamedTuple):
    """Which of a table's index plays a player uses."""

    best: int = 0


NO_INDICES, USUAL_INDICES = IndexChoice(), IndexChoice(18)


class Plan(NamedTuple):
    table: Table
    own_ramp: Ramp | None = None
    """Without one, bets are not judged."""
    indices: IndexChoice = USUAL_INDICES
    counting: Count = USUAL_COUNT
    standard: Standard = "basic"
    """The coach holds only a counter to the ramp and the index plays."""
    seats: int = 1
    """The player has the last, and the others play basic strategy."""
    own_trip: Trip | None = None

    @property
    def ramp(self) -> Ramp:
        return self.own_ramp or usual_ramp(self.table.rules)

    @property
    def trip(self) -> Trip:
        return self.own_trip or Trip(self.table.rules.bank)

    @property
    def counts_cards(self) -> bool:
        return self.indices != NO_INDICES or not self.ramp.is_flat

    @property
    def is_counter(self) -> bool:
        return self.standard == "counter"

    def index_plays(self) -> tuple[IndexPlay, ...]:
        """It takes a second or two, and numpy, the first time for these rules."""
        if self.indices == NO_INDICES:
            return ()
        from tui_blackjack.strategy.counting.best_indices import best_indices

        return best_indices(self.table.rules, self.counting)[: self.indices.best]

    def without_stakes(self) -> "Plan":
        """What a simulation plays. One run answers every ramp and trip."""
        return Plan(self.table, None, self.indices, self.counting, seats=self.seats)

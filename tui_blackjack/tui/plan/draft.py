"""The plan being worked on, and the fields through which it is changed."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tui_blackjack.sim.suggestion import round_bets
from tui_blackjack.sim.wording import count_groups, counts_label
from tui_blackjack.strategy.counting.plan import (
    MOST_BANKROLL,
    MOST_HOURS,
    MOST_PACE,
    MOST_PLANNED_SEATS,
    IndexChoice,
    Plan,
)
from tui_blackjack.strategy.counting.ramp import rising_ramp
from tui_blackjack.tables import Table
from tui_blackjack.tables.describe import title

LOWEST_COUNT, HIGHEST_COUNT = -2, 6
COUNT_ROWS = count_groups(LOWEST_COUNT, HIGHEST_COUNT)
_INDICES = (0, 1, 3, 6, 12, 18, 24, 36, 50, 100)
_HOURS = (1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 40, 50, 100, 200, 500, 1000, 2000, 5000, MOST_HOURS)
_PACES = (1, 30, 40, 50, 60, 70, 80, 100, 120, 150, 200, 250, 500, MOST_PACE)
_BANKROLLS = (
    1,
    *(leading * 10**zeros for zeros in range(1, 8) for leading in (10, 15, 20, 25, 30, 40, 50, 75)),
    MOST_BANKROLL,
)


def with_bet(draft: Plan, count: int, bet: int) -> Plan:
    """The other bets give way, so that a higher count never has a lower bet."""
    playing = replace(draft.ramp, sit_out=None)
    bets = [
        bet if at == count else (min if at < count else max)(playing.bet(at), bet)
        for at in range(HIGHEST_COUNT + 1)
    ]
    return draft._replace(own_ramp=rising_ramp(bets, draft.ramp.sit_out))


def with_sit_out(draft: Plan, count: int, bet: int) -> Plan:
    """Sitting out at this count if the bet is 0, and else playing at it."""
    if bool(bet) == bool(draft.ramp.bet(count)):
        return draft
    sit_out = count - 1 if bet else count
    ramp = replace(draft.ramp, sit_out=sit_out if sit_out >= LOWEST_COUNT else None)
    return draft._replace(own_ramp=ramp)


def first_draft(table: Table, own: Plan) -> Plan:
    """The player's own plan if it is for this table, and else a usual counter's."""
    return own if own.table == table else Plan(table, counting=own.counting)


class PlanField(NamedTuple):
    label: str
    about: str
    value: int
    stops: Sequence[int]
    """What the arrows step through, from the least value to the most."""
    set_to: Callable[[int], Plan]
    words: str = ""
    """How the value is shown, in a field that takes no typed number."""

    @property
    def text(self) -> str:
        return self.words or f"{self.value:,}"

    def stepped(self, direction: int) -> Plan:
        stops = self.stops
        at = (
            bisect_right(stops, self.value) if direction > 0 else bisect_left(stops, self.value) - 1
        )
        return self.set_to(stops[min(max(at, 0), len(stops) - 1)])


def bet_fields(draft: Plan) -> list[PlanField]:
    """One for each of `COUNT_ROWS`."""
    fields, stops = [], round_bets(draft.table.rules)
    for count, counts in enumerate(COUNT_ROWS, start=LOWEST_COUNT):
        label, bet = f"A bet at {counts_label(counts)}", draft.ramp.bet(count)
        if count < 0:
            about = "Bet as at 0, or sit out and watch."
            set_to, words = partial(with_sit_out, draft, count), f"{bet:,}" if bet else "out"
            fields.append(PlanField(label, about, bet, (0, draft.ramp.bet(0)), set_to, words))
        else:
            about = f"Your bet at a true count of {counts_label(counts)}. Type one, or step it."
            fields.append(PlanField(label, about, bet, stops, partial(with_bet, draft, count)))
    return fields


def game_fields(draft: Plan, tables: Sequence[Table], saved: Plan) -> list[PlanField]:
    def at_table(number: int) -> Plan:
        table = tables[number % len(tables)]
        return draft._replace(
            table=table, own_trip=draft.trip, own_ramp=first_draft(table, saved).ramp
        )

    def trip_field(label: str, about: str, name: str, stops: Sequence[int]) -> PlanField:
        def set_to(value: int) -> Plan:
            return draft._replace(own_trip=draft.trip._replace(**{name: value}))

        return PlanField(label, about, getattr(draft.trip, name), stops, set_to)

    table, every_table = tables.index(draft.table), range(-1, len(tables) + 1)
    return [
        PlanField(
            "Table", draft.table.description, table, every_table, at_table, title(draft.table)
        ),
        PlanField(
            "Seats",
            "How many play. You sit last, and the others play basic strategy.",
            draft.seats,
            range(1, MOST_PLANNED_SEATS + 1),
            lambda seats: draft._replace(seats=seats),
        ),
        PlanField(
            "Index plays",
            "How many of the best changes to basic strategy you know.",
            draft.indices.best,
            _INDICES,
            lambda indices: draft._replace(indices=IndexChoice(indices)),
        ),
        trip_field("Bankroll", "The chips that you can afford to lose.", "bankroll", _BANKROLLS),
        trip_field("Hours", "How long the trip is.", "hours", _HOURS),
        trip_field("Pace", "Rounds an hour: fewer at a full table.", "pace", _PACES),
    ]

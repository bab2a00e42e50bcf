"""The bets being chosen at the table, and the line that offers them."""

from collections.abc import Callable, Sequence
from functools import partial

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.base.text import quoted
from tui_blackjack.engine.bet_range import BetRange, bet_range
from tui_blackjack.engine.commands import Command, bet_command
from tui_blackjack.engine.match import bet_cap, is_last_round, rounds_left
from tui_blackjack.engine.view import View
from tui_blackjack.game.betting import suggested_bets
from tui_blackjack.tui.art.chips import DENOMINATIONS
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Line, Span, first_that_fits, shortened
from tui_blackjack.tui.kit.widgets.entry import NumberEntry

_SHORT_NAME = 8


class BetEntry(NumberEntry):
    """The number is the bet on the chosen spot, or with none chosen, on each of them."""

    _limits: BetRange

    def __init__(
        self,
        changed: Callable[[], None],
        confirm: Callable[[], object],
        refuse: Callable[[UserError], None],
    ) -> None:
        super().__init__("a bet", changed, confirm)
        self._refuse = refuse
        self.is_open = False
        self.spot: int | None = None
        self._call = self._name = self._cap = ""
        self._step = 0
        self._suggested: tuple[Money, ...] = ()
        self._held: tuple[Money, ...] = ()
        """One for each spot, as they were when this one was chosen."""

    @property
    def has_several_spots(self) -> bool:
        return len(self._held) > 1

    @property
    def is_changed(self) -> bool:
        return self.is_open and self._bets() != self._suggested

    @property
    def offered(self) -> tuple[Money, ...]:
        """The bets as they stand, if each could be placed."""
        allowed = self.is_open and self.value and not self._limits.refusal(*self._bets())
        return self._bets() if allowed else ()

    def open(self, view: View) -> None:
        seat, self._limits = view.seat_to_act, bet_range(view)
        self.is_open, self._name, self._step = True, seat.name, view.rules.min_bet
        self._call = "Last round! " if is_last_round(view) and len(view.seats) == 1 else ""
        left = rounds_left(view) or 1
        is_capped = left > 1 and bet_cap(view, seat) == self._limits.most
        self._cap = f": your chips ÷ {left} rounds left" if is_capped else ""
        self._suggested = suggested_bets(view)
        self.set_to(self._suggested)

    def set_to(self, bets: Sequence[Money], spot: int | None = None) -> None:
        """Uneven bets cannot be shown as one number, so then a spot is always chosen."""
        self._held = tuple(bets)
        self.spot = 0 if spot is None and len(set(bets)) > 1 else spot
        self.offer(bets[self.spot or 0] // CHIP)

    def actions(self, *, when: bool = True) -> list[Action]:
        quick = [Action("*", "Double the bet", self.double), Action("/", "Halve it", self.halve)]
        several = self.has_several_spots
        has_room = self.is_open and not self._spots_refusal(len(self._held) + 1)
        extra = Action("e", "Extra spot", partial(self._add_spots, 1), "Play an extra spot")
        fewer = Action("f", "Fewer spots", partial(self._add_spots, -1), "Play one spot fewer")
        return [
            *super().actions(when=when),
            *(action._replace(when=when, shown=False) for action in quick),
            extra._replace(when=when, shown=has_room),
            fewer._replace(when=when, shown=several, button="button"),
        ]

    def command(self) -> Command:
        if self.value is None and self.text:
            raise UserError(f"A bet is a whole number of chips, and {quoted(self.text)} is not.")
        return bet_command(*self._bets())

    def choose_spot(self, spot: int | None) -> None:
        """A bet that could not be placed is refused now, while its spot is still the one shown."""
        if reason := self._limits.refusal(*self._bets()):
            self._refuse(UserError(reason))
        else:
            self.set_to(self._bets(), spot)
            self._changed()

    def next_spot(self) -> None:
        following = 0 if self.spot is None else self.spot + 1
        self.choose_spot(following if following < len(self._held) else None)

    def add(self, more: int) -> None:
        wanted = (self.value or 0) + more
        self.offer(max(self._least, min(self._most, wanted)))
        self._changed()
        if wanted > self._most and self._cap:
            self._refuse(UserError(self._limits.too_much))

    def double(self) -> None:
        self.add(self.value or 0)

    def halve(self) -> None:
        self.add(-(self.value or 0) // 2)

    def step(self, direction: int) -> None:
        self.add(direction * self._step)

    def prompt(self, width: int) -> Line:
        """The entry and the chips that add to it come first. Words give way to them."""
        lower, figure, higher = self.spans()
        entry = [lower, figure._replace(ink="bold gold on well"), higher]
        clicks = [
            Span(f" +{chip:,}", f"bold chip-{chip}", partial(self.add, chip))
            for chip in [chip for chip in DENOMINATIONS if chip < self._most][-3:]
        ]
        clicks += [Span(" *2", "ink", self.double), Span(" /2", "ink", self.halve)]
        rack = [span for click in clicks for span in (Span(" "), click)]
        limits = [Span(f"  {self._least:,} to ", "dim"), Span(f"{self._most:,}", "dim", self._max)]
        asked = [Span(self._call, "bold gold"), *self._question(self._name), *entry]
        brief = [*self._question(shortened(self._name, _SHORT_NAME)), *entry]
        tries = [
            [*asked, *rack, *limits, Span(self._cap, "dim")],
            [*asked, *rack, *limits],
            [*asked, *clicks, *limits],
            [*asked, *clicks],
            [*brief, *clicks],
            [*entry, *clicks],
            brief,
            entry,
        ]
        return first_that_fits(tries, width - 2)

    @property
    def _least(self) -> int:
        return self._limits.least // CHIP

    @property
    def _most(self) -> int:
        owned = self._limits.chips
        if self.spot is None:
            return min(self._limits.most, owned // len(self._held)) // CHIP
        return min(self._limits.most, owned - sum(self._held) + self._held[self.spot]) // CHIP

    def _bets(self) -> tuple[Money, ...]:
        typed = (self.value or 0) * CHIP
        return tuple(typed if self.spot in (None, n) else bet for n, bet in enumerate(self._held))

    def _question(self, name: str) -> Line:
        if not self.has_several_spots:
            return [Span(f"{name}, your bet", "bold ink")]
        spots = len(self._held)
        which = f"each of {spots} spots" if self.spot is None else f"spot {self.spot + 1}"
        return [Span(f"{name}, {which}", "bold ink")]

    def _max(self) -> None:
        self.add(self._most - (self.value or 0))

    def _spots_refusal(self, spots: int) -> str | None:
        return self._limits.refusal(*(self._limits.least,) * spots)

    def _add_spots(self, more: int) -> None:
        bets = self._bets()
        bets = (*bets, bets[-1]) if more > 0 else bets[:-1] or bets
        if reason := self._spots_refusal(len(bets)):
            self._refuse(UserError(reason))
            return
        if self._limits.refusal(*bets):
            each = min(max(bets), self._limits.chips // len(bets))
            bets = (self._limits.nearest(each),) * len(bets)
        self.set_to(bets, len(bets) - 1 if len(set(bets)) > 1 else None)
        self._changed()

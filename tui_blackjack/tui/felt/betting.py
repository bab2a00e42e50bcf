"""The bet being chosen at the table, and the lines that offer it."""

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
from tui_blackjack.tui.kit.paint.canvas import Line, Span, first_that_fits
from tui_blackjack.tui.kit.widgets.entry import NumberEntry


class BetEntry(NumberEntry):
    """One amount, for each of the spots that are played."""

    _limits: BetRange

    def __init__(
        self,
        changed: Callable[[], None],
        confirm: Callable[[], object],
        refuse: Callable[[UserError], None],
    ) -> None:
        super().__init__("a bet", changed, confirm)
        self._refuse = refuse
        self.is_open, self._spots = False, 1
        self._call = self._name = self._cap = ""
        self._step = 0
        self._suggested: tuple[Money, ...] = ()

    @property
    def _least(self) -> int:
        return self._limits.least // CHIP

    @property
    def _most(self) -> int:
        return min(self._limits.most, self._limits.chips // self._spots) // CHIP

    @property
    def is_changed(self) -> bool:
        return self.is_open and self._typed() != self._suggested[:1] * len(self._suggested)

    @property
    def offered(self) -> tuple[Money, ...]:
        """The bets as they stand, if each could be placed."""
        allowed = self.is_open and self.value and not self._limits.refusal(*self.command().bets)
        return self.command().bets if allowed else ()

    def open(self, view: View) -> None:
        seat, self._limits = view.seat_to_act, bet_range(view)
        self.is_open, self._name, self._step = True, seat.name, view.rules.min_bet
        self._call = "Last round! " if is_last_round(view) else ""
        left = rounds_left(view) or 1
        is_capped = left > 1 and bet_cap(view, seat) == self._limits.most
        self._cap = f"your chips ÷ {left} rounds left" if is_capped else ""
        self._suggested = suggested_bets(view)
        self.set_to(self._suggested)

    def set_to(self, bets: Sequence[Money]) -> None:
        self._spots = len(bets)
        self.offer(bets[0] // CHIP)

    def actions(self, *, when: bool = True) -> list[Action]:
        quick = [Action("*", "Double the bet", self.double), Action("/", "Halve it", self.halve)]
        spots = [
            Action("e", "Extra spot", partial(self._add_spots, 1), "Play an extra spot"),
            Action("f", "Fewer spots", partial(self._add_spots, -1), "Play one spot fewer"),
        ]
        return [
            *super().actions(when=when),
            *(action._replace(when=when, shown=False) for action in quick),
            *(action._replace(when=when, shown=self._spots > 1) for action in spots),
        ]

    def command(self) -> Command:
        """Uneven bets from the last round are placed again, if nothing has been changed."""
        self.amount()
        return bet_command(*(self._typed() if self.is_changed else self._suggested))

    def _typed(self) -> tuple[Money, ...]:
        return ((self.value or 0) * CHIP,) * self._spots

    def _add_spots(self, more: int) -> None:
        spots = max(1, self._spots + more)
        if reason := self._limits.refusal(*(self._limits.least,) * spots):
            self._refuse(UserError(reason))
            return
        self._spots = spots
        self.add(0)

    def amount(self) -> Money:
        if self.value is None and self.text:
            raise UserError(f"A bet is a whole number of chips, and {quoted(self.text)} is not.")
        return (self.value or 0) * CHIP

    def add(self, more: int) -> None:
        self.offer(self._within_limits((self.value or 0) + more))
        self._changed()

    def double(self) -> None:
        self.add(self.value or 0)

    def halve(self) -> None:
        self.add(-(self.value or 0) // 2)

    def step(self, direction: int) -> None:
        self.add(direction * self._step)

    def prompt(self, width: int) -> Line:
        """The entry itself, then chips to click that add to it."""
        lower, figure, higher = self.spans()
        entry = [lower, figure._replace(ink="bold gold on well"), higher]
        asked = [Span(self._call, "bold gold"), Span(f"{self._name}, your bet", "bold ink"), *entry]
        if self._spots > 1:
            asked.append(Span(f"on {self._spots} spots", "bold ink"))
        limits = Span(f"   {self._least:,} to {self._most:,}", "dim")
        clicks = [
            Span(f" +{chip:,}", f"bold chip-{chip}", partial(self.add, chip))
            for chip in [chip for chip in DENOMINATIONS if chip < self._most][-3:]
        ]
        clicks += [Span(" *2", "ink", self.double), Span(" /2", "ink", self.halve)]
        rack = [span for click in clicks for span in (Span(" "), click)]
        tries = [[*asked, *rack, limits], [*asked, *rack], [*asked, limits], asked, entry]
        if self._cap:
            cap = Span(f"  up to {self._most:,}: {self._cap}", "dim")
            tries = [[*asked, *rack, cap], [*asked, cap], *tries[2:]]
        return first_that_fits(tries, width - 2)

    def _within_limits(self, amount: int) -> int:
        return max(self._least, min(self._most, amount))

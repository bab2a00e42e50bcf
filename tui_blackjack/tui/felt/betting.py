"""The bet being chosen at the table, and the lines that offer it."""

from collections.abc import Callable
from functools import partial

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.base.text import quoted
from tui_blackjack.engine.match import is_last_round
from tui_blackjack.engine.view import View
from tui_blackjack.game.betting import suggested_bet
from tui_blackjack.tui.art.chips import DENOMINATIONS
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Line, Span, first_that_fits
from tui_blackjack.tui.kit.widgets.entry import NumberEntry


class BetEntry(NumberEntry):
    def __init__(self, changed: Callable[[], None], confirm: Callable[[], object]) -> None:
        super().__init__("a bet", changed, confirm)
        self.is_open, self._call = False, ""
        self._name, self._step, self._least, self._most, self._suggested = "", 0, 0, 0, 0

    @property
    def is_changed(self) -> bool:
        return self.is_open and self.value != self._suggested

    @property
    def offered(self) -> Money:
        """The bet as it stands, if it could be placed."""
        allowed = self.is_open and self._least <= (self.value or 0) <= self._most
        return self.amount() if allowed else 0

    def open(self, view: View) -> None:
        self.is_open, self._name, self._step = True, view.seat_to_act.name, view.rules.min_bet
        self._least, self._most = view.bet_range.least // CHIP, view.bet_range.most // CHIP
        self._call = "Last round! " if is_last_round(view) else ""
        self._suggested = suggested_bet(view) // CHIP
        self.offer(self._suggested)

    def actions(self, *, when: bool = True) -> list[Action]:
        quick = [Action("*", "Double the bet", self.double), Action("/", "Halve it", self.halve)]
        return super().actions(when=when) + [a._replace(when=when, shown=False) for a in quick]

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
        limits = Span(f"   {self._least:,} to {self._most:,}", "dim")
        clicks = [
            Span(f" +{chip:,}", f"bold chip-{chip}", partial(self.add, chip))
            for chip in [chip for chip in DENOMINATIONS if chip < self._most][-3:]
        ]
        clicks += [Span(" *2", "ink", self.double), Span(" /2", "ink", self.halve)]
        rack = [span for click in clicks for span in (Span(" "), click)]
        tries = [[*asked, *rack, limits], [*asked, *rack], [*asked, limits], asked, entry]
        return first_that_fits(tries, width - 2)

    def _within_limits(self, amount: int) -> int:
        return max(self._least, min(self._most, amount))

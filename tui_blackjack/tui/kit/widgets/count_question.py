"""Asking for a count, and marking the answer."""

from collections.abc import Callable
from typing import NamedTuple

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import quoted
from tui_blackjack.strategy.counting import verdict
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.widgets.bars import Bar
from tui_blackjack.tui.kit.widgets.entry import NumberEntry


class CountAnswer(NamedTuple):
    given: int
    wanted: int

    @property
    def right(self) -> bool:
        return self.given == self.wanted

    @property
    def verdict(self) -> Span:
        return Span(verdict(self.given, self.wanted), "bold win" if self.right else "bold loss")


class CountQuestion:
    def __init__(
        self, bar: Bar, answered: Callable[[CountAnswer], None], what: str = "count"
    ) -> None:
        self._bar, self._answered, self._what = bar, answered, what
        self._entry = NumberEntry(f"the {what}", self._show, self._confirm, signed=True)
        self._question = ""
        self.wanted: int | None = None

    @property
    def is_open(self) -> bool:
        return self.wanted is not None

    def ask(self, question: str, wanted: int) -> None:
        self._question, self.wanted = question, wanted
        self._entry.offer(None)
        self._show()

    def withdraw(self) -> None:
        self.wanted = None

    def actions(self) -> list[Action]:
        answer = Action("enter", "Answer", self._confirm, when=self.is_open)
        return [answer, *self._entry.actions(when=self.is_open)]

    def _show(self) -> None:
        self._bar.say([Span(self._question, "bold ink"), *self._entry.spans()])

    def _confirm(self) -> None:
        if self.wanted is None or not self._entry.text:
            return
        if (given := self._entry.value) is None:
            typed = self._entry.text
            self.ask(self._question, self.wanted)
            raise UserError(f"A {self._what} is a whole number, and {quoted(typed)} is not.")
        answer, self.wanted = CountAnswer(given, self.wanted), None
        self._answered(answer)

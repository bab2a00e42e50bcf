"""A number that is typed or stepped, and a question that takes one as its answer."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import whole_number
from tui_blackjack.base.text import printable, quoted
from tui_blackjack.strategy.counting import verdict
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.widgets.bars import Bar

_LONGEST = 12


class NumberEntry:
    def __init__(
        self,
        what: str,
        changed: Callable[[], None],
        confirm: Callable[[], object],
        *,
        signed: bool = False,
    ) -> None:
        self.text = ""
        self._what, self._changed, self._confirm, self._signed = what, changed, confirm, signed
        self._replace_on_typing = True

    @property
    def value(self) -> int | None:
        return whole_number(self.text)

    def offer(self, value: int | None) -> None:
        """Show a number that the next digit typed will replace."""
        self.text = "" if value is None else str(value)
        self.select()

    def select(self) -> None:
        """The next digit typed replaces what is shown."""
        self._replace_on_typing = True

    def type(self, typed: str) -> None:
        """Nothing typed within a number is dropped: without its point, 7.5 would be 75."""
        if self._replace_on_typing and len(typed) == 1 and not _starts_a_number(typed):
            return
        text = printable(typed[: _LONGEST + 1])
        if not (self._replace_on_typing or typed == "-"):
            text = self.text + text
        self.text = text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
        self._replace_on_typing = False
        self._changed()

    def erase(self) -> None:
        self.text, self._replace_on_typing = self.text[:-1], False
        self._changed()

    def step(self, direction: int) -> None:
        self.offer((self.value or 0) + direction)
        self._changed()

    def actions(self, *, when: bool = True) -> list[Action]:
        plus, minus = ("", "") if self._signed else (" + =", " -")
        actions = [
            Action("", f"Type or paste {self._what}", key_label="0-9", on_text=self.type),
            Action("backspace", "Erase a digit", self.erase),
            Action(f"up right{plus}", "Raise", partial(self.step, 1), key_label=f"↑ →{plus[:2]}"),
            Action(f"down left{minus}", "Lower", partial(self.step, -1), key_label=f"↓ ←{minus}"),
        ]
        return [action._replace(when=when, shown=False) for action in actions]

    def spans(self) -> list[Span]:
        text = f"{self.value:,}" if self.value and self.text.isdecimal() else self.text or "_"
        return [
            Span(" ◀ ", "gold", partial(self.step, -1)),
            Span(f" {text:>3} ", "bold on-fill on gold", self._confirm),
            Span(" ▶ ", "gold", partial(self.step, 1)),
        ]


def _starts_a_number(character: str) -> bool:
    return character.isdecimal() or character in "+-.,"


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

"""A number that is typed, pasted, stepped or clicked: a bet, a count, or how many cards."""

from collections.abc import Callable
from functools import partial

from tui_blackjack.base.money import whole_number
from tui_blackjack.base.text import printable
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span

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

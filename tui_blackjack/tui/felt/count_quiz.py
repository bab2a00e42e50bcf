"""Asking for the running count in the rows under the table, so that every card stays in view."""

from collections.abc import Callable

from textual.containers import VerticalGroup
from textual.widget import Widget

from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.entry import CountAnswer, CountQuestion


class CountQuiz(BaseScreen):
    """It closes with the answer. Esc closes it without one, or does `leave` if that is given."""

    TITLE = "Count quiz"
    HELP_PAGE = "Counting"
    CSS_PATH = style_sheets("coach")

    def __init__(
        self, count: int, answered: Callable[[CountAnswer], None], leave: Action | None = None
    ) -> None:
        super().__init__()
        self._answered, self._leave = answered, leave
        self.message_line.centred = True
        self._question = CountQuestion(self.message_line, self._finish)
        self._question.ask("What is the running count?", count)

    def content(self) -> list[Widget]:
        return [VerticalGroup(self.message_line, self.buttons, self.key_bar)]

    def actions(self) -> list[Action]:
        answer, *typing = self._question.actions()
        return [answer._replace(button="gold"), *typing, self._leave or self.back(label="Skip")]

    def _finish(self, answer: CountAnswer) -> None:
        self.close()
        self._answered(answer)

"""What every drill's screen holds: the score of this sitting, and the player's preferences."""

from collections.abc import Sequence
from contextlib import suppress

from tui_blackjack.base.errors import UserError
from tui_blackjack.store.training import Progress
from tui_blackjack.tables.words import title
from tui_blackjack.training.trainee import Trainee
from tui_blackjack.tui.kit.widgets.bars import Bar


class SittingScore:
    """It keeps the title bar up to date."""

    def __init__(self, bar: Bar, drill: str, trainee: Trainee) -> None:
        self._bar, self._drill = bar, drill
        self._details = [trainee.name, title(trainee.plan.table)]
        self._right = self._answered = 0
        bar.show_title(drill, self._details)

    def add(self, *, right: bool) -> None:
        self._right += right
        self._answered += 1
        score = f"{self._right} of {self._answered} right"
        self._bar.show_title(self._drill, [score, *self._details])


class Preference:
    def __init__(self, progress: Progress, name: str, choices: Sequence[str]) -> None:
        self._progress, self._name, self._choices = progress, name, choices
        self.value = progress.preference(name, choices)

    def turn(self) -> None:
        self.value = self._choices[(self._choices.index(self.value) + 1) % len(self._choices)]
        with suppress(UserError):  # It still applies now, and saving an answer reports the failure.
            self._progress.prefer(self._name, self.value)

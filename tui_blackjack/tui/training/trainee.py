"""What every drill holds: who is training, the score of this sitting, and their preferences."""

import random
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tui_blackjack.base import clock
from tui_blackjack.base.errors import UserError
from tui_blackjack.store.training import Progress
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.tables.describe import title
from tui_blackjack.training.practice import Asked, Practice
from tui_blackjack.tui.kit.widgets.bars import Bar


class Trainee(NamedTuple):
    name: str
    progress: Progress
    plan: Plan
    rng: random.Random

    def practice(self, questions: Sequence[Asked], *, slow_after: float) -> Practice[Asked]:
        return Practice(questions, self.progress.memories(), self.rng, clock.now, slow_after)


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

"""Who is training, the steps of their path, and how far along each they are."""

import random
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tui_blackjack.base import clock
from tui_blackjack.base.errors import UserError
from tui_blackjack.store.training import Progress
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.training import course, first_visit, path, scores
from tui_blackjack.training.practice import Asked, Practice, standing
from tui_blackjack.training.question import Question

SCHEDULED: dict[str, Callable[[Plan], Sequence[Question]]] = {
    "basic": course.chart_questions,
    "bets": course.bet_questions,
    "indices": course.index_questions,
}
"""The steps whose questions must be worked out before their progress is known."""


class PathStep(NamedTuple):
    name: str
    about: str
    stage: path.Stage


class Trainee(NamedTuple):
    name: str
    progress: Progress
    plan: Plan
    rng: random.Random

    def practice(self, questions: Sequence[Asked], *, slow_after: float) -> Practice[Asked]:
        return Practice(questions, self.progress.memories(), self.rng, clock.now, slow_after)

    def path(self, questions: Mapping[str, Sequence[Question]]) -> dict[str, PathStep]:
        """By their words for --drill. `questions` has those of SCHEDULED that are worked out."""
        progress, memories = self.progress, self.progress.memories()

        def scheduled(drill: str) -> path.Stage:
            if drill != "basic" and not self.plan.table.rules.penetration:
                return path.Stage(None, "none with a continuous shuffler")
            if drill not in questions:
                return path.Stage(0, "working it out…")
            return path.scheduled_step(standing(questions[drill], memories, clock.now()))

        quiz = progress.score(scores.COUNT_QUIZ)
        in_play = f" In play: {quiz.correct} of {quiz.attempts} right." if quiz.attempts else ""
        return {
            "visit": PathStep(
                first_visit.TITLE,
                "Going to a casino? Which table, what to do there, and ten rules.",
                path.visit_step(self._parts_read(), len(first_visit.PARTS)),
            ),
            "basic": PathStep(
                "Basic strategy",
                "The best play for every hand. It is all that most players need.",
                scheduled("basic"),
            ),
            "count": PathStep(
                "Running count",
                f"Tally the low and high cards as they go by.{in_play}",
                path.scored_step(progress.score(scores.RUNNING_COUNT)),
            ),
            "true": PathStep(
                "True count",
                "Judge the decks left, and divide the running count by them.",
                path.scored_step(progress.score(scores.TRUE_COUNT)),
            ),
            "bets": PathStep(
                "Bets",
                "Bet more when the true count says that the cards favour you.",
                scheduled("bets"),
            ),
            "indices": PathStep(
                "Index plays",
                "The few hands whose best play changes with the count.",
                scheduled("indices"),
            ),
            "test": PathStep(
                "Casino test",
                "Play and count with no help, and then your marks.",
                path.final_step(progress.test_results()),
            ),
        }

    def visit_part(self) -> int:
        """Where to take up the first visit. Once it is done, that is the start again."""
        read = self._parts_read()
        return read if read < len(first_visit.PARTS) else 0

    def note_part_read(self, number: int) -> None:
        if self._parts_read() == number:
            with suppress(UserError):  # Only a bookmark is lost, and the quiz reports the failure.
                self.progress.add_attempt(scores.FIRST_VISIT, right=True)

    def _parts_read(self) -> int:
        return self.progress.score(scores.FIRST_VISIT).attempts


def next_drill(steps: Mapping[str, PathStep]) -> str:
    """Someone who has gone straight to the drills is not sent back to the first visit."""
    stages = {drill: step.stage for drill, step in steps.items()}
    if not stages["visit"].along and any(stage.along for stage in stages.values()):
        del stages["visit"]
    return list(stages)[path.next_step(list(stages.values()))]

"""One sitting of a drill on the spaced schedule: what to ask next, and what an answer changes."""

import random
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from tui_blackjack.training import schedule
from tui_blackjack.training.question import Question
from tui_blackjack.training.schedule import Memory

_QUESTIONS_BETWEEN_REPEATS = 2
_LEAST_WEIGHT = 1e-12

Asked = TypeVar("Asked", bound=Question)


class Mastery(NamedTuple):
    questions: int
    known: int
    due: int

    @property
    def words(self) -> str:
        known = f"{self.known} of {self.questions} known"
        return f"{known}, {self.due} due" if self.due else known


def standing(questions: Sequence[Question], memories: dict[str, Memory], now: float) -> Mastery:
    met = [memories[question.key] for question in questions if question.key in memories]
    known = sum(memory.is_known for memory in met)
    return Mastery(len(questions), known, sum(memory.due <= now for memory in met))


class Practice(Generic[Asked]):
    def __init__(
        self,
        questions: Sequence[Asked],
        memories: dict[str, Memory],
        rng: random.Random,
        clock: Callable[[], float],
        slow_after: float,
    ) -> None:
        self._questions, self._memories, self._rng, self._clock = questions, memories, rng, clock
        self._slow_after = slow_after
        self._recent: list[str] = []
        self._asked_at = 0.0
        self.was_slow = False

    @property
    def standing(self) -> Mastery:
        return standing(self._questions, self._memories, self._clock())

    def ask(self) -> Asked:
        """What is due, the least known and then the costliest first; else something new, drawn
        by its cost; else what is due soonest."""
        memories, self._asked_at = self._memories, self._clock()
        rested = [q for q in self._questions if q.key not in self._recent] or self._questions
        met = [q for q in rested if q.key in memories]
        if due := [q for q in met if memories[q.key].due <= self._asked_at]:
            asked = min(due, key=lambda q: (memories[q.key].box, -q.cost(memories[q.key].wrong)))
        elif new := [q for q in rested if q.key not in memories]:
            (asked,) = self._rng.choices(new, [q.cost(None) + _LEAST_WEIGHT for q in new])
        else:
            soonest = sorted(met, key=lambda q: memories[q.key].due)
            asked = self._rng.choice(soonest[: 1 + len(met) // 2])
        self._recent = [*self._recent, asked.key][-_QUESTIONS_BETWEEN_REPEATS:]
        return asked

    def answer(self, question: Asked, given: str, right: str) -> Memory:
        """How well the question is known after this answer."""
        now, before = self._clock(), self._memories.get(question.key)
        self.was_slow = now - self._asked_at > self._slow_after
        if given == right:
            after = schedule.after_right(before, slow=self.was_slow, now=now)
        else:
            after = schedule.missed(given)
        self._memories[question.key] = after
        return after

"""When each question comes back: soon if missed or slow, and ever later once it is known."""

import random
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from tui_blackjack.store.training import Memory, missed

_MINUTE, _DAY = 60, 24 * 60 * 60
_WAITS = (0, 2 * _MINUTE, _DAY, 3 * _DAY, 7 * _DAY, 30 * _DAY)
_LEVELS = ("missed", "learning", "known", "known", "mastered", "mastered")
_LEARNING_BOX, _FIRST_KNOWN_BOX = 1, 2


def is_known(memory: Memory) -> bool:
    return memory.box >= _FIRST_KNOWN_BOX


def level(memory: Memory | None) -> str:
    return _LEVELS[memory.box] if memory else "new"


def after_right(memory: Memory | None, *, slow: bool, now: float) -> Memory:
    if slow:
        box = _LEARNING_BOX
    elif memory is None:
        box = _FIRST_KNOWN_BOX
    elif now < memory.due:
        return memory  # Answering again before it is due shows nothing new.
    else:
        box = min(memory.box + 1, len(_WAITS) - 1)
    return Memory(box, now + _WAITS[box], memory.wrong if memory else None)


_QUESTIONS_BETWEEN_REPEATS = 2
_LEAST_WEIGHT = 1e-12


class Question(Protocol):
    @property
    def key(self) -> str:
        """Its name in a save. It holds the answer, so tables share progress where they agree."""

    def cost(self, wrong: str | None) -> float:
        """What always answering so loses, in bets a round; for None, the likeliest error does."""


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
    known = sum(is_known(memory) for memory in met)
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
            after = after_right(before, slow=self.was_slow, now=now)
        else:
            after = missed(given)
        self._memories[question.key] = after
        return after

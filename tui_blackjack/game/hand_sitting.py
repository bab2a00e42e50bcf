"""One sitting of a drill that shows a hand: what is asked next, and what an answer changes."""

from collections.abc import Sequence
from math import inf

from tui_blackjack.base.text import listed
from tui_blackjack.game.trainee import Trainee
from tui_blackjack.rules import PLAYS, play_refusal
from tui_blackjack.training.question import HandQuestion, Posed


class HandSitting:
    """By the schedule and without end, or as a quiz that asks each question once, in order."""

    question: HandQuestion
    posed: Posed

    def __init__(
        self,
        trainee: Trainee,
        questions: Sequence[HandQuestion],
        *,
        slow_after: float = inf,
        is_quiz: bool = False,
    ) -> None:
        self._trainee, self._quiz = trainee, questions if is_quiz else ()
        self._practice = trainee.practice(questions, slow_after=inf if is_quiz else slow_after)
        self._answered = self._right = 0

    @property
    def is_over(self) -> bool:
        return 0 < len(self._quiz) == self._answered

    @property
    def was_slow(self) -> bool:
        return self._practice.was_slow

    @property
    def standing(self) -> str:
        if self.is_over:
            return f"You got {self._right} of {self._answered} right"
        if self._quiz:
            return f"Hand {self._answered + 1} of {len(self._quiz)}"
        return self._practice.standing.words

    def pose(self) -> Posed:
        self.question = self._quiz[self._answered] if self._quiz else self._practice.ask()
        self.posed = self.question.pose(self._trainee.rng)
        return self.posed

    def refusal(self, word: str) -> str:
        """Empty for a play that is on offer."""
        posed, rules = self.posed, self._trainee.plan.table.rules
        if word in posed.legal:
            return ""
        for play in PLAYS if "insure" not in posed.legal else ():
            if play == word:
                return play_refusal(play, posed.values, rules, up_card=posed.up_card.value) or ""
        return f"Choose {listed(posed.legal)}."

    def answer(self, play: str) -> None:
        """If saving fails, the answer still counts for this sitting."""
        self._answered += 1
        self._right += play == self.posed.right
        memory = self._practice.answer(self.question, play, self.posed.right)
        self._trainee.progress.save_memory(self.question.key, memory)

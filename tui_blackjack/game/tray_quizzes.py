"""What is asked about a tray and a running count: the true count, or the bet that it calls for."""

from collections.abc import Sequence
from math import inf
from typing import Protocol

from tui_blackjack.game.trainee import Trainee
from tui_blackjack.strategy.counting import signed, verdict
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.training import course
from tui_blackjack.training.bet_questions import BetQuestion
from tui_blackjack.training.practice import Practice
from tui_blackjack.training.scores import TRUE_COUNT
from tui_blackjack.training.trays import Tray, trays


class TrayQuiz(Protocol):
    title: str
    what: str
    choices: Sequence[int]
    """The answers that are worth offering."""

    def lesson(self) -> str:
        """How to answer."""

    def prepare(self) -> None:
        """It only computes, so any thread may do it."""

    def pose(self) -> tuple[Tray, int]:
        """A tray, and the right answer."""

    def record(self, given: int, wanted: int) -> None: ...

    def verdict(self, tray: Tray, given: int) -> str: ...


class TrueCounts:
    def __init__(self, trainee: Trainee) -> None:
        self._trainee, self._trays = trainee, list[Tray]()
        self.title, self.what = "True count", "true count"
        self.choices: Sequence[int] = ()

    def lesson(self) -> str:
        return self._trainee.plan.counting.method

    def prepare(self) -> None:
        plan = self._trainee.plan
        self._trays = trays(plan.table.rules.decks, plan.counting)

    def pose(self) -> tuple[Tray, int]:
        tray = self._trainee.rng.choice(self._trays)
        return tray, tray.true

    def record(self, given: int, wanted: int) -> None:
        self._trainee.progress.add_attempt(TRUE_COUNT, right=given == wanted)

    def verdict(self, tray: Tray, given: int) -> str:
        return verdict(given, tray.true)


class Bets:
    """Where the plan plays two spots, the answer is all that is bet."""

    _question: BetQuestion

    def __init__(self, trainee: Trainee, *, slow_after: float = inf) -> None:
        self._trainee, self._ramp = trainee, course.drilled_ramp(trainee.plan)
        self._questions: list[BetQuestion] = []
        self._practice: Practice[BetQuestion] = trainee.practice(
            self._questions, slow_after=slow_after
        )
        self.title, self.what = "Bets", "bet" if self._ramp.two_spots is None else "total bet"
        self.choices: Sequence[int] = sorted(set(map(self._ramp.stake, self._ramp.counts)))

    def lesson(self) -> str:
        return ramp_sentence(self._ramp, is_own=self._trainee.plan.own_ramp == self._ramp)

    def prepare(self) -> None:
        self._questions[:] = course.bet_questions(self._trainee.plan)

    def pose(self) -> tuple[Tray, int]:
        self._question = self._practice.ask()
        tray = self._trainee.rng.choice(self._question.trays)
        return tray, self._ramp.stake(tray.true)

    def record(self, given: int, wanted: int) -> None:
        memory = self._practice.answer(self._question, str(given), str(wanted))
        self._trainee.progress.save_memory(self._question.key, memory)

    def verdict(self, tray: Tray, given: int) -> str:
        bet, spots = self._ramp.bet(tray.true), self._ramp.spots(tray.true)
        wanted = _in_words(bet, spots) if bet else "sitting out"
        said = f"true {signed(tray.true)} calls for {wanted}"
        said += f", {bet * spots:,} in all" if spots > 1 else ""
        if given == bet * spots:
            return f"Right: {said}."
        return f"No: {said}, not {f'{given:,}' if given else 'sitting out'}."


def ramp_sentence(ramp: Ramp, *, is_own: bool) -> str:
    bets = (f"{_in_words(bet, spots)} at {counts}" for counts, bet, spots in ramp.runs())
    return f"{'Your plan bets' if is_own else 'Until you make a plan, bet'} {', '.join(bets)}."


def _in_words(bet: int, spots: int) -> str:
    return f"two spots of {bet:,}" if spots > 1 else f"{bet:,}" if bet else "nothing"

"""What is asked about a tray and a running count: the true count, or the bet that it calls for."""

from collections.abc import Sequence
from typing import ClassVar, Protocol

from tui_blackjack.strategy.counting import signed
from tui_blackjack.training import course
from tui_blackjack.training.bet_questions import BetQuestion
from tui_blackjack.training.course import drilled_ramp
from tui_blackjack.training.practice import Practice
from tui_blackjack.training.scores import TRUE_COUNT
from tui_blackjack.training.trays import Tray, trays
from tui_blackjack.tui.kit.background import Background
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.widgets.count_question import CountAnswer
from tui_blackjack.tui.training.trainee import Trainee

_SLOW_BET_SECONDS = 10


class TrayQuiz(Protocol):
    TITLE: ClassVar[str]
    WHAT: ClassVar[str]
    choices: Sequence[int]
    """Answers that can be clicked."""

    def lesson(self) -> str:
        """How to answer."""

    async def prepare(self, background: Background) -> None: ...

    def pose(self) -> tuple[Tray, int]:
        """A tray, and the right answer."""

    def record(self, answer: CountAnswer) -> None: ...

    def verdict(self, tray: Tray, answer: CountAnswer) -> Span: ...


class TrueCounts:
    TITLE: ClassVar[str] = "True count"
    WHAT: ClassVar[str] = "true count"

    def __init__(self, trainee: Trainee) -> None:
        self._trainee, self._trays = trainee, list[Tray]()
        self.choices: Sequence[int] = ()

    def lesson(self) -> str:
        return self._trainee.plan.counting.method

    async def prepare(self, background: Background) -> None:
        plan = self._trainee.plan
        self._trays = await background.short_job(trays, plan.table.rules.decks, plan.counting)

    def pose(self) -> tuple[Tray, int]:
        tray = self._trainee.rng.choice(self._trays)
        return tray, tray.true

    def record(self, answer: CountAnswer) -> None:
        self._trainee.progress.add_attempt(TRUE_COUNT, right=answer.right)

    def verdict(self, tray: Tray, answer: CountAnswer) -> Span:
        return answer.verdict


class Bets:
    TITLE: ClassVar[str] = "Bets"
    WHAT: ClassVar[str] = "bet"
    _practice: Practice[BetQuestion]
    _question: BetQuestion

    def __init__(self, trainee: Trainee) -> None:
        self._trainee, self._steps = trainee, drilled_ramp(trainee.plan).steps()
        self.choices: Sequence[int] = sorted({bet for _, bet in self._steps})

    def lesson(self) -> str:
        is_own = self._trainee.plan.own_ramp == drilled_ramp(self._trainee.plan)
        whose = "Your plan bets" if is_own else "Until you make a plan, bet"
        return f"{whose} {', '.join(f'{bet:,} at {counts}' for counts, bet in self._steps)}."

    async def prepare(self, background: Background) -> None:
        questions = await background.long_job(course.bet_questions, self._trainee.plan)
        self._practice = self._trainee.practice(questions, slow_after=_SLOW_BET_SECONDS)

    def pose(self) -> tuple[Tray, int]:
        self._question = self._practice.ask()
        return self._trainee.rng.choice(self._question.trays), self._question.right

    def record(self, answer: CountAnswer) -> None:
        memory = self._practice.answer(self._question, str(answer.given), str(answer.wanted))
        self._trainee.progress.save_memory(self._question.key, memory)

    def verdict(self, tray: Tray, answer: CountAnswer) -> Span:
        bet = f"{answer.wanted:,}" if answer.wanted else "sitting out"
        said = f"true {signed(tray.true)} calls for {bet}"
        text = f"Right: {said}." if answer.right else f"No: {said}, not {answer.given:,}."
        return answer.verdict._replace(text=text)

"""The screen of the drills that show a discard tray and ask for a number."""

from functools import partial

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Label

from tui_blackjack.tables import Table
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.canvas import Line, Span
from tui_blackjack.tui.kit.count_question import Answer, CountQuestion
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.kit.style_sheets import style_sheets
from tui_blackjack.tui.training.trainee import Tally, Trainee
from tui_blackjack.tui.training.tray import TrayPicture
from tui_blackjack.tui.training.tray_quizzes import TrayQuiz


class TrayDrill(BaseScreen):
    CSS_PATH = style_sheets("forms", "training")
    SMALLEST = Size(60, 20)

    def __init__(self, trainee: Trainee, quiz: TrayQuiz) -> None:
        super().__init__()
        self._trainee, self._quiz = trainee, quiz
        self._tally = Tally(self.title_bar, quiz.TITLE, trainee)
        self._question = CountQuestion(self.message_line, self._mark, what=quiz.WHAT)
        self._picture, self._lesson = TrayPicture(id="body"), Label(id="lesson")
        """The lesson shows at first and after a wrong answer. Otherwise it is to be remembered."""

    @property
    def table(self) -> Table:
        return self._trainee.course.table

    def content(self) -> list[Widget]:
        return self.between_bars(self._picture, self._lesson, self.note_line)

    def on_mount(self) -> None:
        self.message_line.say([Span("Working out the questions…", "dim")])
        self.jobs.start("prepare", self._begin)

    def actions(self) -> list[Action]:
        answered = self._picture.subject is not None and not self._question.is_open
        go_on = Action("enter space", "Go on", self._pose, when=answered)
        return [*self._question.actions(), go_on, self.back()]

    def decision(self) -> object:
        return self._picture.subject, self._question.is_open

    async def _begin(self) -> None:
        await self._quiz.prepare(self.base_app.background)
        self._pose()
        self._lesson.update(Content(self._quiz.lesson()))

    def _pose(self) -> None:
        tray, wanted = self._quiz.pose()
        self._picture.show(tray)
        self._lesson.update("")
        self.note_line.say(
            [span for given in self._quiz.choices for span in self._chip(given, wanted)]
        )
        self._question.ask(f"What is the {self._quiz.WHAT}?", wanted)

    def _chip(self, given: int, wanted: int) -> Line:
        answer = partial(self._mark, Answer(given, wanted))
        return [
            Span(f" {given:,} " if given else " 0: sit out ", "bold ink on button", answer),
            Span(" "),
        ]

    def _mark(self, answer: Answer) -> None:
        tray = self._picture.subject
        assert tray is not None
        self._question.withdraw()
        with self.reporting():
            self._quiz.record(answer)
        self._tally.add(right=answer.right)
        self._lesson.update(Content("" if answer.right else self._quiz.lesson()))
        self.note_line.say([Span(tray.working)])
        self.message_line.say([self._quiz.verdict(tray, answer)])

"""The screen of the drills that show a discard tray and ask for a number."""

from functools import partial

from textual.content import Content
from textual.geometry import Region, Size
from textual.widget import Widget
from textual.widgets import Label

from tui_blackjack.base.text import plural
from tui_blackjack.game.trainee import Trainee
from tui_blackjack.game.tray_quizzes import TrayQuiz
from tui_blackjack.strategy.counting import DECK, signed
from tui_blackjack.tables import Table
from tui_blackjack.training.trays import Tray
from tui_blackjack.tui.art.backdrop import draw_table
from tui_blackjack.tui.art.letters import draw_letters
from tui_blackjack.tui.art.shapes import EIGHTHS_UP
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Canvas, Line, Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.count_question import CountAnswer, CountQuestion
from tui_blackjack.tui.kit.widgets.painted import Painted
from tui_blackjack.tui.training.sitting import SittingScore

_TALLEST, _NARROWEST, _WORDS_WIDTH = 30, 14, 30


class TrayPicture(Painted[Tray]):
    def paint(self, canvas: Canvas, subject: Tray) -> None:
        draw_table(canvas, Region(0, 0, canvas.width, canvas.height))
        felt_rows = canvas.height - 3
        height = max(1, min(felt_rows - 2, _TALLEST) // subject.decks) * subject.decks
        width = max(_NARROWEST, height * 3 // 4)
        left = (canvas.width - width - _WORDS_WIDTH) // 2
        inside = Region(left, max(1, (felt_rows - height + 1) // 2), width, height)
        _draw_tray(canvas, inside, subject)

        words = Region(inside.right + 2, 0, _WORDS_WIDTH, 1)
        y = inside.y + height // 2 - 4
        canvas.centre(y, [Span(f"Running count {signed(subject.running)}", "bold ink")], words)
        if not canvas.look.outlined:
            draw_letters(canvas, y + 2, signed(subject.running), "gold", words)
        holds = f"A full tray is {plural(subject.decks, 'deck')}."
        canvas.centre(y + 6, [Span("◀ These have been played.", "felt-ink")], words)
        canvas.centre(y + 7, [Span(holds, "felt-ink")], words)
        if subject.needs_the_figure:
            canvas.centre(y + 8, [Span(f"{subject.cards_left} cards are left.", "bold ink")], words)


def _draw_tray(canvas: Canvas, inside: Region, tray: Tray) -> None:
    outlined = canvas.look.outlined
    canvas.box(inside.grow((1, 1, 1, 1)), "felt-ink")
    canvas.fill(inside, " ", "card on card-black")
    full, eighths = divmod(round(8 * inside.height * tray.discarded / (DECK * tray.decks)), 8)
    stack = inside._replace(y=inside.bottom - full, height=full)
    canvas.fill(stack, "≡" if outlined else "─", "card-edge on card")
    if eighths and not outlined:
        canvas.put(inside.x, stack.y - 1, EIGHTHS_UP[eighths] * inside.width, "card")
    elif eighths > 3:
        canvas.put(inside.x, stack.y - 1, "_" * inside.width, "card")


class TrayDrill(BaseScreen):
    CSS_PATH = style_sheets("forms", "training")
    SMALLEST = Size(60, 20)

    def __init__(self, trainee: Trainee, quiz: TrayQuiz) -> None:
        super().__init__()
        self._trainee, self._quiz = trainee, quiz
        self._tally = SittingScore(self.title_bar, quiz.title, trainee)
        self._question = CountQuestion(self.message_line, self._mark, what=quiz.what)
        self._picture, self._lesson = TrayPicture(id="body"), Label(id="lesson")
        """The lesson shows at first and after a wrong answer. Otherwise it is to be remembered."""

    @property
    def table(self) -> Table:
        return self._trainee.plan.table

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
        await self.base_app.background.short_job(self._quiz.prepare)
        self._pose()
        self._lesson.update(Content(self._quiz.lesson()))

    def _pose(self) -> None:
        tray, wanted = self._quiz.pose()
        self._picture.show(tray)
        self._lesson.update("")
        self.note_line.say(
            [span for given in self._quiz.choices for span in self._chip(given, wanted)]
        )
        self._question.ask(f"What is the {self._quiz.what}?", wanted)

    def _chip(self, given: int, wanted: int) -> Line:
        answer = partial(self._mark, CountAnswer(given, wanted))
        return [
            Span(f" {given:,} " if given else " 0: sit out ", "bold ink on button", answer),
            Span(" "),
        ]

    def _mark(self, answer: CountAnswer) -> None:
        tray = self._picture.subject
        assert tray is not None
        self._question.withdraw()
        with self.reporting():
            self._quiz.record(*answer)
        self._tally.add(right=answer.right)
        self._lesson.update(Content("" if answer.right else self._quiz.lesson()))
        self.note_line.say([Span(tray.working)])
        self.message_line.say(
            [answer.verdict._replace(text=self._quiz.verdict(tray, answer.given))]
        )

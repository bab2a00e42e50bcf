"""The casino test: the way in, and its shoes, on the real table with its aids taken away."""

from collections.abc import Iterator

from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from tui_blackjack.base.text import plural
from tui_blackjack.engine.view import View
from tui_blackjack.store.training import PASS_PERCENT
from tui_blackjack.tables import Table
from tui_blackjack.tables.words import title
from tui_blackjack.training.casino_test import MARKS_IN_A_TEST, Candidate, CasinoTest, Report
from tui_blackjack.training.trainee import Trainee
from tui_blackjack.tui.felt.count_quiz import CountQuiz
from tui_blackjack.tui.felt.host import TableHost
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.dialogs import Confirm
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.entry import CountAnswer
from tui_blackjack.tui.training.casino_report import ReportScreen, ScoreChart


class ShoeScreen(TableHost):
    TITLE = "Casino test"

    def __init__(self, test: CasinoTest) -> None:
        super().__init__(test.session, aids=False)
        self._test = test
        self._way_out = Action("escape", "Leave", self._ask_to_leave, "Give up this test")
        self._marking = False
        self._report: Report | None = None

    @property
    def table(self) -> Table:
        return self._test.candidate.plan.table

    def actions(self) -> list[Action]:
        if self._report:
            return [Action("enter escape", "See your scores", self._show_report, button="gold")]
        return [self._way_out] if self._marking else [*self.game.actions(), self._way_out]

    def on_mount(self) -> None:
        self.jobs.start("indices", self._prepare_marking)

    def on_unmount(self) -> None:
        self._test.close()

    def view_shown(self, view: View) -> None:
        self.title_bar.show_title("Casino test", [title(self.table)])

    def turn_prompted(self, view: View) -> None:
        if self._test.is_over:
            self._finish()
        elif self._test.asks_count and self.is_active:
            count = self._test.candidate.plan.counting.reading(view.unseen).running
            self.app.push_screen(CountQuiz(count, self._answered, self._way_out))

    def _answered(self, answer: CountAnswer) -> None:
        self._test.answer_count(answer.given)
        if self._test.is_over:
            self.game.prompt()

    def _finish(self) -> None:
        words = "The test is over." if self._report else "The test is over. Marking it…"
        self.message_line.say([Span(words, "bold ink")])
        if not self._marking:
            self._marking = True
            self.jobs.start("marking", self._mark)

    async def _prepare_marking(self) -> None:
        """The index plays take a second or two to work out, which need not be at the end."""
        await self.painted()
        await self.base_app.background.long_job(self._test.candidate.plan.index_plays)

    async def _mark(self) -> None:
        work, save = self._test.marking()
        self._report = await self.base_app.background.long_job(work)
        self._finish()
        save(self._report)

    def _show_report(self) -> None:
        assert self._report is not None
        self.app.switch_screen(ReportScreen(self._report, self._test.candidate))

    def _ask_to_leave(self) -> None:
        self.app.push_screen(Confirm("Leave the test? It will not be marked.", self._leave))

    def _leave(self) -> None:
        """From under the count question too."""
        while self in self.app.screen_stack:
            self.app.pop_screen()


_ABOUT = (
    "Play from the last seat, with no totals, no figure for the cards left and no coach, "
    f"for about {MARKS_IN_A_TEST} marks. Keep the count, bet your ramp and make your index plays. "
    f"{PASS_PERCENT}% right is a pass. Your bank and your game are not touched."
)


class CasinoTestScreen(BaseScreen):
    TITLE = "Casino test"
    HELP_PAGE = "Casino test"
    CSS_PATH = style_sheets("forms", "coach")

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._candidate = Candidate(Trainee.of(self.session, table))
        self._chart = ScoreChart()
        self.message_line.centred = True

    @property
    def table(self) -> Table:
        return self._candidate.plan.table

    def content(self) -> list[Widget]:
        briefing = VerticalScroll(*self._briefing(), id="briefing")
        return [
            self.title_bar,
            briefing,
            self._chart,
            self.message_line,
            self.buttons,
            self.key_bar,
        ]

    def actions(self) -> list[Action]:
        return [Action("enter", "Start", self._start, "Start the test", button="gold"), self.back()]

    def came_to_front(self) -> None:
        self.title_bar.show_title("Casino test", [self._candidate.name])
        results = self._candidate.results()
        self._chart.show(results)
        passes = sum(result.passed for result in results)
        taken = ""
        if results:
            last = f"The last was {results[-1].percent}% right."
            taken = f"{plural(len(results), 'test')} taken, {passes} passed. {last}"
        self.message_line.say([Span(taken, "dim")])

    def _briefing(self) -> Iterator[Widget]:
        plan, count = self._candidate.plan, self._candidate.plan.counting
        facts = {
            "Table": f"{title(plan.table)}, {plural(plan.table.rules.decks, 'deck')}",
            "Bets": plan.ramp.words,
            "Index plays": plan.indices.words,
            "True count": count.method,
        }
        usual = "The usual plan, until you make one of your own"
        yield Static(_ABOUT)
        yield Static("Your plan" if self._candidate.has_plan else usual, classes="whose")
        if self._candidate.news:
            yield Static(Content(self._candidate.news))
        for name, fact in facts.items():
            yield HorizontalGroup(
                Static(name, classes="name"), Static(Content(fact), classes="fact")
            )

    def _start(self) -> None:
        self.app.push_screen(ShoeScreen(self._candidate.sit_down()))

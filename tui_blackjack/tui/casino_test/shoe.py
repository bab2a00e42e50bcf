"""The shoes of a casino test, on the real table with its aids taken away."""

from textual.geometry import Size
from textual.widget import Widget

from tui_blackjack.engine.view import View
from tui_blackjack.game.casino_test import CasinoTest, Report
from tui_blackjack.tables import Table
from tui_blackjack.tables.describe import title
from tui_blackjack.tui.casino_test.report import ReportScreen
from tui_blackjack.tui.felt.count_quiz import CountQuiz
from tui_blackjack.tui.felt.playable import Hooks, PlayableTable
from tui_blackjack.tui.kit.dialogs import Confirm
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.kit.widgets.count_question import CountAnswer


class ShoeScreen(BaseScreen):
    TITLE = "Casino test"
    AUTO_FOCUS = None

    def __init__(self, test: CasinoTest) -> None:
        super().__init__()
        self._test = test
        hooks = Hooks(shown=self._show_title, prompted=self._prompted)
        self.game = PlayableTable(self, test.session, hooks, aids=False)
        self._way_out = Action("escape", "Leave", self._ask_to_leave, "Give up this test")
        self._marking = False
        self._report: Report | None = None

    @property
    def table(self) -> Table:
        return self._test.candidate.plan.table

    def content(self) -> list[Widget]:
        return self.game.display.widgets()

    def smallest(self) -> Size:
        return self.game.display.smallest()

    def actions(self) -> list[Action]:
        if self._report:
            return [Action("enter escape", "See your scores", self._show_report, button="gold")]
        return [self._way_out] if self._marking else [*self.game.actions(), self._way_out]

    def decision(self) -> object:
        return self.game.decision()

    def came_to_front(self) -> None:
        self.game.resume()

    def on_mount(self) -> None:
        self.jobs.start("indices", self._prepare_marking)

    def on_screen_suspend(self) -> None:
        self.game.display.playback.hurry()

    def on_resize(self) -> None:
        self.game.prompt()

    async def on_click(self) -> None:
        await self.base_app.perform(self.game.skip)

    def on_unmount(self) -> None:
        self._test.close()

    def _show_title(self, view: View) -> None:
        self.title_bar.show_title("Casino test", [title(self.table)])

    def _prompted(self, view: View) -> None:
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

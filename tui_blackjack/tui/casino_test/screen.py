"""The way in to the casino test: what it asks, the player's plan, and their scores so far."""

from collections.abc import Iterator

from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from tui_blackjack.base.text import plural
from tui_blackjack.game.casino_test import MARKS_IN_A_TEST, Candidate
from tui_blackjack.sim.wording import bets_in_words
from tui_blackjack.tables import Table
from tui_blackjack.tables.describe import title
from tui_blackjack.training.marking import PASS_MARK
from tui_blackjack.tui.casino_test.report import ScoreChart
from tui_blackjack.tui.casino_test.shoe import ShoeScreen
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets

_ABOUT = (
    "Play from the last seat, with no totals, no figure for the cards left and no coach, "
    f"for about {MARKS_IN_A_TEST} marks. Keep the count, bet your ramp and make your index plays. "
    f"{PASS_MARK:.0%} right is a pass. Your bank and your game are not touched."
)


class CasinoTestScreen(BaseScreen):
    TITLE = "Casino test"
    CSS_PATH = style_sheets("forms", "coach")

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._candidate = Candidate(self.session, self.session.last_player(), table)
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
        self.title_bar.show_title("Casino test", [self._candidate.player.name])
        results = self._candidate.results()
        self._chart.show(results)
        passes = sum(result.passed for result in results)
        taken = ""
        if results:
            last = f"The last was {int(100 * results[-1].share_right)}% right."
            taken = f"{plural(len(results), 'test')} taken, {passes} passed. {last}"
        self.message_line.say([Span(taken, "dim")])

    def _briefing(self) -> Iterator[Widget]:
        plan, count = self._candidate.plan, self._candidate.plan.counting
        facts = {
            "Table": f"{title(plan.table)}, {plural(plan.table.rules.decks, 'deck')}",
            "Bets": bets_in_words(plan.ramp),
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

"""The mastery map: the chart, marked with how well a player knows each cell."""

from collections import defaultdict

from textual.widget import Widget

from tui_blackjack.strategy.basic import Row, rows
from tui_blackjack.strategy.words import PLAY_LETTERS
from tui_blackjack.tables import Table
from tui_blackjack.training.hand_questions import questions_on
from tui_blackjack.training.schedule import level
from tui_blackjack.training.trainee import Trainee
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.pages import Pages
from tui_blackjack.tui.training.chart_grid import ChartGrid, Grid, Scroller

_LEVELS = {
    "new": Span(" ", "ink on button"),
    "missed": Span("!", "on-fill on chip-5"),
    "learning": Span("-", "on-fill on chip-1000"),
    "known": Span("+", "on-fill on chip-100"),
    "mastered": Span("*", "on-fill on chip-25"),
}
_TWO_CARDS, _MORE_CARDS = "Two cards", "More cards"
_LEAST_CHARLIE = 5
"""With it, every hand of more than two cards is on one of the Charlie's own rows."""


class MasteryScreen(BaseScreen):
    TITLE = "Mastery map"
    CSS_PATH = style_sheets("forms", "training")

    def __init__(self, trainee: Trainee) -> None:
        super().__init__()
        self._trainee = trainee
        shorts = dict.fromkeys(row.short for row in rows(self.table.rules))
        if self.table.rules.charlie == _LEAST_CHARLIE:
            del shorts[0]
        names = [_TWO_CARDS, *map(self._longer_page, shorts)]
        self._grids = {name: Scroller(ChartGrid()) for name in names}
        self._pages = Pages(self._grids, self._turned)

    @property
    def table(self) -> Table:
        return self._trainee.plan.table

    def content(self) -> list[Widget]:
        return self.between_bars(self._pages)

    def actions(self) -> list[Action]:
        scrolling = self._grids[self._pages.page_name].actions()
        return [*self._pages.actions("tab right", "shift+tab left"), *scrolling, self.back()]

    def on_mount(self) -> None:
        self._turned()
        signs = [sign._replace(text=f" {sign.text} ") for sign in _LEVELS.values()]
        names = [Span(f" {name}  ") for name in _LEVELS]
        self.message_line.say([span for pair in zip(signs, names, strict=True) for span in pair])
        self.jobs.start("map", self._work_out)

    def _turned(self) -> None:
        self.title_bar.say(self._pages.tabs("Mastery map"), [Span(self._trainee.name, "dim")])

    def _longer_page(self, short: int) -> str:
        return f"{self.table.rules.charlie - short} cards" if short else _MORE_CARDS

    async def _work_out(self) -> None:
        questions = await self.base_app.background.long_job(questions_on, self._trainee.plan)
        memories = self._trainee.progress.memories()
        pages: dict[str, dict[Row, dict[int, Span]]] = defaultdict(lambda: defaultdict(dict))
        for question in questions:
            page = self._longer_page(question.row.short) if question.long else _TWO_CARDS
            sign = _LEVELS[level(memories.get(question.key))]
            cell = sign._replace(text=PLAY_LETTERS[question.right] + sign.text)
            pages[page][question.row][question.up_card] = cell
        for page, cells in pages.items():
            blocks: dict[str, dict[Row, dict[int, Span]]] = defaultdict(dict)
            for row in filter(cells.__contains__, rows(self.table.rules)):
                blocks[row.section.title()][row] = cells[row]
            self._grids[page].show(Grid(blocks))

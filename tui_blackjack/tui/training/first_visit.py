"""Your first visit: a page for each part, with its guided hands and its quiz on the way."""

import random
from functools import partial

from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Label

from tui_blackjack.game.first_visit import as_visitor, write_card
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.trainee import Trainee
from tui_blackjack.tables import Table
from tui_blackjack.tables.describe import felt_lettering
from tui_blackjack.training import first_visit
from tui_blackjack.training.first_visit import ACTIVITIES, PARTS, VisitPart
from tui_blackjack.training.ten_rules import quiz
from tui_blackjack.training.visit_costs import visit_costs
from tui_blackjack.tui.art.backdrop import draw_table
from tui_blackjack.tui.art.letters import spaced
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.input.keyboard import input_clock
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.own_game import sit_down
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.pages import Pages
from tui_blackjack.tui.kit.widgets.painted import Painted
from tui_blackjack.tui.training.hand_drill import HandDrill, HandSets


class FeltPrint(Painted[Table]):
    """What a table has printed on it."""

    def paint(self, canvas: Canvas, subject: Table) -> None:
        draw_table(canvas, Region(0, 0, canvas.width, canvas.height))
        pays, dealer, *_ = felt_lettering(subject)
        top = max(0, canvas.height - 3) // 2
        canvas.centre(top, [Span(spaced(pays, canvas.width - 8), "bold gold")])
        canvas.centre(top + 1, [Span(dealer.capitalize(), "felt-ink")])


class FirstVisitScreen(BaseScreen):
    TITLE = first_visit.TITLE
    CSS_PATH = style_sheets("forms", "training")

    def __init__(self) -> None:
        super().__init__()
        session, rng = self.session, random.Random(self.base_app.launch.seed)
        player = session.last_player()
        plan = session.coaching.plan(player.name)
        self._visitor = as_visitor(Trainee(player.name, session.progress(player), plan, rng))
        self._points: dict[tuple[str, str], Label] = {}
        self._pages = Pages({part.title: self._page(part) for part in PARTS}, self._turned)
        self._number, self._turned_at = self._visitor.visit_part(), 0.0
        self._felt = FeltPrint(self.table)
        self._card_news = Label(id="card-news")

    @property
    def table(self) -> Table:
        return self._visitor.plan.table

    def content(self) -> list[Widget]:
        middle = [self._felt, self._pages, self._card_news]
        return [self.title_bar, *middle, self.buttons, self.key_bar]

    def actions(self) -> list[Action]:
        is_last, then = self._number == len(PARTS) - 1, PARTS[self._number].then
        label = f"Next: {ACTIVITIES[then]}" if then else "Next"
        return [
            Action("enter", "Practise at vegas" if is_last else label, self._go_on, button="gold"),
            Action(
                "c",
                "Card to print",
                self._write_card,
                "Write the strategy card to a new file",
                shown=is_last,
                button="button",
            ),
            Action("left", "Previous", partial(self._turn, -1), when=self._number > 0),
            Action("right", "Skip", partial(self._turn, 1), "The next page", when=not is_last),
            self.back(),
        ]

    def decision(self) -> object:
        return self._number

    def came_to_front(self) -> None:
        self._turned_at = input_clock()

    def on_mount(self) -> None:
        self._turn(0)
        self.jobs.start("costs", self._work_out_costs)

    def _page(self, part: VisitPart) -> Widget:
        rows = []
        for heading, words in part.words(None).items():
            point = self._points[part.title, heading] = Label(Content(words), classes="point")
            is_rule = heading.isdecimal()
            term = Label(Content(f"{heading:>9}" if is_rule else heading), classes="term")
            rows.append(HorizontalGroup(term, point, classes="rule" if is_rule else ""))
        return VerticalScroll(*rows, classes="form")

    async def _work_out_costs(self) -> None:
        await self.painted()
        costs = await self.base_app.background.short_job(visit_costs)
        for part in PARTS:
            for heading, words in part.words(costs).items():
                self._points[part.title, heading].update(Content(words))

    def _turn(self, step: int) -> None:
        if step > 0:
            self._visitor.note_part_read(self._number)
        self._number += step
        if self._number == len(PARTS) - 1:
            self._visitor.note_part_read(self._number)
        self._pages.show(PARTS[self._number].title)

    def _turned(self) -> None:
        place = f"{self._number + 1} of {len(PARTS)}"
        self.title_bar.show_title(first_visit.TITLE, [PARTS[self._number].title, place])
        self._pages.page.focus()
        self._felt.set_class(self._number == 0, "-discussed")
        self._card_news.display, self._turned_at = False, input_clock()

    def _go_on(self) -> None:
        app, then = self.base_app, PARTS[self._number].then
        if not app.has_been_seen(self._turned_at):
            return  # Enter held down must not skip a page unseen.
        if self._number == len(PARTS) - 1:
            # Launched for training, the program would otherwise end with the first menu closed.
            app.launch = app.launch._replace(place=Place.TABLE)
            sit_down(app, arrange(self.table, [self._visitor.name]))
            return
        self._turn(1)
        if then == "hands":
            app.open(Place.INSURANCE_HANDS)
        elif then == "quiz":
            hands = {"": partial(quiz, self.table.rules, self._visitor.rng)}
            app.push_screen(HandDrill(self._visitor, HandSets("Ten rules", hands, is_quiz=True)))

    async def _write_card(self) -> None:
        news = await self.base_app.background.long_job(write_card, self._visitor)
        self._card_news.update(Content("\n".join(news)))
        self._card_news.display = True
        self.base_app.parting_line = " ".join(news)

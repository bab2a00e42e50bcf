"""Draw practice."""

from functools import partial

from textual.containers import HorizontalGroup
from textual.widget import Widget

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import plural
from tui_blackjack.training.practice_deck import PracticeDeck, parse_count
from tui_blackjack.tui.felt.cards_left import DeckCounter, Remaining
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.count_question import CountAnswer, CountQuestion
from tui_blackjack.tui.kit.widgets.entry import NumberEntry
from tui_blackjack.tui.training.drawn_cards import DrawnCards, GoneGrid


class DrawScreen(BaseScreen):
    TITLE = "Draw practice"
    CSS_PATH = style_sheets("forms", "training")

    def __init__(self) -> None:
        super().__init__()
        self._deck = PracticeDeck(self.base_app.launch.seed)
        self._cards, self._grid, self._counter = DrawnCards(), GoneGrid(frozenset()), DeckCounter()
        self._how_many = NumberEntry("how many cards", self._ask_how_many, self._draw, signed=True)
        self._question = CountQuestion(self.message_line, self._mark)
        self._quizzing = False

    def content(self) -> list[Widget]:
        top = HorizontalGroup(self.title_bar, self._counter, id="top")
        return [top, self._cards, self._grid, self.note_line, self.message_line, self.key_bar]

    def actions(self) -> list[Action]:
        quiz = "Stop asking" if self._quizzing else "Ask the count"
        more, asking = self._cards.max_scroll_y > 0, self._question.is_open
        return [
            *self._question.actions(),
            Action("enter", "Draw", self._draw, "Draw that many cards", when=not asking),
            *self._how_many.actions(when=not asking),
            Action("g", "Grid", self._toggle_grid, "Show or hide which cards are gone"),
            Action("c", quiz, self._toggle_quiz, "Ask for the Hi-Lo count of each draw"),
            Action("pagedown", "More", partial(self._scroll, 1), "Scroll down", shown=more),
            Action("pageup", "Scroll up", partial(self._scroll, -1), shown=False),
            self.back(),
        ]

    def on_mount(self) -> None:
        self.note_line.say([Span("A shuffled deck is ready.", "dim")])
        self._counter.show(Remaining(len(self._deck), 52))
        self._how_many.offer(1)
        self._ask_how_many()

    def _ask_how_many(self) -> None:
        asked = [Span("How many cards to draw?", "bold ink"), *self._how_many.spans()]
        self.message_line.say(asked, [Span("Type 0 to finish", "dim")])

    def _mark(self, answer: CountAnswer) -> None:
        self.note_line.say([answer.verdict])
        self._ask_how_many()

    def _toggle_grid(self) -> None:
        self._grid.display = not self._grid.display

    def _toggle_quiz(self) -> None:
        self._quizzing = not self._quizzing
        self._question.withdraw()
        self._ask_how_many()

    def _scroll(self, pages: int) -> None:
        self._cards.scroll_relative(y=pages * self._cards.size.height, animate=False)

    def _draw(self) -> None:
        typed = self._how_many.text
        self._how_many.offer(self._how_many.value)
        self._ask_how_many()
        try:
            count = parse_count(typed)
        except UserError as error:
            self.note_line.say([Span(str(error), "bold loss")])
            return
        if not count:
            self.close()
            return
        drawn = self._deck.draw(count)
        opened = [number for number, card in enumerate(drawn, start=1) if card.opened_deck]
        self._cards.show(drawn)
        self._grid.show(frozenset(self._deck.gone))
        self._counter.show(Remaining(len(self._deck), 52, "New deck" if opened else ""))
        news = (
            f" Opened {plural(len(opened), 'new deck')}, starting at card {opened[0]}."
            if opened
            else ""
        )
        self.note_line.say([Span(f"Drew {plural(count, 'card')}.{news}", "dim")])
        if self._quizzing:
            wanted = self.session.count.of(card.value for card, _ in drawn)
            self._question.ask("What do these cards count?", wanted)
        self.call_after_refresh(self.show_actions)

"""Draw practice."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from textual.containers import HorizontalGroup
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import plural
from tui_blackjack.cards import RANKS, SUITS, Card
from tui_blackjack.training.practice_deck import Drawn, PracticeDeck, parse_count
from tui_blackjack.tui.art.cards import MEDIUM, SIZES, SMALL, SUIT_SIGNS, card_picture
from tui_blackjack.tui.felt.piles import DeckCounter, Remaining
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.base_app import app_of
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span, wrapped
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.entry import CountAnswer, CountQuestion, NumberEntry
from tui_blackjack.tui.kit.widgets.painted import Painted

_NAME_ROWS = 2
_MOST_THAT_COULD_FIT = 200
_SHORTEST_NAME_LINE, _WHOLE_NAME = 10, 19


class DrawnCards(ScrollView, can_focus=False):
    """Only the rows in sight are painted, so 10,000 cards cost little more than ten."""

    def __init__(self) -> None:
        super().__init__(id="body")
        self._drawn: Sequence[Drawn] = ()
        self._rows: list[list[Card]] = []
        """An empty row announces a new deck."""
        self._tops = [0]
        self._card, self._cell = MEDIUM, _SHORTEST_NAME_LINE
        self._painted: dict[int, list[Strip]] = {}

    def show(self, drawn: Sequence[Drawn]) -> None:
        self._drawn = drawn
        self._arrange()
        self.scroll_home(animate=False)

    def on_resize(self) -> None:
        self._arrange()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painted = {}

    def _arrange(self) -> None:
        """The largest cards that all fit; failing that, a scrolling page of modest ones."""
        width, height = max(_WHOLE_NAME, self.size.width - 2), self.size.height
        sizes = SIZES[: SIZES.index(MEDIUM if height > 6 else SMALL) + 1]
        for size in sizes if len(self._drawn) <= _MOST_THAT_COULD_FIT else sizes[-1:]:
            self._card = size
            roomy = len(self._drawn) * _WHOLE_NAME <= width
            self._cell = max(self._card.width + 2, _WHOLE_NAME if roomy else _SHORTEST_NAME_LINE)
            self._rows = _rows_of(self._drawn, max(1, width // self._cell))
            heights = [self._card.height + _NAME_ROWS if row else 2 for row in self._rows]
            if sum(heights) <= height:
                break
        self._tops = list(accumulate(heights, initial=max(0, height - sum(heights) + 1) // 2))
        self._painted = {}
        self.virtual_size = Size(0, self._tops[-1])
        self.refresh()

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        row = bisect_right(self._tops, y) - 1
        if not 0 <= row < len(self._rows):
            return Strip.blank(self.size.width, self.rich_style)
        if row not in self._painted:
            if len(self._painted) > self.size.height:
                self._painted = {}
            self._painted[row] = self._paint_row(row)
        return self._painted[row][y - self._tops[row]]

    def _paint_row(self, row: int) -> list[Strip]:
        look, cards, cell = app_of(self).look, self._rows[row], self._cell
        canvas = Canvas(self.size.width, self._tops[row + 1] - self._tops[row], look)
        if not cards:
            canvas.centre(0, [Span(" Opened a new deck ", "bold on-fill on gold")])
        for place, card in enumerate(cards):
            left = (canvas.width - 2 - cell * len(cards)) // 2 + place * cell + 1
            canvas.paste(
                left + (cell - self._card.width) // 2, 0, card_picture(card, self._card, look)
            )
            for y, words in enumerate(wrapped(str(card), cell - 2), start=self._card.height):
                canvas.centre(y, [Span(words)], Region(left, y, cell, 1))
        return canvas.strips()


def _rows_of(drawn: Sequence[Drawn], across: int) -> list[list[Card]]:
    rows: list[list[Card]] = []
    for card, opened_deck in drawn:
        if opened_deck:
            rows += [[], [card]]
        elif rows and len(rows[-1]) < across:
            rows[-1].append(card)
        else:
            rows.append([card])
    return rows


class GoneGrid(Painted[frozenset[Card]]):
    ground = "bar"

    def paint(self, canvas: Canvas, subject: frozenset[Card]) -> None:
        for y, suit in enumerate(SUITS):
            ink = "loss" if suit in "HD" else "ink"
            cells = [
                Span(" · ", "dim") if Card(rank, suit) in subject else Span(f"{rank:>2} ", ink)
                for rank in RANKS
            ]
            canvas.centre(
                y,
                [
                    Span(SUIT_SIGNS[suit], "bold ink"),
                    Span(" " if canvas.width > 40 else ""),
                    *cells,
                ],
            )


class DrawScreen(BaseScreen):
    TITLE = "Draw practice"
    HELP_PAGE = "Draw"
    CSS_PATH = style_sheets("forms", "training")

    def __init__(self, seed: int | None) -> None:
        super().__init__()
        self._deck = PracticeDeck(seed)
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
            wanted = self.session.settings.count_system.of(card.value for card, _ in drawn)
            self._question.ask("What do these cards count?", wanted)
        self.call_after_refresh(self.show_actions)

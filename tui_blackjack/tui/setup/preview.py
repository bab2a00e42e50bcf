"""The game that the form describes, as a small table with its players seated."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region

from tui_blackjack.base.text import plural
from tui_blackjack.cards import parse_cards
from tui_blackjack.rules import Rules
from tui_blackjack.tables import Table
from tui_blackjack.tui.art.cards import MINI, SIZES
from tui_blackjack.tui.art.letters import draw_letters, letters_width
from tui_blackjack.tui.art.marquee import fill_with_table
from tui_blackjack.tui.art.spread import draw_cards, spread
from tui_blackjack.tui.kit.paint.canvas import (
    Canvas,
    Line,
    Span,
    first_that_fits,
    shortened,
    wrapped,
)
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.widgets.painted import Painted


class Terms(NamedTuple):
    house_rules: Rules | None
    limits: str


def terms_of(table: Table) -> Terms:
    if table.showdown:
        return Terms(None, "")
    rules = table.rules
    return Terms(
        rules,
        f"{plural(rules.decks, 'deck')} · bets {rules.min_bet:,} to {rules.max_bet:,}",
    )


_HAND = parse_cards("AS JH")
_TITLE_ROWS = 3
_WIDEST_WORDS = 60


class Proposal(NamedTuple):
    name: str
    table: Table
    seats: Mapping[str, Ink]
    """Names in the order that they sit."""


class Preview(Painted[Proposal]):
    def paint(self, canvas: Canvas, subject: Proposal) -> None:
        felt = fill_with_table(canvas).shrink((0, 2, 0, 2))
        plates = felt.bottom - 2
        words = _words(subject.table, min(felt.width, _WIDEST_WORDS))
        spare = plates - _TITLE_ROWS - len(words) - 3
        y = max(0, spare // 2 + 1)
        if card := next((card for card in SIZES if MINI.height < card.height < spare - 1), None):
            y = (spare - card.height + 1) // 2
            room = Region(felt.x, y, felt.width, card.height)
            if laid := spread(len(_HAND), room, card):
                draw_cards(canvas, _HAND, laid)
            y += card.height + 1
        if letters_width(subject.name) <= felt.width:
            draw_letters(canvas, y, subject.name, "gold", felt)
        else:
            canvas.centre(y + 1, [Span(subject.name, "bold gold")], felt)
        for row, line in zip(range(y + _TITLE_ROWS + 1, plates), words, strict=False):
            canvas.centre(row, line, felt)
        canvas.centre(plates, _plates(subject.seats, felt.width * 4 // 5), felt)


def _words(table: Table, width: int) -> list[Line]:
    lines: list[Line] = [[Span(line, "bold ink")] for line in _evenly(table.description, width)]
    return [*lines, [Span(terms_of(table).limits, "felt-ink")]]


def _evenly(text: str, width: int) -> list[str]:
    """In as few lines as fit, with no word left alone on the last."""
    fewest = len(wrapped(text, width))
    narrower = (wrapped(text, narrow) for narrow in range(min(width, len(text) // fewest), width))
    return next((lines for lines in narrower if len(lines) == fewest), wrapped(text, width))


def _plates(seats: Mapping[str, Ink], width: int) -> Line:
    """Only the longest names are cut short."""

    def cut_to(longest: int) -> Line:
        spans = []
        for name, ink in seats.items():
            spans += [Span(" "), Span(f" {shortened(name, longest)} ", f"bold on-fill on {ink}")]
        return spans[1:]

    return first_that_fits(map(cut_to, range(width, 1, -1)), width)

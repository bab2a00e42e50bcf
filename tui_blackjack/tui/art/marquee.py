"""A title on the felt, beside a hand of cards: the top of the lobby and of today's shoe."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from tui_blackjack.cards import Card
from tui_blackjack.store.match_scores import RoundMark
from tui_blackjack.tui.art.backdrop import draw_table, rail_width
from tui_blackjack.tui.art.cards import MINI, SIZES, index_width
from tui_blackjack.tui.art.letters import draw_letters, letters_width
from tui_blackjack.tui.art.spread import Spread, draw_cards
from tui_blackjack.tui.kit.paint.canvas import Canvas, Line, Span, wrapped
from tui_blackjack.tui.kit.paint.look import Look
from tui_blackjack.tui.kit.widgets.painted import Painted

_GAP = 4


class Billing(NamedTuple):
    title: str
    cards: Sequence[Card]
    greeting: str


class Marquee(Painted[Billing]):
    def paint(self, canvas: Canvas, subject: Billing) -> None:
        felt = fill_with_table(canvas).shrink((0, 2, 0, 2))
        scale, card = _sizes(subject, felt)
        words = felt
        if card:
            hand = _hand_width(subject, card)
            width = min(felt.width - hand - _GAP, _words_width(subject, scale))
            left, top = felt.x + (felt.width - hand - _GAP - width) // 2, felt.height - card.height
            spots = (Offset(left + n * _step(card), top // 2) for n in range(len(subject.cards)))
            draw_cards(canvas, subject.cards, Spread(card, tuple(spots)))
            words = Region(left + hand + _GAP, 0, width, felt.height)
        lines, tall = wrapped(subject.greeting, words.width), 2 * scale + 1
        gap = int(felt.height > tall + len(lines) + 1)
        top = max(0, felt.height - tall - gap - len(lines) + 1) // 2
        draw_letters(canvas, top, subject.title, "gold", words, scale)
        for y, line in enumerate(lines, start=top + tall + gap):
            canvas.centre(y, [Span(line, "bold ink")], words)


def fill_with_table(canvas: Canvas) -> Region:
    """Gives the felt, which is what lies inside the rail."""
    size = Size(canvas.width, canvas.height)
    draw_table(canvas, size.region)
    rail = rail_width(size)
    return size.region.shrink((0, rail, rail // 2, rail))


def _sizes(subject: Billing, felt: Region) -> tuple[int, Size | None]:
    """The title's scale and the largest cards that fit beside it. The cards give way first."""
    for scale, least in ((2, 9), (1, MINI.height)):
        room = felt.width - letters_width(subject.title, scale) - _GAP
        for card in SIZES:
            if least <= card.height <= felt.height - 2 and _hand_width(subject, card) <= room:
                return scale, card
    return 1, None


def _step(card: Size) -> int:
    return index_width(card) + 1


def _hand_width(subject: Billing, card: Size) -> int:
    return card.width + _step(card) * (len(subject.cards) - 1)


def _words_width(subject: Billing, scale: int) -> int:
    return max(letters_width(subject.title, scale), 40)


def marks_lines(rounds: Sequence[RoundMark], look: Look) -> list[Line]:
    """A sign and a colour for each round of a day's shoe: roomy, and then close."""
    signs = {
        "right": ("+" if look.ascii_only else "✓", "win"),
        "helped": ("?", "prize"),
        "wrong": ("x", "loss"),
    }

    def mark(kind: RoundMark, gap: str) -> Span:
        sign, fill = signs[kind]
        return Span(sign + gap, f"bold {'card-black' if fill == 'prize' else 'on-fill'} on {fill}")

    return [
        [
            span
            for n, kind in enumerate(rounds)
            for span in (Span(" " * (n % 5 == 0 < n)), mark(kind, gap))
        ]
        for gap in (" ", "")
    ]

"""Sharing a seat's room among its hands.

Split hands sit side by side, in a square or one above another: whichever gives the largest cards.
Where none will do, the hand in play keeps its cards, and the others shrink to a line each.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from textual.geometry import Region, Size

from tui_blackjack.tui.art.captions import Caption, Captioned, fullest_caption
from tui_blackjack.tui.art.cards import MEDIUM, MINI, SMALL
from tui_blackjack.tui.art.spread import Spread, draw_cards, spread
from tui_blackjack.tui.kit.paint.canvas import Canvas

_GAP = 2
_NARROWEST_CELL = 12
_USUAL_CARDS = 3


class PlacedHand(NamedTuple):
    cards: Spread | None
    caption: Caption
    caption_at: Region


def place_hands(
    hands: Sequence[Captioned], rooms: Sequence[Region], biggest: Size
) -> list[PlacedHand]:
    """In the first of `rooms`, unless a later one shows them better."""
    choices = (
        [_place(hand, cell, biggest) for hand, cell in zip(hands, cells, strict=True)]
        for room in rooms
        for cells in _divisions(hands, room)
    )
    return max(choices, key=lambda placed: _legibility(hands, placed)) if hands else []


def draw_hand(canvas: Canvas, subject: Captioned, placed: PlacedHand) -> None:
    if placed.cards:
        draw_cards(canvas, subject.hand.cards, placed.cards)
        cards = placed.cards.bounds
        if subject.acting and cards.bottom == placed.caption_at.y:
            rule = "▀" if canvas.look.shaded and not canvas.look.ascii_only else "━"
            canvas.put(cards.x, cards.bottom, rule * cards.width, "prize")
    for y, line in enumerate(placed.caption.lines, start=placed.caption_at.y):
        canvas.centre(y, line, placed.caption_at)


def _legibility(hands: Sequence[Captioned], placed: Sequence[PlacedHand]) -> tuple[int, ...]:
    """What matters most comes first."""
    heights = [place.cards.size.height if place.cards else 0 for place in placed]
    in_play = min(
        (height for hand, height in zip(hands, heights, strict=True) if hand.acting),
        default=MEDIUM.height,
    )
    terse = sum(place.caption.terse for place in placed)
    return (
        min(in_play, SMALL.height),
        all(heights),
        -terse,
        min(in_play, MEDIUM.height),
        min(heights),
        sum(heights),
    )


def _divisions(hands: Sequence[Captioned], room: Region) -> Iterator[list[Region]]:
    count = len(hands)
    for columns in sorted({count, min(2, count), 1}, reverse=True):
        width = (room.width + _GAP) // columns
        height = room.height // ceil(count / columns)
        if columns == 1 or width - _GAP >= _NARROWEST_CELL:
            corners = ((n % columns * width, n // columns * height) for n in range(count))
            yield [Region(room.x + x, room.y + y, width - _GAP, height) for x, y in corners]
    in_play = next((n for n, subject in enumerate(hands) if not subject.hand.done), None)
    if in_play is None or count == 1:
        return
    for waiting in range(1, room.height // count + 1):
        heights = [waiting] * count
        heights[in_play] = room.height - waiting * (count - 1)
        yield [
            Region(room.x, room.y + sum(heights[:number]), room.width, rows)
            for number, rows in enumerate(heights)
        ]


def _place(subject: Captioned, cell: Region, biggest: Size) -> PlacedHand:
    count = len(subject.hand.cards)
    least = 2
    if subject.hand.is_split:  # A hand that waits with one card must not tower over the others.
        usual = spread(_USUAL_CARDS, cell, biggest)
        least, biggest = 1, usual.size if usual and usual.size.height > MINI.height else biggest
    caption = fullest_caption(subject, cell.width, 1)
    if cell.height == 1:  # Cards on neighbouring lines would run together.
        return PlacedHand(None, caption, cell)
    if caption.terse and cell.height > 2:
        caption = fullest_caption(subject, cell.width, 2)
    rows = len(caption.lines)
    cards = spread(count, cell._replace(height=cell.height - rows), biggest, least)
    used = cards.bounds.height if cards else 0
    drop = (cell.height - rows - used) // 2
    at = Region(cell.x, cell.y + drop + used, cell.width, rows)
    return PlacedHand(cards.moved_down(drop) if cards else None, caption, at)

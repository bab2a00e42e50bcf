"""Laying a hand's cards out as large as the room allows, with every index showing."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from tui_blackjack.cards import Card
from tui_blackjack.tui.art.cards import MINI, SIZES, TAG, card_picture, index_width
from tui_blackjack.tui.kit.paint.canvas import Canvas

_WIDEST_MARGIN = 6


class Spread(NamedTuple):
    size: Size
    spots: tuple[Offset, ...]

    def region(self, card: int) -> Region:
        return Region(*self.spots[card], *self.size)

    @property
    def bounds(self) -> Region:
        return Region.from_union([self.region(card) for card in range(len(self.spots))])

    def moved_down(self, rows: int) -> "Spread":
        return Spread(self.size, tuple(spot + Offset(0, rows) for spot in self.spots))


def spread(count: int, room: Region, biggest: Size, least: int = 2) -> Spread | None:
    """Centred along the top of `room`; None if they do not fit even as the smallest tags.

    Room is kept for `least` cards, so that a first card need not move when the second lands.
    """
    count = max(count, least)
    # Tags have no edge to draw, so they stand apart for as long as they can.
    larger = [(size, index_width(size)) for size in SIZES[SIZES.index(biggest) : -1]]
    for size, closest in (*larger, (TAG, TAG.width + 1), (TAG, TAG.width)):
        most_across = (room.width - size.width) // closest + 1
        if most_across < 1 or (most_across < count and size.height > MINI.height):
            continue
        rows = ceil(count / most_across)
        # Rows of cards stand apart, or they would run together. Only tags may touch.
        drop = size.height + 1 if size != TAG or 2 * rows - 1 <= room.height else 1
        if (rows - 1) * drop + size.height > room.height:
            continue
        across = ceil(count / rows)
        # Cards close up before they fill the room, so that one hand stands apart from the next.
        margin = min(_WIDEST_MARGIN, size.width // 2)
        gaps, spare = max(1, across - 1), room.width - size.width
        step = min(size.width + 1, max((spare - margin) // gaps, min(closest + 1, spare // gaps)))
        step = max(closest, step - (step == size.width))
        left = room.x + (room.width - size.width - step * (across - 1)) // 2
        spots = (
            Offset(left + step * (card % across), room.y + drop * (card // across))
            for card in range(count)
        )
        return Spread(size, tuple(spots))
    return None


def draw_cards(canvas: Canvas, cards: Sequence[Card | None], laid: Spread) -> None:
    step = 0
    for number, (card, spot) in enumerate(zip(cards, laid.spots, strict=False), start=1):
        overlaps = 0 < step <= laid.size.width
        step = laid.spots[number].x - spot.x if number < len(cards) else 0
        covered = 0 < step < laid.size.width
        canvas.paste(*spot, card_picture(card, laid.size, canvas.look, covered))
        if overlaps and card and laid.size != TAG:
            edge = "│" if canvas.look.ascii_only else "▎"
            canvas.fill(Region(*spot, 1, laid.size.height), edge, "card-edge on card")


def draw_places(canvas: Canvas, room: Region, biggest: Size) -> None:
    """Two outlines, for cards that are yet to come."""
    fitting = (s for s in SIZES[SIZES.index(biggest) :] if 2 * s.width < room.width)
    size = next((size for size in fitting if MINI.height <= size.height <= room.height), None)
    if size:
        left = room.x + (room.width - 2 * size.width - 1) // 2
        for x in (left, left + size.width + 1):
            canvas.box(Region(x, room.y, *size), "felt-line")

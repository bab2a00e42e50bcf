"""A betting spot, with the chips on it and what they come to."""

from math import sqrt
from typing import NamedTuple

from textual.geometry import Region, Size

from tui_blackjack.base.money import Money, chips, short_chips
from tui_blackjack.engine.view import Seat
from tui_blackjack.tui.art.chips import draw_chips
from tui_blackjack.tui.art.shapes import draw_bitmap
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span, first_that_fits

_ROWS_FOR_AN_OVAL = 4


class Spot(NamedTuple):
    room: Region
    label: str
    amount: Money
    """The figure that follows the label."""
    stake: Money = 0
    paid: Money = 0
    """Winnings, which stand beside the stake."""
    lit: bool = False
    flat: bool = False
    """Only for a lone player: a chip that lies flat looks like more than a neighbour's stack."""

    def draw(self, canvas: Canvas) -> None:
        room = self.room
        width = min(room.width, max(15, 5 * room.height - 1) - (room.width + 1) % 2)
        outline = room._replace(x=room.x + (room.width - width) // 2, width=width)
        if room.height >= _ROWS_FOR_AN_OVAL and canvas.look.shaded and not canvas.look.outlined:
            colour = "gold" if self.lit else "felt-line"
            draw_bitmap(canvas, 2 * outline.x, 2 * outline.y + 1, _oval(outline.size), colour)
        elif room.height >= 3:
            canvas.box(outline, "bold gold" if self.lit else "felt-line/felt-ink/35")
        inside = outline.shrink((0, 1, 1, 1))
        if self.paid:
            staked, won = inside.split_vertical(inside.width // 2)
            draw_chips(canvas, staked, self.stake, flat=self.flat)
            draw_chips(canvas, won.shrink((0, 0, 0, 1)), self.paid, flat=self.flat)
        else:
            draw_chips(canvas, inside, self.stake, flat=self.flat)
        if self.amount:
            figures = (chips(self.amount), short_chips(self.amount, 5))
            label = Span(f" {self.label} ", "felt-ink")
            lines = ([label, Span(f"{figure} ", "bold ink")] for figure in figures)
            canvas.centre(room.bottom - 1, first_that_fits(lines, room.width), room)


def _oval(size: Size) -> list[str]:
    """A ring as a bitmap of half cells, with half a row to spare above it and below."""
    rows = 2 * size.height - 2
    heights = (abs(2 * row + 1 - rows) / rows for row in range(rows))
    insets = [round(size.width * (1 - sqrt(1 - height**2))) for height in heights]
    lines = []
    for row, inset in enumerate(insets):
        # Each row reaches in as far as the next one out begins, so that the ring has no gaps.
        inner = (
            max(insets[row - 1], insets[row + 1], inset + 2) if 0 < row < rows - 1 else size.width
        )
        half = ("." * inset + "#" * (inner - inset)).ljust(size.width, ".")
        lines.append(half + half[::-1])
    return lines


def spot_of(seat: Seat, spot: int, room: Region, offered: Money = 0) -> Spot:
    """A new bet takes the place of the last round's, even while its cards are on show."""
    hands, placed = seat.hands_on(spot), sum(seat.spots[spot : spot + 1])
    if placed or not hands:
        stake = placed or offered or seat.riding
        return Spot(room, "riding" if stake == seat.riding else "bet", stake, stake)
    bet = sum(hand.bet for hand in hands)
    kept = sum(min(hand.bet, hand.bet + hand.net) for hand in hands)
    paid = sum(max(0, hand.net) for hand in hands)
    label = "riding" if seat.riding == bet else "in all" if hands[1:] else "bet"
    return Spot(room, label, bet, kept, paid)

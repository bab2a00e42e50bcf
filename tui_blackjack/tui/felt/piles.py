"""The shoe, its counter and the discard tray, and cards and chips on their way across the felt."""

from typing import NamedTuple

from textual.geometry import Region, Size

from tui_blackjack.base.money import Money
from tui_blackjack.cards import Card
from tui_blackjack.tui.art.cards import SIZES, card_picture
from tui_blackjack.tui.art.chips import draw_chips
from tui_blackjack.tui.art.shapes import EIGHTHS_ACROSS
from tui_blackjack.tui.kit.paint.canvas import Canvas, Line, Span, first_that_fits, width_of
from tui_blackjack.tui.kit.widgets.painted import Painted

PILE_DEPTH = 4
"""The columns that a whole shoe's edges take."""


class Pile(NamedTuple):
    label: str
    room: Region
    eighths: int | None
    """Its thickness, in eighths of a column; None when it is empty."""

    def draw(self, canvas: Canvas) -> None:
        top = top_card(self.room)
        if top.bottom < self.room.bottom:
            under = self.room._replace(width=max(top.width, len(self.label)))
            canvas.centre(top.bottom, [Span(self.label, "felt-ink")], under)
        if self.eighths is None:
            canvas.box(top, "felt-line")
            return
        canvas.paste(top.x, top.y, card_picture(None, top.size, canvas.look))
        columns, rest = divmod(self.eighths, 8)
        edge = "│" if canvas.look.ascii_only else "▏"
        canvas.fill(Region(top.right, top.y, columns, top.height), edge, "card-edge on card")
        if not canvas.look.ascii_only:
            canvas.fill(
                Region(top.right + columns, top.y, 1, top.height), EIGHTHS_ACROSS[rest], "card*"
            )


def pile(label: str, room: Region, cards: int, of: int) -> Pile:
    return Pile(label, room, 8 * PILE_DEPTH * min(cards, of) // of if cards > 0 else None)


def top_card(room: Region) -> Region:
    size = next((size for size in SIZES if size.width == room.width - PILE_DEPTH), Size())
    return Region(room.x, room.y, *size)


class FlyingCard(NamedTuple):
    room: Region
    card: Card | None

    def draw(self, canvas: Canvas) -> None:
        canvas.paste(*self.room.offset, card_picture(self.card, self.room.size, canvas.look))


class FlyingChips(NamedTuple):
    room: Region
    amount: Money

    def draw(self, canvas: Canvas) -> None:
        draw_chips(canvas, self.room, self.amount)


Flyer = FlyingCard | FlyingChips


_GAUGE = 10


class Remaining(NamedTuple):
    left: int | None
    """None when the player must judge it by eye."""
    of: int
    news: str = ""
    """A shuffle to announce."""


class DeckCounter(Painted[Remaining]):
    def paint(self, canvas: Canvas, subject: Remaining) -> None:
        news: Line = [Span(f" {subject.news} ", "bold on-fill on gold")] if subject.news else []
        choices = [news]
        if subject.left is not None:
            full = min(_GAUGE, round(_GAUGE * subject.left / subject.of))
            gauge = [
                Span("Shoe " if subject.of > 52 else "Deck ", "dim"),
                Span("━" * full, "gold"),
                Span("─" * (_GAUGE - full), "dim"),
            ]
            count = Span(f" {subject.left:3} left ", "bold ink")
            choices = [[*(news or gauge), count], [count]]
        line = first_that_fits(choices, canvas.width)
        canvas.write(canvas.width - width_of(line), 0, line)

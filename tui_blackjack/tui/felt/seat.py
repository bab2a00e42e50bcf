"""The dealer's cards and total, and each seat's hands."""

from math import sqrt
from typing import NamedTuple

from textual.geometry import Region, Size

from tui_blackjack.base.money import Money, chips, short_chips
from tui_blackjack.cards import Card
from tui_blackjack.engine.view import Seat
from tui_blackjack.tables import Table
from tui_blackjack.tui.art.captions import Captioned, total_badge
from tui_blackjack.tui.art.cards import card_picture
from tui_blackjack.tui.art.chips import draw_chips
from tui_blackjack.tui.art.hands import PlacedHand, draw_hand, place_hands
from tui_blackjack.tui.art.letters import draw_letters, letters_width
from tui_blackjack.tui.art.portraits import FACE, HEAD_ROWS, Face
from tui_blackjack.tui.art.shapes import draw_bitmap
from tui_blackjack.tui.art.spread import Spread, draw_cards, draw_places, spread
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span, first_that_fits, width_of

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
    hands, placed = seat.hands_on(spot), sum(seat.spots[spot : spot + 1])
    if not hands:
        stake = placed or offered or seat.riding
        return Spot(room, "riding" if stake == seat.riding else "bet", stake, stake)
    bet = sum(hand.bet for hand in hands)
    kept = sum(min(hand.bet, hand.bet + hand.net) for hand in hands)
    paid = sum(max(0, hand.net) for hand in hands)
    label = "riding" if seat.riding == bet else "in all" if hands[1:] else "bet"
    return Spot(room, label, bet, kept, paid)


_ROWS_FOR_LARGE_FIGURES, _LEAST_FIGURE = 9, 10


class Hands(NamedTuple):
    own_room: Region
    hands: tuple[Captioned, ...]
    biggest: Size
    spot: Spot | None = None
    """After a split the hands may take the spot's room. It is drawn if they do not need to."""

    face: Face | None = None

    def beside(self, face: Face | None) -> "Hands":
        """With the face to the left of the cards, if that makes them no smaller."""
        if face is None or self.own_room.width < FACE.width + 2 * self.biggest.width + 6:
            return self
        left, rest = self.own_room.split_vertical(FACE.width)
        moved = self._replace(own_room=rest, face=face._replace(room=left))
        (here,), (there,) = self.placed(), moved.placed()
        same_cards = here.cards and there.cards and here.cards.size == there.cards.size
        return moved if same_cards and not there.caption.terse else self

    @property
    def room(self) -> Region:
        other = self.spot or self.face
        return self.own_room.union(other.room) if other else self.own_room

    def placed(self) -> list[PlacedHand]:
        rooms = [self.own_room, self.room] if self.spot else [self.own_room]
        return place_hands(self.hands, rooms, self.biggest)

    def draw(self, canvas: Canvas) -> None:
        placed = self.placed()
        if self.face:
            self.face.draw(canvas)
        if self.spot and all(self.own_room.contains_region(place.caption_at) for place in placed):
            self.spot.draw(canvas)
        for hand, place in zip(self.hands, placed, strict=True):
            draw_hand(canvas, hand, place)


class EmptyPlace(NamedTuple):
    """Until the cards come, their room holds a face, or the bet in large figures."""

    room: Region
    seat: Seat
    bet: Money
    offered: Money
    outline: Size | None
    """In showdown there is no bet, so the places of two cards of this size are marked."""
    face: Face | None = None
    is_chosen: bool = True
    """The keys change this bet, and not only another spot's."""

    def draw(self, canvas: Canvas) -> None:
        seat, room = self.seat, self.room
        scale = 2 if room.height >= _ROWS_FOR_LARGE_FIGURES else 1
        face = self.face if room.height >= HEAD_ROWS and room.width >= FACE.width else None
        if face and self.offered:  # The bet that is being chosen comes first.
            room, face = self._beside(face, scale)
            if face:
                face.draw(canvas)
        top = room.y + (room.height - 2 * scale + 1) // 2
        if face and not (self.offered or seat.sitting_out):
            face.draw(canvas)
        elif self.outline:
            draw_places(canvas, room, self.outline)
        elif seat.is_out or seat.sitting_out:
            words = Span("Out of chips" if seat.is_out else "Sits out", "felt-ink")
            canvas.centre(top + scale, [words], room)
        elif self.bet or (self.offered and not self.is_chosen):
            draw_letters(canvas, top, chips(self.bet or self.offered), "felt-ink", room, scale)
        elif self.offered:
            canvas.centre(top - scale, [Span("Your bet", "bold gold")], room)
            draw_letters(canvas, top, chips(self.offered), "gold", room, scale)

    def _beside(self, face: Face, scale: int) -> tuple[Region, Face | None]:
        """The room for the bet's figure, and the face to its left if both fit."""
        figure = max(_LEAST_FIGURE, letters_width(chips(self.offered), scale) + 1)
        if (spare := self.room.width - FACE.width - figure) < 0:
            return self.room, None
        left, right = self.room.shrink((0, spare // 3, 0, spare // 3)).split_vertical(FACE.width)
        return right, face._replace(room=left)


class Onlooker(NamedTuple):
    """A face that is away from its seat, so it has its name where there is a row for that."""

    face: Face
    name: str

    @property
    def room(self) -> Region:
        return self.face.room

    def draw(self, canvas: Canvas) -> None:
        is_named = self.room.height > FACE.height
        self.face._replace(room=self.room.shrink((0, 0, int(is_named), 0))).draw(canvas)
        if is_named:
            canvas.centre(self.room.bottom - 1, [Span(self.name, "felt-ink")], self.room)


_LABEL_WIDTH = 12


class Dealer(NamedTuple):
    cards: tuple[Card | None, ...]
    table: Table
    room: Region
    biggest: Size
    with_total: bool = True
    hole_width: float = 1
    """Below 1 while the hole card is being turned."""

    def laid_out(self) -> Spread | None:
        """In the middle if that costs nothing, with the label on the left."""
        count = len(self.cards)
        centred = spread(count, self.room.shrink((0, _LABEL_WIDTH, 0, _LABEL_WIDTH)), self.biggest)
        beside = spread(count, self.room.shrink((0, 0, 0, _LABEL_WIDTH)), self.biggest)
        return centred if centred and beside and centred.size == beside.size else beside

    def draw(self, canvas: Canvas) -> None:
        if (laid := self.laid_out()) is None:
            return
        if not self.cards:
            draw_places(canvas, laid.bounds, laid.size)
        turning = self.hole_width < 1
        draw_cards(canvas, self.cards[:1] if turning else self.cards, laid)
        if turning:
            hole = laid.region(1)
            edge_on = Size(max(1, int(hole.width * self.hole_width)), hole.height)
            left = hole.x + (hole.width - edge_on.width) // 2
            canvas.paste(left, hole.y, card_picture(None, edge_on, canvas.look))
        self._label(canvas, laid.bounds)

    def _label(self, canvas: Canvas, cards: Region) -> None:
        lines = [[Span("Dealer ", "bold ink")]]
        values = [card.value for card in self.cards if card]
        if values and self.with_total:
            lines.append([total_badge(values, self.table)])
        for y, line in enumerate(lines, start=cards.y + max(0, cards.height - 2) // 2):
            canvas.write(cards.x - 1 - width_of(line), y, line)

"""All that is on the table at one moment, as pieces that can each be drawn alone."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple, Protocol

from textual.geometry import Region, Size

from tui_blackjack.base.money import Money
from tui_blackjack.engine.match import is_last_round, leaders
from tui_blackjack.engine.view import View
from tui_blackjack.tables.describe import felt_lettering
from tui_blackjack.tui.art.backdrop import draw_table
from tui_blackjack.tui.art.captions import Captioned
from tui_blackjack.tui.felt.banner import Banner, result_banner
from tui_blackjack.tui.felt.layout import Layout, layout
from tui_blackjack.tui.felt.lettering import Aside, Band, Heading, Speech
from tui_blackjack.tui.felt.piles import Flyer, pile
from tui_blackjack.tui.felt.plate import plate_of
from tui_blackjack.tui.felt.seat import Dealer, EmptyPlace, Hands
from tui_blackjack.tui.felt.spot import spot_of
from tui_blackjack.tui.kit.paint.canvas import Canvas
from tui_blackjack.tui.kit.paint.look import Ink, Look


class Piece(Hashable, Protocol):
    """A value that draws itself inside its room. No two pieces' rooms overlap."""

    @property
    def room(self) -> Region: ...

    def draw(self, canvas: Canvas) -> None: ...


class Scene(NamedTuple):
    view: View
    inks: Mapping[str, Ink]
    """Each player's colour, by name."""
    offered: Money = 0
    """The bet that the seat to act is choosing."""
    cleared: bool = False
    """The last round's cards are put away, though no new bet is down yet."""
    fanfare: Banner | None = None
    speech: Speech | None = None
    with_totals: bool = True
    hole_width: float = 1
    twinkle: int = 0
    flyer: Flyer | None = None

    def layout(self, size: Size) -> Layout:
        return layout(size, len(self.view.seats), showdown=self.view.table.showdown)

    def pieces(self, size: Size) -> list[Piece]:
        view, laid = self._on_show(), self.layout(size)
        whole = view.rules.shoe_size
        on_table = len(view.shown_cards) + (None in view.dealer) if view.cards_out else 0
        rules, in_band = (
            tuple(felt_lettering(view.table)),
            None if laid.aside or self.fanfare else self.speech,
        )
        pieces: list[Piece] = [
            Heading(laid.heading),
            self.dealer(laid),
            pile("Shoe" if view.rules.decks > 1 else "Deck", laid.shoe, view.cards_left, whole),
            pile("Discards", laid.tray, whole - view.cards_left - on_table, whole),
            Band(laid.band, rules, self._banner(view), in_band),
            Aside(laid.aside, self.speech),
        ]
        for number in range(len(view.seats)):
            pieces += self._seat(view, laid, number)
        return [piece for piece in pieces if piece.room]

    def dealer(self, laid: Layout) -> Dealer:
        cards, table = self._on_show().dealer, self.view.table
        return Dealer(cards, table, laid.dealer, laid.card, self.with_totals, self.hole_width)

    def hands(self, laid: Layout, number: int) -> Hands:
        view, room = self.view, laid.seats[number]
        seat, turn = view.seats[number], view.turn if view.awaits_play else None
        hands = tuple(
            Captioned(hand, view.table, turn == (number, n), hand.is_split, self.with_totals)
            for n, hand in enumerate(seat.hands)
        )
        return Hands(
            room.hands, hands, laid.card, spot_of(seat, room.spot) if seat.has_split else None
        )

    def draw(self, canvas: Canvas) -> None:
        size = Size(canvas.width, canvas.height)
        table = self.layout(size).table
        canvas.paste(0, 0, _bare(size, table, canvas.look))
        for piece in self.pieces(size):
            room = piece.room.intersection(size.region)
            canvas.paste(room.x, room.y, _drawn(piece, size, table, canvas.look))
        if self.flyer:
            self.flyer.draw(canvas)

    def _seat(self, view: View, laid: Layout, number: int) -> list[Piece]:
        seat, room = view.seats[number], laid.seats[number]
        to_act = view.turn is not None and view.turn.seat == number
        offered = self.offered if to_act else 0
        leads = (
            bool(view.match) and number in leaders(view) and len(leaders(view)) < len(view.seats)
        )
        lit = to_act and not view.shows_result  # Nothing is as loud as the result.
        outline = None if room.spot else laid.card
        pieces: list[Piece] = [
            self.hands(laid, number)
            if seat.hands
            else EmptyPlace(room.hands, seat, offered, outline),
            plate_of(seat, view, room.plate, with_chips=bool(room.spot))._replace(
                ink=self.inks.get(seat.name, "ink"), to_act=to_act, leads=leads, lit=lit
            ),
        ]
        if not seat.has_split:
            spot = spot_of(seat, room.spot, offered)
            pieces.append(spot._replace(lit=lit, flat=len(view.seats) == 1))
        return pieces

    def _banner(self, view: View) -> Banner | None:
        banner = self.fanfare or result_banner(view, with_reason=self.with_totals)
        if banner:
            return banner._replace(twinkle=self.twinkle)
        return Banner("LAST ROUND", tone="tie") if is_last_round(view) and view.awaits_bet else None

    def _on_show(self) -> View:
        """The last round's cards go as soon as a person begins to bet.

        Computer players bet at once, so their bets must not clear a result that no one has read.
        """
        view = self.view
        betting = view.awaits_bet and (self.cleared or any(seat.has_acted for seat in view.people))
        if not betting:
            return view
        seats = tuple(seat._replace(hands=(), insurance_net=0) for seat in view.seats)
        return view._replace(seats=seats, dealer=())


@lru_cache(maxsize=2)
def _bare(size: Size, table: Region, look: Look) -> Canvas:
    canvas = Canvas(*size, look)
    draw_table(canvas, table)
    return canvas


@lru_cache(maxsize=32, typed=True)
def _drawn(piece: Piece, size: Size, table: Region, look: Look) -> Canvas:
    canvas = _bare(size, table, look).copy(size.region)
    piece.draw(canvas)
    return canvas.copy(piece.room.intersection(size.region))

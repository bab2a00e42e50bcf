"""All that is on the table at one moment, as pieces that can each be drawn alone."""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from textual.geometry import Region, Size

from tui_blackjack.base.money import Money
from tui_blackjack.engine.match import is_last_round, seats_ahead
from tui_blackjack.engine.view import MOST_SEATS, Seat, View
from tui_blackjack.game.kinds.kind import Goal
from tui_blackjack.strategy.coach.match_tips import share_words
from tui_blackjack.tables.words import felt_lettering
from tui_blackjack.tui.art.backdrop import draw_table
from tui_blackjack.tui.art.captions import Captioned
from tui_blackjack.tui.art.faces import Mood
from tui_blackjack.tui.art.portraits import FACE, HEAD_ROWS, Face
from tui_blackjack.tui.felt.banner import Banner, result_banner
from tui_blackjack.tui.felt.layout import Layout, SeatLayout, layout
from tui_blackjack.tui.felt.lettering import (
    Aside,
    Band,
    Heading,
    LastCall,
    Share,
    Speech,
    door_sign,
)
from tui_blackjack.tui.felt.piles import Flyer, pile
from tui_blackjack.tui.felt.plate import plate_of
from tui_blackjack.tui.felt.seat import Dealer, EmptyPlace, Hands, Onlooker, spot_of
from tui_blackjack.tui.kit.paint.canvas import Canvas
from tui_blackjack.tui.kit.paint.look import Ink, Look


class Piece(Hashable, Protocol):
    """A value that draws itself inside its room. No two pieces' rooms overlap."""

    @property
    def room(self) -> Region: ...

    def draw(self, canvas: Canvas) -> None: ...


class SeatSpot(NamedTuple):
    """One of the table's places, as it is taken now."""

    seat: int
    spot: int = 0


class Scene(NamedTuple):
    view: View
    """Of one moment, as `on_show` gives it."""
    inks: Mapping[str, Ink]
    """Each player's colour, by name."""
    offered: tuple[Money, ...] = ()
    """The bets that the seat to act is choosing."""
    chosen_spot: int | None = None
    """The one whose bet is being changed, if it is not all of them."""
    fanfare: Banner | None = None
    speech: Speech | None = None
    with_totals: bool = True
    hole_width: float = 1
    twinkle: int = 0
    flyer: Flyer | None = None
    chances: tuple[float, ...] = ()
    """Each seat's, in a match's last round."""
    faces: Mapping[str, int] = {}
    """The people's, by name."""
    goal: Goal | None = None

    @property
    def places(self) -> list[SeatSpot]:
        view, places = self.view, []
        for number, seat in enumerate(view.seats):
            spots = len(seat.opening_bets or seat.spots or self._offered_to(number))
            places += [SeatSpot(number, spot) for spot in range(spots or 1)]
        # Someone may have joined since a result, and taken a place that an extra spot had.
        return places if len(places) <= MOST_SEATS else [p for p in places if not p.spot]

    def place_of(self, seat: int, hand: int = 0) -> tuple[int, int]:
        """Where a hand lies: the place, and its number among the hands there."""
        hands = self.view.seats[seat].hands
        spot = hands[hand].spot if hands else 0
        return self.places.index(SeatSpot(seat, spot)), sum(h.spot == spot for h in hands[:hand])

    def layout(self, size: Size) -> Layout:
        return layout(size, len(self.places), showdown=self.view.table.showdown)

    def pieces(self, size: Size) -> list[Piece]:
        view, places, laid = self.view, self.places, self.layout(size)
        shares, banner = self._shares() if view.cards_out else (), self._banner()
        rules, aside = tuple(felt_lettering(view.table)), self._aside(laid, banner)
        in_band = None if aside.room else self.speech
        goal = None if aside.room else self.goal
        seated = [p for at in zip(places, laid.seats, strict=True) for p in self._place(laid, *at)]
        pieces: list[Piece] = [
            *self._top(laid, self._unseen_regulars(seated)),
            Band(laid.band, rules, banner, in_band, shares, self._rooms_of(laid, banner), goal),
            aside,
            *seated,
        ]
        return [piece for piece in pieces if piece.room]

    def dealer(self, laid: Layout) -> Dealer:
        cards, table = self.view.dealer, self.view.table
        return Dealer(cards, table, laid.dealer, laid.card, self.with_totals, self.hole_width)

    def hands(self, laid: Layout, place: int) -> Hands:
        return self._hands(laid, self.places[place], laid.seats[place])

    def _hands(self, laid: Layout, place: SeatSpot, room: SeatLayout) -> Hands:
        view, (number, spot) = self.view, place
        seat, turn = view.seats[number], view.turn if view.awaits_play else None
        hands = tuple(
            Captioned(hand, view.table, turn == (number, n), hand.is_split, self.with_totals)
            for n, hand in enumerate(seat.hands)
            if hand.spot == spot
        )
        if len(hands) > 1:
            return Hands(room.hands, hands, laid.card, spot_of(seat, spot, room.spot))
        return Hands(room.hands, hands, laid.card).beside(self._face(seat, room.hands))

    def draw(self, canvas: Canvas, pieces: Sequence[Piece] = ()) -> None:
        """`pieces` are its own at this size, if they are to hand."""
        size = Size(canvas.width, canvas.height)
        table = self.layout(size).table
        canvas.paste(0, 0, _bare(size, table, canvas.look))
        for piece in pieces or self.pieces(size):
            room = piece.room.intersection(size.region)
            canvas.paste(room.x, room.y, _drawn(piece, size, table, canvas.look))
        if self.flyer:
            self.flyer.draw(canvas)

    def _aside(self, laid: Layout, banner: Banner | None) -> Aside:
        """With no rows under the rail, one line goes over the dealer, to leave a banner air."""
        over, speech = Region(0, laid.top.y - 1, laid.table.width, min(1, laid.top.y)), self.speech
        if self.goal and not speech:
            speech = Speech("", "", figures=(door_sign(self.goal, over.width, "dim"),))
        line = speech.in_one_line(over.width - 2) if speech and banner and not laid.aside else None
        return Aside(over, line, "well") if line else Aside(laid.aside, speech)

    def _unseen_regulars(self, seated: Sequence[Piece]) -> list[Seat]:
        """On a result, those with no room for a face by their cards. Any who speaks is first."""
        view = self.view
        if not (view.room and view.shows_result):
            return []
        shown = [piece.face.who for piece in seated if isinstance(piece, Hands) and piece.face]
        unseen = [
            view.seats[n] for n in view.rotation if view.seats[n].character not in ("", *shown)
        ]
        speaker = self.speech and self.speech.speaker
        first_two = sorted(unseen, key=lambda seat: seat.name != speaker)[:2]
        return [seat for seat in view.seats if seat in first_two]

    def _top(self, laid: Layout, onlookers: Sequence[Seat]) -> list[Piece]:
        """Onlookers take the places of the tray and the shoe."""
        view = self.view
        if is_last_round(view) and view.awaits_bet and not view.shows_result:
            return [LastCall(laid.top, self._shares())]
        whole = view.rules.shoe_size
        on_table = len(view.shown_cards) + (None in view.dealer)
        corners: list[Piece] = [
            pile("Discards", laid.tray, whole - view.cards_left - on_table, whole),
            pile("Shoe" if view.rules.decks > 1 else "Deck", laid.shoe, view.cards_left, whole),
        ]
        top, dealer = laid.top, self.dealer(laid)
        if onlookers and laid.tray and top.height >= HEAD_ROWS:
            width = max(FACE.width, dealer.room.x - top.x)
            rooms = top._replace(width=width), top._replace(x=top.right - width, width=width)
            dealer = dealer._replace(room=top.shrink((0, width, 0, width)))
            for side, seat in enumerate(onlookers):
                if face := self._face(seat, rooms[side]):
                    corners[side] = Onlooker(face, seat.name)
        return [Heading(laid.heading), dealer, *corners]

    def _place(self, laid: Layout, place: SeatSpot, room: SeatLayout) -> list[Piece]:
        view, (number, spot) = self.view, place
        seat, turn = view.seats[number], view.turn
        to_act = turn is not None and turn.seat == number
        if to_act and view.awaits_play:
            to_act = view.hand_to_act.spot == spot
        elif to_act and view.awaits_bet:
            to_act = self.chosen_spot in (None, spot)
        offered = sum(self._offered_to(number)[spot : spot + 1])
        hands, outline = seat.hands_on(spot), None if room.spot else laid.card
        bet, face = sum(seat.spots[spot : spot + 1]), self._face(seat, room.hands)
        pieces: list[Piece] = [
            self._hands(laid, place, room)
            if hands
            else EmptyPlace(room.hands, seat, bet, offered, outline, face, to_act),
            plate_of(seat, view, room.plate, with_chips=bool(room.spot))._replace(
                ink=self.inks.get(seat.name, "ink"),
                to_act=to_act,
                leads=number in seats_ahead(view),
                spot=spot,
                is_private=seat.bot and not self.with_totals,
            ),
        ]
        if len(hands) < 2:
            circle = spot_of(seat, spot, room.spot, offered)
            pieces.append(circle._replace(lit=to_act, flat=len(laid.seats) == 1))
        return pieces

    def _offered_to(self, number: int) -> tuple[Money, ...]:
        turn = self.view.turn
        return self.offered if turn and turn.seat == number else ()

    def _face(self, seat: Seat, room: Region) -> Face | None:
        if (who := seat.character or self.faces.get(seat.name)) is None:
            return None
        won = seat.net or sum(hand.won for hand in seat.hands) * self.view.table.showdown
        is_bust = any(self.view.total(hand).points > 21 for hand in seat.hands)
        is_out = seat.is_out or not (seat.chips or self.view.table.showdown)
        mood: Mood = "glad" if won > 0 else "sore" if won < 0 or is_bust or is_out else "calm"
        return Face(room, who, mood, self.inks.get(seat.name, "ink"))

    def _shares(self) -> tuple[Share, ...]:
        if len(self.chances) != len(self.view.seats):
            return ()
        return tuple(
            Share(seat.name, self.inks.get(seat.name, "ink"), chance, share_words(seat, chance))
            for seat, chance in zip(self.view.seats, self.chances, strict=True)
        )

    def _banner(self) -> Banner | None:
        banner = self.fanfare or result_banner(self.view, with_reason=self.with_totals)
        return banner and banner._replace(twinkle=self.twinkle)

    def _rooms_of(self, laid: Layout, banner: Banner | None) -> Region | None:
        """The places of the one seat that it is about."""
        rooms = [
            room.hands
            for place, room in zip(self.places, laid.seats, strict=True)
            if banner and place.seat == banner.seat
        ]
        return Region.from_union(rooms) if rooms else None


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

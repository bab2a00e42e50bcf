"""Playing frames onto the felt at a pace one can follow.

The game has already moved on and been saved. The felt shows each frame in turn, never the
engine's state, so that a bank cannot give the result away while cards are still landing.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from textual.geometry import Offset, Region, Size

from tui_blackjack.base.money import Money
from tui_blackjack.cards import Card
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.words.narration import sentence
from tui_blackjack.tui.felt.banner import Banner
from tui_blackjack.tui.felt.piles import Flyer, FlyingCard, FlyingChips, top_card
from tui_blackjack.tui.felt.scene import Scene
from tui_blackjack.tui.felt.table_top import Felt

PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.45, "off": 0.0}
_TICK = 1 / 120
_CARD_FLIGHT, _CHIP_FLIGHT, _TURN_OVER, _DEALER_PAUSE, _MOMENT = 0.22, 0.28, 0.2, 0.45, 0.9
_TWINKLES = 8
_SLIDING_CHIPS = Size(11, 2)


def is_dealers_turn(frame: Frame) -> bool:
    """The hole card is turned, or the dealer draws."""
    event, view = frame
    drawn = isinstance(event, ev.CardDealt) and event.seat is None and event.card is not None
    return isinstance(event, ev.HoleTurned) or (drawn and len(view.dealer) > 1)


def is_only_for_regulars(frame: Frame) -> bool:
    """In a room it is shown at once: a regular's, or a card that the dealer draws only for them."""
    event, view = frame
    if not view.room:
        return False
    if isinstance(event, ev.Shuffled):  # With their cards, a deck lasts only a few rounds.
        return event.kind == "shoe" and view.rules.decks <= 2
    if is_dealers_turn(frame):
        hands = [hand for seat in view.people for hand in seat.hands]
        is_contested = any(view.is_contested(hand) for hand in hands)
        return not is_contested and (len(view.dealer) > 2 or not hands)
    seat = None if isinstance(event, ev.Left) else getattr(event, "seat", None)
    return seat is not None and view.seats[seat].bot


def takes_time(frame: Frame) -> bool:
    """A command with no such frame is shown at once, so that the next player is not held up."""
    return isinstance(frame.event, ev.CardDealt | ev.HoleTurned | ev.HandSettled | ev.Peeked)


def fanfare(view: View, seat: int, hand: int) -> str:
    """The word for a hand that has just closed, if it has earned one."""
    closed = view.seats[seat].hands[hand]
    if not view.dealer:
        return "TWENTY-ONE" if view.total(closed).points == 21 else ""
    if closed.is_blackjack:
        return "BLACKJACK"
    return "CHARLIE" if view.is_charlie(closed) else ""


class Playback:
    def __init__(self, felt: Felt, show: Callable[[Frame], None]) -> None:
        self.pace = 1.0
        self._felt = felt
        self._show = show
        self._hurry = asyncio.Event()

    def hurry(self) -> None:
        """Cut every pause short until `resume` is called."""
        self._hurry.set()

    def resume(self) -> None:
        self._hurry.clear()

    async def pause(self, seconds: float) -> None:
        await self._wait(seconds * self.pace)

    async def play(self, frame: Frame) -> None:
        before = self._felt.subject
        if before is None or not self.pace or self._hurry.is_set() or is_only_for_regulars(frame):
            self._show(frame)
            return
        if len(before.view.seats) == len(frame.view.seats):
            await self._lead_up_to(frame, before)
        self._show(frame)
        await self._dwell_on(frame)

    async def slide_bet(self, seat: int, amount: Money, hand: int = 0) -> None:
        if scene := self._felt.subject:
            room = scene.layout(self._felt.size).seats[scene.place_of(seat, hand)[0]]
            await self._slide_chips(amount, room.plate, room.spot)

    async def twinkle(self) -> None:
        """The stars around a win."""
        for twinkle in range(_TWINKLES, -1, -1):
            self._felt.change(twinkle=twinkle)
            await self.pause(_MOMENT / _TWINKLES)

    async def _lead_up_to(self, frame: Frame, before: Scene) -> None:
        event, after = frame.event, before._replace(view=frame.view)
        if is_dealers_turn(frame):
            await self.pause(_DEALER_PAUSE)
        match event:
            case ev.CardDealt(seat, hand, card):
                laid = after.layout(self._felt.size)
                shoe = top_card(laid.shoe) or Region(laid.table.right, 0, 1, 1)
                await self._slide_card(card, shoe, self._last_card(after, seat, hand))
            case ev.HoleTurned():
                await self._move(_TURN_OVER, lambda done: self._felt.change(hole_width=1 - done))
            case ev.BetPlaced(seat, amount, 0) if not before.view.shows_result:
                self._felt.change(offered=())
                await self.slide_bet(seat, amount)
            case ev.Played(seat, hand, "double"):
                await self.slide_bet(seat, before.view.seats[seat].hands[hand].bet, hand)
            case ev.Played(seat, hand, "split"):
                await self._slide_apart(before, after, seat, hand)
            case ev.HandSettled(seat, hand, _, net) if net:
                await self._pay(frame, before, before.place_of(seat, hand)[0], net)

    async def _dwell_on(self, frame: Frame) -> None:
        event, view = frame
        match event:
            case ev.Shuffled(kind):
                word = "NEW DECK" if kind == "new_deck" else "SHUFFLE"
                self._felt.change(fanfare=Banner(word, tone="tie"))
                await self.pause(_MOMENT)
            case ev.HandClosed(seat, hand) if word := fanfare(view, seat, hand):
                whose = sentence(frame) if len(view.seats) > 1 else ""
                self._felt.change(fanfare=Banner(word, whose, seat=seat))
                await self.twinkle()
            case ev.HandClosed():
                await self.pause(_DEALER_PAUSE if view.dealer else _MOMENT)
            case ev.Peeked():
                await self.pause(_DEALER_PAUSE)
            case ev.HandSettled(net=0) | ev.InsuranceSettled():
                await self.pause(_CHIP_FLIGHT)
            case _ if is_dealers_turn(frame):
                await self.pause(_TURN_OVER)

    def _last_card(self, scene: Scene, seat: int | None, hand: int) -> Region | None:
        """Where a hand's last card lies; None if there is no room to show it."""
        layout = scene.layout(self._felt.size)
        if seat is None:
            laid, held = scene.dealer(layout).laid_out(), len(scene.view.dealer)
        else:
            place, number = scene.place_of(seat, hand)
            laid = scene.hands(layout, place).placed()[number].cards
            held = len(scene.view.seats[seat].hands[hand].cards)
        return laid.region(held - 1) if laid else None

    async def _slide_apart(self, before: Scene, after: Scene, seat: int, hand: int) -> None:
        seats = list(after.view.seats)
        hands = list(seats[seat].hands)
        (card,) = hands[hand + 1].cards
        hands[hand + 1] = hands[hand + 1]._replace(cards=())
        seats[seat] = seats[seat]._replace(hands=tuple(hands))
        self._felt.change(view=after.view._replace(seats=tuple(seats)))
        if start := self._last_card(before, seat, hand):
            await self._slide_card(card, start, self._last_card(after, seat, hand + 1))

    async def _pay(self, frame: Frame, before: Scene, place: int, net: Money) -> None:
        layout = before.layout(self._felt.size)
        spot, dealer = layout.seats[place].spot, layout.dealer
        if net > 0:
            await self._slide_chips(net, dealer, spot)
        else:
            self._show(frame)  # The chips leave the spot as they set off.
            await self._slide_chips(-net, spot, dealer)

    async def _slide_card(self, card: Card | None, start: Region, end: Region | None) -> None:
        if end:
            await self._fly(FlyingCard(end, card), start, end, _CARD_FLIGHT)

    async def _slide_chips(self, amount: Money, start: Region, end: Region) -> None:
        room = _SLIDING_CHIPS.region
        await self._fly(FlyingChips(room, amount), start, end, _CHIP_FLIGHT)

    async def _fly(self, flyer: Flyer, start: Region, end: Region, seconds: float) -> None:
        size = flyer.room.size

        def centred(region: Region) -> Offset:
            spare = region.size - size
            return region.offset + Offset(spare.width // 2, spare.height // 2)

        def step(done: float) -> None:
            place = centred(start).blend(centred(end), 1 - (1 - done) ** 2)
            self._felt.change(flyer=flyer._replace(room=Region(*place, *size)))

        try:
            await self._move(seconds, step)
        finally:
            self._felt.change(flyer=None)

    async def _move(self, seconds: float, step: Callable[[float], None]) -> None:
        seconds *= self.pace
        began = monotonic()
        while (elapsed := monotonic() - began) < seconds and not self._hurry.is_set():
            step(elapsed / seconds)
            await self._wait(_TICK)

    async def _wait(self, seconds: float) -> None:
        if seconds and not self._hurry.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._hurry.wait()

"""Tells a doubled press, of a key or of the mouse's button, from one that is meant."""

import asyncio
from collections.abc import Callable
from math import inf

from textual import events
from textual.geometry import Offset

from tui_blackjack.tui.kit.input_queue import InputQueue

_CELLS_A_HAND_SLIPS = 3
# A key that is held down may pause for as long as two doubled presses, and then repeats this fast.
_SECONDS_BETWEEN_REPEATS = 0.12


class Presses:
    """`explain` is called for each press that is held back, but the first of a run."""

    def __init__(self, seconds: float, queue: InputQueue, explain: Callable[[], None]) -> None:
        self._seconds, self._queue, self._explain = seconds, queue, explain
        self._key, self._key_at, self._clicked_at = "", -inf, -inf
        self._clicked_on = Offset()
        self._hand: object = None
        """The one that was on show as this run of presses began."""
        self._hand_if_held: object = None
        """The same, if this press turns out to be the first repeat of a key that is held down."""
        self._clicked_for: object = None
        self._is_second_click = self._has_held_back = False

    def note_key(self, name: str, time: float, hand: object) -> None:
        """Each repeat counts from the one before, so a key that is held down stays a repeat."""
        pause = time - self._key_at if name == self._key else inf
        self._hand_if_held = self._hand if pause < 2 * self._seconds else hand
        if pause >= self._seconds:
            self._hand, self._has_held_back = hand, False
        self._key, self._key_at, self._is_second_click = name, time, False

    def is_stray(
        self, event: events.MouseDown | events.MouseUp, decision: object, hand: object
    ) -> bool:
        """True for the rest of a double click whose first has made its decision."""
        if isinstance(event, events.MouseDown):
            self._note_click(event, decision, hand)
            if decision != self._clicked_for:
                self._hold_back()
        return decision != self._clicked_for

    async def may_play(self, hand: object) -> bool:
        """Of the press in hand. A repeated key may play on, but only with the same hand."""
        if self._hand == hand != self._hand_if_held:
            await asyncio.sleep(_SECONDS_BETWEEN_REPEATS)
            if self._queue.next_key == self._key:
                self._hand = self._hand_if_held
        is_meant = hand == self._hand and not self._is_second_click
        if not is_meant:
            self._hold_back()
        return is_meant

    def _note_click(self, event: events.MouseDown, decision: object, hand: object) -> None:
        is_soon = event.time < self._clicked_at + self._seconds
        moved = event.screen_offset.get_distance_to(self._clicked_on)
        self._is_second_click = is_soon and moved <= _CELLS_A_HAND_SLIPS
        if not is_soon:
            self._clicked_for, self._has_held_back = decision, False
        self._clicked_at, self._clicked_on = event.time, event.screen_offset
        self._key, self._hand, self._hand_if_held = "", hand, hand

    def _hold_back(self) -> None:
        if self._has_held_back:
            self._explain()
        self._has_held_back = True

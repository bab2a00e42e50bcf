"""The work in progress on one command, shared by both games."""

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.apply import apply
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.rules import runs_low


class Step:
    """Starts from a view and a shoe, which it never alters, and collects what happens next."""

    def __init__(self, view: View, shoe: Shoe) -> None:
        self.view = view
        self.shoe = shoe
        self.frames: list[Frame] = []

    def emit(self, event: ev.Event) -> None:
        self.view = apply(self.view, event)
        self.frames.append(Frame(event, self.view))

    def deal(self, seat: int | None, hand: int = 0, *, face_up: bool = True) -> None:
        if self.shoe.discarded and runs_low(self.shoe.cards_left, self.view.spots_playing):
            self._refill("discards", self.shoe.with_discards_shuffled_in())
        elif not self.shoe.cards_left:
            self._refill("new_deck", self.shoe.with_new_deck())
        card, self.shoe = self.shoe.draw()
        self.emit(ev.CardDealt(seat, hand, card if face_up else None))

    def shuffle(self) -> None:
        self._refill("shoe", self.shoe.shuffled(self.view.rules.decks))

    def _refill(self, kind: ev.ShuffleKind, shoe: Shoe) -> None:
        self.shoe = shoe
        self.emit(ev.Shuffled(kind, shoe.cards_left))

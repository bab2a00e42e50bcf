"""Discard trays to judge the true count from."""

from dataclasses import dataclass

from tui_blackjack.strategy.counting import DECK, Count, signed

_HALF_DECK = DECK // 2
_OFF_THE_MARK = (-4, 0, 4)
_EYE_ERROR = 6
_FEWEST_DISCARDS = 6
_HIGHEST_TRUE_COUNT = 10


@dataclass(frozen=True)
class Tray:
    decks: int
    discarded: int
    running: int
    count: Count

    @property
    def cards_left(self) -> int:
        return DECK * self.decks - self.discarded

    @property
    def true(self) -> int:
        return self.count.true(self.running, self.cards_left)

    @property
    def decks_left(self) -> float:
        """As this way of counting takes them."""
        return self.count.estimated_cards(self.cards_left) / DECK

    @property
    def working(self) -> str:
        decks = self.decks_left
        division = f"{signed(self.running)} / {decks:.3g} = {self.running / decks:+.2f}"
        return f"Decks left: {decks:.3g} ({self.cards_left} cards). {division}."

    @property
    def needs_the_figure(self) -> bool:
        """No eye can judge the cards left as finely as this way of counting takes them."""
        beside = (self.cards_left - _EYE_ERROR, self.cards_left + _EYE_ERROR)
        return len(set(map(self.count.estimated_cards, beside))) > 1


def trays(decks: int, count: Count) -> list[Tray]:
    """Those from which a good eye gets just one answer; all, if this way of counting has none."""
    size = DECK * decks
    marks = range(0, size, _HALF_DECK)
    depths = {max(_FEWEST_DISCARDS, mark + off) for mark in marks for off in _OFF_THE_MARK}
    found = [
        tray
        for discarded in sorted(depths)
        for running in range(-discarded, discarded + 1)
        if abs((tray := Tray(decks, discarded, running, count)).true) <= _HIGHEST_TRUE_COUNT
        and 0 < abs(running) <= 3 * decks + 8
    ]
    return [tray for tray in found if not tray.needs_the_figure] or found

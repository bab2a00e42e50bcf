"""A past round in a few lines: who sat where, and each hand with its cards, bet and payout."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from rich.cells import set_cell_size
from textual.widgets import OptionList

from tui_blackjack.base.money import signed_chips
from tui_blackjack.cards import Card
from tui_blackjack.engine.events import Joined, Left
from tui_blackjack.engine.view import Seat, View
from tui_blackjack.game.history import History
from tui_blackjack.game.words.narration import sentence
from tui_blackjack.store.rounds import SavedRound
from tui_blackjack.tables.words import title
from tui_blackjack.tui.art.captions import hand_caption, total_badge
from tui_blackjack.tui.art.cards import SUIT_SIGNS
from tui_blackjack.tui.felt.replay import ReplayScreen
from tui_blackjack.tui.history.page import amount_ink, name_inks
from tui_blackjack.tui.kit.paint.canvas import Line, Span, as_text, shortened, width_of
from tui_blackjack.tui.kit.paint.look import Ink, Look
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.kit.widgets.fields import MarkedList

_CARDS_WIDTH = 24


def round_lines(saved: SavedRound, inks: Mapping[str, Ink], look: Look, width: int) -> list[Line]:
    view = saved.last_view
    name_width = 18 if width >= 80 else 10
    # Every other hand is a shade darker, or the cards above and below would run together.
    faces = cycle(["card", "card/card-edge/22"] if look.shaded else ["card"])

    def row(name: Span, cards: Sequence[Card | None], rest: Line) -> list[Line]:
        """What follows the cards takes a line of its own where they leave it no room."""
        label = set_cell_size(f"  {shortened(name.text, name_width - 3)}", name_width)
        start = [name._replace(text=label), *_tags(cards, next(faces), look)]
        column = min(name_width + _CARDS_WIDTH, max(0, width - 2 - width_of(rest)))
        if width_of(start) > column:
            return [start, [Span(" " * column), *rest]]
        return [[*start, Span(" " * (column - width_of(start))), *rest]]

    lines = [_heading(saved)]
    if view.dealer:
        total = total_badge(view.dealer_values, view.table)
        lines += row(Span("Dealer", "dim"), view.dealer, [total])
    for seat in view.seats:
        name = Span(seat.name, f"bold {inks[seat.name]}")
        for cards, rest in _seat_rows(view, seat):
            lines += row(name, cards, rest)
    return lines


def _heading(saved: SavedRound) -> Line:
    news = [sentence(frame) for frame in saved.frames if isinstance(frame.event, Joined | Left)]
    details = [title(saved.opening.table), *news]
    return [
        Span(f" Round {saved.opening.round:,}", "bold gold"),
        *(Span(f" · {detail}", "dim") for detail in details),
    ]


def _seat_rows(view: View, seat: Seat) -> Iterator[tuple[Sequence[Card], Line]]:
    for hand in seat.hands:
        yield hand.cards, hand_caption(view, hand)
    if not seat.hands:
        yield (), [Span("sat out", "dim")]
    if net := seat.insurance_net:
        yield (), [Span("insurance ", "dim"), Span(signed_chips(net), amount_ink(net))]


def _tags(cards: Sequence[Card | None], face: str, look: Look) -> Iterator[Span]:
    for card in filter(None, cards):
        ink = f"bold {look.suit_colours[card.suit]} on {face}"
        yield from (Span(f"{card.rank:>2}{SUIT_SIGNS[card.suit]}", ink), Span(" "))


_ROUNDS_AT_A_TIME = 20


class RoundList(MarkedList):
    marker = "▌"

    def __init__(self, screen: BaseScreen, history: History) -> None:
        super().__init__()
        self._board, self._history = screen, history
        self._rounds: list[SavedRound] = []

    def show_newest(self) -> None:
        self._rounds = []
        self.clear_options()
        self._add_older()
        self.highlighted = 0 if self._rounds else None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self._board.is_active and event.option_index < len(self._rounds):
            self.app.push_screen(ReplayScreen(self._rounds[event.option_index]))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index == len(self._rounds) - 1:
            with self._board.reporting():
                self._add_older()

    def _add_older(self) -> None:
        older = self._history.rounds(_ROUNDS_AT_A_TIME, self._rounds[-1] if self._rounds else None)
        self._rounds += older
        look = self._board.base_app.look
        names = dict.fromkeys(seat.name for saved in older for seat in saved.last_view.seats)
        inks = name_inks(self._board.session, names)
        for saved in older:
            self.add_options(
                [as_text(round_lines(saved, inks, look, self.app.size.width), look), None]
            )

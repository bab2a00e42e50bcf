"""A player's plate, in their own colour: their name, their bank and tonight's net."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tui_blackjack.base.money import CHIP, Money, chips, short_chips, signed_chips
from tui_blackjack.base.text import plural
from tui_blackjack.engine.view import Seat, View
from tui_blackjack.tui.art.chips import draw_bank
from tui_blackjack.tui.art.letters import draw_letters
from tui_blackjack.tui.kit.paint.canvas import (
    HEAVY,
    ROUND,
    Canvas,
    Line,
    Span,
    first_that_fits,
    shortened,
    width_of,
)
from tui_blackjack.tui.kit.paint.look import Ink

_WORDS_WIDTH, _WIDEST_PILE, _NARROWEST_PILE = 17, 14, 5
_SHORT_FIGURE, _INSURED = 6, ("insured", "ins")
_ROWS_OF_WORDS = 3
"""With fewer, the bank and the net share a row. With more, the bank is in block figures too."""
_LIT = "card-black on prize"


class Note(NamedTuple):
    """Chips that the spot does not show."""

    labels: tuple[str, ...]
    figure: str
    ink: Ink = "bold ink"

    def line(self, width: int) -> Line:
        lines = ([Span(f" {s} ", "dim"), Span(self.figure, self.ink)] for s in self.labels)
        return first_that_fits(lines, width)


class Plate(NamedTuple):
    room: Region
    seat: Seat
    starting_bank: Money | None
    """None in a game without chips, where the plate counts wins."""
    note: Note | None
    labels: tuple[str, str]
    """For the bank and for the net."""
    ink: Ink = "ink"
    to_act: bool = False
    leads: bool = False
    spot: int = 0
    """The plate of a further spot says only whose it is."""
    is_private: bool = False
    """As in a casino, where nobody is shown a stranger's bank."""

    @property
    def _is_framed(self) -> bool:
        """A frame takes a row above and a row below."""
        return self.room.height > _ROWS_OF_WORDS

    @property
    def _is_filled(self) -> bool:
        """With no frame to turn gold, the whole plate does."""
        return self.to_act and not self._is_framed

    def draw(self, canvas: Canvas) -> None:
        inside = self._ground(canvas)
        if self.spot or self.is_private:
            name = Span(self._name(inside.width), f"bold {self.ink}")
            self._write(canvas, inside.x, inside.y, [name])
            self._write(
                canvas,
                inside.x,
                inside.bottom - 1,
                [Span(f"spot {self.spot + 1}" * bool(self.spot), "dim")],
            )
            return
        pile, heading, width = self._pile(inside), inside._replace(height=1), inside.width
        if self.note:
            note = self.note.line(self.room.width // 2)
            heading = heading.shrink((0, width_of(note), 0, 0))
            self._write(canvas, heading.right, heading.y, note)
        elif pile and (start := self.starting_bank):
            draw_bank(canvas, pile, self.seat.bank, start)
            if pile.y == heading.y:
                heading = heading._replace(width=pile.x - 1 - heading.x)
            width = pile.x - 1 - inside.x
        self._write(
            canvas, heading.x, heading.y, [Span(self._name(heading.width), f"bold {self.ink}")]
        )
        lines = self._figures(width, inside.height)
        for y, line in enumerate(lines, start=inside.bottom - len(lines)):
            self._write(canvas, inside.x, y, line)
        if inside.height > _ROWS_OF_WORDS:
            draw_letters(canvas, inside.y + 1, short_chips(self.seat.bank, 7), "ink", inside)

    def _ground(self, canvas: Canvas) -> Region:
        """Returns the room that is left for words."""
        room = self.room.shrink((1, 0, 1, 0)) if self._is_framed else self.room
        canvas.fill(room, " ", _LIT if self._is_filled else "ink on well")
        canvas.fill(room._replace(width=1), "▌", self.ink)
        if self._is_framed and (canvas.look.outlined or not canvas.look.shaded):
            canvas.box(self.room, *(("bold gold", HEAVY) if self.to_act else (self.ink, ROUND)))
        elif self._is_framed:
            edge = "prize" if self.to_act else "well"
            canvas.put(room.x, room.y - 1, "▄" * room.width, edge)
            canvas.put(room.x, room.bottom, "▀" * room.width, edge)
            for x in (room.x, room.right - 1) if self.to_act else ():
                canvas.fill(room._replace(x=x, width=1), " ", _LIT)
        margin = 2 if self._is_framed or room.width > 24 else 1
        return room.shrink((0, margin if room.width > 18 else 0, 0, margin))

    def _write(self, canvas: Canvas, x: int, y: int, line: Line) -> None:
        if self._is_filled:
            line = [Span(text, _LIT if ink == "dim" else f"bold {_LIT}") for text, ink, _ in line]
        canvas.write(x, y, line)

    def _pile(self, inside: Region) -> Region:
        """Stacks beside the figures, where there is room for them to look like stacks."""
        beside = inside.width - max(_WORDS_WIDTH, len(chips(self.seat.bank)) + 1)
        if beside < _NARROWEST_PILE or not self._is_framed:
            return Region()
        width, rows = min(_WIDEST_PILE, beside), min(inside.height, _ROWS_OF_WORDS)
        return Region(inside.right - width, inside.bottom - rows, width, rows)

    def _marked(self, name: str) -> str:
        return f"{'▶ ' if self.to_act else ''}{name}{' ♛' if self.leads else ''}"

    def _name(self, width: int) -> str:
        name, room = self.seat.name, width - len(self._marked(""))
        if self.seat.bot and cell_len(tagged := f"{name} (cpu)") <= room:
            name = tagged
        return self._marked(shortened(name, room))

    def _figures(self, width: int, rows: int) -> list[Line]:
        seat = self.seat
        if self.starting_bank is None:
            wins = Span(plural(seat.wins, "win") + " ", "bold ink")
            return [[wins, Span("★" * min(seat.wins, width - len(wins.text)), "gold")]]
        bank_label, net_label = self.labels
        label, bank = Span(bank_label, "dim"), Span(short_chips(seat.bank, width), "bold ink")
        net = Span(signed_chips(seat.winnings), _net_ink(seat.winnings))
        if rows >= _ROWS_OF_WORDS:
            tonight = Span(net_label.capitalize(), "dim")
            figure = short_chips(seat.winnings, width - len(tonight.text), signed=True)
            net = net._replace(text=figure) if seat.winnings else Span("even", "dim")
            return [first_that_fits([[label, bank], [bank]], width), [tonight, net]]
        short = net._replace(text=short_chips(seat.winnings, 5, signed=True))
        nets = [[Span(net_label, "dim"), net], [net], [short]] if seat.winnings else []
        choices = [_apart([label, bank], right, width) for right in nets]
        choices += [_apart([bank], right, width) for right in nets[1:]]
        return [first_that_fits([*choices, [label, bank], [bank]], width)]


def plate_of(seat: Seat, view: View, room: Region, *, with_chips: bool) -> Plate:
    note = None
    if seat.insurance:
        note = Note(_INSURED, short_chips(seat.insurance, _SHORT_FIGURE))
    elif net := seat.insurance_net:
        note = Note(_INSURED, short_chips(net, _SHORT_FIGURE, signed=True), _net_ink(net))
    so_far = "in all " if view.is_over else "so far "
    # Match chips are not the bank that a player keeps from game to game.
    labels = (
        ("Bank ", "here " if view.room else "tonight ")
        if view.uses_own_chips
        else ("Chips ", so_far)
    )
    start = view.rules.bank * CHIP if with_chips else None
    # Without its hands, so that a new card does not have the plate drawn again.
    # A match has one score, which counts the chips on the felt.
    shown = seat._replace(hands=(), bank=seat.bank if view.uses_own_chips else seat.chips)
    return Plate(room, shown, start, note, labels)


def _net_ink(amount: Money) -> Ink:
    return "win" if amount > 0 else "loss"


def _apart(left: Line, right: Line, width: int) -> Line:
    return [*left, Span(" " * max(1, width - width_of(left) - width_of(right))), *right]

"""The body of the plan screen: what can be changed on the left, what comes of it on the right."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from tui_blackjack.sim.estimate import Written
from tui_blackjack.sim.outlook import Outlook
from tui_blackjack.sim.wording import figures
from tui_blackjack.strategy.counting import signed
from tui_blackjack.tui.art.shapes import EIGHTHS_ACROSS
from tui_blackjack.tui.kit.paint.canvas import Canvas, Line, Span, shortened, width_of, wrapped
from tui_blackjack.tui.kit.widgets.painted import Painted
from tui_blackjack.tui.plan.draft import COUNT_ROWS
from tui_blackjack.tui.plan.trip_chart import draw_trip

_WIDEST, _TWO_COLUMNS, _TALLEST_CHART = 112, 76, 20
_BETS_WIDTH, _SETTINGS_WIDTH, _FIGURES_WIDTH = 41, 30, 40
_BETS_HEIGHT = 1 + len(COUNT_ROWS)
_MOST_TELLING = (0, 4, 3, 5, 2, 1, 6)
"""Of the figures: the last are left out first."""
_BAR_INK = "chip-100/room/40"


class Shown(NamedTuple):
    fields: tuple[tuple[str, str], ...]
    """The label and the value of each: the bets, and then the settings."""
    cursor: int
    outlook: Outlook | None
    verdict: Span
    counting: bool
    """A flat bettor has no table of counts, and their one bet is a setting."""

    @property
    def bets(self) -> int:
        return len(COUNT_ROWS) * self.counting


class PlanBody(Painted[Shown]):
    def __init__(self, move_to: Callable[[int], None], step: Callable[[int], None]) -> None:
        super().__init__(id="body")
        self._move_to, self._step = move_to, step

    def paint(self, canvas: Canvas, subject: Shown) -> None:
        width = min(canvas.width - 2, _WIDEST)
        verdict = wrapped(subject.verdict.text, width)
        room = Region((canvas.width - width) // 2, 0, width, canvas.height - len(verdict))
        if width >= _TWO_COLUMNS:
            margin = max(room.height - _BETS_HEIGHT - 1 - _TALLEST_CHART, 0) // 2
            room = room.shrink((margin, 0, margin, 0))
        if room.height > len(subject.fields) + 3:
            room = room.shrink((1, 0, 0, 0))
        (self._two_columns if width >= _TWO_COLUMNS else self._one_column)(canvas, room, subject)
        for y, line in enumerate(verdict, start=room.bottom):
            canvas.write(room.x, y, [Span(line, subject.verdict.ink)])

    def _two_columns(self, canvas: Canvas, room: Region, shown: Shown) -> None:
        spare = room.width - _TWO_COLUMNS
        left, right = room.split_vertical(_BETS_WIDTH + spare * 2 // 3)
        self._fields(canvas, left, shown)
        if shown.outlook:
            right = right.shrink((0, 0, 0, 1 + spare // 6))
            heading = (
                "what to expect, roughly" if shown.outlook.chances_are_rough else "what to expect"
            )
            canvas.write(right.x, right.y, [Span(heading, "dim")])
            _figures(canvas, right.shrink((1, 0, 0, 0)), shown.outlook)
            if shown.counting:
                below = room.shrink((_BETS_HEIGHT + 1, 0, spare > 8, _SETTINGS_WIDTH + 2))
            else:
                below = room.shrink((_BETS_HEIGHT - 1, 0, 1, 0))
            draw_trip(canvas, below, shown.outlook)

    def _one_column(self, canvas: Canvas, room: Region, shown: Shown) -> None:
        used = self._fields(canvas, room.shrink((0, 0, 4, 0)), shown)
        if shown.outlook:
            rest = room.shrink((used + (room.height - used > 4), 0, 0, 0))
            used = _figures(canvas, rest, shown.outlook)
            draw_trip(canvas, rest.shrink((used + 1, 0, 1, 0)), shown.outlook)

    def _fields(self, canvas: Canvas, room: Region, shown: Shown) -> int:
        """Both the bets and the settings, or those with the cursor. Returns the rows used."""
        both, on_a_bet = room.height >= len(shown.fields) + 2, shown.cursor < shown.bets
        y = room.y + (not shown.counting)
        if shown.counting and (both or on_a_bet):
            _counts(canvas, room, shown.outlook)
            for number in range(len(COUNT_ROWS)):
                self._value(canvas, room.right, y + 1 + number, shown, number)
            y += _BETS_HEIGHT + both
        for number in range(shown.bets, len(shown.fields)) if both or not on_a_bet else ():
            label = Span(shown.fields[number][0], "ink", partial(self._move_to, number))
            canvas.write(room.x, y, [label])
            self._value(canvas, room.x + _SETTINGS_WIDTH, y, shown, number)
            y += 1
        return y - room.y

    def _value(self, canvas: Canvas, right: int, y: int, shown: Shown, number: int) -> None:
        text, move_to = shortened(shown.fields[number][1], 15), partial(self._move_to, number)
        line = [Span(f" {text:>5}  ", "bold ink", move_to)]
        if number == shown.cursor:
            ink = "bold on-fill on gold"
            line = [
                Span("◀ ", ink, partial(self._step, -1)),
                Span(f"{text:>4}", ink),
                Span(" ▶", ink, partial(self._step, 1)),
            ]
        canvas.write(right - width_of(line), y, line)


def _counts(canvas: Canvas, room: Region, outlook: Outlook | None) -> None:
    tally, top_bet = (outlook.tally, max(outlook.ramp.bets)) if outlook else (None, 0)
    spots = "2x" if outlook and outlook.ramp.two_spots is not None else ""
    edge_end = room.right - 11 - max(len(f"{spots}{top_bet:,}"), 4)
    bar_start = room.x + 13
    bar_width = edge_end - 7 - bar_start
    canvas.write(
        room.x, room.y, [Span("  count  how often" if bar_width > 3 else "  count often", "dim")]
    )
    canvas.write(edge_end - 4, room.y, [Span("your edge", "dim")])
    canvas.write(room.right - 5, room.y, [Span("bet", "dim")])
    commonest = max(tally.at(counts).rounds for counts in COUNT_ROWS) if tally else 0
    for y, counts in enumerate(COUNT_ROWS, start=room.y + 1):
        label = _short_label(counts, ascii_only=canvas.look.ascii_only)
        canvas.write(room.x, y, [Span(f"{label:>7}")])
        if tally and (sums := tally.at(counts)).rounds:
            share = tally.share(counts)
            canvas.write(bar_start - 5, y, [Span(f"{share.percent(0).value:>4}")])
            canvas.put(bar_start, y, _bar(canvas, bar_width * sums.rounds / commonest), _BAR_INK)
            ink = "win" if sums.nets > 0 else "loss"
            _estimate(canvas, edge_end, y, sums.edge.percent(2, signed=True), ink)


def _short_label(counts: range, *, ascii_only: bool) -> str:
    at_most, at_least = ("<=", ">=") if ascii_only else ("≤", "≥")
    if len(counts) == 1:
        return signed(counts[0])
    return f"{at_most} {signed(counts[-1])}" if counts[0] < 0 else f"{at_least} {signed(counts[0])}"


def _bar(canvas: Canvas, length: float) -> str:
    whole, eighths = divmod(max(round(length * 8), 0), 8)
    return "█" * whole + ("" if canvas.look.ascii_only else EIGHTHS_ACROSS[eighths])


def _figures(canvas: Canvas, room: Region, outlook: Outlook) -> int:
    """Returns the rows used."""
    every = figures(outlook)
    hour_ink = "bold gold" if outlook.walk.win > 0 else "bold loss"
    risk_ink = "bold win" if outlook.may_be_safe else "bold loss"
    inks = {0: hour_ink, 4: risk_ink if outlook.walk.sd else "bold ink"}
    kept = sorted(_MOST_TELLING[: room.height])
    errors = max(6, *(len(figure.error) for figure in every))
    end = room.x + min(room.width, _FIGURES_WIDTH) - errors
    for y, number in enumerate(kept, start=room.y):
        label, value, error = every[number]
        canvas.write(room.x, y, [Span(label)], end - room.x - len(value) - 1)
        _estimate(canvas, end, y, Written(value, error), inks.get(number, "bold ink"))
    return len(kept)


def _estimate(canvas: Canvas, end: int, y: int, written: Written, ink: str) -> None:
    """The value ends at `end`, and its error follows."""
    error = written.error.replace("± ", "~" if canvas.look.ascii_only else "±")
    line: Line = [Span(written.value, ink), Span(f" {error}", "dim")]
    canvas.write(end - len(written.value), y, line)

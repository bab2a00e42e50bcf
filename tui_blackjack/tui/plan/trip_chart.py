"""The trip, drawn: where the bankroll is likely to be as the hours pass."""

from functools import partial

from textual.geometry import Region

from tui_blackjack.sim.outlook import PERCENTILES, Outlook
from tui_blackjack.sim.wording import hours_in_words, trip_result
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span, first_that_fits, width_of

_BANDS = ((PERCENTILES["low"], PERCENTILES["high"]), (0.25, 0.75))
_BAND_SHADE = 24
"""How far each band takes the room's colour towards blue, in percent."""
_HALVINGS = 11
"""Of the search for a percentile: enough to find its pixel."""
_BAND_CELLS = " ░▒"
_LINE_CELLS = "▔━▁"
_CAPTIONS = ("Your bankroll: 9 trips in 10 end in the shade", "9 trips in 10 end in the shade", "")


def draw_trip(canvas: Canvas, region: Region, outlook: Outlook) -> None:
    trip, ends = outlook.trip, _ends(outlook)
    labels = max(width_of([label]) for label in ends.values()) + 1
    start = f"{trip.bankroll:,} "
    plot = region.shrink((1, labels, 1, len(start)))
    if plot.width < 10 or plot.height < 3 or not outlook.walk.sd:
        return
    scale = _Scale(outlook, plot)
    captions = ([Span(caption, "dim")] for caption in _CAPTIONS)
    canvas.write(plot.x, region.y, first_that_fits(captions, region.right - plot.x))
    has_fine_shades = canvas.look.shaded and canvas.look.true_colour
    (_draw_shaded if has_fine_shades else _draw_hatched)(canvas, plot, scale)
    for column in range(plot.width):
        depth = min(scale.depth(column, 0.5), plot.height - 0.01)  # Broke is on the bottom edge.
        cell = "-" if canvas.look.ascii_only else _LINE_CELLS[int(depth % 1 * len(_LINE_CELLS))]
        canvas.put(plot.x + column, plot.y + int(depth), cell, "bold gold")
    canvas.write(region.x, scale.row(trip.bankroll), [Span(start, "dim")])
    taken = plot.y - 1
    for to_come, (chips, label) in enumerate(ends.items(), start=1 - len(ends)):
        taken = min(max(scale.row(chips), taken + 1), plot.bottom - 1 + to_come)
        canvas.write(plot.right + 1, taken, [label])
    hours = hours_in_words(trip)
    canvas.write(plot.x, plot.bottom, [Span("start", "dim")])
    canvas.write(plot.right - len(hours), plot.bottom, [Span(hours, "dim")])


def _ends(outlook: Outlook) -> dict[float, Span]:
    """Where a good, a middling and a bad trip end, highest first."""
    ends = {}
    for name, word, ink in (
        ("high", "good", "win"),
        ("median", "middling", "gold"),
        ("low", "bad", "loss"),
    ):
        percentile = PERCENTILES[name]
        chips = outlook.trip.bankroll + outlook.trip_result(percentile).value
        # The verdict has the average trip, which is most often the middling one too.
        text = word if name == "median" else f"{trip_result(outlook, percentile)} {word}"
        ends[chips] = Span(text, ink) if chips else Span("broke", "bold loss")
    return ends


class _Scale:
    def __init__(self, outlook: Outlook, plot: Region) -> None:
        self._outlook, self._plot = outlook, plot
        reached = [self._chips(x, edge) for x in range(plot.width) for edge in _BANDS[0]]
        reached.append(outlook.trip.bankroll)
        self._top, self._span = max(reached), max(reached) - min(reached) or 1

    def depth(self, column: int, percentile: float) -> float:
        """In rows from the top of the plot."""
        return self._depth_of(self._chips(column, percentile))

    def row(self, chips: float) -> int:
        return self._plot.y + min(int(self._depth_of(chips)), self._plot.height - 1)

    def bands_over(self, column: int, pixels_a_row: int) -> list[float]:
        """For each pixel down a column, how many bands cover it: a fraction at an edge."""
        covered = [0.0] * (self._plot.height * pixels_a_row)
        for band in _BANDS:
            bottom, top = (pixels_a_row * depth for depth in map(partial(self.depth, column), band))
            for y in range(len(covered)):
                covered[y] += max(min(bottom, y + 1) - max(top, y), 0)
        return covered

    def _chips(self, column: int, percentile: float) -> float:
        trip = self._outlook.trip
        rounds = trip.rounds * (column + 0.5) / (self._plot.width - 0.5)
        return trip.bankroll + self._outlook.walk.result(
            percentile, trip.bankroll, rounds, _HALVINGS
        )

    def _depth_of(self, chips: float) -> float:
        return max(self._top - chips, 0) / self._span * self._plot.height


def _draw_shaded(canvas: Canvas, plot: Region, scale: _Scale) -> None:
    columns = [
        [f"room/chip-100/{round(bands * _BAND_SHADE / 2) * 2}" for bands in scale.bands_over(x, 2)]
        for x in range(plot.width)
    ]
    canvas.pixels(plot.x, plot.y, list(zip(*columns, strict=True)))


def _draw_hatched(canvas: Canvas, plot: Region, scale: _Scale) -> None:
    for column in range(plot.width):
        for y, bands in enumerate(scale.bands_over(column, 1), start=plot.y):
            canvas.put(plot.x + column, y, _BAND_CELLS[round(bands)], "chip-100")

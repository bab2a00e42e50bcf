"""Lines over time, each named at its end. Lines that meet take turns, so none is ever hidden."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice, pairwise
from math import ceil, floor
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tui_blackjack.tui.kit.paint.canvas import Canvas, Span

_WORTH_FEWER_TICKS = 1.2


class Scale(NamedTuple):
    step: int
    """From one tick to the next."""
    cells_per_step: int
    first_cell: int
    """Counted from the cell where 0 is, or would be."""
    cells: int

    def place(self, value: float) -> float:
        """In cells from the low end."""
        return value * self.cells_per_step / self.step - self.first_cell

    @property
    def ticks(self) -> dict[int, int]:
        """Values by their cells."""
        steps = (divmod(self.first_cell + cell, self.cells_per_step) for cell in range(self.cells))
        return {cell: whole * self.step for cell, (whole, rest) in enumerate(steps) if not rest}


def round_steps() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def fit_scale(least: float, most: float, cells: int, closest_ticks: int) -> Scale:
    """The finest round step, unless the next spreads the values much wider.

    There must be cells for three ticks.
    """
    widest = (_widest(least, most, cells, closest_ticks, step) for step in round_steps())
    finest, coarser = islice(filter(None, widest), 2)
    gain = coarser.cells_per_step / coarser.step / (finest.cells_per_step / finest.step)
    return coarser if gain > _WORTH_FEWER_TICKS and len(coarser.ticks) > 2 else finest


def _widest(least: float, most: float, cells: int, closest_ticks: int, step: int) -> Scale | None:
    for per_step in range(cells - 1, closest_ticks - 1, -1):
        scale = Scale(step, per_step, floor(least * per_step / step), cells)
        if ceil(scale.place(most)) < cells and len(scale.ticks) > 1:
            return scale
    return None


_NARROWEST, _LOWEST = 24, 4
_SIGNS = "*ox+#@%="
_GRID = "dim/room/65"

Path = list[tuple[int, float]]
"""Columns from the left, and rows from the bottom."""


class Series(NamedTuple):
    label: str
    points: Sequence[tuple[int, float]]
    """From left to right. There is at least one."""
    colour: str


def draw_line_chart(
    canvas: Canvas,
    room: Region,
    series: Sequence[Series],
    y_label: Callable[[int], str] = "{:,}".format,
    x_label: Callable[[int], str] = "{:,}".format,
    y_range: tuple[int, int] | None = None,
) -> None:
    """There is a row for each label, so a low chart leaves the last series out."""
    if not series or room.width < _NARROWEST or room.height < _LOWEST:
        return
    rows = room.height - 1
    series = series[:rows]
    xs = [x for line in series for x, _ in line.points]
    ys = [y for line in series for _, y in line.points]
    least, most = y_range or (min(ys), max(ys))
    up = fit_scale(least, most, rows, min(3, 1 + rows // 6))
    left = max(len(y_label(value)) for value in up.ticks.values()) + 1
    right = min(room.width // 3, max(cell_len(line.label) for line in series) + 3)
    plot = Region(room.x + left, room.y, room.width - left - right, rows)
    _draw_y_axis(canvas, plot, up, y_label)
    first, span = min(xs), max(1, max(xs) - min(xs))

    def column(x: float) -> int:
        return round((x - first) / span * (plot.width - 1))

    gap = max(len(x_label(max(xs))) + 3, plot.width // 8)
    step = next(step for step in round_steps() if step / span * plot.width >= min(gap, plot.width))
    for x in range(first + -first % step, max(xs) + 1, step):
        label = x_label(x)
        start = max(room.x, plot.x + column(x) - len(label) // 2)
        canvas.write(start, plot.bottom, [Span(label, "dim")], room.right - start)
    paths = [[(column(x), up.place(y)) for x, y in line.points] for line in series]
    _draw_lines(canvas, plot, series, paths)
    _draw_labels(canvas, Region(plot.right + 1, plot.y, right - 1, rows), series, paths)


def _draw_y_axis(canvas: Canvas, plot: Region, up: Scale, written: Callable[[int], str]) -> None:
    for cell, value in up.ticks.items():
        y, label = plot.bottom - 1 - cell, written(value)
        canvas.put(plot.x - 1 - len(label), y, label, "dim")
        if value == 0:
            canvas.put(plot.x, y, "─" * plot.width, "dim/room/35")
        elif canvas.look.shaded and not canvas.look.outlined:
            canvas.put(plot.x, y, "─" * plot.width, _GRID)


def _draw_lines(canvas: Canvas, plot: Region, series: Sequence[Series], paths: list[Path]) -> None:
    """At two pixels to a cell where there is colour, and otherwise in a sign for each line."""
    per_row = 1 if canvas.look.outlined else 2
    wanted_by: dict[tuple[int, int], list[int]] = defaultdict(list)
    for number, path in enumerate(paths):
        for pixel in set(_pixels(path, per_row)):
            wanted_by[pixel].append(number)
    shown = {(x, y): lines[x % len(lines)] for (x, y), lines in wanted_by.items()}
    for x, row in {(x, y // per_row) for x, y in shown}:
        at = plot.x + x, plot.bottom - 1 - row
        if canvas.look.outlined:
            number = shown[x, row]
            canvas.put(*at, _SIGNS[number % len(_SIGNS)], series[number].colour)
            continue
        lower, upper = (shown.get((x, 2 * row + half)) for half in (0, 1))
        if lower is not None and upper is not None:
            canvas.put(*at, "▀", f"{series[upper].colour} on {series[lower].colour}")
        elif upper is not None:
            canvas.put(*at, "▀", series[upper].colour)
        elif lower is not None:
            canvas.put(*at, "▄", series[lower].colour)


def _pixels(path: Path, per_row: int) -> Iterator[tuple[int, int]]:
    last_in_each_column = dict(path).items()
    for (x0, y0), (x1, y1) in pairwise([path[0], *last_in_each_column]):
        steps = max(1, x1 - x0, ceil(abs(y1 - y0) * per_row))
        for step in range(steps + 1):
            along = step / steps
            yield round(x0 + (x1 - x0) * along), floor((y0 + (y1 - y0) * along + 0.5) * per_row)


def _draw_labels(canvas: Canvas, room: Region, series: Sequence[Series], paths: list[Path]) -> None:
    """Each beside its line's last value, moved aside just enough to keep them apart."""
    lowest_first = sorted(range(len(series)), key=lambda number: (paths[number][-1][1], -number))
    row = -1
    for above, number in zip(reversed(range(len(series))), lowest_first, strict=True):
        row = min(max(row + 1, floor(paths[number][-1][1] + 0.5)), room.height - 1 - above)
        sign = _SIGNS[number % len(_SIGNS)] if canvas.look.outlined else "●"
        label = Span(f"{sign} {series[number].label}", f"bold {series[number].colour}")
        canvas.write(room.x, room.bottom - 1 - row, [label], room.width)

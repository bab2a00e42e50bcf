"""The table itself: felt lit from the middle, inside a curved rail, in a dark room."""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt

from textual.geometry import Region, Size

from tui_blackjack.tui.art.shapes import Shape, draw_shape
from tui_blackjack.tui.kit.paint.canvas import Canvas
from tui_blackjack.tui.kit.paint.look import Look

# Each ring of light adds to every row that is sent to the terminal.
_MOST_RINGS, _COLUMNS_FOR_A_RING = 9, 15
_SQUARENESS = 2.7
_ROWS_FOR_A_BROAD_RAIL = 27


def draw_table(canvas: Canvas, region: Region) -> None:
    canvas.paste(region.x, region.y, table_picture(region.size, canvas.look))


def rail_width(size: Size) -> int:
    """In columns, at the sides. Along the bottom it takes half as many rows."""
    return 4 if size.height >= _ROWS_FOR_A_BROAD_RAIL and size.width >= 100 else 2


@lru_cache(maxsize=4)
def table_picture(size: Size, look: Look) -> Canvas:
    canvas, rail = Canvas(*size, look), rail_width(size)
    if not size.area:
        return canvas
    if not look.shaded:
        _outline(canvas)
        return canvas
    _light(canvas)
    edges = {4: "rail-light", 2: "rail"} if rail > 2 else {2: "rail-light/rail/35"}
    for inset, colour in (edges | {0: "room"}).items():
        draw_shape(canvas, size.region, _outside(size, inset), colour)
    return canvas


def _edge(size: Size, inset: float, row: float) -> float:
    """The column at which the table begins on a row, `inset` columns in from its outside."""
    curve = min(max(6, 0.62 * (size.height - 14)), size.height * 0.55, size.width / 6)
    reach = min(size.width / 2, 3 * curve)
    down = max(0, row - (size.height - curve)) / max(0.1, curve - inset / 2)
    if down >= 1:
        return size.width / 2
    return float(reach - (reach - inset) * (1 - down**_SQUARENESS) ** (1 / _SQUARENESS))


def _outside(size: Size, inset: float) -> Shape:
    def across(down: float) -> Iterable[tuple[float, float]]:
        edge = _edge(size, inset, down * size.height) / size.width
        return [(0, edge), (1 - edge, 1)]

    return across


def _light(canvas: Canvas) -> None:
    width, height = canvas.width, canvas.height
    canvas.fill(Region(0, 0, width, height), " ", "ink on felt")
    rings = min(_MOST_RINGS, max(3, width // _COLUMNS_FOR_A_RING))
    for ring in range(1, rings + 1):
        share = ring / rings
        radius, ink = (
            1.2 * sqrt(1 - share + 0.7 / rings),
            f"ink on felt/felt-light/{round(100 * share)}",
        )
        for y in range(height):
            down = ((y + 0.5) / height - 0.42) / 0.62
            reach = round(width / 2.3 * sqrt(max(0, radius**2 - down**2)))
            canvas.put(width // 2 - reach, y, " " * 2 * reach, ink)


def _outline(canvas: Canvas) -> None:
    """The rail as a dotted line, where there are no colours to fill it with."""
    size = Size(canvas.width, canvas.height)
    for y in range(size.height):
        start, stop = (int(_edge(size, 0, row)) for row in (y, y + 1))
        run = "░" * max(1, stop - start)
        canvas.put(start, y, run, "rail")
        canvas.put(size.width - start - len(run), y, run, "rail")

"""Smooth shapes from block characters: each cell takes the block that is nearest to its share."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from math import ceil

from textual.geometry import Region, Size

from tui_blackjack.tui.kit.paint.canvas import Canvas

Shape = Callable[[float], Iterable[tuple[float, float]]]
"""Where the shape starts and stops along a level line. Down and across both run from 0 to 1."""

Stencil = tuple[tuple[bytes, ...], ...]
"""Rows of cells, each of eight lines of eight dots."""

Bitmap = Sequence[str]
"""Rows of `#` and `.`, four to a cell: two across and two down."""

EIGHTHS_UP, EIGHTHS_ACROSS = " ▁▂▃▄▅▆▇", " ▏▎▍▌▋▊▉"
"""A cell filled by so many eighths, from the bottom or from the left."""

_EVERY_DOT = 2**64 - 1


def _dots(lines: Iterable[int]) -> int:
    return int.from_bytes(bytes(lines))


_HALF_LINES = (0x00, 0xF0, 0x0F, 0xFF)
_QUARTERS = {
    block: _dots([_HALF_LINES[number % 4]] * 4 + [_HALF_LINES[number // 4]] * 4)
    for number, block in enumerate(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")
}
_EIGHTHS = {
    block: _dots([0] * (8 - n) + [0xFF] * n) for n, block in enumerate(EIGHTHS_UP[1:], start=1)
} | {block: _dots([0xFF00 >> n & 0xFF] * 8) for n, block in enumerate(EIGHTHS_ACROSS[1:], start=1)}
BLOCKS = _QUARTERS | _EIGHTHS
"""Each block character's 64 dots, as the bits of a number, from the top left."""


@lru_cache(maxsize=64)
def stencil(shape: Shape, size: Size) -> Stencil:
    width, height = 8 * size.width, 8 * size.height

    def line(y: int) -> int:
        dots = 0
        for start, stop in shape((y + 0.5) / height):
            left, right = max(0, round(start * width)), min(width, round(stop * width))
            dots |= (1 << max(0, right - left)) - 1 << width - max(0, right)
        return dots

    return _in_cells([line(y) for y in range(height)], size.width)


@lru_cache(maxsize=256)
def bitmap_stencil(bitmap: tuple[str, ...]) -> Stencil:
    columns = ceil(max(map(len, bitmap)) / 2)
    digits = (row.ljust(2 * columns, ".").replace(".", "0").replace("#", "f") for row in bitmap)
    lines = [line for row in digits for line in [int(row, 16)] * 4]
    return _in_cells(lines + [0] * (-len(lines) % 8), columns)


def draw_shape(canvas: Canvas, region: Region, shape: Shape, colour: str) -> None:
    draw_stencil(canvas, region.x, region.y, stencil(shape, region.size), colour)


def draw_bitmap(canvas: Canvas, across: int, down: int, bitmap: Bitmap, colour: str) -> None:
    """`across` and `down` are in halves of a cell."""
    shifted = [""] * (down % 2) + ["." * (across % 2) + row for row in bitmap]
    draw_stencil(canvas, across // 2, down // 2, bitmap_stencil(tuple(shifted)), colour)


def draw_stencil(canvas: Canvas, left: int, top: int, cells: Stencil, colour: str) -> None:
    look = canvas.look
    # The terminal's own ink cannot be a background.
    ink_only = look.colourless or (not look.shaded and look.colour(colour).is_default)
    for y, row in enumerate(cells, start=top):
        x = left
        for dots, alike in groupby(row):
            block, swapped = _nearest_block(dots, look.ascii_only, ink_only)
            columns = range(x, x + len(list(alike)))
            if block == "█" and not ink_only:
                canvas.put(x, y, " " * len(columns), f"ink on {colour}")
            elif swapped:
                inks = [f"{canvas.background(column, y)} on {colour}" for column in columns]
                canvas.put(x, y, block * len(columns), inks)
            elif block != " ":
                canvas.put(x, y, block * len(columns), colour)
            x = columns.stop


def _in_cells(lines: Sequence[int], columns: int) -> Stencil:
    packed = [line.to_bytes(columns) for line in lines]
    return tuple(
        tuple(map(bytes, zip(*packed[top : top + 8], strict=True)))
        for top in range(0, len(lines), 8)
    )


@cache
def _nearest_block(cell: bytes, whole_cells: bool, colourless: bool) -> tuple[str, bool]:
    """And whether its colours are swapped, since eighths come only from the left and the bottom."""
    dots = _dots(cell)
    if whole_cells:
        return "█" if dots.bit_count() >= 32 else " ", False
    choices = [(block, False, shape) for block, shape in BLOCKS.items()]
    if not colourless:
        choices += [(block, True, shape ^ _EVERY_DOT) for block, shape in _EIGHTHS.items()]
    block, swapped, _ = min(choices, key=lambda choice: (choice[2] ^ dots).bit_count())
    return block, swapped

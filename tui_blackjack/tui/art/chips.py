"""Amounts as chips. A bet's chips add up to it, and a richer bank is a bigger pile."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from textual.geometry import Region, Size

from tui_blackjack.base.money import CHIP, Money, short_chips
from tui_blackjack.tui.art.shapes import EIGHTHS_UP
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span

DENOMINATIONS = (1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000)
_SMALL_CHANGE = (1, 10, 50)
_CHIP_WIDTHS = (5, 4, 3, 2, 1)
_DISC = Size(6, 3)
_PILE_COLOURS = ("chip-5", "chip-25", "chip-100", "chip-500", "chip-1000")
# A bank of this many starting banks fills half of its room.
_HALF_FULL = 1.3

Stack = Sequence[Money]
"""The worth of each chip, from the bottom up."""


def chip_colour(worth: Money) -> str:
    return f"chip-{worth // CHIP}" if worth >= CHIP else "chip-small"


def fewest_chips(amount: Money) -> list[Money]:
    """The largest first."""
    counted: list[Money] = []
    for worth in reversed([*_SMALL_CHANGE, *(chip * CHIP for chip in DENOMINATIONS)]):
        count, amount = divmod(amount, worth)
        counted += [worth] * count
    return counted


def _stacked(counted: Stack, room: Region) -> tuple[list[Stack], int] | None:
    """Every chip in a stack, and how wide to draw them; None if they cannot all be shown."""
    tallest = 2 * room.height
    count = ceil(len(counted) / tallest)
    height = ceil(len(counted) / count)
    mixed: list[Stack] = [counted[n : n + height] for n in range(0, len(counted), height)]
    by_kind: list[Stack] = [list(kind) for _, kind in groupby(counted)]
    choices = [by_kind, mixed] if count > 1 and max(map(len, by_kind)) <= tallest else [mixed]
    for width in _CHIP_WIDTHS:
        for stacks in choices:
            if len(stacks) * (width + 1) - 1 <= room.width:
                return stacks, width
    return None


def draw_chips(canvas: Canvas, room: Region, amount: Money, *, flat: bool = False) -> None:
    """In stacks, or if they are few and `flat`, face up. Too many to show become one plaque."""
    if not amount or not room.height:
        return
    counted = fewest_chips(amount)
    readable = (
        flat and all(CHIP <= worth < 1000 * CHIP for worth in counted) and not canvas.look.outlined
    )
    if (
        readable
        and room.height >= _DISC.height
        and len(counted) * (_DISC.width + 1) <= room.width + 1
    ):
        for x, worth in zip(_places(room, len(counted), _DISC.width), counted, strict=True):
            _draw_disc(canvas, x, room.bottom - _DISC.height, worth)
    elif laid := _stacked(counted, room):
        stacks, width = laid
        for x, stack in zip(_places(room, len(stacks), width), stacks, strict=True):
            _draw_stack(canvas, x, room.bottom, stack, width)
    else:
        plaque = Span(short_chips(amount, room.width), "bold card-black on card")
        canvas.centre(room.bottom - 1, [plaque], room)


def _places(room: Region, count: int, width: int) -> range:
    left = room.x + (room.width + 1 - count * (width + 1)) // 2
    return range(left, left + count * (width + 1), width + 1)


def _draw_disc(canvas: Canvas, x: int, y: int, worth: Money) -> None:
    colour, figure = chip_colour(worth), str(worth // CHIP)
    across = _DISC.width - 2 - len(figure) % 2  # So that the figure is in the very middle.
    canvas.put(x, y, f"▗{'▄' * across}▖", colour)
    canvas.put(x, y + 1, figure.center(across + 2), f"bold on-fill on {colour}")
    canvas.put(x, y + 2, f"▝{'▀' * across}▘", colour)


def _draw_stack(canvas: Canvas, x: int, floor: int, stack: Stack, width: int) -> None:
    """Two chips to a row."""

    def edge(level: int) -> list[str]:
        colour, shade = chip_colour(stack[level]), "*" if level % 2 else ""
        marked = (1, width - 2) if width == max(_CHIP_WIDTHS) else ()
        return [f"{colour}/card/55{shade}" if n in marked else colour + shade for n in range(width)]

    for level in range(0, len(stack), 2):
        y, pair = floor - 1 - level // 2, level + 1 < len(stack)
        if canvas.look.ascii_only or not canvas.look.shaded:
            colour = chip_colour(stack[level])
            ink = f"bold on-fill on {colour}" if canvas.look.shaded else f"bold {colour}"
            canvas.put(x, y, ("═" if pair else "─") * width, ink)
        elif pair:
            canvas.pixels(x, y, [edge(level + 1), edge(level)])
        else:
            for column, colour in enumerate(edge(level), start=x):
                canvas.put(column, y, "▄", colour)


def draw_bank(canvas: Canvas, room: Region, bank: Money, starting_bank: Money) -> None:
    """Stacks that grow ever more slowly, so that there is always room for more."""
    share = bank / (bank + _HALF_FULL * starting_bank)
    count, tallest = (room.width + 1) // 3, 8 * room.height - 1
    for place in range(count):
        height = ceil(tallest * share ** (0.5 + place / 2))
        for row in range(ceil(height / 8)):
            kind = _PILE_COLOURS[place % len(_PILE_COLOURS)]
            cell, ink = _bank_cell(canvas, kind, height - 8 * row)
            canvas.put(room.x + 3 * place, room.bottom - 1 - row, 2 * cell, ink)


def _bank_cell(canvas: Canvas, colour: str, eighths: int) -> tuple[str, str]:
    if canvas.look.ascii_only:
        return "_-=#"[min(7, eighths) // 2], colour
    if eighths < 8:
        return EIGHTHS_UP[eighths], colour
    return ("▀", f"{colour}* on {colour}") if canvas.look.shaded else ("█", colour)

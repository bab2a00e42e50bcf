"""A grid of character cells to paint on, with spots that can be clicked."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import compress, pairwise
from operator import ne
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size, split_graphemes
from rich.segment import Segment
from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from tui_blackjack.tui.kit.paint.look import Ink, Look

ROUND, HEAVY = "╭╮╰╯─│", "┏┓┗┛━┃"

OnClick = Callable[[], object]


class Span(NamedTuple):
    """Text in one ink. It is never read as markup. Clicking it runs `action`, if there is one."""

    text: str
    ink: Ink = "ink"
    action: OnClick | None = None


Line = Sequence[Span]


def width_of(line: Line) -> int:
    return sum(cell_len(span.text) for span in line)


def shortened(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


def first_that_fits(lines: Iterable[Line], width: int) -> Line:
    """Or else the last, which is then cut short where it is drawn."""
    line: Line = ()
    for line in lines:
        if width_of(line) <= width:
            break
    return line


def wrapped(text: str, width: int) -> list[str]:
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and cell_len(joined) > width:
            lines.append(word)
        else:
            lines[-1] = joined
    return lines


def as_text(lines: Iterable[Line], look: Look) -> Text:
    """For Textual's own widgets, which bring their own background."""
    return Text("\n").join(
        Text.assemble(*((span.text, look.style(span.ink)) for span in line)) for line in lines
    )


class Canvas:
    """Whatever falls outside the grid is dropped.

    An ink that names no background keeps the one that is already painted under it.
    """

    def __init__(self, width: int, height: int, look: Look, ground: str = "room") -> None:
        self.width, self.height, self.look = width, height, look
        self.hotspots: list[tuple[Region, OnClick]] = []
        self._ground = ground
        self._strips: list[Strip] | None = None
        self._cells = [[" "] * width for _ in range(height)]
        self._inks = [["ink"] * width for _ in range(height)]

    def put(self, x: int, y: int, cells: Sequence[str], ink: Ink | Sequence[Ink] = "ink") -> None:
        """Cells that are each one column wide, in one ink or a whole ink for each."""
        start, stop = max(0, -x), min(len(cells), self.width - x)
        if 0 <= y < self.height and start < stop:
            self._cells[y][x + start : x + stop] = cells[start:stop]
            inks, columns = self._inks[y], slice(x + start, x + stop)
            if not isinstance(ink, str):
                inks[columns] = ink[start:stop]
            elif " on " in ink:
                inks[columns] = [ink] * (stop - start)
            else:
                inks[columns] = [_over(ink, under) for under in inks[columns]]

    def background(self, x: int, y: int) -> str:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return (inside and self._inks[y][x].partition(" on ")[2]) or self._ground

    def write(self, x: int, y: int, line: Line, room: int | None = None) -> None:
        """Text of any script, ending in an ellipsis where it runs out of room."""
        stop = min(self.width, self.width if room is None else x + room)
        for text, ink, action in line:
            cells = _cells(shortened(text, stop - x))
            self.put(x, y, cells, ink)
            if action:
                self.hotspots.append((Region(x, y, len(cells), 1), action))
            x += len(cells)

    def centre(self, y: int, line: Line, within: Region | None = None) -> None:
        left, room = (within.x, within.width) if within else (0, self.width)
        self.write(left + max(0, room - width_of(line)) // 2, y, line, room)

    def fill(self, region: Region, cell: str, ink: Ink) -> None:
        for y in region.line_range:
            self.put(region.x, y, cell * region.width, ink)

    def box(self, region: Region, ink: Ink, lines: str = ROUND) -> None:
        x, y, width, height = region
        top_left, top_right, bottom_left, bottom_right, across, down = list(lines)
        self.put(x, y, top_left + across * (width - 2) + top_right, ink)
        for row in range(y + 1, y + height - 1):
            self.put(x, row, down, ink)
            self.put(x + width - 1, row, down, ink)
        self.put(x, y + height - 1, bottom_left + across * (width - 2) + bottom_right, ink)

    def pixels(self, x: int, y: int, rows: Sequence[Sequence[str]]) -> None:
        """Colours at two pixels to a cell, one above the other. The rows come in pairs."""
        for row, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=True)):
            pairs = list(zip(upper, lower, strict=True))
            cells = [" " if top == bottom else "▀" for top, bottom in pairs]
            self.put(x, y + row, cells, [f"{top} on {bottom}" for top, bottom in pairs])

    def paste(self, x: int, y: int, picture: "Canvas") -> None:
        start, stop = max(0, -x), min(picture.width, self.width - x)
        source, target = slice(start, stop), slice(x + start, x + stop)
        for row in range(max(0, -y), min(picture.height, self.height - y)) if start < stop else ():
            self._cells[y + row][target] = picture._cells[row][source]
            self._inks[y + row][target] = picture._inks[row][source]

    def copy(self, region: Region) -> "Canvas":
        """A part of the picture, to paint over. The region must lie inside the grid."""
        part = Canvas(0, 0, self.look, self._ground)
        part.width, part.height = region.size
        rows, columns = slice(region.y, region.bottom), slice(region.x, region.right)
        part._cells = [row[columns] for row in self._cells[rows]]
        part._inks = [row[columns] for row in self._inks[rows]]
        return part

    def text(self) -> list[str]:
        return ["".join(row) for row in self._cells]

    def strips(self, earlier: "Canvas | None" = None) -> list[Strip]:
        """Rows that are as they were in `earlier` keep their strips, and what those have cached."""
        if self._strips is None:
            self._strips = [
                earlier.strips()[y]
                if earlier and earlier._row(y) == self._row(y)
                else self._strip(y)
                for y in range(self.height)
            ]
        return self._strips

    def _row(self, y: int) -> object:
        return (self.look, self._cells[y], self._inks[y]) if y < self.height else None

    def _strip(self, y: int) -> Strip:
        cells, inks, style, ground = self._cells[y], self._inks[y], self.look.style, self._ground
        starts = compress(range(self.width), map(ne, inks, ["", *inks]))
        segments = [
            Segment("".join(cells[start:stop]), style(inks[start], ground))
            for start, stop in pairwise([*starts, self.width])
        ]
        return Strip(segments, self.width)


@lru_cache(maxsize=4096)
def _over(ink: Ink, under: Ink) -> Ink:
    _, on, back = under.partition(" on ")
    return ink + on + back


def _cells(text: str) -> Sequence[str]:
    """A wide character is followed by an empty cell, so that columns still line up."""
    if text.isascii():
        return text
    cells: list[str] = []
    for start, stop, width in split_graphemes(text)[0]:
        if width:
            cells += [text[start:stop]] + [""] * (width - 1)
    return cells

"""A strategy chart as a grid. Each cell holds its letters, so that it reads without colour."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple

from textual.containers import VerticalScroll
from textual.geometry import Size

from tui_blackjack.strategy.basic import UP_CARDS, Cell, Row
from tui_blackjack.strategy.words import card_label, cell_letters, row_label
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Canvas, Line, Span, wrapped
from tui_blackjack.tui.kit.widgets.painted import Painted, Subject

_PLAY_INKS = {
    "stay": "chip-1000",
    "double": "chip-25",
    "split": "chip-100",
    "surrender": "chip-500",
    "insure": "chip-5000",
}
_MARKED = "bold on-fill on ink"
_LABEL_WIDTH = 6
_GAP = 2
_CELL_SIZES = ((5, 2), (4, 2), (3, 2), (4, 1), (3, 1))

Cells = Mapping[int, Span]
"""By up card."""


def play_ink(play: str) -> str:
    return f"on-fill on {_PLAY_INKS[play]}" if play in _PLAY_INKS else "ink on button"


def play_cells(cells: Mapping[int, Cell]) -> Cells:
    return {up_card: Span(cell_letters(cell), play_ink(cell[0])) for up_card, cell in cells.items()}


def heading(title: str, width: int, marked: int | None = None) -> Line:
    return [Span(title.ljust(_LABEL_WIDTH), "bold gold")] + [
        Span(_padded(card_label(up_card), width), _MARKED if up_card == marked else "bold dim")
        for up_card in UP_CARDS
    ]


def row_line(row: Row, cells: Cells, width: int, marked: int | None = None) -> Line:
    """`marked` is the up card of the hand in play, if the hand is on this row."""
    spans = [Span(f"{row_label(row)} ".rjust(_LABEL_WIDTH), _MARKED if marked else "bold dim")]
    for up_card in UP_CARDS:
        text, ink, _ = cells.get(up_card, Span(""))
        if up_card == marked:
            spans.append(Span(f"▶{text}".ljust(width), _MARKED))
        else:
            spans.append(Span(_padded(text, width), ink))
    return spans


def _padded(text: str, width: int) -> str:
    return text.ljust(width - (width - 1) // 2).rjust(width)


class Grid(NamedTuple):
    blocks: Mapping[str, Mapping[Row, Cells]]
    """By heading."""
    marked: tuple[Row, int] | None = None
    note: str = ""
    """Written under the shortest column, if there is room."""


class _Layout(NamedTuple):
    columns: Sequence[Sequence[str]]
    cell_width: int
    cell_height: int

    @property
    def column_width(self) -> int:
        return _LABEL_WIDTH + len(UP_CARDS) * self.cell_width

    @property
    def width(self) -> int:
        return len(self.columns) * (self.column_width + _GAP) - _GAP

    def height(self, grid: Grid) -> int:
        return max(
            sum(2 + self.cell_height * len(grid.blocks[title]) for title in column) - 1
            for column in self.columns
        )


def _layout(grid: Grid, room: Size) -> _Layout:
    """The roomiest that fits; or else the shortest that is not too wide, which then scrolls."""
    first, *others = grid.blocks
    arrangements = [[[title] for title in grid.blocks], [[first], others], [[first, *others]]]
    layouts = [
        _Layout([column for column in columns if column], *size)
        for size in _CELL_SIZES
        for columns in arrangements
    ]
    narrow_enough = [layout for layout in layouts if layout.width <= room.width] or layouts[-1:]
    return min(narrow_enough, key=lambda layout: max(layout.height(grid), room.height))


class ChartGrid(Painted[Grid]):
    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if self.subject is None:
            return 0
        layout = _layout(self.subject, Size(width, container.height))
        return max(container.height, layout.height(self.subject))

    def paint(self, canvas: Canvas, subject: Grid) -> None:
        layout = _layout(subject, Size(canvas.width, canvas.height))
        spare = max(0, canvas.width - layout.width) // (len(layout.columns) + 1)
        top = max(0, canvas.height - layout.height(subject)) // 2
        marked_row, marked_card = subject.marked or (None, None)
        ends = []
        for place, column in enumerate(layout.columns):
            x, y = spare + place * (layout.column_width + _GAP + spare), top
            for title in column:
                rows = subject.blocks[title]
                marked = marked_card if marked_row in rows else None
                canvas.write(x, y, heading(title, layout.cell_width, marked))
                for row, cells in rows.items():
                    here = marked_card if row == marked_row else None
                    line = row_line(row, cells, layout.cell_width, here)
                    blank = [span._replace(text=" " * len(span.text)) for span in line]
                    canvas.write(x, y + layout.cell_height, blank)
                    canvas.write(x, y + 1, line)
                    y += layout.cell_height
                y += 2
            ends.append((y, x))
        y, x = min(ends)
        note = wrapped(subject.note, layout.column_width - 1)
        if y + len(note) <= canvas.height:
            for line_y, words in enumerate(note, start=y):
                canvas.write(x + 1, line_y, [Span(words, "dim")])


class Scroller(VerticalScroll, Generic[Subject], can_focus=False):
    def __init__(self, picture: Painted[Subject]) -> None:
        super().__init__(picture)
        self.picture = picture

    def show(self, subject: Subject) -> None:
        self.picture.show_and_fit(subject)

    def actions(self) -> list[Action]:
        tall = self.picture.get_content_height(self.size, self.app.size, self.size.width)
        return [
            Action("down pagedown", "More", partial(self._move, 1), shown=tall > self.size.height),
            Action("up pageup", "Scroll up", partial(self._move, -1), shown=False),
        ]

    def _move(self, direction: int) -> None:
        self.scroll_relative(y=direction * (self.size.height // 2), animate=False)

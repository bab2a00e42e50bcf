"""The list in the lobby and the menus: a few groups of entries, each with a line about it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.geometry import Region, Size

from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.widgets.painted import Painted

Groups = Sequence[Sequence[Action]]
_WIDEST, _LEAST_ABOUT = 76, 30


class Listing(NamedTuple):
    groups: Groups
    chosen: int


class Choices(Painted[Listing]):
    """Each entry is an action, whose key chooses it at once."""

    def __init__(self, ground: str, press: Callable[[str], object]) -> None:
        super().__init__(Listing((), 0))
        self.ground, self._press = ground, press
        self._groups: Groups = ()
        self._chosen = 0
        self._rows: list[int] = []

    @property
    def entries(self) -> list[Action]:
        return [entry for group in self._groups for entry in group]

    def offer(self, groups: Groups) -> None:
        self._groups = [group for group in groups if group]
        self._move_to(self._chosen)

    def actions(self) -> list[Action]:
        if not self.entries:
            return []
        return [
            Action("down tab", "Choose", partial(self._step, 1), "Next entry", key_label="↑↓"),
            Action("up shift+tab", "Previous entry", partial(self._step, -1), shown=False),
            Action("enter", "Go", self.entries[self._chosen].do, "Open the marked entry"),
            *(e._replace(shown=False, about=f"{e.label}. {e.about}") for e in self.entries),
        ]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.entries) + len(self._groups) - 1

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.y in self._rows:
            self._move_to(self._rows.index(event.y))

    def paint(self, canvas: Canvas, subject: Listing) -> None:
        self._rows, roomy = _rows([len(group) for group in subject.groups], canvas.height)
        width = min(_WIDEST, canvas.width - 2)
        left = (canvas.width - width) // 2
        indent = 8 + max((cell_len(entry.label) for entry in self.entries), default=0)
        for number, (entry, y) in enumerate(zip(self.entries, self._rows, strict=True)):
            mark, key, label, about = " ", "bold gold", "bold ink", "dim"
            if number == subject.chosen:
                mark, key, label = "▶", "bold on-fill on gold", "bold on-fill on gold"
                about = "on-fill on gold"
                canvas.put(left, y, " " * width, about)
                if roomy and not canvas.look.outlined:
                    canvas.put(left, y - 1, "▄" * width, "gold")
                    canvas.put(left, y + 1, "▀" * width, "gold")
            line = [Span(f" {mark} {entry.written()}  ", key), Span(entry.label, label)]
            canvas.write(left, y, line, width)
            if width - indent >= _LEAST_ABOUT:
                canvas.write(left + indent, y, [Span(entry.about, about)], width - indent - 1)
            canvas.hotspots.append((Region(left, y, width, 1), partial(self._press, entry.keys)))

    def _step(self, step: int) -> None:
        self._move_to(self._chosen + step)

    def _move_to(self, number: int) -> None:
        self._chosen = number % len(self.entries)
        self.show(Listing(self._groups, self._chosen))


def _rows(group_sizes: Sequence[int], height: int) -> tuple[list[int], bool]:
    """Each entry's row, as far apart as the height allows, and whether each has a row to spare."""
    groups = [group for group, size in enumerate(group_sizes) for _ in range(size)]
    for step, gap in ((2, 1), (2, 0), (1, 1), (1, 0)):
        rows = [step - 1 + step * entry + gap * group for entry, group in enumerate(groups)]
        spare = height - max(rows, default=0) - step
        if spare >= 0:
            break
    return [row + max(0, spare) // 2 for row in rows], step > 1

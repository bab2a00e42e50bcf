"""The words on the felt: the table's printed rules, the result, and what is said at the table."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tui_blackjack.strategy.coach.match_tips import percent
from tui_blackjack.tui.art.letters import draw_letters, spaced
from tui_blackjack.tui.felt.banner import Banner
from tui_blackjack.tui.kit.paint.canvas import Canvas, Line, Span, shortened, width_of, wrapped
from tui_blackjack.tui.kit.paint.look import Ink

_LONGEST_LINE, _LONGEST_BAR = 100, 90
# Not every ink can be read on lit felt, so words that are spoken there cast a shadow.
_SHADOW = "felt/room/70"


class Speech(NamedTuple):
    """The coach's, the guide's or a character's words."""

    speaker: str
    text: str
    ink: Ink = "dim"
    """The speaker's."""
    text_ink: Ink = "ink/dim/50"
    figures: tuple[Line, ...] = ()

    def lines(self, width: int) -> list[Line]:
        width, name = min(_LONGEST_LINE, width), f"{self.speaker}: " if self.speaker else ""
        if cell_len(self.text) <= width < cell_len(name + self.text):
            name = ""  # It is not worth a second row.
        rows = wrapped(name + self.text, width) if self.text else []
        lines: list[Line] = [[Span(row, self.text_ink)] for row in rows]
        if rows and rows[0].startswith(name):
            lines[0] = [Span(name, self.ink), Span(rows[0].removeprefix(name), self.text_ink)]
        return [*lines, *self.figures]


class Aside(NamedTuple):
    room: Region
    speech: Speech | None
    ground: str = "room"

    def draw(self, canvas: Canvas) -> None:
        room = self.room
        lines = self.speech.lines(room.width - 2) if self.speech else []
        if self.speech and len(lines) - len(self.speech.figures) > room.height:
            lines = lines[: room.height]
            lines[-1:] = [[*line, Span("…", "dim")] for line in lines[-1:]]
        margin, top = Span(" "), room.y + max(0, room.height - len(lines)) // 2
        for y, line in enumerate(lines[: room.height], start=top):
            padded = [margin, *line, margin]
            strip = " " * min(room.width, width_of(padded))
            canvas.centre(y, [Span(strip, f"ink on {self.ground}")], room)
            canvas.centre(y, padded, room)


class Share(NamedTuple):
    name: str
    ink: Ink
    chance: float


def _draw_chances(canvas: Canvas, row: Region, shares: Sequence[Share], *, labelled: bool) -> None:
    """Each seat has its share of the bar, and always the room for its figure."""
    label = "To win " if labelled else ""
    figures = [_figure(share.chance) for share in shares]
    width = min(_LONGEST_BAR, row.width - 2 - len(label) - row.width // 10)
    spare, x = (
        width - sum(len(f) + 2 for f in figures),
        row.x + (row.width - width + len(label)) // 2,
    )
    canvas.write(x - len(label), row.y, [Span(label, "felt-ink")])
    ends = [round(spare * total) for total in accumulate(share.chance for share in shares)]
    for share, figure, start, end in zip(shares, figures, [0, *ends], ends, strict=False):
        part = Region(x, row.y, len(figure) + 2 + end - start, 1)
        name = shortened(share.name, end - start - 1) if end - start > 3 else ""
        ink = f"bold on-fill on {share.ink}"
        canvas.fill(part, " ", ink)
        canvas.centre(row.y, [Span(f"{name} {figure}".strip(), ink)], part)
        if canvas.look.outlined:
            canvas.put(part.x, row.y, "|", ink)
        x = part.right


def _figure(chance: float) -> str:
    return percent(chance).replace("under ", "<").replace("over ", ">")


class Band(NamedTuple):
    room: Region
    rules: Sequence[str]
    banner: Banner | None
    speech: Speech | None
    shares: tuple[Share, ...] = ()

    def draw(self, canvas: Canvas) -> None:
        room = self.room
        if self.shares:
            alone = not (self.speech or self.banner)
            bar, room = room.split_horizontal(1 + alone * room.height // 2)
            if alone:
                canvas.centre(
                    bar.bottom - 2, [Span(spaced("CHANCE TO WIN", bar.width), "felt-ink")], bar
                )
            row = bar._replace(y=bar.bottom - 1)
            _draw_chances(canvas, row, self.shares, labelled=not alone and bar.width > 50)
        if self.speech:
            needed = min(room.height, len(self.banner.lines(room.width))) if self.banner else 0
            rows = min(len(self.speech.lines(room.width - 2)), room.height - needed)
            room, spoken = room.split_horizontal(room.height - rows if self.banner else 0)
            Aside(spoken, self.speech, _SHADOW).draw(canvas)
        if self.banner:
            self.banner.draw(canvas, room)
        elif not (self.speech or self.shares):
            self._print_rules(canvas)

    def _print_rules(self, canvas: Canvas) -> None:
        room, (first, *rest) = self.room, self.rules
        middle = room.y + room.height // 2
        small_print = [phrase.capitalize() for phrase in rest]
        if room.height < 4:
            more = _as_many_as_fit(["", *small_print], room.width - 4 - len(first))
            canvas.centre(middle, [Span(first, "gold"), Span(more, "felt-ink")])
            return
        canvas.centre(middle - 1, [Span(spaced(first, room.width), "bold gold")])
        canvas.centre(middle, [Span(_as_many_as_fit(small_print, room.width - 2), "felt-ink")])


class Heading(NamedTuple):
    """Showdown has no dealer, so its name stands in the dealer's place."""

    room: Region

    def draw(self, canvas: Canvas) -> None:
        if self.room.height >= 3:
            draw_letters(canvas, self.room.y, "Showdown", "felt-line", self.room)


def _as_many_as_fit(phrases: Sequence[str], width: int) -> str:
    line = phrases[0]
    for phrase in phrases[1:]:
        if len(longer := f"{line} · {phrase}") > width:
            break
        line = longer
    return line

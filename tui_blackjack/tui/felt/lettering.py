"""The words on the felt: the table's printed rules, the result, and what is said at the table."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tui_blackjack.base.money import chips
from tui_blackjack.game.kinds.kind import Goal
from tui_blackjack.tui.art.letters import draw_letters, spaced
from tui_blackjack.tui.felt.banner import Banner
from tui_blackjack.tui.kit.paint.canvas import (
    Canvas,
    Line,
    Span,
    first_that_fits,
    shortened,
    width_of,
    wrapped,
)
from tui_blackjack.tui.kit.paint.look import Ink

_LONGEST_LINE, _LONGEST_BAR = 100, 90
_ROWS_FOR_TWO_THINGS, _GAUGE = 5, 12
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
    shorter: tuple[str, ...] = ()
    """Other ways to say it, for where there is only one line."""
    is_ornament: bool = False
    """It gives way where there is no room for it and the air around it."""

    def lines(self, width: int) -> list[Line]:
        width, name = min(_LONGEST_LINE, width), f"{self.speaker}: " if self.speaker else ""
        if cell_len(self.text) <= width < cell_len(name + self.text):
            name = ""  # It is not worth a second row.
        rows = wrapped(name + self.text, width) if self.text else []
        lines: list[Line] = [[Span(row, self.text_ink)] for row in rows]
        if rows and rows[0].startswith(name):
            lines[0] = [Span(name, self.ink), Span(rows[0].removeprefix(name), self.text_ink)]
        return [*lines, *self.figures]

    def in_one_line(self, width: int) -> "Speech | None":
        """With the speaker's name, since that line is far from any of them."""
        room = width - cell_len(f"{self.speaker}: " if self.speaker else "")
        text = next((text for text in (self.text, *self.shorter) if cell_len(text) <= room), None)
        said = self._replace(text=text or "")
        return said if text is not None and len(said.lines(width)) == 1 else None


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


def door_sign(goal: Goal, width: int, ink: Ink) -> Line:
    """What the bank is heading for, and how near it is."""
    full = _GAUGE * max(0, goal.chips - goal.start) // (goal.door - goal.start)
    gauge = [Span("━" * full, "gold"), Span("─" * (_GAUGE - full), ink)]
    who = f"{goal.who} has " * bool(goal.who)
    opens = Span(f"{goal.words}  ", ink)
    left = Span(f"{who}{chips(goal.door - goal.chips)} to go", ink)
    lines = [[opens, *gauge, Span("  "), left], [opens, left], [Span(goal.words, ink)]]
    return tuple(first_that_fits(lines, width - 6))


class Share(NamedTuple):
    name: str
    ink: Ink
    chance: float
    words: str

    @property
    def figure(self) -> str:
        return self.words.replace("under ", "<").replace("over ", ">")


def _draw_chances(canvas: Canvas, row: Region, shares: Sequence[Share]) -> None:
    """Each seat has its share of the bar, and always the room for its figure."""
    label = "Chances " if row.width > 50 else ""
    width = min(_LONGEST_BAR, row.width - 2 - len(label) - row.width // 10)
    words = [share.figure for share in shares]
    named = [f"{share.name} {figure}" for share, figure in zip(shares, words, strict=True)]
    are_named = sum(cell_len(word) + 2 for word in named) <= width * 3 // 5
    spare = width - sum(cell_len(word) + 2 for word in (named if are_named else words))
    x = row.x + (row.width - width + len(label)) // 2
    canvas.write(x - len(label), row.y, [Span(label, "felt-ink")])
    ends = [round(spare * total) for total in accumulate(share.chance for share in shares)]
    for share, figure, start, end in zip(shares, words, [0, *ends], ends, strict=False):
        more = end - start + (cell_len(share.name) + 1) * are_named
        part, ink = Region(x, row.y, len(figure) + 2 + more, 1), f"on {share.ink}"
        name = shortened(share.name, more - 1) if more > min(3, cell_len(share.name)) else ""
        word = f"{name} {figure}".strip()
        canvas.fill(part, " ", f"ink {ink}")
        canvas.centre(row.y, [Span(word, f"bold on-fill {ink}")], part)
        if canvas.look.outlined:
            canvas.put(part.x, row.y, "|", f"bold on-fill {ink}")
        x = part.right


class LastCall(NamedTuple):
    """While a match's last bets are taken, it has the place of the dealer's cards."""

    room: Region
    shares: tuple[Share, ...]

    def draw(self, canvas: Canvas) -> None:
        room, words = self.room, "LAST ROUND"
        scale = 2 if room.height >= 9 else 1 if room.height >= 5 else 0
        rows = min(room.height, 2 * scale + 3)
        top = room.y + (room.height - rows + 1) // 2
        if scale:
            draw_letters(canvas, top, words, "gold", room, scale)
        else:
            canvas.centre(top, [Span(spaced(words, room.width), "bold gold")], room)
        if self.shares:
            _draw_chances(canvas, room._replace(y=top + rows - 1), self.shares)


class Band(NamedTuple):
    room: Region
    rules: Sequence[str]
    banner: Banner | None
    speech: Speech | None
    shares: tuple[Share, ...] = ()
    seat: Region | None = None
    """Where the seat is that the banner is about."""
    goal: Goal | None = None
    """It is printed under the rules."""

    def draw(self, canvas: Canvas) -> None:
        room, banner, speech = self.room, self.banner, self.speech
        is_low = room.height < _ROWS_FOR_TWO_THINGS
        if speech and (banner or self.shares) and speech.is_ornament and is_low:
            speech = None
        if self.shares and not banner and not (speech and is_low):
            bar, room = room.split_horizontal(2 if speech else room.height)
            _draw_chances(canvas, bar._replace(y=bar.y + bar.height // 2), self.shares)
        if speech:
            needed = min(room.height, len(banner.lines(room.width))) if banner else 0
            rows = min(len(speech.lines(room.width - 2)), room.height - needed)
            room, spoken = room.split_horizontal(room.height - rows if banner or is_low else 0)
            spoken = spoken.translate((0, -int(is_low and not banner and rows == 1)))
            Aside(spoken, speech, _SHADOW).draw(canvas)
            room = room.shrink((0, 0, int(room.height > needed), 0))
        if banner:
            banner.draw(canvas, room, self.seat, sparkles=not speech)
        elif not (speech or self.shares):
            self._print_rules(canvas)

    def _print_rules(self, canvas: Canvas) -> None:
        room, (first, *rest) = self.room, self.rules
        middle = room.y + room.height // 2
        small_print = [phrase.capitalize() for phrase in rest]
        if self.goal:
            middle = min(middle, room.bottom - 2)
            canvas.centre(middle + 1, door_sign(self.goal, room.width, "felt-ink"))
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

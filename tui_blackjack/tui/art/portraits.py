"""Drawing faces, the cup and the medals.

A letter is half a cell, and a dot lets the felt through.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from tui_blackjack.tui.art.faces import COLOURS, PEOPLE, RIVALS, Mood, Portrait
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span, wrapped

Sprite = Sequence[str]
_MOUTHS: dict[Mood, str] = {"calm": "---", "glad": "\\_/", "sore": "/-\\"}
_CUP = """...GGGGGGGGGGGG... GGGGwGGGGGGGGgGGGG G..GwGGGGGGGGgg..G G..GwGGGkkGGGgg..G
G..GwGGkkkkGGgg..G .G.GGGkkkkkkGgg.G. ..GGGGkkkkkkGggG.. ....GGGGkkGGgg.... .....GGGGGGgg.....
.......GGgg....... ........Gg........ ......GGGGgg...... .....dddddddd..... .....DDDDDDDD....."""
_CUP_IN_OUTLINE = (".-._____.-.", "( |  *  | )", "'-\\___/-'", "|", "_|_")
_MEDAL = """.bbww....wwbb. ..bbww..wwbb.. ...bbwwwwbb... ....bbyybb.... ....yyyyyy....
...yxxxxxxy... ..yxwxyyxxxy.. ..yxwyyyyxxy.. ..yxyyyyyyxy.. ..yxyyyyyyxy.. ..yxxxyyxxxy..
...yxxxxxxy... ....yyyyyy.... .............."""
_METALS = {"gold": "Gg", "silver": "SE", "bronze": "od"}
FACE = Size(14, 7)
HEAD_ROWS = 5
"""The fewest that a face can be cut to."""


class Face(NamedTuple):
    """At the foot of its room, as large as fits. The ink is for its ASCII form."""

    room: Region
    who: str | int
    """A rival's key, or the number of a person's face."""
    mood: Mood = "calm"
    ink: str = "felt-ink"

    def draw(self, canvas: Canvas) -> None:
        if self.room.height < HEAD_ROWS or self.room.width < FACE.width:
            return
        portrait = RIVALS[self.who] if isinstance(self.who, str) else PEOPLE[self.who]
        if canvas.look.outlined:
            self._draw_in_ascii(canvas, portrait)
        else:
            draw_sprite(canvas, self.room, portrait.rows(self.mood))

    def _draw_in_ascii(self, canvas: Canvas, portrait: Portrait) -> None:
        hair, eyes = portrait.hair_in_ascii, portrait.eyes_in_ascii
        rows = [hair, f"({eyes:^7})", f"\\ {_MOUTHS[self.mood]} /", "'---'"]
        for y, row in enumerate(rows, start=self.room.bottom - len(rows)):
            canvas.centre(y, [Span(row, self.ink)], self.room)


def draw_cup(canvas: Canvas, room: Region) -> None:
    draw_sprite(canvas, room, _CUP.split())
    if canvas.look.outlined:
        rows = _CUP_IN_OUTLINE[: room.height]
        for y, row in enumerate(rows, start=room.bottom - len(rows)):
            canvas.centre(y, [Span(row, "bold gold")], room)


def draw_medal(canvas: Canvas, room: Region, medal: str) -> None:
    draw_sprite(canvas, room, _MEDAL.translate(str.maketrans("xy", _METALS[medal])).split())


def draw_sprite(canvas: Canvas, room: Region, sprite: Sprite) -> None:
    """Centred at the foot of the room, and cut off below where that is too low."""
    if canvas.look.outlined or room.width < len(sprite[0]):
        return
    scale = 2 if room.height >= len(sprite) and room.width >= 2 * len(sprite[0]) else 1
    rows = ["".join(dot * scale for dot in row) for row in sprite for _ in range(scale)]
    rows = rows[: 2 * room.height]
    left, top = room.x + (room.width - len(rows[0])) // 2, room.bottom - len(rows) // 2

    def colour(dot: str) -> str:
        if dot == ".":
            return ""
        return COLOURS[dot][0] if canvas.look.shaded else f"ansi_{COLOURS[dot][1]}"

    for y, pair in enumerate(zip(rows[::2], rows[1::2], strict=True), start=top):
        for x, (upper, lower) in enumerate(zip(*(map(colour, r) for r in pair), strict=True), left):
            if upper == lower != "":
                canvas.put(x, y, " ", f"ink on {upper}")
            elif upper:
                canvas.put(x, y, "▀", f"{upper} on {lower or canvas.background(x, y)}")
            elif lower:
                canvas.put(x, y, "▄", lower)


def draw_bubble(canvas: Canvas, room: Region, words: str, tail: str = "") -> None:
    """Against the side of the room that its tail points to, or else in the middle."""
    lines, ink = wrapped(words, room.width - 5)[: room.height], "card-black on card"
    width = max(map(cell_len, lines)) + 4
    spare = room.width - width
    box = Region(room.x + {"◀": 1, "▶": spare - 1, "": spare // 2}[tail], 0, width, len(lines))
    box = box._replace(y=room.y + (room.height - len(lines)) // 2)
    canvas.fill(box, " ", ink)
    if room.height >= len(lines) + 2 and not canvas.look.outlined:
        canvas.put(box.x, box.y - 1, "▄" * width, "card")
        canvas.put(box.x, box.bottom, "▀" * width, "card")
    for y, line in enumerate(lines, start=box.y):
        canvas.centre(y, [Span(line, ink)], box)
    if tail:
        canvas.put(box.x - 1 if tail == "◀" else box.right, box.y, tail, "card")


def draw_name_plate(canvas: Canvas, row: Region, name: Span) -> None:
    canvas.put(row.x, row.y, " " * row.width, name.ink)
    canvas.centre(row.y, [name], row)

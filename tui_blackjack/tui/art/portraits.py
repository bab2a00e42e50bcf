"""The rivals' faces, a person's silhouette, the cup and the medals.

A letter is half a cell, and a dot lets the felt through.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from tui_blackjack.tui.kit.paint.canvas import Canvas, Span, wrapped

Sprite = Sequence[str]
Mood = Literal["calm", "glad", "sore"]
_COLOURS = {
    "f": ("#f0c9a0", "white"), "s": ("#d9a878", "yellow"), "k": ("#1b1b22", "black"),
    "w": ("#fbf6e9", "bright_white"), "r": ("#c62828", "red"), "R": ("#e0524a", "bright_red"),
    "h": ("#3a2415", "bright_black"), "g": ("#e0a526", "yellow"), "G": ("#f9d262", "bright_yellow"),
    "p": ("#8e44ad", "magenta"), "P": ("#c48be0", "bright_magenta"), "t": ("#19a69a", "cyan"),
    "o": ("#d7631b", "red"), "d": ("#ab7548", "yellow"), "D": ("#6f452b", "bright_black"),
    "b": ("#3358c4", "blue"), "n": ("#1f2a44", "blue"), "m": ("#e58aa8", "bright_magenta"),
    "l": ("#7cc4ff", "bright_cyan"), "e": ("#c4c8d0", "bright_black"), "E": ("#8a909c", "black"),
    "K": ("#2a2a34", "bright_black"), "v": ("#4f9a55", "green"),
}  # fmt: skip


class _Portrait(NamedTuple):
    calm: str
    glad: Mapping[int, str]
    sore: Mapping[int, str]
    """The rows that change."""
    hair_in_ascii: str
    eyes_in_ascii: str = "o   o"


_PORTRAITS = {
    "timid": _Portrait(
        """.....eeee..... ....eeEEee.... ...eeeeeeee... ..eeeffffeee.. ..effffffffe..
        .eefwkffkwfee. .wffffffffffw. ..fmffssffmf.. ..ffffffffff.. ...fffrrfff...
        ....ffffff.... ..mmmwffwmmm.. .mmmmmwwmmmmm. mmmmmmPPmmmmmm""",
        {8: "..ffrffffrff..", 9: "...ffrrrrff..."},
        {4: "..effEffEffe..", 6: ".wfflfffffffw.", 8: "..ffffrrffff..", 9: "...ffrffrff..."},
        ".-(@)-.",
    ),
    "bold": _Portrait(
        """....hhhhhh.... ...hhhhhhhh... ..hhffffffhh.. ..hffffffffh.. ..fhhhffhhhf..
        .sffwkffkwffs. .sffffssffffs. ..ffhhhhhhff.. ..fhhfrrfhhf.. ...ffffffff...
        ....ffffff.... ..RRwffffwRR.. .RRRRwGGwRRRR. RRRRRRwwRRRRRR""",
        {8: "..fhhwwwwhhf..", 9: "...ffrrrrff..."},
        {3: "..hhhffffhhh..", 4: "..ffhhffhhff..", 6: ".sRRffssffRRs.", 9: "...ffrffrff..."},
        ".#####.",
    ),
    "hunch": _Portrait(
        """....pppppp.... ...ppPppPpp... ..ppppGGpppp.. .oppffffffppo. .ooffffffffoo.
        .oofwkffkwfoo. ooGffffffffGoo ooGfmffffmfGoo .oofffrrfffoo. .oooffffffooo.
        ..oo.ffff.oo.. ..tttffffttt.. .tttGtGGtGttt. tttttttttttttt""",
        {8: ".oofrwwwwrfoo.", 9: ".ooofrrrrfooo."},
        {4: ".oofoffffofoo.", 5: ".oofkkffkkfoo.", 9: ".ooofrffrfooo."},
        "~(~*~)~",
    ),
    "book": _Portrait(
        """....ssssss.... ...ssffffss... ..esssssssse.. ..esssssssse.. ..kkkksskkkk..
        .skwkkkkkkwks. .skkkksskkkks. ..ssssddssss.. ..esssrrssse.. ..eeesssseee..
        ...eeeeeeee... ..vvweeeewvv.. .vvvvrrrrvvvv. vvvvvvwwvvvvvv""",
        {8: "..esrwwwwrse..", 9: "..eeerrrreee.."},
        {2: "..esddddddse..", 3: "..esssssssle..", 9: "..eeerssreee.."},
        ".-----.",
        "[o]-[o]",
    ),
    "counter": _Portrait(
        """....KKKKKK.... ...KKKKKKKK... ..KKKKddddKK.. ..KKddddddKK.. .KKddddddddKK.
        .KnnnnddnnnnK. .KdnlnnnnlndK. .KKddddddddKK. .KKdddDDDddKK. .KKKddddddKKK.
        ..KK.dddd.KK.. ..bbwddddwbb.. .bbbbwddwbbbb. bbbbbbwwbbbbbb""",
        {8: ".KKddDwwDddKK.", 9: ".KKKddDDddKKK."},
        {5: ".KKdwkddkwdKK.", 6: ".KnnnnnnnnnnK.", 8: ".KKdddDDdddKK.", 9: ".KKKdDddDdKKK."},
        "//```\\\\",
        "##-##",
    ),
}
_MOUTHS: dict[Mood, str] = {"calm": "---", "glad": "\\_/", "sore": "/-\\"}
_PERSON = """.............. .............. .....xxxx..... ....xxxxxx.... ....xxxxxx....
....xxxxxx.... ....xxxxxx.... .....xxxx..... .............. ....xxxxxx.... ..xxxxxxxxxx..
.xxxxxxxxxxxx. .xxxxxxxxxxxx. .xxxxxxxxxxxx."""
_CUP = """...GGGGGGGGGGGG... GGGGwGGGGGGGGgGGGG G..GwGGGGGGGGgg..G G..GwGGGkkGGGgg..G
G..GwGGkkkkGGgg..G .G.GGGkkkkkkGgg.G. ..GGGGkkkkkkGggG.. ....GGGGkkGGgg.... .....GGGGGGgg.....
.......GGgg....... ........Gg........ ......GGGGgg...... .....dddddddd..... .....DDDDDDDD....."""
_CUP_IN_OUTLINE = (".-._____.-.", "( |  *  | )", "'-\\___/-'", "|", "_|_")
_MEDAL = """.bbww....wwbb. ..bbww..wwbb.. ...bbwwwwbb... ....bbyybb.... ....yyyyyy....
...yxxxxxxy... ..yxwxyyxxxy.. ..yxwyyyyxxy.. ..yxyyyyyyxy.. ..yxyyyyyyxy.. ..yxxxyyxxxy..
...yxxxxxxy... ....yyyyyy.... .............."""
_METALS = {"gold": "Gg", "silver": "eE", "bronze": "od"}
FACE = Size(14, 7)
HEAD_ROWS = 5
"""The fewest that a face can be cut to."""


class Face(NamedTuple):
    """At the foot of its room, as large as fits. With no character, a person in their own ink."""

    room: Region
    character: str
    mood: Mood = "calm"
    ink: str = "felt-ink"

    def draw(self, canvas: Canvas) -> None:
        if self.room.height < HEAD_ROWS or self.room.width < FACE.width:
            return
        portrait = _PORTRAITS.get(self.character)
        if canvas.look.outlined:
            self._draw_in_ascii(canvas, portrait)
        elif portrait:
            changed = {"calm": {}, "glad": portrait.glad, "sore": portrait.sore}[self.mood]
            rows = [changed.get(n, row) for n, row in enumerate(portrait.calm.split())]
            draw_sprite(canvas, self.room, rows)
        else:
            draw_sprite(canvas, self.room, _PERSON.split()[2 * (self.room.height < 7) :], self.ink)

    def _draw_in_ascii(self, canvas: Canvas, portrait: _Portrait | None) -> None:
        hair, eyes = portrait[3:] if portrait else (".-----.", "o   o")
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


def draw_sprite(canvas: Canvas, room: Region, sprite: Sprite, ink: str = "") -> None:
    """Centred at the foot of the room, and cut off below where that is too low. `x` is in `ink`."""
    if canvas.look.outlined or room.width < len(sprite[0]):
        return
    scale = 2 if room.height >= len(sprite) and room.width >= 2 * len(sprite[0]) else 1
    rows = ["".join(dot * scale for dot in row) for row in sprite for _ in range(scale)]
    rows = rows[: 2 * room.height]
    left, top = room.x + (room.width - len(rows[0])) // 2, room.bottom - len(rows) // 2

    def colour(dot: str) -> str:
        if dot in _COLOURS:
            return _COLOURS[dot][0] if canvas.look.shaded else f"ansi_{_COLOURS[dot][1]}"
        return ink if dot == "x" else ""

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

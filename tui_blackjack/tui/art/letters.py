"""Block figures and capitals, and words in them. A dot is half a cell wide and half a cell tall."""

import re
from functools import lru_cache
from unicodedata import normalize

from rich.cells import cell_len
from textual.geometry import Region

from tui_blackjack.tui.art.shapes import Bitmap, draw_bitmap
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.paint.look import Look


def font(*blocks: tuple[str, str]) -> dict[str, Bitmap]:
    """Each block is some characters' names, and their pictures side by side."""
    bitmaps: dict[str, Bitmap] = {}
    for names, pictures in blocks:
        rows = [row.split() for row in pictures.strip().splitlines()]
        bitmaps |= zip(names.split(), zip(*rows, strict=True), strict=True)
    return bitmaps


SMALL_FONT = font(
    (
        "0 1 2 3 4 5 6 7 8 9 10",
        """
        .#####. .###. ######. ######. ##..##. ####### .#####. ####### .#####. .#####. ##..###.
        ##...## ####. .....## .....## ##..##. ##..... ##..... ....##. ##...## ##...## ##.##.##
        ##...## ..##. .#####. ..####. ####### ######. ######. ...##.. .#####. .###### ##.##.##
        ##...## ..##. ##..... .....## ....##. .....## ##...## ..##... ##...## .....## ##.##.##
        .#####. ..##. ####### ######. ....##. ######. .#####. ..##... .#####. .#####. ##..###.
        """,
    ),
    (
        "A B C D E F G H I J K",
        """
        .#####. ######. .###### ######. ####### ####### .###### ##...## #### .....## ##...##
        ##...## ##...## ##..... ##...## ##..... ##..... ##..... ##...## .##. .....## ##..##.
        ####### ######. ##..... ##...## #####.. #####.. ##..### ####### .##. .....## #####..
        ##...## ##...## ##..... ##...## ##..... ##..... ##...## ##...## .##. ##...## ##..##.
        ##...## ######. .###### ######. ####### ##..... .###### ##...## #### .#####. ##...##
        """,
    ),
    (
        "L M N O P Q R S T U",
        """
        ##.... ###...### ###...## .#####. ######. .#####.. ######. .###### ######## ##...##
        ##.... ####.#### ####..## ##...## ##...## ##...##. ##...## ##..... ...##... ##...##
        ##.... ##.###.## ##.##.## ##...## ######. ##...##. ######. .#####. ...##... ##...##
        ##.... ##..#..## ##..#### ##...## ##..... ##.###.. ##..##. .....## ...##... ##...##
        ###### ##.....## ##...### .#####. ##..... .###.### ##...## ######. ...##... .#####.
        """,
    ),
    (
        "V W X Y Z + - . , ! '",
        """
        ##....## ##......## ##...## ##....## ####### ...... ..... .. ... ## ##
        ##....## ##..##..## .##.##. .##..##. ....##. ..##.. ..... .. ... ## ##
        .##..##. ##..##..## ..###.. ..####.. ..###.. ###### ##### .. ... ## ..
        ..####.. ##.####.## .##.##. ...##... .##.... ..##.. ..... .. .## .. ..
        ...##... .###..###. ##...## ...##... ####### ...... ..... ## ##. ## ..
        """,
    ),
    (
        "Æ Œ Ø Ł Ð Þ",
        """
        .########## .########## .#####.# .##.... .######. ##.....
        ##...##.... ##...##.... ##..###. .##.##. .##...## ######.
        ##########. ##...#####. ##.#.##. ####... #####.## ##...##
        ##...##.... ##...##.... ###..##. .##.... .##...## ######.
        ##...###### .########## ######.. .###### .######. ##.....
        """,
    ),
    (
        "Б Г Д Ж З И Л П У Ф",
        """
        ####### ###### ..#####. ##..##..## ######. ##....## .###### ####### ##...## ...##...
        ##..... ##.... .##..##. .##.##.##. .....## ##..#### .##..## ##...## ##...## ########
        ######. ##.... .##..##. ..######.. ..####. ##.##.## .##..## ##...## .###### #..##..#
        ##...## ##.... ######## .##.##.##. .....## ####..## .##..## ##...## .....## ########
        ######. ##.... ##....## ##..##..## ######. ##....## ##...## ##...## ######. ...##...
        """,
    ),
    (
        "Ц Ч Ш Щ Ъ Ы Ь Э Є",
        """
        ##..##. ##...## ##.##.## ##.##.##. ####.... ##.....## ##..... ######. .######
        ##..##. ##...## ##.##.## ##.##.##. ..##.... ##.....## ##..... .....## ##.....
        ##..##. .###### ##.##.## ##.##.##. ..#####. #####..## ######. ..##### #####..
        ####### .....## ##.##.## ######### ..##..## ##..##.## ##...## .....## ##.....
        .....## .....## ######## .......## ..#####. #####..## ######. ######. .######
        """,
    ),
    (
        "Ю Я Δ Θ Λ Ξ Σ Ψ Ω",
        """
        ##..####. .###### ...##... .######. ...##... ####### ####### ##.##.## .######.
        ##.##..## ##...## ..####.. ##....## ..####.. ....... .##.... ##.##.## ##....##
        #####..## .###### .##..##. ##.##.## .##..##. .#####. ...##.. .######. ##....##
        ##.##..## .##..## ##....## ##....## ##....## ....... .##.... ...##... .##..##.
        ##..####. ##...## ######## .######. ##....## ####### ####### ...##... ###..###
        """,
    ),
) | {" ": ("..",) * 5}
# Cyrillic, Greek and other letters that are drawn as one of those.
_ALIKE = {"АВЕКМНОРСТХІЈЅ": "ABEKMHOPCTXIJS", "ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧ": "ABГEZHIKMNOПPTYФX", "Đ’": "Ð'"}
SMALL_FONT |= {
    letter: SMALL_FONT[alike]
    for letters, drawn_as in _ALIKE.items()
    for letter, alike in zip(letters, drawn_as, strict=True)
}

# By Unicode's combining marks: grave, acute, circumflex, tilde, macron, breve, dot, diaeresis,
# ring, double acute and caron; and then dot, comma, cedilla and ogonek.
_MARKS_ABOVE = font(
    (
        "\u0300 \u0301 \u0302 \u0303 \u0304 \u0306 \u0307 \u0308 \u030a \u030b \u030c",
        """
        ##.. ..## .###. .###.## ...... #...# .. ...... ### .##.## ##.##
        ..## ##.. ##.## ##.###. ###### .###. ## ##..## #.# ##.##. .###.
        """,
    )
)
_MARKS_BELOW = font(("\u0323 \u0326 \u0327 \u0328", ".. ... ..## ..##. \n ## ##. ###. ..###"))
_VERBS = ("WINS", "WINS!", "LEADS")
_ON_A_PLAQUE = "bold card-black on prize"
_ROWS_ABOVE = 3
"""Of dots, for a mark and the gap under it."""

TALL_RANKS = font(
    (
        "2 3 4 5 6 7 8",
        """
        .#######. .#######. ....####. ######### ..######. ######### .#######.
        ##.....## ##.....## ..###.##. ##....... .##...... .......## ##.....##
        .......## .......## .##...##. ########. ##....... ......##. ##.....##
        ....####. ...#####. ##....##. .......## ########. .....##.. .#######.
        ..###.... .......## ######### .......## ##.....## ....##... ##.....##
        .##...... ##.....## ......##. ##.....## ##.....## ...##.... ##.....##
        ######### .#######. ......##. .#######. .#######. ...##.... .#######.
        """,
    ),
    (
        "9 10 J Q K A",
        """
        .#######. .##...#####. ....##### .#######.. ##.....## ...###...
        ##.....## ###..##...## ......##. ##.....##. ##...###. ..##.##..
        ##.....## .##..##...## ......##. ##.....##. ##.###... .##...##.
        .######## .##..##...## ......##. ##.....##. ####..... ##.....##
        .......## .##..##...## ......##. ##..##.##. ##.###... #########
        ......##. .##..##...## ##....##. ##...###.. ##...###. ##.....##
        .######.. .##...#####. .######.. .#####.### ##.....## ##.....##
        """,
    ),
)


def doubled(bitmap: Bitmap) -> Bitmap:
    """Twice the size, with the steps in its slopes and curves filled in."""

    def dot(x: int, y: int) -> str:
        return bitmap[y][x] if 0 <= y < len(bitmap) and 0 <= x < len(bitmap[y]) else "."

    def quarter(x: int, y: int, across: int, down: int) -> str:
        beside, above = dot(x + across, y), dot(x, y + down)
        in_a_step = beside == above == "#" and dot(x + across, y + down) == "."
        in_a_curve = beside == above == "#" and dot(x - across, y + down) == "."
        return "#" if in_a_step or in_a_curve else dot(x, y)

    return [
        "".join(quarter(x, y, across, down) for x in range(len(row)) for across in (-1, 1))
        for y, row in enumerate(bitmap)
        for down in (-1, 1)
    ]


def letters_width(text: str, scale: int = 1) -> int:
    return (len(_bitmap(text, scale)[0]) + 1) // 2


def can_draw(text: str, look: Look) -> bool:
    return not look.ascii_only and all(map(_letter, _capitals(text)))


def draw_letters(
    canvas: Canvas,
    y: int,
    text: str,
    ink: str,
    within: Region | None = None,
    scale: int = 1,
    *,
    raised: bool = False,
) -> None:
    """Centred in three rows, or five at scale 2. Plain text stands in where they cannot be drawn.

    Small letters leave half a row clear: above them, or below if they are `raised`. Accents reach
    into the rows on either side.
    """
    within = within or Region(0, 0, canvas.width, canvas.height)
    if not canvas.look.shaded and ink in ("gold", "felt-line"):
        ink = "ink"  # The page may be white.
    for tried in range(scale, 0, -1) if can_draw(text, canvas.look) else ():
        if (spare := within.width - letters_width(text, tried)) >= 0:
            down = 2 * y + (scale - tried) * 2 + (0 if raised else tried % 2) - _ROWS_ABOVE * tried
            draw_bitmap(canvas, 2 * within.x + spare, down, _bitmap(text, tried), ink)
            return
    canvas.centre(y + scale, [Span(spaced(text.upper(), within.width), f"bold {ink}")], within)


def draw_cheer(canvas: Canvas, y: int, text: str, within: Region, scale: int = 1) -> Region:
    """In gold letters, where `draw_letters` would put them. Returns the room that it takes.

    With no room for it all, the margin or the verb is left out. A name that has no such letters
    stands on a gold plaque of their height, before the verb.
    """
    rows, look = 2 * scale + 1, canvas.look
    name, _, last = text.upper().rpartition(" ")
    has_verb = last in _VERBS
    for words in (text, name if has_verb else text.rpartition(" by ")[0] or text):
        for tried in range(scale, 0, -1) if can_draw(words, look) else ():
            if (width := letters_width(words, tried)) <= within.width:
                draw_letters(canvas, y, words, "gold", within, scale)
                return Region(within.x + (within.width - width) // 2, y, width, rows)
    beside = letters_width(last, scale) + 2
    if not (has_verb and can_draw(last, look) and cell_len(name) + 6 + beside <= within.width):
        name, beside = text.upper(), 0
    words = f"★  {name}  ★" if cell_len(name) + 10 + beside <= within.width else name
    width = min(within.width - beside, cell_len(words) + 8 * scale)
    plaque = Region(within.x + (within.width - width - beside) // 2, y, width, rows)
    canvas.fill(plaque, " ", _ON_A_PLAQUE)
    canvas.centre(y + scale, [Span(words, _ON_A_PLAQUE)], plaque)
    if beside:
        draw_letters(canvas, y, last, "gold", Region(plaque.right + 2, y, beside - 2, rows), scale)
    return plaque._replace(width=width + beside)


def spaced(text: str, width: int) -> str:
    """A figure is left as it is."""
    has_room = text.isascii() and 2 * len(text) <= width
    return " ".join(text) if has_room and any(map(str.isalpha, text)) else text


def _capitals(text: str) -> list[str]:
    """Each with its accents."""
    return re.findall("(?s).[\u0300-\u036f]*", normalize("NFD", text.upper()))


@lru_cache(maxsize=256)
def _letter(character: str) -> Bitmap | None:
    """With the rows for a mark above it and one below. None if there is no such letter."""
    base, marks = character[0], character[1:]
    above = [_MARKS_ABOVE[mark] for mark in marks if mark in _MARKS_ABOVE]
    below = [_MARKS_BELOW[mark] for mark in marks if mark in _MARKS_BELOW]
    if base not in SMALL_FONT or len(marks) > bool(above) + bool(below):
        return None
    blank = ("", "")
    rows = [*(above[0] if above else blank), "", *SMALL_FONT[base], *(below[0] if below else blank)]
    return [row.center(max(map(len, rows)), ".") for row in rows]


@lru_cache(maxsize=16)
def _bitmap(text: str, scale: int) -> Bitmap:
    letters = [_letter(character) or _letter(" ") or () for character in _capitals(text) or " "]
    bitmap = ["..".join(row) for row in zip(*letters, strict=True)]
    return doubled(bitmap) if scale > 1 else bitmap

"""Block figures and capitals, and words in them. A dot is half a cell wide and half a cell tall."""

from functools import lru_cache

from textual.geometry import Region

from tui_blackjack.tui.art.shapes import Bitmap, draw_bitmap
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span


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
) | {" ": ("..",) * 5}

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

    Small letters leave half a row clear: above them, or below if they are `raised`.
    """
    within = within or Region(0, 0, canvas.width, canvas.height)
    if not canvas.look.shaded and ink in ("gold", "felt-line"):
        ink = "ink"  # The page may be white.
    drawable = not canvas.look.ascii_only and all(letter in SMALL_FONT for letter in text.upper())
    for tried in range(scale, 0, -1) if drawable else ():
        if (spare := within.width - letters_width(text, tried)) >= 0:
            down = 2 * y + (scale - tried) * 2 + (0 if raised else tried % 2)
            draw_bitmap(canvas, 2 * within.x + spare, down, _bitmap(text, tried), ink)
            return
    canvas.centre(y + scale, [Span(spaced(text.upper(), within.width), f"bold {ink}")], within)


def spaced(text: str, width: int) -> str:
    return " ".join(text) if text.isascii() and 2 * len(text) <= width else text


@lru_cache(maxsize=16)
def _bitmap(text: str, scale: int) -> Bitmap:
    letters = [SMALL_FONT.get(letter, SMALL_FONT[" "]) for letter in text.upper() or " "]
    bitmap = ["..".join(row) for row in zip(*letters, strict=True)]
    return doubled(bitmap) if scale > 1 else bitmap

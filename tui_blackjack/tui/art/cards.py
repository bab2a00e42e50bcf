"""One playing card, at any of the sizes the table uses."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

from textual.geometry import Region, Size

from tui_blackjack.cards import Card
from tui_blackjack.tui.art.letters import SMALL_FONT, TALL_RANKS, doubled, font
from tui_blackjack.tui.art.shapes import Bitmap, Shape, draw_bitmap, draw_shape
from tui_blackjack.tui.kit.paint.canvas import Canvas
from tui_blackjack.tui.kit.paint.look import Look

SMALL_SUITS = font(
    (
        "S H D C",
        """
        ....##.... .###..###. ....##.... ...####...
        ..######.. ########## ...####... ...####...
        .########. ########## .########. ###.##.###
        ########## .########. .########. ##########
        .##.##.##. ...####... ...####... ###.##.###
        ...####... ....##.... ....##.... ...####...
        """,
    )
)
TALL_SUITS = font(
    (
        "S H D C",
        """
        ......##...... ..####..####.. ......##...... .....####.....
        ....######.... ############## .....####..... ....######....
        ..##########.. ############## ...########... .....####.....
        .############. ############## .############. .####.##.####.
        ############## .############. .############. ##############
        .####.##.####. ...########... ...########... .####.##.####.
        ......##...... .....####..... .....####..... ......##......
        ....######.... ......##...... ......##...... ....######....
        """,
    )
)

_Spans = Iterator[tuple[float, float]]


def _disc(down: float, x: float, y: float, radius: float) -> _Spans:
    if abs(down - y) < radius:
        reach = sqrt(radius**2 - (down - y) ** 2)
        yield x - reach, x + reach


def _middle(reach: float) -> _Spans:
    yield 0.5 - reach, 0.5 + reach


def _heart(down: float) -> _Spans:
    yield from _disc(down, 0.245, 0.27, 0.245)
    yield from _disc(down, 0.755, 0.27, 0.245)
    if down > 0.25:
        yield from _middle(min(0.47, 0.02 + 0.76 * (1 - down)))


def _diamond(down: float) -> _Spans:
    yield from _middle(0.02 + 0.42 * (1 - abs(2 * down - 1)) ** 1.1)


def _stem(down: float) -> _Spans:
    if down > 0.5:
        yield from _middle(0.055 + max(0, down - 0.8) * 0.9)


def _spade(down: float) -> _Spans:
    yield from _heart(1 - down / 0.8) if down < 0.8 else ()
    yield from _stem(down)


def _club(down: float) -> _Spans:
    yield from _disc(down, 0.5, 0.22, 0.22)
    yield from _disc(down, 0.22, 0.59, 0.22)
    yield from _disc(down, 0.78, 0.59, 0.22)
    if down > 0.3:
        yield from _middle(0.2 if 0.46 < down < 0.66 else 0.1 if down < 0.5 else 0)
    yield from _stem(down)


SUIT_SHAPES: dict[str, Shape] = {"S": _spade, "H": _heart, "D": _diamond, "C": _club}


Sprite = Sequence[str]

# A court figure is half-length, and is mirrored to make a whole. In it, g is gold, f the face,
# k black, r the suit's colour, b a second colour, and . the card.
SMALL_COURT = {
    "K": (".g.g.g.", ".ggggg.", ".fkfkf.", ".fffff.", ".kkfkk.", "rrkkkrr", "rgrbrgr"),
    "Q": ("..g.g..", ".ggggg.", "gfkfkfg", "gfffffg", "g.frf.g", ".rrfrr.", "rbrgrbr"),
    "J": ("..bbbbg", ".bbbbb.", ".fkfkf.", ".fffff.", "..fff..", "rrgggrr", "rbrgrbr"),
}
LARGE_COURT = {
    "K": (
        "..g..g..g..",
        "..gg.g.gg..",
        "..gggrggg..",
        "..kfffffk..",
        "..kfkfkfk..",
        "..kfffffk..",
        "..kkkfkkk..",
        ".rrkkkkkrr.",
        "rrgrkkkrgrr",
        "rrgrbkbrgrr",
        "rbgrbgbrgbr",
    ),
    "Q": (
        "...g.g.g...",
        "...ggrgg...",
        "..kkkkkkk..",
        ".kkfffffkk.",
        ".kkfkfkfkk.",
        ".kkfffffkk.",
        ".kk.frf.kk.",
        ".krrfffrrk.",
        ".rrgrfrgrr.",
        "rrbrgggrbrr",
        "rbbrrgrrbbr",
    ),
    "J": (
        "........gg.",
        "...bbbbbg..",
        "..bbbbbbb..",
        "..gfffffg..",
        "..gfkfkfg..",
        "..gfffffg..",
        "...ffrff...",
        ".rrggfggrr.",
        "rrrrgggrrrr",
        "rbbrrgrrbbr",
        "rbbrgggrbbr",
    ),
}


def whole_figure(half: Sprite) -> Sprite:
    return [*half, *(row[::-1] for row in reversed(half))]


GIANT, HUGE, BIG, LARGE = Size(25, 16), Size(19, 12), Size(13, 9), Size(10, 7)
MEDIUM, SMALL, MINI, TILE, TAG = Size(7, 5), Size(6, 4), Size(5, 3), Size(3, 2), Size(3, 1)
SIZES = (GIANT, HUGE, BIG, LARGE, MEDIUM, SMALL, MINI, TILE, TAG)

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class _Face(NamedTuple):
    """A face with its rank in block figures, over its suit, down the left side."""

    index_width: int
    ranks: dict[str, Bitmap]
    twice_the_size: bool = False
    suit: Region | None = None
    court: Mapping[str, Sprite] | None = None
    suit_bitmaps: Mapping[str, Bitmap] | None = None


_FACES = {
    GIANT: _Face(13, TALL_RANKS, True, Region(1, 8, 11, 8), LARGE_COURT),
    HUGE: _Face(11, SMALL_FONT, True, Region(1, 6, 9, 6), SMALL_COURT),
    BIG: _Face(8, TALL_RANKS, suit=Region(1, 4, 7, 5), suit_bitmaps=TALL_SUITS),
    LARGE: _Face(6, SMALL_FONT, suit=Region(1, 3, 5, 4), suit_bitmaps=SMALL_SUITS),
    MEDIUM: _Face(5, SMALL_FONT),
}


@lru_cache(maxsize=256)
def card_picture(card: Card | None, size: Size, look: Look, covered: bool = False) -> Canvas:
    """The back of a card when `card` is None. A covered card has nothing but its index."""
    canvas = Canvas(*size, look, "felt")
    if card is None:
        _back(canvas)
        return canvas
    colour = look.suit_colours[card.suit]
    name, ink = card_name(card), f"bold {colour} on card"
    canvas.fill(size.region, " ", ink)
    if size == TAG:
        canvas.put(0, 0, name.rjust(3), ink)
        return canvas
    if size in _FACES and not look.ascii_only:
        _block_face(canvas, card, _FACES[size], covered)
    elif size.height >= LARGE.height:
        figure = [row[:: 1 if size.height >= HUGE.height else 2] for row in SMALL_FONT[card.rank]]
        top = int(size != LARGE)
        for y, row in enumerate(figure, start=top):
            solid = [ink if dot == "." or look.colourless else f"ink on {colour}" for dot in row]
            canvas.put(1, y, row.replace(".", " ") if look.colourless else " " * len(row), solid)
        canvas.put(1, top + len(figure), name, ink)
    else:
        canvas.put(1, 0, card.rank, ink)
        canvas.put(1, 1, SUIT_SIGNS[card.suit], ink)
    if size.height > TILE.height and not covered:
        y = 0 if size.height > MEDIUM.height and not look.ascii_only else size.height - 1
        canvas.put(size.width - 1 - len(name), y, name, ink)
    return canvas


def card_name(card: Card) -> str:
    return card.rank + SUIT_SIGNS[card.suit]


def index_width(size: Size) -> int:
    """How much of an overlapped card must show for its rank and suit to be read."""
    return _FACES[size].index_width if size in _FACES else 3


def _back(canvas: Canvas) -> None:
    width, height = canvas.width, 2 * canvas.height
    if canvas.look.outlined or canvas.height < MINI.height or width < 3:
        canvas.fill(Region(0, 0, width, canvas.height), "▒", "back-pattern on back")
        return

    def colour(x: int, y: int) -> str:
        if not min(x, y, width - 1 - x, height - 1 - y):
            return "card"
        return "back-pattern" if (x + y) % 2 else "back"

    canvas.pixels(0, 0, [[colour(x, y) for x in range(width)] for y in range(height)])


def _block_face(canvas: Canvas, card: Card, face: _Face, covered: bool) -> None:
    colour, rank = canvas.look.suit_colours[card.suit], face.ranks[card.rank]
    draw_bitmap(canvas, 2, 1, doubled(rank) if face.twice_the_size else rank, colour)
    if face.suit is None:
        canvas.put(2, 3, SUIT_SIGNS[card.suit], f"bold {colour}")
        return
    suit = face.suit
    if face.court and card.rank in face.court and not covered and not canvas.look.outlined:
        figure = whole_figure(face.court[card.rank])
        top = (canvas.height - len(figure) // 2 + 1) // 2
        canvas.pixels(face.index_width, top, _coloured(figure, colour))
    elif not covered:
        suit = suit._replace(x=canvas.width - 1 - suit.width)
    if face.suit_bitmaps:
        draw_bitmap(canvas, 2 * suit.x, 2 * suit.y + 1, face.suit_bitmaps[card.suit], colour)
    else:
        draw_shape(canvas, suit, _with_margins(card.suit, suit.height), colour)


@cache
def _with_margins(suit: str, rows: int) -> Shape:
    """Half a row clear above and below."""
    shape, margin = SUIT_SHAPES[suit], 0.5 / rows
    return lambda down: (
        shape((down - margin) / (1 - 2 * margin)) if margin < down < 1 - margin else ()
    )


def _coloured(figure: Sprite, suit: str) -> list[list[str]]:
    robe, trim = ("card-blue", "card-red") if suit == "card-black" else (suit, "card-blue")
    colours = {".": "card", "r": robe, "b": "card-red" if robe == trim else trim}
    colours |= {"g": "court-gold", "f": "court-skin", "k": "card-black"}
    return [[colours[pixel] for pixel in row] for row in figure]

"""Pixel art for large cards. Court figures are half-length, and are mirrored to fill a card.

In a figure: g gold, f face, k black, r the suit's colour, b a second colour, . the card.
"""

from collections.abc import Sequence

Sprite = Sequence[str]

SMALL_PIPS = {
    "S": ("..#..", ".###.", "#####", "#####", "..#.."),
    "H": ("##.##", "#####", "#####", ".###.", "..#.."),
    "D": ("..#..", ".###.", "#####", ".###.", "..#.."),
    "C": (".###.", ".###.", "#####", "##.##", "..#.."),
}
LARGE_PIPS = {
    "S": ("...#...", "..###..", ".#####.", "#######", "#######", "...#...", "..###.."),
    "H": (".##.##.", "#######", "#######", "#######", ".#####.", "..###..", "...#..."),
    "D": ("...#...", "..###..", ".#####.", "#######", ".#####.", "..###..", "...#..."),
    "C": ("..###..", "..###..", "#######", "#######", "##.#.##", "...#...", "..###.."),
}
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
LINE_COURT = {
    "K": ("\\WWW/", "(o o)", " \\=/ ", "/|||\\", "|/_\\|"),
    "Q": (" \\^/ ", "(o o)", "))v((", "/ * \\", "|/_\\|"),
    "J": (" __/ ", "(o o)", " \\-/ ", "/ : \\", "|/_\\|"),
}


def scaled(sprite: Sprite, times: int) -> Sprite:
    return ["".join(pixel * times for pixel in row) for row in sprite for _ in range(times)]


def upside_down(sprite: Sprite) -> Sprite:
    return [row[::-1] for row in reversed(sprite)]

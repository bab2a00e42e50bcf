"""Turning the names of inks into terminal styles, for the theme and the terminal in use."""

from collections.abc import Mapping
from functools import cache

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

Ink = str
"""Theme variables by name: `gold`, `bold gold`, or `bold on-fill on gold`.

`gold*` is a shade of gold, and `gold/room/30` is gold mixed 30% of the way to the room's colour.
A picture may name a colour outright, as `#f0c9a0`.
"""

_FOUR_COLOURS = {"S": "card-black", "H": "card-red", "D": "card-blue", "C": "card-green"}
_TWO_COLOURS = _FOUR_COLOURS | {"D": "card-red", "C": "card-black"}
_LEVELS = (0, 95, 135, 175, 215, 255)
_BLACK = Color(0, 0, 0)


def nearest_of_256(colour: Color) -> Color:
    """Rich would round each of red, green and blue alone, which turns a dark grey-green teal."""
    grey = sum(colour.rgb) // 3
    red, green, blue = (min(_LEVELS, key=lambda level: abs(level - part)) for part in colour.rgb)
    cube = Color(red, green, blue)

    def distance(other: Color) -> int:
        return sum((ours - theirs) ** 2 for ours, theirs in zip(colour.rgb, other.rgb, strict=True))

    return min(cube, Color(grey, grey, grey), key=distance)


class Look:
    def __init__(
        self,
        colours: Mapping[str, str],
        *,
        ascii_only: bool,
        colourless: bool,
        four_colour: bool,
        true_colour: bool = True,
    ) -> None:
        self.ascii_only, self.colourless = ascii_only, colourless
        self.outlined = ascii_only or colourless
        """Pictures of several colours cannot be shown."""
        self.shaded = not colourless and Color.parse(colours["felt"]).ansi is None
        """Colours can be mixed, which the terminal's own cannot."""
        self.suit_colours = _FOUR_COLOURS if four_colour else _TWO_COLOURS
        self._colours, self.true_colour = colours, true_colour
        self.style = cache(self._style)

    def _style(self, ink: Ink, ground: str = "") -> Style:
        front, _, back = ink.removeprefix("bold ").partition(" on ")
        bold = ink.startswith("bold ")
        if self.colourless:
            return Style(bold=bold, reverse=front == "on-fill" or back in ("card", "prize"))
        if front == "on-fill" and self.colour(back or ground or "room").is_default:
            return Style(bold=bold, reverse=True)
        behind = self.colour(back or ground) if back or ground else None
        return Style(color=self.colour(front), bgcolor=behind, bold=bold)

    def colour(self, name: str) -> RichColor:
        first, *mixed = name.rstrip("*").split("/")
        colour = Color.parse(self._colours.get(first, first))
        if self.shaded and mixed:
            other, percent = mixed
            colour = colour.blend(Color.parse(self._colours[other]), int(percent) / 100)
        if self.shaded and name.endswith("*"):
            colour = colour.blend(_BLACK, 0.28)
        return (
            colour if self.true_colour or not self.shaded else nearest_of_256(colour)
        ).rich_color


_BLOCK_RANGES = {range(0x2500, 0x2580): "+", range(0x2580, 0x25A0): "#", range(0x2801, 0x2900): "*"}
_LOOKALIKES = {
    "-": "─╌–—·▔▁",
    "=": "━═≡",
    "|": "│╎▏▕▎▊▌▐",
    "#": "┃║┏┓┗┛",
    ":": "░▒",
    ">": "▶▸→❯",
    "<": "◀◂←",
    "^": "▲↑",
    "v": "▼↓",
    "*": "★✦•▪‣⭑♛",
    "o": "●○◦",
    "~": "…≈±",
    "/": "÷",
    ".": "☆",
    "S": "♠",
    "H": "♥",
    "D": "♦",
    "C": "♣",
    "?": "🔎",
    " ": "\u2800\u00a0",
}
_TRANSLATION = {code: plain for codes, plain in _BLOCK_RANGES.items() for code in codes} | {
    ord(fancy): plain.ljust(2) if fancy == "🔎" else plain
    for plain, fancies in _LOOKALIKES.items()
    for fancy in fancies
}


_READABLE_ON_ANY_PAGE = (1, 5, 8, 9, 12, 13)
"""Of the sixteen colours: the reds, the magentas, grey and bright blue."""
_PAGE_INK = Style(color="default")


class AsciiFilter(LineFilter):
    """Every drawing character becomes ASCII. Names stay as typed."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_TRANSLATION), style) for text, style, _ in segments]


class ReadableFilter(LineFilter):
    """The page may be white or black, so words on it keep only colours that suit both."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style + _PAGE_INK if style and _is_faint(text, style) else style)
            for text, style, _ in segments
        ]


def _is_faint(text: str, style: Style) -> bool:
    on_the_page = style.bgcolor is None or style.bgcolor.is_default
    is_picture = all(cell == " " or "▀" <= cell <= "▟" for cell in text)
    is_safe = style.color is None or style.color.number in (None, *_READABLE_ON_ANY_PAGE)
    return on_the_page and not (is_picture or is_safe)

"""Changes to all that is drawn, on its way out to a terminal that needs them."""

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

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

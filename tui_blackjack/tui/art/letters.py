"""Words in block capitals."""

from functools import lru_cache

from textual.geometry import Region

from tui_blackjack.tui.art.fonts import SMALL_FONT, doubled
from tui_blackjack.tui.art.shapes import Bitmap, draw_bitmap
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span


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

"""The loudest thing on the table: how the round came out, or a moment worth a fanfare."""

from random import Random
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tui_blackjack.engine.view import View
from tui_blackjack.game.words.headline import Tone, headline
from tui_blackjack.tui.art.letters import can_draw, draw_letters, letters_width, spaced
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span, wrapped

# By tone, the colours of the words and of their box: with block letters, and without.
_TALL = {"win": ("card-black", "prize"), "loss": ("loss", "well"), "tie": ("ink", "well")}
_SHORT = _TALL | {"loss": ("on-fill", "loss"), "tie": ("card-black", "card")}
_CONFETTI = ("gold", "ink", "gold", "felt-ink")
_CONFETTI_REACH = 24


class Banner(NamedTuple):
    word: str
    """In block letters, where there is room."""
    reason: str = ""
    tone: Tone = "win"
    seat: int | None = None
    """The one that it is about."""
    twinkle: int = 0
    """Each value scatters the stars around a win differently."""

    def lines(self, width: int) -> list[str]:
        """All that it says where there is no room for block letters."""
        return wrapped(self.reason, width - 4) if self.reason else [spaced(self.word, width - 4)]

    def draw(
        self, canvas: Canvas, room: Region, over: Region | None = None, *, sparkles: bool = True
    ) -> None:
        """It stands as nearly `over` that as it can."""
        if self._stands_bare(canvas, room):
            width = letters_width(self.word)
            letters = room._replace(x=room.x + (room.width - width) // 2, width=width)
            if sparkles:
                self._confetti(canvas, room, letters)
            draw_letters(canvas, room.y, self.word, "gold", room)
            return
        lines = self.lines(room.width)[: room.height]
        word, scale = self._sized_word(canvas, room, len(lines) if self.reason else 0)
        if word and not self.reason:
            lines = []
        letter_rows = 3 * scale if word else 0
        width = max([*map(cell_len, lines), letters_width(word, scale)]) + 8
        width = min(room.width, width + (room.width - width) % 2)
        height = letter_rows + len(lines)
        top = room.y + (room.height - height + 1) // 2
        box = Region(room.x + (room.width - width) // 2, top, width, height)
        if over and abs(shift := int(over.center[0] - box.center[0])) > 2:
            box = box.translate((shift, 0)).translate_inside(room.shrink((0, 1, 0, 1)))
        if self.tone == "win" and (word or not self._flank(canvas, room, box)) and sparkles:
            self._confetti(canvas, room, box)
        colour, fill = (_TALL if word else _SHORT)[self.tone]
        ink = f"bold {colour} on {fill}"
        canvas.fill(box, " ", ink)
        _pad(canvas, box, room, fill)
        if word:
            draw_letters(canvas, top, word, colour, box, scale, raised=bool(lines))
        for y, line in enumerate(lines, start=top + letter_rows):
            canvas.centre(y, [Span(line, ink)], box)

    def _stands_bare(self, canvas: Canvas, room: Region) -> bool:
        """A fanfare with room for its block letters, but not for a box around them."""
        fits = 3 <= room.height < 5 and letters_width(self.word) <= room.width
        return fits and self.tone == "win" and not (self.reason or canvas.look.ascii_only)

    def _sized_word(self, canvas: Canvas, room: Region, reason_rows: int) -> tuple[str, int]:
        for scale in (2, 1) if can_draw(self.word, canvas.look) else ():
            rows = 3 * scale + reason_rows + 2
            if rows <= room.height and letters_width(self.word, scale) + 4 <= room.width:
                return self.word, scale
        return "", 1

    def _flank(self, canvas: Canvas, room: Region, box: Region) -> bool:
        """With no room above the reason, the word and its figure stand on either side of it."""
        word, _, figure = self.word.rpartition(" ")
        beside = min(box.x - room.x, room.right - box.right)
        fits = max(letters_width(word), letters_width(figure)) + 2 <= beside
        if not (word and fits and room.height >= 3 and can_draw(self.word, canvas.look)):
            return False
        for text, x in ((word, box.x - 2 - letters_width(word)), (figure, box.right + 2)):
            draw_letters(canvas, box.y - 1, text, "gold", Region(x, 0, letters_width(text), 3))
        return True

    def _confetti(self, canvas: Canvas, room: Region, box: Region) -> None:
        """The same on both sides."""
        scatter = Random(self.twinkle)
        reach = min(_CONFETTI_REACH, box.x - room.x, room.right - box.right)
        for x in range(box.x - 3, box.x - reach, -2):
            y = scatter.choice(box.grow((1, 0, 1, 0)).intersection(room).line_range)
            star = "★✦•·"[4 * (box.x - x) // _CONFETTI_REACH]
            ink = scatter.choice(_CONFETTI)
            canvas.put(x, y, star, ink)
            canvas.put(box.right - 1 + box.x - x, y, star, ink)


def result_banner(view: View, *, with_reason: bool) -> Banner | None:
    if (said := headline(view)) is None:
        return None
    reason = f"{said.text} {said.streak}".strip() if with_reason else ""
    return Banner(said.word, reason, said.tone, said.seat)


def _pad(canvas: Canvas, box: Region, room: Region, fill: str) -> None:
    """Half a row more of the box, above and below."""
    if not room.contains_region(box.grow((1, 0, 1, 0))):
        return
    for y, half in ((box.y - 1, "▄"), (box.bottom, "▀")):
        if fill == "well" and not canvas.look.shaded:
            canvas.put(box.x, y, "─" * box.width)
        elif not canvas.look.ascii_only:
            canvas.put(box.x, y, half * box.width, fill)

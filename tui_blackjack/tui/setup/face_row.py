"""A player's face between the others that they could have."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from tui_blackjack.tui.art.marquee import fill_with_table
from tui_blackjack.tui.art.players import next_face
from tui_blackjack.tui.art.portraits import FACE, Face, draw_name_plate
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.widgets.painted import Painted

_MOST_ON_A_SIDE = 2


class Wearer(NamedTuple):
    name: str
    face: int
    taken: Collection[int]
    """By the others at their table."""


class FaceRow(Painted[Wearer]):
    def __init__(self, choose: Callable[[int], None]) -> None:
        super().__init__(id="sample")
        self._choose = choose

    def paint(self, canvas: Canvas, subject: Wearer) -> None:
        felt = fill_with_table(canvas)
        scale = 2 if felt.height >= 2 * FACE.height + 2 and felt.width >= 100 else 1
        rows = min(FACE.height * scale, felt.height - 1)
        top = (felt.height - rows) // 2
        own = Region((canvas.width - FACE.width * scale) // 2, top, FACE.width * scale, rows)
        Face(own, subject.face, "glad").draw(canvas)
        plate = Span(subject.name, "bold on-fill on gold")
        draw_name_plate(canvas, own._replace(y=own.bottom), plate)
        step = FACE.width + scale
        for side in (-1, 1):
            face, edge = subject.face, own.x - step if side < 0 else own.right + scale
            for n in range(min(_MOST_ON_A_SIDE, (own.x - felt.x) // step)):
                face = next_face(face, subject.taken, side)
                room = Region(edge + side * n * step, top, FACE.width, rows)
                Face(room, face).draw(canvas)
                canvas.hotspots.append((room, partial(self._choose, face)))

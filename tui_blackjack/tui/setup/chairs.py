"""The four places of game night, and who is in each."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from tui_blackjack.engine.view import MOST_SEATS
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.tui.art.letters import draw_letters, spaced
from tui_blackjack.tui.art.marquee import fill_with_table
from tui_blackjack.tui.art.portraits import FACE, Face, draw_name_plate
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.widgets.painted import Painted


class Guest(NamedTuple):
    """A person, a rival, or with neither an empty place."""

    name: str = ""
    character: str = ""


class Chair(NamedTuple):
    guest: Guest
    ink: Ink
    note: str
    face: int | None
    """A person's."""


class Chairs(NamedTuple):
    chairs: Sequence[Chair]
    cursor: int


class WhoIsPlaying(Painted[Chairs]):
    def __init__(self, move_to: Callable[[int], None], turn_face: Callable[[int], None]) -> None:
        super().__init__(id="body")
        self._move_to, self._turn_face = move_to, turn_face

    def paint(self, canvas: Canvas, subject: Chairs) -> None:
        felt = fill_with_table(canvas)
        heading = 5 if felt.height >= 18 else 3
        if heading > 3:
            draw_letters(canvas, 1, "Who is playing", "gold", felt)
        else:
            canvas.centre(1, [Span(spaced("WHO IS PLAYING?", felt.width), "bold gold")])
        room, step = felt.shrink((heading, 1, 1, 1)), min(30, (felt.width - 2) // MOST_SEATS)
        scale = 2 if step >= 2 * FACE.width + 2 and room.height >= 2 * FACE.height + 2 else 1
        rows = min(FACE.height * scale, room.height - 2)
        left, top = (
            (canvas.width - step * MOST_SEATS) // 2 + 1,
            room.y + (room.height - rows - 2) // 2,
        )
        for number, chair in enumerate(subject.chairs):
            place = Region(left + number * step, top, step - 2, rows)
            if step < FACE.width + 2:  # One under another, with no faces.
                place = Region(room.x + 2, room.y + number, room.width - 4, 0)
            self._draw_chair(canvas, place, chair, is_chosen=number == subject.cursor)
            canvas.hotspots.append((place.grow((0, 0, 1, 0)), partial(self._move_to, number)))
            if chair.face is not None:
                canvas.hotspots.append((place, partial(self._turn_face, number)))

    def _draw_chair(self, canvas: Canvas, room: Region, chair: Chair, *, is_chosen: bool) -> None:
        name, character = chair.guest
        if (who := character or chair.face) is not None:
            Face(room, who, "glad" if is_chosen else "calm", chair.ink).draw(canvas)
        elif room.height >= 3:
            canvas.box(room.shrink((0, 1, 0, 1)), "felt-line")
            canvas.centre(room.y + room.height // 2, [Span("+", "felt-ink")], room)
        label = CHARACTERS[character].name if character else name
        plate = Span(
            label or "Add someone", f"bold {chair.ink} on well" if label else "dim on well"
        )
        if is_chosen:
            plate = Span(label if character else f"{label}_", "bold on-fill on gold")
        draw_name_plate(canvas, room._replace(y=room.bottom), plate)
        if room.height:
            canvas.centre(room.bottom + 1, [Span(chair.note, "felt-ink")], room.grow((0, 1, 0, 1)))

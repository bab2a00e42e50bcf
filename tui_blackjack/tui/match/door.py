"""A place's door: its name, and the regulars who greet you."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.tui.art.faces import Mood
from tui_blackjack.tui.art.letters import draw_letters, spaced
from tui_blackjack.tui.art.marquee import fill_with_table
from tui_blackjack.tui.art.portraits import (
    FACE,
    HEAD_ROWS,
    Face,
    draw_bubble,
    draw_name_plate,
)
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.widgets.painted import Painted

_BUBBLES_BESIDE_FACES = 70


class Host(NamedTuple):
    character: str
    ink: Ink
    mood: Mood
    record: str
    says: str

    @property
    def name(self) -> str:
        return CHARACTERS[self.character].name


class Welcome(NamedTuple):
    name: str
    hosts: Sequence[Host]


class Door(Painted[Welcome]):
    def paint(self, canvas: Canvas, subject: Welcome) -> None:
        felt, hosts = fill_with_table(canvas), subject.hosts
        felt = felt.shrink(
            (0, max(0, felt.width - 112) // 2 + 2, 0, max(0, felt.width - 112) // 2 + 2)
        )
        heading = 5 if felt.height >= 16 else 2 if felt.height >= 4 else 0
        if heading > 2:
            draw_letters(canvas, 1, subject.name, "gold", felt)
        elif heading:
            canvas.centre(
                felt.height > 11, [Span(spaced(subject.name.upper(), felt.width), "bold gold")]
            )
        room = felt.shrink((heading, 0, 0, 0))
        beside = len(hosts) <= 2 and felt.width >= _BUBBLES_BESIDE_FACES
        words_rows = 2 if beside else 4
        if room.height - words_rows < HEAD_ROWS or room.width < (FACE.width + 2) * len(hosts):
            for y, host in enumerate(hosts, start=room.y + (room.height - len(hosts)) // 2):
                canvas.centre(y, [Span(f"{host.name}: ", "bold ink"), Span(host.says, "felt-ink")])
            return
        scale = 2 if room.height - words_rows >= 2 * FACE.height and room.width >= 100 else 1
        rows = min(FACE.height * scale, room.height - words_rows)
        room = Region(room.x, room.y + (room.height - rows - words_rows + 1) // 2, room.width, rows)
        (_draw_facing if beside else _draw_in_a_row)(canvas, room, hosts, FACE.width * scale)


def _draw_host(canvas: Canvas, room: Region, host: Host) -> None:
    Face(room, host.character, host.mood, host.ink).draw(canvas)
    plate = Span(host.name, f"bold {host.ink} on well")
    draw_name_plate(canvas, room._replace(y=room.bottom), plate)
    canvas.centre(room.bottom + 1, [Span(host.record, "felt-ink")], room.grow((0, 2, 0, 2)))


def _draw_facing(canvas: Canvas, room: Region, hosts: Sequence[Host], width: int) -> None:
    inset = 2 if hosts[1:] else (room.width - width - 36) // 2
    room = room.shrink((0, inset, 0, inset))
    between = room.shrink((0, (width + 1) * (len(hosts) - 1), 0, width + 1))
    bubbles = between.split_horizontal(room.height // 2) if hosts[1:] else [between]
    for host, x, bubble, tail in zip(
        hosts, (room.x, room.right - width), bubbles, "◀▶", strict=False
    ):
        _draw_host(canvas, room._replace(x=x, width=width), host)
        draw_bubble(canvas, bubble, host.says, tail)


def _draw_in_a_row(canvas: Canvas, room: Region, hosts: Sequence[Host], width: int) -> None:
    step = room.width // len(hosts)
    for number, host in enumerate(hosts):
        left = room.x + number * step
        _draw_host(canvas, room._replace(x=left + (step - width) // 2, width=width), host)
        draw_bubble(canvas, Region(left, room.bottom + 2, step, 2), host.says)

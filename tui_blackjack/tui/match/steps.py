"""The podium itself: a step for each player, which rises, and confetti for a win."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from textual.geometry import Region

from tui_blackjack.tui.art.faces import Mood
from tui_blackjack.tui.art.letters import draw_cheer, draw_letters, letters_width
from tui_blackjack.tui.art.marquee import fill_with_table
from tui_blackjack.tui.art.portraits import FACE, HEAD_ROWS, Face, draw_name_plate
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.paint.themes import PLAYER_INKS
from tui_blackjack.tui.kit.widgets.painted import Painted

_RANKS = ("1st", "2nd", "3rd", "4th")
_LEFT_TO_RIGHT = (1, 0, 2, 3)
_RISING = 0.35
"""The share of the ceremony in which the steps rise."""
_CELLS_TO_A_FLAKE, _LEAST_STEPS = 16, 3


class PodiumStep(NamedTuple):
    rank: int
    name: str
    score: str
    change: str
    ink: Ink
    face: str | int | None
    """A computer player with no character has none."""


class Ceremony(NamedTuple):
    cheer: str
    steps: Sequence[PodiumStep]
    """Best first."""
    confetti: bool
    progress: float = 1


class Steps(Painted[Ceremony]):
    def paint(self, canvas: Canvas, subject: Ceremony) -> None:
        felt = fill_with_table(canvas)
        scale = 2 if felt.height >= 22 else 1
        for_accents = 0 if subject.cheer.isascii() else 2 * scale - 1
        margin = max(for_accents, felt.height // 11)
        heading = margin + 2 * scale + 1 if felt.height >= 9 else 0
        rows = felt.height - heading - margin - 1
        # Faces go first where room runs out, but they are worth the heading's margin.
        faces = (
            min(FACE.height, rows + margin - _LEAST_STEPS)
            if any(s.face is not None for s in subject.steps)
            else 0
        )
        if faces >= HEAD_ROWS:
            borrowed = max(0, faces + _LEAST_STEPS - rows)
            rows, margin = rows + borrowed - faces, max(for_accents, margin - borrowed)
        else:
            faces = 0
        cheer = draw_cheer(canvas, margin, subject.cheer, felt, scale) if heading else Region()
        if subject.confetti:
            draw_confetti(canvas, felt, cheer.grow((margin, 2, 0, 2)), subject.progress)
        steps = [subject.steps[place] for place in _LEFT_TO_RIGHT if place < len(subject.steps)]
        blocks = _blocks(steps, felt, rows)
        large = 0 if canvas.look.outlined else _large_lines(steps, blocks)
        for step, block in zip(steps, blocks, strict=True):
            to_rise = round(block.height * max(0, 1 - subject.progress / _RISING))
            risen = block.shrink((to_rise, 0, 0, 0))
            _draw_step(canvas, step, risen, 0 if to_rise else large)
            room, mood = (
                Region(block.x, risen.y - 1 - faces, block.width, faces),
                _mood(step, subject),
            )
            if step.face is not None:
                Face(room, step.face, mood, step.ink).draw(canvas)


def _mood(step: PodiumStep, ceremony: Ceremony) -> Mood:
    """Someone who played alone is first whatever happened."""
    return "glad" if step.rank == 1 and (ceremony.steps[1:] or ceremony.confetti) else "sore"


def _blocks(steps: Sequence[PodiumStep], felt: Region, rows: int) -> list[Region]:
    between_curves = felt.width - 2 * max(1, felt.height - 12)
    width = min(max(18, felt.width // 5), between_curves // len(steps))
    left = felt.x + (felt.width - width * len(steps) + 1) // 2
    tallest = min(rows, max(8, felt.height * 3 // 5))
    heights = [max(1, tallest - (step.rank - 1) * max(1, tallest // 6)) for step in steps]
    return [
        Region(left + place * width, felt.bottom - height, width - 1, height)
        for place, height in enumerate(heights)
    ]


def _large_lines(steps: Sequence[PodiumStep], blocks: Sequence[Region]) -> int:
    """How many lines every step has room for in block letters: the rank, and then the score."""
    scores_fit = all(letters_width(step.score) < blocks[0].width for step in steps)
    return min(2 if scores_fit else 1, (min(block.height for block in blocks) - 1) // 4)


def _draw_step(canvas: Canvas, step: PodiumStep, block: Region, large: int) -> None:
    plate = Span(f"♛ {step.name}" if step.rank == 1 else step.name, f"bold {step.ink} on well")
    draw_name_plate(canvas, block._replace(y=block.y - 1), plate)
    ink = f"bold on-fill on {step.ink}"
    canvas.fill(block, " ", ink)
    rank = str(step.rank) if large else _RANKS[step.rank - 1]
    lines = [rank, step.score, step.change] if block.height > 1 else [f"{rank} {step.score}"]
    y = block.y + (block.height > len(lines) + 3 * large)
    for number, line in enumerate(lines):
        if number < large:
            draw_letters(canvas, y, line, "on-fill", block)
        elif y < block.bottom:
            canvas.centre(y, [Span(line, ink)], block)
        y += 4 if number < large else 1


def draw_confetti(canvas: Canvas, felt: Region, cheer: Region, progress: float) -> None:
    """It falls, and comes to rest anywhere on the felt but among the letters of the cheer."""
    chance, cells = Random(0), canvas.text()
    for _ in range(felt.area // _CELLS_TO_A_FLAKE):
        x, rest = felt.x + chance.randrange(felt.width), chance.randrange(felt.height)
        flake, ink = chance.choice("▪✦•▪"), chance.choice(PLAYER_INKS)
        y = round(rest - (1 - progress) ** 2 * felt.height * chance.uniform(1, 3))
        on_felt = canvas.background(x, y).startswith("felt") or not canvas.look.shaded
        if y >= 0 and on_felt and cells[y][x] == " " and not cheer.contains(x, y):
            canvas.put(x, y, flake, ink)

"""Photograph the real program for the README: python -m scripts.picture

It needs a Unix pseudo-terminal and the DejaVu Sans Mono font.
"""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont

from tests.terminal import PROGRAM, Terminal

PICTURE = Path(__file__).parents[1] / "docs" / "table.png"
SIZE, CELL, FONT_SIZE = (112, 34), (12, 24), 20
STACK = "AS 9D QH 6C KH 2S 7C 10D"
# Half blocks make the card art, and a font would leave seams between them.
HALVES = {"▀": (0, 0, CELL[0], CELL[1] // 2), "▄": (0, CELL[1] // 2, *CELL)}


@cache
def cell_picture(character, ink, paper, bold):
    cell = Image.new("RGB", CELL, f"#{paper}")
    if character in HALVES:
        cell.paste(f"#{ink}", HALVES[character])
    elif character == "█":
        cell.paste(f"#{ink}", (0, 0, *CELL))
    else:
        font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", FONT_SIZE)
        ImageDraw.Draw(cell).text((0, 0), character, f"#{ink}", font)
    return cell


def play(save):
    command = [
        *PROGRAM,
        "--players",
        "Ann,Bo,Chen",
        "--stack",
        STACK,
        "--speed",
        "off",
        "--db",
        save,
    ]
    with Terminal(command, SIZE) as terminal:
        terminal.wait_for("house edge")
        terminal.press("c25\r50\r10\r", "dealer busts")
        return terminal.screen


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        screen = play(Path(folder) / "save.db")
    picture = Image.new("RGB", (SIZE[0] * CELL[0], SIZE[1] * CELL[1]))
    for y in range(SIZE[1]):
        for x in range(SIZE[0]):
            cell = screen.buffer[y][x]
            picture.paste(
                cell_picture(cell.data, cell.fg, cell.bg, cell.bold), (x * CELL[0], y * CELL[1])
            )
    picture.save(PICTURE, optimize=True)

import random
from itertools import pairwise

import pytest
from textual.geometry import Region

from tests.tui.felt.drawing import look
from tui_blackjack.tui.art.line_chart import Series, draw_line_chart, fit_scale
from tui_blackjack.tui.kit.paint.canvas import Canvas
from tui_blackjack.tui.kit.paint.themes import PLAYER_INKS


def drawn(lines, size=(60, 10), *, ascii_only=False):
    canvas = Canvas(*size, look(ascii_only=ascii_only))
    series = [Series(f"P{n}", points, PLAYER_INKS[n]) for n, points in enumerate(lines)]
    draw_line_chart(canvas, Region(0, 0, *size), series)
    return canvas


def test_a_worked_chart():
    lines = [[(0, 0), (2, 20), (4, 20)], [(0, 0), (4, -10)]]
    assert drawn(lines, (28, 5), ascii_only=True).text() == [
        " 20        ************ * P0",
        " 10    ****                 ",
        "  0 *o*ooooooo─────────     ",
        "-10           ooooooooo o P1",
        "    0   1    2    3   4     ",
    ]


@pytest.mark.parametrize("points", [[(0, 0), (9, 35), (20, -10)], [(0, 0), (20, 0)]])
def test_six_lines_that_are_the_same_can_all_be_seen(points):
    canvas = drawn([points] * 6)
    styles = [s.style for strip in canvas.strips() for s in strip if s.text.strip("▀▄") == ""]
    painted = {colour for style in styles for colour in (style.color, style.bgcolor)}
    assert painted >= {canvas.look.colour(ink) for ink in PLAYER_INKS[:6]}
    rows = drawn([points] * 6, ascii_only=True).text()
    assert set("".join(row[:-6] for row in rows)) >= set("*ox+#@")
    assert [row[-5:].split()[-1] for row in rows if "P" in row] == [f"P{n}" for n in range(6)]


def test_ticks_are_round_and_even_and_every_value_is_on_the_scale():
    rng = random.Random(1)
    for _ in range(500):
        least, most = sorted(rng.uniform(-1, 1) * 10 ** rng.randrange(10) for _ in "ab")
        cells = rng.randint(3, 40)
        scale = fit_scale(least, most, cells, 1 + cells // 15)
        assert 0 <= scale.place(least) <= scale.place(most) <= cells - 1
        assert str(scale.step).rstrip("0") in "125"
        assert {high - low for low, high in pairwise(scale.ticks.values())} == {scale.step}
        assert all(scale.place(value) == cell for cell, value in scale.ticks.items())

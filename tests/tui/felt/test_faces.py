"""Every face is whole, keeps its colours among 256, and is told from the others."""

import pytest
from textual.color import Color
from textual.geometry import Region

from tests.tui.felt.drawing import LOOKS
from tui_blackjack.tui.art.faces import COLOURS, PEOPLE, RIVALS
from tui_blackjack.tui.art.portraits import FACE, HEAD_ROWS, Face
from tui_blackjack.tui.kit.paint.canvas import Canvas
from tui_blackjack.tui.kit.paint.look import nearest_of_256

EVERYONE = RIVALS | dict(enumerate(PEOPLE))
MOODS = ("calm", "glad", "sore")
IN_EACH_LOOK = pytest.mark.parametrize("look", LOOKS, ids=["colour", "ascii", "16", "colourless"])


def head(who, mood, look):
    canvas = Canvas(FACE.width, HEAD_ROWS, look)
    Face(Region(0, 0, FACE.width, HEAD_ROWS), who, mood).draw(canvas)
    return tuple(tuple(strip) for strip in canvas.strips())


@pytest.mark.parametrize("who", EVERYONE)
def test_a_face_is_square_and_in_known_colours(who):
    for mood in MOODS:
        rows = EVERYONE[who].rows(mood)
        assert [len(row) for row in rows] == [FACE.width] * 2 * FACE.height
        assert set("".join(rows)) <= {".", *COLOURS}


def test_every_colour_is_one_of_the_256():
    for exact, _ in COLOURS.values():
        colour = Color.parse(exact)
        assert nearest_of_256(colour) == colour
        # That leaves any grey alone, though xterm has only some.
        assert len(set(colour.rgb)) > 1 or colour.r in (0, *range(8, 239, 10), 255)


@IN_EACH_LOOK
def test_moods_differ_in_a_face_cut_to_its_head(look):
    for who in EVERYONE:
        assert len({head(who, mood, look) for mood in MOODS}) == len(MOODS), who


@IN_EACH_LOOK
def test_no_two_faces_are_alike(look):
    for mood in MOODS:
        assert len({head(who, mood, look) for who in EVERYONE}) == len(EVERYONE)

"""The main screens as text. After a change that is meant, run pytest with --snapshot-update."""

import pytest

from tests.helpers import play, seated
from tests.tui.pilot import playing

NAMES = ("Ann", "王小明", "Bartholomew Jr.", "[/]")
STACK = "8H 2D KS AD 6S 8D 2C QS KH 10C 8S 8C 8H 3S KD 10H AH"
DEALT = "bet 25, bet 5, bet 100, bet 15"
SPLIT = f"{DEALT}, split, split, split"
SETTLED = f"{SPLIT}, double, stay, stay, stay, stay, stay"


@pytest.mark.parametrize(
    ("commands", "size", "keys"),
    [
        pytest.param("bet 25", (80, 24), "", id="betting"),
        pytest.param(SPLIT, (80, 24), "c", id="split"),
        pytest.param(SPLIT, (60, 17), "", id="compact"),
        pytest.param(SETTLED, (80, 24), "c c", id="settled"),
        pytest.param(DEALT, (140, 45), "", id="large"),
        pytest.param(DEALT, (80, 24), "m", id="menu"),
        pytest.param(DEALT, (80, 24), "m n", id="form"),
        pytest.param(DEALT, (80, 24), "m n f2", id="house-rules"),
        pytest.param(DEALT, (80, 24), "m c", id="chart"),
        pytest.param(DEALT, (80, 24), "m r", id="training"),
        pytest.param(DEALT, (80, 24), "m s", id="settings"),
        pytest.param(DEALT, (80, 24), "m d 3 enter", id="draw"),
        pytest.param(DEALT, (80, 24), "? tab", id="help"),
        pytest.param(SETTLED, (80, 24), "w", id="standings"),
        pytest.param(SETTLED, (80, 24), "w tab", id="rounds"),
    ],
)
async def test_screen(snapshot, commands, size, keys):
    session = seated(STACK, people=NAMES)
    play(session, commands)
    async with playing(session, size, seed=1) as user:
        await user.settle()
        await user.press(keys)
        await user.settle()
        assert user.text == snapshot

"""Every theme looks meant, and can be read, however many colours the terminal has."""

import os
import sys

import pytest
import textual.constants
from rich.color import Color, ColorSystem
from rich.console import Console

from tests.tui.pilot import LEAST_CONTRAST, SETTLED, contrast, crowded, playing
from tui_blackjack.tui import launch

XTERM = """000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5
7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff""".split()  # noqa: SIM905


async def tour_of_screens(user):
    """Stops at the table, the menu, the board, the settings and the lobby."""
    for keys in ("", "2 5", "m", "escape w", "escape m s", "escape m l"):
        await user.press(keys)
        await user.settle()
        yield


@pytest.mark.parametrize("colours", ["256", "truecolor"])
@pytest.mark.parametrize("theme", ["casino", "midnight", "daylight"])
async def test_every_theme_can_be_read(monkeypatch, theme, colours):
    monkeypatch.setattr(textual.constants, "COLOR_SYSTEM", colours)
    session = crowded(SETTLED)
    session.change_setting("theme", theme)
    async with playing(session) as user:
        async for _ in tour_of_screens(user):
            assert user.faint_words() == []


async def test_with_256_colours_the_felt_is_green_and_the_cards_are_white(monkeypatch):
    monkeypatch.setattr(textual.constants, "COLOR_SYSTEM", "256")
    async with playing(crowded()) as user:
        await user.settle()
        behind = {
            text.strip(): style.bgcolor.downgrade(ColorSystem.EIGHT_BIT).get_truecolor().hex
            for _, text, style in user.words()
        }
        assert behind["bet"] == "#005f00"
        assert {behind[text] for text in behind if "♠" in text} == {"#ffffff"}


@pytest.mark.parametrize(("ink", "page"), [("000000", "ffffff"), ("e5e5e5", "000000")])
async def test_sixteen_colours_can_be_read_on_a_light_page_and_a_dark_one(monkeypatch, ink, page):
    def shown(colour, default):
        return Color.parse(f"#{default if colour.is_default else XTERM[colour.number]}")

    monkeypatch.setattr(textual.constants, "COLOR_SYSTEM", "standard")
    async with playing(crowded(SETTLED)) as user:
        async for _ in tour_of_screens(user):
            assert not [
                text
                for _, text, style in user.words()
                if contrast(shown(style.color, ink), shown(style.bgcolor, page)) < LEAST_CONTRAST
            ]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no TERM")
@pytest.mark.parametrize(
    ("name", "colours"),
    [
        *((name, "truecolor") for name in ("xterm-ghostty", "alacritty", "foot", "xterm-kitty")),
        *((name, "256") for name in ("tmux", "screen-256color-bce", "xterm-256color")),
        *((name, "standard") for name in ("xterm", "linux")),
    ],
)
def test_terminals_get_the_colours_that_they_are_known_to_have(monkeypatch, name, colours):
    monkeypatch.setattr(os, "environ", {"TERM": name})
    launch.claim_colours()
    assert Console(force_terminal=True, _environ=os.environ).color_system == colours


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no TERM")
@pytest.mark.parametrize(
    ("given", "colours"),
    [
        ({"TERM": "screen", "STY": "1.pts-0", "COLORTERM": "truecolor"}, "256"),
        ({"TERM": "screen.xterm-256color", "STY": "1.pts-0", "COLORTERM": "24bit"}, "256"),
        ({"TERM": "xterm-256color", "STY": "1.pts-0", "COLORTERM": "truecolor"}, "256"),
        ({"TERM": "screen.xterm-kitty"}, "256"),
        ({"TERM": "screen.linux", "STY": "1.tty1"}, "standard"),
        ({"TERM": "screen-256color", "TMUX": "1", "COLORTERM": "truecolor"}, "truecolor"),
    ],
)
def test_gnu_screen_is_never_sent_true_colour(monkeypatch, given, colours):
    monkeypatch.setattr(os, "environ", dict(given))
    launch.claim_colours()
    assert Console(force_terminal=True, _environ=os.environ).color_system == colours

"""The themes. Style sheets and painted widgets both take their colours from these variables."""

from typing import NamedTuple

from textual.color import Color
from textual.theme import Theme

from tui_blackjack.tui.kit.paint.look import nearest_of_256

PLAYER_INKS = tuple(f"player-{number}" for number in range(8))


def _players(colours: str) -> dict[str, str]:
    return dict(zip(PLAYER_INKS, colours.split(), strict=True))


_CARDS_AND_CHIPS = {
    "card": "#fbf6e9",
    "card-edge": "#6f6a5c",
    "card-black": "#1b1b22",
    "card-red": "#c62828",
    "card-blue": "#1f5fc4",
    "card-green": "#1b7a3a",
    "prize": "#f9d262",
    "court-gold": "#e0a526",
    "court-skin": "#f0c9a0",
    "chip-small": "#a9b2ba",
    "chip-1": "#ece8dc",
    "chip-5": "#ee4b45",
    "chip-25": "#45d07c",
    "chip-100": "#4d9bff",
    "chip-500": "#b57bff",
    "chip-1000": "#ffc94d",
    "chip-5000": "#ff8f3d",
    "chip-25000": "#3fd8d8",
    "chip-100000": "#ff86c8",
}
_CASINO = (
    _CARDS_AND_CHIPS
    | _players("#ff9ec7 #7cc4ff #ffb86b #c5a8ff #6fe3d5 #d6e86a #ff9c8a #d5dae0")
    | {
        "room": "#0c0f12",
        "bar": "#14181d",
        "well": "#1b2027",
        "button": "#39414d",
        "felt": "#0b4029",
        "felt-light": "#146a43",
        "felt-line": "#3f8564",
        "felt-ink": "#bfe3ce",
        "rail": "#4a2a16",
        "rail-light": "#86532c",
        "ink": "#f4f6f2",
        "dim": "#9aa4af",
        "gold": "#f9d262",
        "win": "#7be3a0",
        "loss": "#ff968d",
        "on-fill": "#14181a",
        "back": "#7d1f2c",
        "back-pattern": "#b23a47",
    }
)
_MIDNIGHT = _CASINO | {
    "room": "#080a14",
    "bar": "#10142a",
    "well": "#12172e",
    "button": "#333c63",
    "felt": "#15214d",
    "felt-light": "#27428f",
    "felt-line": "#4d63ad",
    "felt-ink": "#b9c7f2",
    "rail": "#2c2f3d",
    "rail-light": "#666c85",
    "ink": "#eef1fb",
    "dim": "#9dabd6",
    "gold": "#f5cf7a",
    "back": "#0f5960",
    "back-pattern": "#2c939b",
}
_DAYLIGHT = (
    _CARDS_AND_CHIPS
    | _players("#b0205f #155fb0 #9a4a00 #6b3bc0 #00695f #566400 #b02a1a #4a525c")
    | {
        "room": "#f4f0e6",
        "bar": "#e9e4d6",
        "well": "#fffdf7",
        "button": "#d5d0c0",
        "felt": "#94c4a2",
        "felt-light": "#b9dec0",
        "felt-line": "#6a9c7b",
        "felt-ink": "#1f4a30",
        "rail": "#8a5a30",
        "rail-light": "#c8935a",
        "ink": "#17211b",
        "dim": "#545e57",
        "gold": "#6b3a00",
        "win": "#0f6a2e",
        "loss": "#b01e1e",
        "on-fill": "#ffffff",
        "back": "#27518f",
        "back-pattern": "#5583c6",
        "card": "#ffffff",
        "chip-small": "#5d666e",
        "chip-1": "#6f747a",
        "chip-5": "#cf3530",
        "chip-25": "#15803f",
        "chip-100": "#2464c8",
        "chip-500": "#7e43c4",
        "chip-1000": "#9a6800",
        "chip-5000": "#c2540a",
        "chip-25000": "#0b7f7f",
        "chip-100000": "#c02f80",
    }
)
# With 256 colours the nearest is seldom what was meant, so the surfaces are picked from them.
_DARK_ROOM = {"room": "#080808", "bar": "#1c1c1c", "well": "#262626", "card": "#ffffff"}
_AT_256 = {
    "casino": _DARK_ROOM
    | {"felt": "#005f00", "felt-line": "#5faf5f", "rail": "#5f0000", "rail-light": "#5f0000"},
    "midnight": _DARK_ROOM | {"felt": "#00005f", "rail": "#3a3a3a", "rail-light": "#585858"},
    "daylight": {"room": "#ffffff", "bar": "#e4e4e4", "well": "#ffffff", "felt": "#afd7af"}
    | {"rail": "#af875f", "rail-light": "#d7af87", "gold": "#875f00", "win": "#005f00"},
}

_TERMINAL = {
    name: f"ansi_{colour}"
    for colour, names in {
        "default": "room bar well felt felt-light felt-ink ink dim chip-1 player-7",
        "bright_black": "card-edge button chip-small",
        "white": "card court-skin",
        "black": "card-black on-fill",
        "red": "card-red back",
        "bright_red": "loss chip-5 chip-5000 back-pattern player-2",
        "green": "felt-line win card-green chip-25 rail rail-light",
        "bright_green": "player-5",
        "yellow": "gold prize court-gold chip-1000",
        "bright_yellow": "player-6",
        "blue": "card-blue",
        "bright_blue": "player-1",
        "cyan": "chip-100 player-3",
        "bright_cyan": "chip-25000 player-4",
        "magenta": "chip-500",
        "bright_magenta": "chip-100000 player-0",
    }.items()
    for name in names.split()
}


def _theme(name: str, colours: dict[str, str], *, dark: bool = True, ansi: bool = False) -> Theme:
    built_in_widgets = {
        "ansi-background": "ansi_black",
        "ansi-foreground": "ansi_white",
        "border": colours["gold"],
        "border-blurred": colours["felt-line"],
        "block-cursor-background": colours["gold"],
        "block-cursor-foreground": colours["on-fill"],
        "input-cursor-background": colours["gold"],
        "input-cursor-foreground": colours["on-fill"],
        "input-selection-background": colours["gold"],
        "input-selection-foreground": colours["on-fill"],
        "scrollbar": colours["felt-line"],
        "scrollbar-background": colours["well"],
    }
    return Theme(
        name,
        primary=colours["gold"],
        secondary=colours["felt-line"],
        accent=colours["gold"],
        warning=colours["gold"],
        error=colours["loss"],
        success=colours["win"],
        foreground=colours["ink"],
        background=colours["room"],
        surface=colours["bar"],
        panel=colours["well"],
        dark=dark,
        ansi=ansi,
        variables=colours | built_in_widgets,
    )


_PALETTES = {"casino": _CASINO, "midnight": _MIDNIGHT, "daylight": _DAYLIGHT}


class _StopLook(NamedTuple):
    felt: str
    light: str
    rail: str
    back: str
    felt_at_256: str
    rail_at_256: str
    pale_at_256: str


_STOP_LOOKS = (
    _StopLook("#08403f", "#11706b", "#a8783c", "#b4531a", "#005f5f", "#af875f", "#afd7d7"),
    _StopLook("#4d2f16", "#83562b", "#a3322c", "#2b6a3c", "#875f00", "#af0000", "#ffd7af"),
    _StopLook("#0c3b58", "#17638c", "#b39b6b", "#c03a30", "#005f87", "#d7af87", "#afd7ff"),
    _StopLook("#380f3e", "#66205f", "#3c4052", "#0f7f86", "#5f005f", "#585858", "#ffd7ff"),
    _StopLook("#171d63", "#303ca0", "#c9c2b0", "#a8780c", "#000087", "#d0d0d0", "#d7d7ff"),
    _StopLook("#2b3a10", "#52681e", "#8f1d1d", "#9c1c1c", "#5f5f00", "#870000", "#d7d787"),
    _StopLook("#202328", "#42474f", "#c2571a", "#5b34a0", "#3a3a3a", "#d75f00", "#d0d0d0"),
    _StopLook("#420f19", "#7d1f2c", "#9a7420", "#1d2440", "#5f0000", "#af8700", "#ffd7d7"),
)


def theme_named(name: str, *, true_colour: bool) -> Theme:
    if name == "terminal":
        return _theme(name, _TERMINAL, ansi=True)
    return _theme(name, palette(name, None, true_colour=true_colour), dark=name != "daylight")


def palette(name: str, stop: int | None, *, true_colour: bool) -> dict[str, str]:
    """A stop of the tour tints the theme, unless that is the terminal's own."""
    if name == "terminal":
        return _TERMINAL
    colours = _PALETTES[name] | ({} if true_colour else _AT_256[name])
    if stop:
        colours |= _tint(_STOP_LOOKS[stop - 1], light=name == "daylight", true_colour=true_colour)
    if true_colour:
        return colours
    flat = colours | {"felt-light": colours["felt"]}
    return {key: nearest_of_256(Color.parse(value)).hex for key, value in flat.items()}


def _tint(look: _StopLook, *, light: bool, true_colour: bool) -> dict[str, str]:
    def paler(colour: str, share: float) -> str:
        return Color.parse(colour).blend(Color(255, 255, 255), share).hex

    dark = (look.felt, look.light, paler(look.light, 0.3), paler(look.light, 0.8))
    pale = (paler(look.light, 0.6), paler(look.light, 0.75), paler(look.light, 0.3), look.felt)
    felts = ("felt", "felt-light", "felt-line", "felt-ink")
    colours = dict(zip(felts, pale if light else dark, strict=True))
    colours |= {"rail": Color.parse(look.rail).darken(0.15).hex, "rail-light": look.rail}
    colours |= {"back": look.back, "back-pattern": paler(look.back, 0.25)}
    if not true_colour:
        colours["felt"] = look.pale_at_256 if light else look.felt_at_256
        colours["rail"] = colours["rail-light"] = look.rail_at_256
    return colours

"""Turning the names of inks into terminal styles, for the theme and the terminal in use."""

from collections.abc import Mapping
from functools import cache

from rich.color import Color as RichColor
from rich.style import Style
from textual.color import Color

Ink = str
"""Theme variables by name: `gold`, `bold gold`, or `bold on-fill on gold`.

`gold*` is a shade of gold, and `gold/room/30` is gold mixed 30% of the way to the room's colour.
A picture may name a colour outright, as `#f0c9a0`.
"""

_FOUR_COLOURS = {"S": "card-black", "H": "card-red", "D": "card-blue", "C": "card-green"}
_TWO_COLOURS = _FOUR_COLOURS | {"D": "card-red", "C": "card-black"}
_LEVELS = (0, 95, 135, 175, 215, 255)
_BLACK = Color(0, 0, 0)


def nearest_of_256(colour: Color) -> Color:
    """Rich would round each of red, green and blue alone, which turns a dark grey-green teal."""
    grey = sum(colour.rgb) // 3
    red, green, blue = (min(_LEVELS, key=lambda level: abs(level - part)) for part in colour.rgb)
    cube = Color(red, green, blue)

    def distance(other: Color) -> int:
        return sum((ours - theirs) ** 2 for ours, theirs in zip(colour.rgb, other.rgb, strict=True))

    return min(cube, Color(grey, grey, grey), key=distance)


class Look:
    def __init__(
        self,
        colours: Mapping[str, str],
        *,
        ascii_only: bool,
        colourless: bool,
        four_colour: bool,
        true_colour: bool = True,
    ) -> None:
        self.ascii_only, self.colourless = ascii_only, colourless
        self.outlined = ascii_only or colourless
        """Pictures of several colours cannot be shown."""
        self.shaded = not colourless and Color.parse(colours["felt"]).ansi is None
        """Colours can be mixed, which the terminal's own cannot."""
        self.suit_colours = _FOUR_COLOURS if four_colour else _TWO_COLOURS
        self._colours, self.true_colour = colours, true_colour
        self.style = cache(self._style)

    def _style(self, ink: Ink, ground: str = "") -> Style:
        front, _, back = ink.removeprefix("bold ").partition(" on ")
        bold = ink.startswith("bold ")
        if self.colourless:
            return Style(bold=bold, reverse=front == "on-fill" or back in ("card", "prize"))
        if front == "on-fill" and self.colour(back or ground or "room").is_default:
            return Style(bold=bold, reverse=True)
        behind = self.colour(back or ground) if back or ground else None
        return Style(color=self.colour(front), bgcolor=behind, bold=bold)

    def colour(self, name: str) -> RichColor:
        first, *mixed = name.rstrip("*").split("/")
        colour = Color.parse(self._colours.get(first, first))
        if self.shaded and mixed:
            other, percent = mixed
            colour = colour.blend(Color.parse(self._colours[other]), int(percent) / 100)
        if self.shaded and name.endswith("*"):
            colour = colour.blend(_BLACK, 0.28)
        return (
            colour if self.true_colour or not self.shaded else nearest_of_256(colour)
        ).rich_color

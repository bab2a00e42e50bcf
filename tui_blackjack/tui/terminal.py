"""Where Textual's idea of the terminal needs putting right."""

import codecs
import io
import os
import re
import sys
from functools import partial

_ART = "█▀♠╭★"


_HAVE_TRUE_COLOUR = ("ghostty", "alacritty", "foot", "kitty", "wezterm", "contour", "rio", "direct")
_HAVE_256_COLOURS = ("256color", "tmux", "putty")


def claim_colours() -> None:
    """SSH and tmux drop COLORTERM, and Rich then goes by the end of the terminal's name alone."""
    named = set(re.split("[-.+]", os.environ.get("TERM", "")))
    if not named.isdisjoint(_HAVE_TRUE_COLOUR):
        os.environ["COLORTERM"] = "truecolor"
    elif not named.isdisjoint(_HAVE_256_COLOURS):
        os.environ["TERM"] = "xterm-256color"


def prepare() -> None:
    claim_colours()
    for name in ("COLUMNS", "LINES"):
        # Textual prefers them to the real size, even after a resize.
        os.environ.pop(name, None)
    if not os.isatty(2):
        # Textual draws on the original stderr, which has been sent elsewhere.
        sys.__stderr__ = sys.__stdout__  # type: ignore[misc]
    if isinstance(sys.__stderr__, io.TextIOWrapper):
        # A letter that the terminal lacks takes one column as "?", but six as an escape.
        sys.__stderr__.reconfigure(errors="replace")
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        # The driver reads strict UTF-8, and dies on a stray byte. It has no setting for this.
        decoder = partial(codecs.getincrementaldecoder(sys.stdout.encoding), errors="replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda _encoding: decoder


def can_draw() -> bool:
    """Whether the terminal's encoding holds the cards and chips."""
    encoding = sys.stdout.encoding
    return _ART.encode(encoding, "replace").decode(encoding) == _ART

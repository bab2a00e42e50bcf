"""Starting the full screen on this terminal, and leaving the terminal as it was found."""

import asyncio
import codecs
import gc
import io
import os
import re
import signal
import sys
from functools import partial
from typing import Any

from tui_blackjack.game.session import Session
from tui_blackjack.tui.kit.launch import Launch

_ART = "█▀♠╭★"
_LONGEST_SEQUENCE = 128

_HAVE_TRUE_COLOUR = ("ghostty", "alacritty", "foot", "kitty", "wezterm", "contour", "rio", "direct")
_HAVE_256_COLOURS = ("256color", "tmux", "putty")


def claim_colours() -> None:
    """SSH and tmux drop COLORTERM, and Rich then goes by the end of the terminal's name alone."""
    named = set(re.split("[-.+]", term := os.environ.get("TERM", "")))
    if "STY" in os.environ or term.startswith("screen."):
        # GNU screen passes on what the terminal around it can do, but cannot draw true colour.
        has_more = os.environ.pop("COLORTERM", "") in ("truecolor", "24bit")
        if has_more or not named.isdisjoint(_HAVE_TRUE_COLOUR + _HAVE_256_COLOURS):
            os.environ["TERM"] = "xterm-256color"
    elif not named.isdisjoint(_HAVE_TRUE_COLOUR):
        os.environ["COLORTERM"] = "truecolor"
    elif not named.isdisjoint(_HAVE_256_COLOURS):
        os.environ["TERM"] = "xterm-256color"


def take_long_sequences() -> None:
    """The kitty protocol sends composed text, such as a flag or a Japanese name, as one."""
    from textual import _xterm_parser

    # Textual types out any of over 32 characters as it stands, and has no setting for this.
    vars(_xterm_parser)["_MAX_SEQUENCE_SEARCH_THRESHOLD"] = _LONGEST_SEQUENCE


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
    take_long_sequences()
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        # The driver reads strict UTF-8, and dies on a stray byte. It has no setting for this.
        decoder = partial(codecs.getincrementaldecoder(sys.stdout.encoding), errors="replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda _encoding: decoder


def can_draw() -> bool:
    """Whether the terminal's encoding holds the cards and chips."""
    encoding = sys.stdout.encoding
    return _ART.encode(encoding, "replace").decode(encoding) == _ART


_SHORT_PAUSES = 2000
"""New objects between collections: few enough that one is never felt in a key."""


def run(session: Session, launch: Launch) -> None:
    # Starting up makes many objects and little garbage, so collecting waits for the first paint.
    gc.disable()
    prepare()
    from tui_blackjack.tui.app import BlackjackApp

    class RunningApp(BlackjackApp):
        crashed = False

        def on_mount(self) -> None:
            loop = asyncio.get_running_loop()
            signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(self.exit))
            self.set_interval(1, _end_if_terminal_closed)

        def on_ready(self) -> None:
            gc.freeze()
            gc.set_threshold(_SHORT_PAUSES)
            gc.enable()

        def panic(self, *renderables: Any) -> None:
            """Textual ends this way, and sets no status, when its input thread fails."""
            self.crashed = True
            super().panic(*renderables)

    # The UI thread waits this long for its turn whenever the odds are being worked out.
    sys.setswitchinterval(0.0005)
    app = RunningApp(session, launch._replace(ascii_only=launch.ascii_only or not can_draw()))
    app.run()
    if app.return_code or app.crashed:
        raise SystemExit(app.return_code or 1)
    if app.parting_line:
        print(app.parting_line)


def _end_if_terminal_closed() -> None:
    # Without a hang-up signal, as under nohup, Textual would spin on the dead terminal.
    # Everything is saved already, and there is no terminal left to restore.
    if not os.isatty(0):
        os._exit(0)

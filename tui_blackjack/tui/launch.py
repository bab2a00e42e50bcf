"""Starting the full screen, and leaving the terminal as it was found."""

import asyncio
import gc
import os
import signal
import sys
from typing import Any

from tui_blackjack.game.session import Session
from tui_blackjack.tui import terminal
from tui_blackjack.tui.kit.launch import Launch

_SHORT_PAUSES = 2000
"""New objects between collections: few enough that one is never felt in a key."""


def run(session: Session, launch: Launch) -> None:
    # Starting up makes many objects and little garbage, so collecting waits for the first paint.
    gc.disable()
    terminal.prepare()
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
    app = RunningApp(
        session, launch._replace(ascii_only=launch.ascii_only or not terminal.can_draw())
    )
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

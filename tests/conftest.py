import io
import os
import random
import signal
import sys
from contextlib import ExitStack, closing
from typing import NamedTuple

import pytest
import textual.constants

from tui_blackjack.cli import main
from tui_blackjack.store.database import Database

# As the program itself does: on the odds' small matrices, extra threads only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# A shell starts a background job deaf to Ctrl-C, and the programs that tests start would be too.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch, request):
    """No test touches the real save file or tables, or depends on the terminal it runs in."""
    monkeypatch.setenv("TUI_BLACKJACK_DB", str(tmp_path / "default.db"))
    monkeypatch.setenv("TUI_BLACKJACK_TABLES", str(tmp_path / "tables"))
    monkeypatch.setenv("TUI_BLACKJACK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("TERM", "xterm-256color")
    # Snapshots are taken with 256 colours, which is what most people see.
    colours = "256" if "snapshot" in request.fixturenames else "truecolor"
    monkeypatch.setattr(textual.constants, "COLOR_SYSTEM", colours)
    monkeypatch.setenv("COLORTERM", "truecolor")
    for name in ("NO_COLOR", "TEXTUAL_ANIMATIONS", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def repeatable_shuffles(monkeypatch):
    """Games with no seed, such as the tour's, differ from each other but not from run to run."""
    seeds = random.Random(0)
    monkeypatch.setattr(random, "SystemRandom", lambda: random.Random(seeds.getrandbits(64)))


@pytest.fixture(autouse=True)
def scratch_saves_are_closed(monkeypatch):
    scratch = Database.scratch
    with ExitStack() as opened:
        monkeypatch.setattr(Database, "scratch", lambda: opened.enter_context(closing(scratch())))
        yield


@pytest.fixture
def tables_folder(tmp_path):
    folder = tmp_path / "tables"
    folder.mkdir()
    return folder


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the command in this process, with `typed` as its input."""

    def run(*arguments, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *(text.replace(os.linesep, "\n") for text in capsys.readouterr()))

    return run

"""Following a simulation from the command line, with a bar on a terminal's error stream."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from tui_blackjack.base.streams import is_terminal
from tui_blackjack.sim.simulator import STARTING


@contextmanager
def progress_bar() -> Iterator[Callable[[float, str], None]]:
    """Gives a function that takes the share done, and words to go beside the bar."""
    columns = BarColumn(bar_width=16), TextColumn("{task.description}", markup=False)
    console = Console(stderr=True)
    hidden = not (is_terminal(sys.stderr) and console.is_interactive)
    with Progress(*columns, console=console, transient=True, disable=hidden) as bar:
        task = bar.add_task(STARTING, total=None)
        yield lambda share, words: bar.update(task, total=1, completed=share, description=words)

"""Reading and writing whole lines."""

import sys

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.streams import is_terminal

LONGEST_LINE = 200


def say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def ask(prompt: str) -> None:
    """A person's Enter ends the prompt's line. From a pipe there is none, so one is written."""
    print(prompt, end=" " if is_terminal(sys.stdin) else " \n", flush=True)


def read_line() -> str | None:
    """The next line, trimmed; None at the end of input."""
    line = sys.stdin.readline(LONGEST_LINE + 1)
    if len(line.rstrip("\n")) > LONGEST_LINE:
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(1 << 16)
        raise UserError(f"That line is too long. A line can be {LONGEST_LINE} characters at most.")
    return line.strip() if line else None

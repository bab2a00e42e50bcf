"""Reading and writing whole lines."""

import sys
from contextlib import suppress

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.streams import is_terminal

LONGEST_LINE = 200
QUIT = ("quit", "q")
_prompts: list[str] = []


def say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def ask(prompt: str) -> None:
    """For the next line that is read. The line editor has to write it, to know its width."""
    if _is_at_a_terminal():
        _prompts[:] = [f"{prompt} "]
    else:
        say(f"{prompt} ")


def read_line() -> str | None:
    """The next line, trimmed; None at the end of input."""
    line = _typed() if _prompts else sys.stdin.readline(LONGEST_LINE + 1)
    if len(line.rstrip("\n")) > LONGEST_LINE:
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(1 << 16)
        raise UserError(f"That line is too long. A line can be {LONGEST_LINE} characters at most.")
    return line.strip() if line else None


def _is_at_a_terminal() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def _typed() -> str:
    with suppress(ImportError):  # A Windows console edits lines by itself.
        import readline  # noqa: F401 (it gives input() its editing)
    try:
        return input(_prompts.pop()) + "\n"
    except EOFError:
        print()
        return ""

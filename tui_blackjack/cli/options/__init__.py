"""What a command of the program is made of, and the options that several share."""

import argparse
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from math import inf
from typing import NamedTuple

from tui_blackjack.base.money import whole_number
from tui_blackjack.base.paths import typed_path
from tui_blackjack.base.text import quoted

_MOST_DIGITS = 1000


class Subcommand(NamedTuple):
    """Every command's module is imported at each launch, so `run` imports what is heavy."""

    name: str
    about: str
    add_options: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], None]


def number(least: float = -inf, most: float = inf) -> Callable[[str], float]:
    """It reads 1,000 and 1e9. A fraction is allowed only if `least` is one."""
    fractions = least % 1 > 0

    def read(typed: str) -> float:
        with suppress(ArithmeticError):
            value = Decimal(whole_number(typed) or typed)
            if least <= value <= most and value.adjusted() < _MOST_DIGITS:
                if value == int(value):
                    return int(value)
                if fractions:
                    return float(value)
        kind = "a number" if fractions else "a whole number"
        if least > -inf:
            kind += f" from {least:,} to {most:,}" if most < inf else f" of {least:,} or more"
        raise argparse.ArgumentTypeError(f"it takes {kind}, not {quoted(typed)}")

    return read


def word(typed: str) -> str:
    return typed.strip().lower()


def add_save_option(parser: ArgumentParser) -> None:
    default = "$TUI_BLACKJACK_DB, else in your user data folder"
    parser.add_argument(
        "--db", metavar="FILE", type=typed_path, help=f"the save file (default: {default})"
    )


def add_json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")

"""Table files on disk: where they are, reading one, and writing one."""

import os
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.names import name_key
from tui_blackjack.base.paths import tables_folder
from tui_blackjack.base.text import printable, quoted

LARGEST_FILE = 64 * 1024
LONGEST_NAME = 24

_MOST_DOTS = 250
"""On one line. The parser's time and memory grow with the square of a dotted key's depth."""
_MOST_BITS = 64
_HOW_TO_WRITE = 'Write one rule a line, like decks = 2, peek = false or push = "house".'
_NAME_PUNCTUATION = " '-_\u200c\u200d"
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


def user_files() -> dict[str, Path]:
    """The user's table files by the key of their name. Reading a pipe would wait for ever."""
    # macOS writes a hidden ._name beside each file on a shared drive.
    found = tables_folder().glob("[!.]*.[tT][oO][mM][lL]")
    paths = sorted(found, key=lambda path: (name_key(path.stem), path.name))
    return {name_key(path.stem): path for path in paths if not _is_special(path)}


def read_file(path: Path) -> dict[str, object]:
    """The file's keys, each with one value that is safe to turn into text."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise UserError(f"The file cannot be read: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise UserError("A table file can be 64 KiB at most.")
    try:
        given = _parsed(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise UserError("The file is not UTF-8 text. Save it again with that encoding.") from error
    for key, value in given.items():
        if isinstance(value, dict | list):
            raise UserError(f"{quoted(key)} holds a group of values. {_HOW_TO_WRITE}")
        if isinstance(value, int) and value.bit_length() > _MOST_BITS:
            raise UserError(f"The number given for {quoted(key)} is far too large.")
    return given


def write_file(name: str, values: Mapping[str, object]) -> Path:
    """Write a new table into the user's folder, whole or not at all. None is ever replaced."""
    import tomli_w

    name = _checked_name(name)
    path = user_files().get(name_key(name), tables_folder() / f"{name}.toml")
    unfinished = path.with_suffix(".part")
    try:
        if path.exists() and path.stat().st_size:
            raise UserError(f"You already have a table called {quoted(name)}. Choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_text(tomli_w.dumps(values), encoding="utf-8")
        return unfinished.replace(path)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise UserError(f"{printable(path)} cannot be written: {error.strerror}.") from error


def _is_special(path: Path) -> bool:
    # Unlike Path's, these tests do not raise in a folder that cannot be searched.
    return os.path.exists(path) and not os.path.isfile(path)  # noqa: PTH110, PTH113


def _parsed(text: str) -> dict[str, object]:
    import tomllib

    for number, line in enumerate(text.split("\n"), start=1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise UserError(f"Line {number} has too many dots to be a rule. {_HOW_TO_WRITE}")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UserError(
            f"The file is not valid TOML: {printable(error)}. {_HOW_TO_WRITE}"
        ) from error
    except (ValueError, RecursionError) as error:
        raise UserError(f"A value is far too large. {_HOW_TO_WRITE}") from error


def _checked_name(typed: str) -> str:
    """A name in any script that is a file's name on every system."""
    name = unicodedata.normalize("NFC", typed)
    in_words = all(
        unicodedata.category(char)[0] in "LMN" or char in _NAME_PUNCTUATION for char in name
    )
    if not (in_words and re.match(r"\w", name) and len(name) <= LONGEST_NAME):
        raise UserError(
            f"A table's name is 1 to {LONGEST_NAME} letters, digits, spaces or hyphens."
        )
    if _WINDOWS_DEVICE.fullmatch(name):
        raise UserError(f"Windows keeps the name {quoted(name)} for itself. Choose another name.")
    return name

"""Small pieces of English, and safe quoting of what people type."""

import unicodedata
from collections.abc import Iterable
from datetime import date

_LONGEST_QUOTE = 60


def is_printable(char: str) -> bool:
    """A character that is newer than this Python's Unicode tables is taken on trust."""
    never_assigned = ord(char) & 0xFFFE == 0xFFFE or "\ufdd0" <= char <= "\ufdef"
    return char.isprintable() or (unicodedata.category(char) == "Cn" and not never_assigned)


def printable(text: object) -> str:
    """The text with control characters spelled out, so that a terminal cannot act on them."""
    return "".join(char if is_printable(char) else ascii(char)[1:-1] for char in str(text))


def quoted(typed: object) -> str:
    text = str(typed)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f"'{printable(text)}'"


def listed(items: Iterable[object], last: str = "or") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def day_and_month(day: date) -> str:
    return f"{day.day} {day:%b}"


def nearest(typed: str, choices: Iterable[str]) -> str:
    """' Did you mean ...?' when a choice is close to what was typed, else nothing."""
    from difflib import get_close_matches

    matches = get_close_matches(typed[:_LONGEST_QUOTE], list(choices), n=1)
    return f" Did you mean {quoted(matches[0])}?" if matches else ""

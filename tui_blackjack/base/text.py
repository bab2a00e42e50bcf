"""Small pieces of English, and safe quoting of what people type."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date

_LONGEST_QUOTE = 60
# Emoji, and Persian and Indic names, are spelled with joiners. A flag such as that of Wales is a
# black flag, its region's code in tags, and an end mark.
_JOINERS = "\u200c\u200d"
_JOINS = (
    f"[{_JOINERS}]|(?<=\U0001f3f4)[\U000e0030-\U000e0039\U000e0061-\U000e007a]{{3,6}}\U000e007f"
)


def is_printable(char: str) -> bool:
    """A character that is newer than this Python's Unicode tables is taken on trust."""
    never_assigned = ord(char) & 0xFFFE == 0xFFFE or "\ufdd0" <= char <= "\ufdef"
    return char.isprintable() or (unicodedata.category(char) == "Cn" and not never_assigned)


def is_part_of_a_character(char: str) -> bool:
    """A joiner or a flag's tag, which Python does not call printable by itself."""
    return char in _JOINERS or "\U000e0020" <= char <= "\U000e007f"


def without_joins(text: str) -> str:
    """Less its joiners, and the tags of its whole flags. Any other tag would be hidden text."""
    return text if text.isascii() else re.sub(_JOINS, "", text)


def printable(text: object) -> str:
    """The text with control characters spelled out, so that a terminal cannot act on them."""
    if all(map(is_printable, without_joins(whole := str(text)))):
        return whole
    return "".join(char if is_printable(char) else ascii(char)[1:-1] for char in whole)


def characters(text: str) -> list[str]:
    """As a person counts them: a letter with its accents is one, and so is any whole emoji."""
    if text.isascii():
        return list(text)
    from wcwidth import iter_graphemes

    return list(iter_graphemes(text))


def quoted(typed: object) -> str:
    text = str(typed)
    if len(text) > _LONGEST_QUOTE:
        cut = characters(text[: _LONGEST_QUOTE + 1])
        text = ("".join(cut[:-1]) or text[:_LONGEST_QUOTE]) + "..."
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

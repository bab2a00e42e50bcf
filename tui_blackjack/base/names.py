"""What a player may be called."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import characters, is_printable, quoted, without_joins

LONGEST_NAME = 16
"""In characters as a person counts them."""
MOST_CODE_POINTS = LONGEST_NAME * 12
"""The longest emoji has ten. Without a limit, one letter could carry accents without end."""


def name_key(name: str) -> str:
    """Two names with the same key are the same player."""
    return unicodedata.normalize("NFC", name.casefold())


def is_plain_text(text: str) -> bool:
    return all(is_printable(c) or unicodedata.category(c) == "Zs" for c in without_joins(text))


def clean_name(typed: str, taken: Iterable[str] = ()) -> str:
    name = typed.strip()
    if not is_plain_text(name):
        raise UserError(f"The name {quoted(name)} has a character that cannot be printed.")
    if all(unicodedata.category(char) in ("Mn", "Me", "Cf", "Zs") for char in name):
        raise UserError(f"A name cannot be empty. Use 1 to {LONGEST_NAME} characters.")
    if len(name) > MOST_CODE_POINTS or len(characters(name)) > LONGEST_NAME:
        raise UserError(f"The name {quoted(name)} is too long. Use 1 to {LONGEST_NAME} characters.")
    if name_key(name) in map(name_key, taken):
        raise UserError(f"The name {quoted(name)} is taken. Names must differ, ignoring case.")
    return name


def spare_names(stem: str, taken: Iterable[str] = ()) -> Iterator[str]:
    """'Bot 1', 'Bot 2' and so on, leaving out those in use."""
    keys = set(map(name_key, taken))
    names = (f"{stem} {number}" for number in count(1))
    return (name for name in names if name_key(name) not in keys)


def names_to_offer(known: Sequence[str], seated: Sequence[str]) -> list[str]:
    """Those who are known and away, and then one for a newcomer who would rather not type."""
    taken = set(map(name_key, seated))
    away = [name for name in known if name_key(name) not in taken]
    return [*away, next(spare_names("Player", [*known, *seated]))]

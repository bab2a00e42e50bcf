"""Chips, counted exactly in hundredths."""

import re
from typing import Annotated

Money = Annotated[int, "hundredths of a chip"]
"""Marked, so that whatever writes one out can tell it from a count."""

CHIP: Money = 100

_WHOLE_NUMBER = re.compile(r"[+-]?(\d{1,18}|(?!0)\d{1,3}(,\d{3}){1,5})(\.0{1,2})?")
_UNITS = {"T": 10**12, "B": 10**9, "M": 10**6, "k": 10**3, "": 1}


def whole_number(text: str) -> int | None:
    """The number typed, with or without thousands commas; None if it is not a whole number."""
    match = _WHOLE_NUMBER.fullmatch(text.strip())
    return int(match[0].replace(",", "").partition(".")[0]) if match else None


def chips(amount: Money) -> str:
    """1,000 or 1,012.50."""
    whole, hundredths = divmod(abs(amount), CHIP)
    sign = "-" if amount < 0 else ""
    return f"{sign}{whole:,}.{hundredths:02}" if hundredths else f"{sign}{whole:,}"


def signed_chips(amount: Money) -> str:
    return f"+{chips(amount)}" if amount > 0 else chips(amount)


def short_chips(amount: Money, width: int, *, signed: bool = False) -> str:
    """The exact amount if it fits `width`, or else 1.25M, 1.2M or 1M. Four cells and a sign do.

    Digits are cut and never rounded up, so nobody is shown chips that they do not have.
    """
    sign = "-" if amount < 0 else "+" if signed and amount else ""
    size, room = abs(amount), width - len(sign)
    if len(chips(size)) <= room or size < CHIP:
        return sign + chips(size)
    if len(whole := f"{size // CHIP:,}") <= room:
        return sign + whole
    unit = next(unit for unit, worth in _UNITS.items() if size >= worth * CHIP)
    whole, _, decimals = chips(size // _UNITS[unit]).partition(".")
    decimals = decimals[: max(0, room - len(whole) - len(unit) - 1)].rstrip("0")
    return f"{sign}{whole}.{decimals}{unit}" if decimals else f"{sign}{whole}{unit}"


def chips_number(amount: Money) -> int | float:
    """Chips for JSON and CSV. The float is only ever printed, and prints as the exact decimal."""
    return amount / CHIP if amount % CHIP else amount // CHIP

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

    Digits are cut and never rounded up, so nobody is shown chips that they do not have. A cut
    amount never looks exact: 112.50 is 112.5, or ~112.
    """
    sign = "-" if amount < 0 else "+" if signed and amount else ""
    size, room = abs(amount), width - len(sign)
    if len(chips(size)) <= room or size < CHIP:
        return sign + chips(size)
    for shorter in (chips(size).removesuffix("0"), f"~{size // CHIP:,}") if size % CHIP else ():
        if len(shorter) <= room:
            return sign + shorter
    unit = next(unit for unit, worth in _UNITS.items() if size >= worth * CHIP)
    whole, _, decimals = chips(size // _UNITS[unit]).partition(".")
    decimals = decimals[: max(0, room - len(whole) - len(unit) - 1)].rstrip("0")
    return f"{sign}{whole}.{decimals}{unit}" if decimals else f"{sign}{whole}{unit}"


def chips_number(amount: Money) -> int | float:
    """Chips for JSON and CSV. The float is only ever printed, and prints as the exact decimal."""
    return amount / CHIP if amount % CHIP else amount // CHIP

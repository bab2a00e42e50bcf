"""A simulated figure with its standard error, written with no more digits than it has earned."""

import math
from typing import NamedTuple

_MOST_DIGITS = 3


class Written(NamedTuple):
    value: str
    error: str = ""
    """Empty if it is too small to show."""

    def __str__(self) -> str:
        return " ".join(self).strip()


class Estimate(NamedTuple):
    value: float
    error: float

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.error * abs(factor))

    @property
    def sign_is_sure(self) -> bool:
        return abs(self.value) > 2 * self.error

    def written(self, decimals: int, *, signed: bool = False, unit: str = "") -> Written:
        """To `decimals` places at most."""
        places = min(decimals, _MOST_DIGITS - 1 - _magnitude(self.value, -decimals))
        if self.error:
            # An error of 0.14 would lose too much as 0.1.
            places = min(places, -_magnitude(self.error / 2, 0))
        value, error = round(self.value, places), round(self.error, places)
        shape = f"z,.{max(places, 0)}f"
        sign = "+" if signed and value else ""
        return Written(f"{value:{sign}{shape}}{unit}", f"± {error:{shape}}" if error else "")

    def percent(self, decimals: int, *, signed: bool = False) -> Written:
        return self.times(100).written(decimals, signed=signed, unit="%")

    @property
    def rough_places(self) -> int:
        """The decimal places that give two digits, or one if the second is noise."""
        first_digit = _magnitude(self.value, 0)
        second_is_earned = self.error < 2 * 10.0 ** (first_digit - 1)
        return min(2, second_is_earned - first_digit)

    @property
    def roughly(self) -> str:
        """Its size, to follow the word "about"."""
        places = self.rough_places
        return f"{round(abs(self.value), places):,.{max(places, 0)}f}"


def _magnitude(number: float, of_zero: int) -> int:
    """The power of ten of its first digit."""
    return math.floor(math.log10(abs(number))) if number else of_zero

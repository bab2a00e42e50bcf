"""What a simulation found, added up by the true count, and figures with their errors."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from tui_blackjack.base.money import CHIP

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

    def beside(self, limit: float, places: int) -> float:
        """Rounded to so many places, or to more where that would take it across the limit."""
        while (round(self.value, places) <= limit) != (self.value <= limit):
            places += 1
        return round(self.value, places)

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


COUNTS = range(-10, 11)
"""The lowest and the highest stand for all beyond them."""
_LONGEST_SHOE = 80
"""In rounds."""


class Sums(NamedTuple):
    """Exact, so that the order of adding cannot change a figure. Two spots share the chip."""

    rounds: int = 0
    nets: float = 0
    squares: float = 0

    def times(self, bet: float) -> "Sums":
        return Sums(self.rounds, self.nets * bet, self.squares * bet**2)

    @property
    def mean_square(self) -> float:
        return self.squares / self.rounds / CHIP**2 if self.rounds else 0.0

    @property
    def sd(self) -> float:
        if not self.rounds:
            return 0.0
        return math.sqrt(max(self.squares * self.rounds - self.nets**2, 0)) / self.rounds / CHIP

    @property
    def edge(self) -> Estimate:
        if not self.rounds:
            return Estimate(0.0, 0.0)
        return Estimate(self.nets / self.rounds / CHIP, self.sd / math.sqrt(self.rounds))


def added(sums: Iterable[Sums]) -> Sums:
    return Sums(*map(sum, zip(Sums(), *sums, strict=True)))


class Tally(NamedTuple):
    by_count: tuple[Sums, ...] = (Sums(),) * len(COUNTS)
    shoes: bytes = b""
    """Some whole shoes, round by round, as `trips.py` codes them."""

    def plus(self, other: "Tally") -> "Tally":
        by_count = tuple(map(added, zip(self.by_count, other.by_count, strict=True)))
        return Tally(by_count, self.shoes + other.shoes)

    def at(self, counts: Iterable[int]) -> Sums:
        return added(self.by_count[COUNTS.index(count)] for count in counts)

    @property
    def rounds(self) -> int:
        return sum(sums.rounds for sums in self.by_count)

    @property
    def mix_error(self) -> float:
        """The relative error, at most, of a figure that depends on how often each count comes.

        The counts of one shoe go together, so it is the shoes that are the sample.
        """
        return math.sqrt(_LONGEST_SHOE / self.rounds)

    def share(self, counts: Iterable[int]) -> Estimate:
        share = self.at(counts).rounds / self.rounds
        return Estimate(share, math.sqrt(share * (1 - share)) * self.mix_error)

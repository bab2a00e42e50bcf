"""What a simulation found: the results of a bet of one chip, added up by the true count."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from tui_blackjack.base.money import CHIP
from tui_blackjack.sim.estimate import Estimate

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
    return Sums(*map(sum, zip(*sums, strict=True)))


class Tally(NamedTuple):
    by_count: tuple[Sums, ...] = (Sums(),) * len(COUNTS)

    def plus(self, other: "Tally") -> "Tally":
        return Tally(tuple(map(added, zip(self.by_count, other.by_count, strict=True))))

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

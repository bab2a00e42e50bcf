import random
from fractions import Fraction

import pytest

from tui_blackjack.base.money import CHIP, short_chips, whole_number


@pytest.mark.parametrize("typed", ["7,5", "7,50", "0,500", "7.5", "1,0000", ",500", "7 5"])
def test_a_decimal_comma_is_never_read_as_a_thousands_comma(typed):
    assert whole_number(typed) is None


@pytest.mark.parametrize(
    ("amount", "width", "shown"),
    [
        (999_999_00, 4, "999k"),
        (999_999_00, 6, "999.9k"),
        (999_999_00, 7, "999,999"),
        (1_000_000_00, 5, "1M"),
        (1_259_000_00, 5, "1.25M"),
        (1_259_000_00, 4, "1.2M"),
        (1_012_50, 8, "1,012.50"),
        (1_012_50, 5, "1.01k"),
        (1_012_50, 4, "1k"),
        (-1_999_999_999_00, 5, "-1.9B"),
        (-50, 4, "-0.50"),
        (0, 4, "0"),
    ],
)
def test_short_amounts(amount, width, shown):
    assert short_chips(amount, width) == shown


def test_a_short_amount_fits_and_is_never_more_than_the_truth():
    rng = random.Random(1)
    for _ in range(3000):
        amount, width = rng.randrange(1, 10 ** rng.randint(1, 17)), rng.randint(5, 10)
        shown = short_chips(amount, width, signed=True).replace("~", "")
        worth = 1000 ** ("kMBT".find(shown[-1]) + 1)
        read = Fraction(shown.rstrip("kMBT").replace(",", "")) * worth * CHIP
        assert shown[0] == "+"
        assert len(shown) <= width
        assert amount / 2 < read <= amount


def test_a_half_is_never_dropped_without_a_sign_of_it():
    assert [short_chips(amount, 5, signed=True) for amount in (12_50, 112_50)] == ["+12.5", "+~112"]

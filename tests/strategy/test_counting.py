"""The count and the betting ramp."""

import pytest

from tui_blackjack.base.errors import UserError
from tui_blackjack.rules import full_shoe, without
from tui_blackjack.strategy.counting import USUAL_COUNT, Count
from tui_blackjack.strategy.counting.ramp import Ramp, parse_ramp
from tui_blackjack.tables import load_table


def test_hi_lo_tags():
    assert [USUAL_COUNT.of([value]) for value in range(1, 11)] == [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]


def test_a_reading_counts_the_cards_shown():
    shown = [2, 3, 4, 5, 6, 6, 8, 10]
    assert USUAL_COUNT.reading(without(full_shoe(2), shown)) == (5, 2)


@pytest.mark.parametrize(
    ("rounding", "estimate", "running", "cards", "true"),
    [
        ("truncate", "half", 7, 104, 3),
        ("truncate", "half", -7, 104, -3),
        ("floor", "half", -7, 104, -4),
        ("floor", "half", -6, 104, -3),
        ("truncate", "half", 6, 90, 4),
        ("truncate", "half", 6, 91, 3),
        ("truncate", "half", 3, 0, 6),
        ("truncate", "whole", 6, 77, 6),
        ("truncate", "whole", 6, 78, 3),
        ("truncate", "whole", 3, 5, 3),
        ("truncate", "exact", 6, 79, 3),
        ("truncate", "exact", 15, 60, 13),
        ("floor", "exact", -1, 311, -1),
        ("floor", "exact", 0, 0, 0),
    ],
)
def test_true_count(rounding, estimate, running, cards, true):
    assert Count(rounding, estimate).true(running, cards) == true


def test_a_ramp_holds_its_ends_and_sits_out():
    ramp = Ramp((10, 20, 20, 80), sit_out=-2)
    assert [ramp.bet(count) for count in range(-3, 6)] == [0, 0, 10, 10, 20, 20, 80, 80, 80]
    assert ramp.runs() == [
        ("-2 or less", 0, 1),
        ("-1 to 0", 10, 1),
        ("+1 to +2", 20, 1),
        ("+3 or more", 80, 1),
    ]
    assert Ramp((15,)).runs() == [("any count", 15, 1)]
    assert Ramp((15,), sit_out=1).runs() == [("+1 or less", 0, 1), ("+2 or more", 15, 1)]


@pytest.mark.parametrize("typed", ["10,20,40", " 10, 20 ,40\r\n", "10 20 40"])
def test_a_ramp_is_read_as_people_type_it(typed):
    assert parse_ramp(typed) == Ramp((10, 20, 40))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "a bet is missing"),
        ("10,,20", "a bet is missing"),
        ("10,ten", "'ten' is not a bet"),
        ("10,7.5", "'7.5' is not a bet"),
        ("0,10", "'0' is not a bet"),
        ("-5", "'-5' is not a bet"),
        ("10,5,050", "write 1000"),
        ("10,501", "from 5 to 500"),
        ("4", "from 5 to 500"),
        ("10," * 11 + "10", "at most 11"),
    ],
)
def test_a_bad_ramp_is_named(typed, message):
    with pytest.raises(UserError, match=message):
        parse_ramp(typed, load_table("classic").rules)

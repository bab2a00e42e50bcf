"""The index plays of small shoes, against rounds in which both answers are played."""

from functools import cache

import pytest

from tests.helpers import table
from tui_blackjack.strategy.counting import Count, Reading
from tui_blackjack.strategy.counting.best_indices import best_indices
from tui_blackjack.strategy.counting.indices import INDEX_NUMBERS, Topic

pytest.importorskip("numba")

from tests.strategy.paired_rounds import COUNTINGS, PairedRounds, change, verdict

ERRORS = 4
"""Standard errors. Some hundreds of comparisons are made."""
EIGHT_AGAINST_FOUR = Topic("hard", 8, 4, "double")


@cache
def played(name, topic, rounds=500_000):
    return PairedRounds(table(name).rules, topic, rounds)


def index_on(name, topic, counting):
    return next(i for i in best_indices(table(name).rules, counting) if i.topic == topic)


@pytest.mark.parametrize("counting", COUNTINGS, ids=lambda c: f"{c.rounding}-{c.estimate}")
@pytest.mark.parametrize("name", ["six-five", "downtown"])
def test_the_best_30_gain_what_paired_rounds_do(name, counting):
    for index in best_indices(table(name).rules, counting)[:30]:
        leads = played(name, index.topic).leads(counting)
        assert not verdict(leads, index, ERRORS).counts_off, index
        for number in {index.count + step for step in (-4, -2, 2, 4)} & set(INDEX_NUMBERS):
            found, said = change(leads, index, number), index.renumbered(number).gain - index.gain
            # The rounds never split tens again, and the normal curve is rough in its tails.
            assert abs(found.gain - said) <= ERRORS * found.error + 0.2 * abs(said), (index, number)


def test_with_one_deck_8_against_a_4_is_doubled_from_where_it_gains():
    rounds = played("six-five", EIGHT_AGAINST_FOUR, 8_000_000)
    for counting in COUNTINGS:
        index = index_on("six-five", EIGHT_AGAINST_FOUR, counting)
        assert not verdict(rounds.leads(counting), index, 3).counts_off, counting
    exact = rounds.leads(Count("floor", "exact"))
    assert exact[Reading(1, 5)].gain < 0 < exact[Reading(1, 7)].gain


def test_with_two_decks_the_last_rounds_count_too():
    """They divide by half a deck and so read high: tens split against a 3 lose at +8."""
    index = index_on("downtown", Topic("pairs", 10, 3, "split"), Count())
    leads = played("downtown", index.topic, 10_000_000).leads(Count())
    assert not verdict(leads, index, 3).counts_off

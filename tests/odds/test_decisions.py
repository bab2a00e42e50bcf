import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from tests.helpers import off_the_top
from tests.odds.random_tables import counts, random_rules
from tui_blackjack.base.errors import UserError
from tui_blackjack.odds import every_hand
from tui_blackjack.odds.results import insurance_odds
from tui_blackjack.rules import full_shoe
from tui_blackjack.tables import load_table

CLASSIC, STRIP = (load_table(name).rules for name in ("classic", "strip"))


def test_a_finished_hand_has_no_odds():
    with pytest.raises(UserError, match="no play"):
        off_the_top(CLASSIC, [10, 6, 10], 5)


def test_only_the_plays_given_are_valued():
    assert list(off_the_top(STRIP, [8, 8], 6, legal=["hit", "stay"]).ev) == ["stay", "hit"]


def test_each_hand_already_held_leaves_one_resplit_fewer():
    first, second, third = (off_the_top(CLASSIC, [8, 8], 6, hands=n).ev["split"] for n in (1, 2, 3))
    assert first > second > third
    assert third == off_the_top(replace(CLASSIC, split_hands=2), [8, 8], 6).ev["split"]


@pytest.mark.parametrize("seed", range(3))
def test_the_resplits_that_charts_leave_out_would_change_nothing(seed):
    rules = random_rules(random.Random(seed), split_hands=4, double_after_split=True)
    for up_card in range(1, 11):
        in_full = every_hand._openings(rules, full_shoe(1), up_card)
        for whole, quick in zip(in_full, every_hand.off_the_top(rules, up_card), strict=True):
            if whole.returns.get("split", 0) >= max(
                whole.returns.get("hit", 0), whole.returns["stay"]
            ):
                assert quick.returns == pytest.approx(whole.returns, abs=1e-12)


def test_threads_get_the_answers_that_one_thread_gets():
    def ask(card):
        return off_the_top(replace(STRIP, decks=3), [card, card], 11 - card).ev

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(ask, range(1, 11)))
    assert together == [pytest.approx(ask(card)) for card in range(1, 11)]


@pytest.mark.parametrize(
    ("unseen", "insure", "best"),
    [
        ([10, 10, 5], 0.5, "insure"),
        ([10, 5, 5], 0, "decline"),
        ([5], -0.5, "decline"),
        ([], -1 / 26, "decline"),
    ],
)
def test_insurance(unseen, insure, best):
    assert insurance_odds(counts(unseen)).as_json() == {
        "ev": {"insure": pytest.approx(insure), "decline": 0},
        "best": best,
    }


def test_false_alarms_from_a_matrix_product_are_not_passed_on(monkeypatch, recwarn):
    """Apple's M4 raises floating-point flags in products that went right."""
    true_product = np.matmul

    def with_a_false_alarm(left, right, out):
        np.divide(1.0, 0.0)
        return true_product(left, right, out=out)

    monkeypatch.setattr(np, "matmul", with_a_false_alarm)
    assert off_the_top(STRIP, [8, 8], 6).best == "split"
    assert not recwarn.list

"""A computer counter who follows a plan, and now and then breaks it on purpose."""

import random
from collections import Counter
from typing import NamedTuple

from tests.helpers import seated
from tui_blackjack import engine, odds
from tui_blackjack.base.money import CHIP
from tui_blackjack.engine.commands import Command
from tui_blackjack.store.coach_records import CoachRecord
from tui_blackjack.strategy.counting import USUAL_COUNT
from tui_blackjack.strategy.counting.best_indices import best_indices
from tui_blackjack.strategy.counting.indices import counted_play
from tui_blackjack.strategy.counting.plan import IndexChoice, Plan
from tui_blackjack.strategy.counting.ramp import Ramp

RAMP = Ramp((10, 20, 40, 80, 120))


class Run(NamedTuple):
    record: CoachRecord
    departures: int
    """Decisions where the plan leaves basic strategy."""
    planted_plays: int
    planted_bets: int


def play_to_plan(rounds, error_rate, seed=1):
    """With any errors, every index play that the exact cards agree with is missed as well."""
    session, rng, tally = (
        seated(name="strip", seed=seed, bank=10**6),
        random.Random(seed),
        Counter(),
    )
    session.coaching.adopt("Ann", Plan(session.view.table, RAMP, IndexChoice(18)))
    indices = best_indices(session.view.rules)[:18]
    while (view := session.view).round <= rounds:
        reading, slips = USUAL_COUNT.reading(view.unseen), rng.random() < error_rate
        if view.awaits_bet:
            command, planted = Command("bet", (RAMP.bet(reading.true) + slips) * CHIP), slips
            tally["bets"] += planted
        else:
            legal, hand = engine.legal(view), view.hand_to_act.values
            play, basic = (
                counted_play(view.rules, known, hand, view.up_card, legal, reading).play
                for known in (indices, ())
            )
            tally["departures"] += play != basic
            tempting = [basic] if error_rate and play != basic else legal if slips else []
            wrong = [word for word in tempting if word != play and not _is_best(view, word)]
            command, planted = Command(rng.choice(wrong or [play])), bool(wrong)
            tally["plays"] += planted
        session.play(command)
        if planted:
            assert session.grading.review(view, command).mistake, (view, command)
    session.grading.catch_up()
    (record,) = session.grading.records(None)
    return Run(record, tally["departures"], tally["plays"], tally["bets"])


def _is_best(view, play):
    """The best play for the cards seen is never a mistake, so it is no error to plant."""
    if view.awaits_insurance:
        values = odds.insurance_odds(view.unseen).ev
    else:
        hand, hands = view.hand_to_act.values, len(view.seat_to_act.hands)
        values = odds.hand_odds(view.rules, hand, view.up_card, view.unseen, hands=hands).ev
    return values[play] >= max(values.values()) - 1e-9

"""Working out the index plays of any table, without simulation.

Every hand is valued exactly in three shoes: a full one, and two tilted to true counts of -10 and
+10. A parabola through those gives what each answer is worth at any count. That is weighted by how
often the hand and the count come together, and by the bet; the index is the count that gains most.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, product
from math import perm, prod
from typing import NamedTuple

import numpy as np

from tui_blackjack.odds import insurance_odds
from tui_blackjack.odds.draws import Floats
from tui_blackjack.odds.every_hand import RESPLIT_MARGIN, EveryHand
from tui_blackjack.rules import ACE, Counts, Rules, full_shoe, without
from tui_blackjack.strategy.basic import UP_CARDS, cell, first_legal
from tui_blackjack.strategy.counting import USUAL_COUNT, Count, Reading
from tui_blackjack.strategy.counting.count_spread import round_starts
from tui_blackjack.strategy.counting.indices import (
    INDEX_NUMBERS,
    INDEX_REACH,
    INSURANCE,
    QUESTIONS,
    IndexPlay,
    Topic,
    topic_of,
)
from tui_blackjack.strategy.counting.ramp import USUAL_SPREAD, Ramp
from tui_blackjack.strategy.hands_met import hands_met

_LEAST_GAIN = 1e-6
_TILTS = (-1, 0, 1)
"""Cards of each rank moved for each deck. One is a true count of 10 in Hi-Lo."""
_MOST_TILT = 2
_CARDS_SHOWN = 3
_TRUE_COUNTS = range(-INDEX_REACH - 1, INDEX_REACH + 2)
_READINGS = [Reading(sign, true) for sign in (-1, 0, 1) for true in _TRUE_COUNTS]
_ROWS = {reading: row for row, reading in enumerate(_READINGS)}
_CANDIDATES = [
    IndexPlay(*INSURANCE, when, count)
    for count in sorted(range(-INDEX_REACH, INDEX_REACH + 1), key=abs)
    for when in (">=", "<=")
]
_SAYS_YES = np.array([[index.says_yes(reading) for reading in _READINGS] for index in _CANDIDATES])


class _Asked(NamedTuple):
    """One question, as one hand puts it."""

    topic: Topic
    values: tuple[int, ...]
    basic_says_yes: bool
    leads: list[float]
    """At each tilt: how much more yes wins than no, times how often the hand is met."""


def best_indices(rules: Rules, count: Count = USUAL_COUNT) -> tuple[IndexPlay, ...]:
    """Every index play worth a millionth of a bet a round, the most valuable first."""
    return _ranked(index for up in UP_CARDS for index in indices_against(rules, count, up))


@lru_cache(maxsize=160)
def indices_against(rules: Rules, count: Count, up_card: int) -> tuple[IndexPlay, ...]:
    if not rules.penetration:
        return ()  # A continuous shuffler leaves nothing to count.
    gains: dict[Topic, Floats] = defaultdict(lambda: np.zeros(len(_CANDIDATES)))
    for (topic, tags_shown, basic_says_yes), leads in _leads(rules, count, up_card).items():
        by_reading = _weights(rules, count, tags_shown) @ np.sum(leads, axis=0)
        gains[topic] += (_SAYS_YES - float(basic_says_yes)) @ by_reading
    indices = []
    for topic, gain in gains.items():
        best = _CANDIDATES[gain.argmax()]
        if gain.max() >= _LEAST_GAIN:
            gains_by = {(c.when, c.count): float(g) for c, g in zip(_CANDIDATES, gain, strict=True)}
            each = tuple(gains_by[best.when, number] for number in INDEX_NUMBERS)
            indices.append(IndexPlay(*topic, best.when, best.count, float(gain.max()), each))
    return _ranked(indices)


def _ranked(indices: Iterable[IndexPlay]) -> tuple[IndexPlay, ...]:
    return tuple(sorted(indices, key=lambda index: -index.gain))


def _leads(
    rules: Rules, count: Count, up_card: int
) -> dict[tuple[Topic, int, bool], list[list[float]]]:
    """Gathered by question, the count of the cards shown, and basic strategy's answer."""
    ranks = list(zip(full_shoe(rules.decks), count.tags, strict=True))
    shoes = [tuple(cards - tilt * tag * cards // 4 for cards, tag in ranks) for tilt in _TILTS]
    insurance = _insurance_questions(rules, shoes) if rules.insurance and up_card == ACE else ()
    leads = defaultdict(list)
    for asked in chain(insurance, _playing_questions(rules, up_card, shoes)):
        tags_shown = count.of((*asked.values, up_card))
        leads[asked.topic, tags_shown, asked.basic_says_yes].append(asked.leads)
    return leads


def _playing_questions(rules: Rules, up_card: int, shoes: Sequence[Counts]) -> Iterator[_Asked]:
    valued = [EveryHand(rules, up_card, shoe, RESPLIT_MARGIN) for shoe in shoes]
    scarcest = without(tuple(map(min, *shoes)), (up_card,))
    for values, legal, share in hands_met(rules, up_card):
        if any(values.count(card) > scarcest[card - 1] for card in values):
            continue
        returns = [hands.returns(values, legal) for hands in valued]
        plays, left = cell(rules, values, up_card), list(legal)
        for play in (play for play in QUESTIONS if play in legal):
            basic_says_yes = first_legal(plays, left) == play
            left.remove(play)
            otherwise = "hit" if play == "stay" else first_legal(plays, left)
            if topic := topic_of(rules, values, up_card, play):
                leads = [share * (worth[play] - worth[otherwise]) for worth in returns]
                yield _Asked(topic, values, basic_says_yes, leads)
            if basic_says_yes:
                break


def _insurance_questions(rules: Rules, shoes: Sequence[Counts]) -> Iterator[_Asked]:
    full = full_shoe(rules.decks)
    for hand in product(UP_CARDS, repeat=2):
        cards = (ACE, *hand)
        ways = prod(without(full, cards[:dealt])[card - 1] for dealt, card in enumerate(cards))
        share = ways / perm(rules.shoe_size, len(cards))
        leads = [share * insurance_odds(without(shoe, cards)).ev["insure"] for shoe in shoes]
        yield _Asked(INSURANCE, hand, False, leads)


@lru_cache(maxsize=64)
def _weights(rules: Rules, count: Count, tags_shown: int) -> Floats:
    """By reading and tilt: the bets that are at stake when the hand and up card count this much."""
    ramp = Ramp(USUAL_SPREAD)
    count_of_a_tilt = count.squared_tags(full_shoe(rules.decks)) / 4
    rows, bets, tilts = [], [], []
    for cards, running, share in round_starts(rules, count, tags_shown):
        bets.append(share * ramp.bet(count.true(running, cards)))
        cards, running = cards - _CARDS_SHOWN, running + tags_shown
        true = min(max(count.true(running, cards), _TRUE_COUNTS[0]), _TRUE_COUNTS[-1])
        rows.append(_ROWS[Reading((running > 0) - (running < 0), true)])
        # The tilted shoe, once the hand and up card have left it, has this very true count.
        tilted_count = running / cards * (rules.shoe_size - _CARDS_SHOWN) - tags_shown
        tilts.append(tilted_count / count_of_a_tilt)
    tilt = np.clip(tilts, -_MOST_TILT, _MOST_TILT)
    parabola = np.array([tilt * (tilt - 1) / 2, 1 - tilt**2, tilt * (tilt + 1) / 2])
    weights = np.zeros((len(_READINGS), len(_TILTS)))
    np.add.at(weights, rows, (parabola * bets).T)
    return weights

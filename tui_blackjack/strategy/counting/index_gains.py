"""Working out the index plays of any table, without simulation.

Every hand is valued exactly in five shoes: a full one, and four tilted to true counts of about -10,
-5, +5 and +10. A parabola on each side of 0 gives what each play is worth at any count. A split is
valued with and without resplitting, and is worth the higher: one curve could not follow the kink
where they cross. That is weighted by how often the hand and the count come together, and by the
bet; the index is the count that gains most.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations_with_replacement
from math import inf, perm, prod
from typing import NamedTuple

import numpy as np

from tui_blackjack.odds.draws import Floats, product
from tui_blackjack.odds.every_hand import RESPLIT_MARGIN, EveryHand
from tui_blackjack.odds.results import insurance_odds
from tui_blackjack.rules import ACE, Counts, Rules, full_shoe, without
from tui_blackjack.strategy.basic import UP_CARDS, cell, first_legal, hands_met
from tui_blackjack.strategy.counting import Count, Reading, round_starts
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

_LEAST_GAIN = 1e-6
_TOO_NEAR = 0.1
"""Of what the play gains at the next count."""
_GRID = np.linspace(-2, 2, 81)
"""Tilts: cards of each rank moved for each deck. One is a true count of 10 in Hi-Lo."""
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
    leads: Floats
    """At each of `_GRID`: how much more yes wins than no, times how often the hand is met."""


def gainful_indices(rules: Rules, count: Count, up_card: int) -> Iterator[IndexPlay]:
    gains: dict[Topic, Floats] = defaultdict(lambda: np.zeros(len(_CANDIDATES)))
    for (topic, tags_shown, basic_says_yes), leads in _leads(rules, count, up_card).items():
        by_reading = product(_weights(rules, count, tags_shown), np.sum(leads, axis=0))
        gains[topic] += product(_SAYS_YES - float(basic_says_yes), by_reading)
    for topic, gain in gains.items():
        best = _CANDIDATES[gain.argmax()]
        if gain.max() >= _LEAST_GAIN:
            gains_by = {(c.when, c.count): float(g) for c, g in zip(_CANDIDATES, gain, strict=True)}
            each = tuple(gains_by[best.when, number] for number in INDEX_NUMBERS)
            index = IndexPlay(*topic, best.when, best.count, gains=each)
            yield index.renumbered(_tie_broken(index))


def _tie_broken(index: IndexPlay) -> int:
    """A count at which the play all but breaks even is too near to call, and goes with the play."""
    onwards = 1 if index.when == ">=" else -1
    sooner, later = index.count - onwards, index.count + onwards
    if sooner * onwards <= 0 or later not in INDEX_NUMBERS:
        return index.count
    before, at, after = (index.renumbered(count).gain for count in (sooner, index.count, later))
    return sooner if at - before < _TOO_NEAR * (at - after) else index.count


def _leads(rules: Rules, count: Count, up_card: int) -> dict[tuple[Topic, int, bool], list[Floats]]:
    """Gathered by question, the count of the cards shown, and basic strategy's answer."""
    ranks = list(zip(full_shoe(rules.decks), count.tags, strict=True))
    shoes = [
        tuple(cards - moved * tag * cards // (4 * rules.decks) for cards, tag in ranks)
        for moved in _cards_moved(rules.decks)
    ]
    insurance = _insurance_questions(rules, shoes) if rules.insurance and up_card == ACE else ()
    leads = defaultdict(list)
    for asked in chain(insurance, _playing_questions(rules, up_card, shoes)):
        tags_shown = count.of((*asked.values, up_card))
        leads[asked.topic, tags_shown, asked.basic_says_yes].append(asked.leads)
    return leads


def _cards_moved(decks: int) -> list[int]:
    """Of each rank, in each shoe that is valued. One deck has no half tilt."""
    return sorted({-decks, -(decks // 2), 0, decks // 2, decks})


@lru_cache(maxsize=8)
def _parabolas(decks: int) -> Floats:
    """By valued shoe and point of the grid: that shoe's part in the value there."""
    tilts = np.array(_cards_moved(decks)) / decks
    parts = np.zeros((len(tilts), len(_GRID)))
    for first, side in ((0, _GRID < 0), (len(tilts) - 3, _GRID >= 0)):
        three = range(first, first + 3)
        for shoe in three:
            others = (tilts[other] for other in three if other != shoe)
            parts[shoe, side] = prod((_GRID[side] - tilt) / (tilts[shoe] - tilt) for tilt in others)
    return parts


def _curve(rules: Rules, in_each_shoe: Sequence[float]) -> Floats:
    return product(np.array(in_each_shoe), _parabolas(rules.decks))


def _playing_questions(rules: Rules, up_card: int, shoes: Sequence[Counts]) -> Iterator[_Asked]:
    split_once = [EveryHand(rules, up_card, shoe, margin=-inf) for shoe in shoes]
    pairs = sorted({card for hands in split_once for card in hands.contenders(RESPLIT_MARGIN)})
    split_again = [hands.resplitting(pairs) for hands in split_once]
    scarcest = without(tuple(map(min, *shoes)), (up_card,))
    for values, legal, share in hands_met(rules, up_card):
        if any(values.count(card) > scarcest[card - 1] for card in values):
            continue
        returns = [hands.returns(values, legal) for hands in split_once]
        worth = {play: _curve(rules, [tilted[play] for tilted in returns]) for play in legal}
        if "split" in legal and values[0] in pairs:
            again = _curve(rules, [tilted[values[0]] for tilted in split_again])
            worth["split"] = np.maximum(worth["split"], again)
        plays, left = cell(rules, values, up_card), list(legal)
        for play in (play for play in QUESTIONS if play in legal):
            basic_says_yes = first_legal(plays, left) == play
            left.remove(play)
            otherwise = "hit" if play == "stay" else first_legal(plays, left)
            if topic := topic_of(rules, values, up_card, play):
                yield _Asked(
                    topic, values, basic_says_yes, share * (worth[play] - worth[otherwise])
                )
            if basic_says_yes:
                break


def _insurance_questions(rules: Rules, shoes: Sequence[Counts]) -> Iterator[_Asked]:
    full = full_shoe(rules.decks)
    for hand in combinations_with_replacement(UP_CARDS, 2):
        cards = (ACE, *hand)
        ways = prod(without(full, cards[:dealt])[card - 1] for dealt, card in enumerate(cards))
        share = len(set(hand)) * ways / perm(rules.shoe_size, len(cards))
        leads = [share * insurance_odds(without(shoe, cards)).ev["insure"] for shoe in shoes]
        yield _Asked(INSURANCE, hand, False, _curve(rules, leads))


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
    # Each tilt is shared between the two points of the grid that it lies between.
    place = np.interp(tilts, _GRID, np.arange(len(_GRID)))
    below = np.minimum(place.astype(int), len(_GRID) - 2)
    weights = np.zeros((len(_READINGS), len(_GRID)))
    np.add.at(weights, (rows, below), (below + 1 - place) * bets)
    np.add.at(weights, (rows, below + 1), (place - below) * bets)
    return weights

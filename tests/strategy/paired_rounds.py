"""What an index play gains at each count, by playing both answers from the very same cards.

A hand that asks the question is taken out of a shoe with its up card. The rest is shuffled and
dealt to one seat in real rounds, down to the cut card, and the hand is tried at the start of each.
Every order of the cards is as likely as any other, so that is the same as waiting for the hand.
Everything after the answer is basic strategy. Nothing here uses the odds.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, count, product
from typing import NamedTuple

import numpy as np
from numba import njit

from tests.strategy.break_even import asking
from tui_blackjack.rules import ACE, CARD_VALUES, TEN, full_shoe, shuffle_due, without
from tui_blackjack.strategy.basic import basic_strategy
from tui_blackjack.strategy.counting import HI_LO_TAGS, USUAL_COUNT, Count, Reading
from tui_blackjack.strategy.counting.indices import INDEX_NUMBERS, INSURANCE
from tui_blackjack.strategy.counting.ramp import USUAL_SPREAD, Ramp

PLAYS = ("stay", "hit", "double", "split", "surrender", "insure", "decline")
STAY, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = range(len(PLAYS))
TAGS = np.array((0, *HI_LO_TAGS))
COUNTINGS = (USUAL_COUNT, Count(estimate="quarter"), Count("floor", "exact"))
REACH = 80
"""Nine standard deviations of the running count, with eight decks."""


class Lead(NamedTuple):
    """A gain, its standard error and the bets at stake: minimum bets a round, usual spread."""

    gain: float
    error: float
    stake: float


class Verdict(NamedTuple):
    counts_off: int
    """From the nearest index that the rounds cannot tell from the best."""
    loss: float
    """Against the best index, in minimum bets a round."""
    best: int


class PairedRounds:
    """About this many rounds that ask one question. They serve every way of reading Hi-Lo."""

    def __init__(self, rules, topic, rounds, seed=0):
        assert (rules.peek, rules.push, rules.aces) == (True, "return", "soft")
        assert not rules.charlie
        self.size = size = rules.shoe_size
        cut = next(dealt for dealt in count(1) if shuffle_due(size - dealt, 1, rules))
        hands = _hands(rules, topic)
        shoes = rounds / (cut / 5.4 + 0.5) / sum(share for _, share, _ in hands)
        # By the cards shown and their count, then by the discards and theirs.
        self.sums = defaultdict(lambda: np.zeros((cut, 2 * REACH + 1, 3)))
        rng = np.random.default_rng([seed, topic.row, topic.up_card, PLAYS.index(topic.play)])
        for values, share, otherwise in hands:
            shown = (*values, topic.up_card)
            cards = np.repeat(CARD_VALUES, without(full_shoe(rules.decks), shown))
            _deal(
                # A very rare round runs past the last card, and must find more.
                np.append(cards, rng.permutation(cards)),
                int(shoes * share + rng.random()),
                (sum(values), ACE in values, values[0], topic.up_card),
                (PLAYS.index(topic.play), PLAYS.index(otherwise)),
                _strategy(rules),
                rules.dealer_hits_soft_17,
                rng.integers(2**63, dtype=np.uint64),
                self.sums[len(shown), USUAL_COUNT.of(shown)],
            )
        dealt = sum(sums[..., 0].sum() for sums in self.sums.values())
        self.share_of_each = sum(share for _, share, _ in hands) / dealt

    def leads(self, counting):
        """How much more yes wins than no, by the reading. Its running count is only a sign."""
        found, ramp = defaultdict(lambda: np.zeros(3)), Ramp(USUAL_SPREAD)
        for (cards, tags), sums in self.sums.items():
            for dealt, place in np.argwhere(sums[..., 0]).tolist():
                unseen, running = self.size - dealt, place - REACH
                bet = ramp.bet(counting.true(running, unseen)) * self.share_of_each
                running += tags
                sign = (running > 0) - (running < 0)
                reading = Reading(sign, counting.true(running, unseen - cards))
                found[reading] += sums[dealt, place] * (bet, bet, bet**2)
        return {
            reading: Lead(gain, squares**0.5, stake)
            for reading, (stake, gain, squares) in found.items()
        }


def change(leads, index, number):
    """What giving the index this number would gain."""
    other = index.renumbered(number)
    moved = [
        (other.says_yes(reading) - index.says_yes(reading), lead)
        for reading, lead in leads.items()
        if other.says_yes(reading) != index.says_yes(reading)
    ]
    return Lead(
        sum(sign * lead.gain for sign, lead in moved),
        sum(lead.error**2 for _, lead in moved) ** 0.5,
        sum(lead.stake for _, lead in moved),
    )


def verdict(leads, index, errors):
    """An index is right unless another gains more, by over this many standard errors."""

    def is_right(number):
        changes = (change(leads, index.renumbered(number), other) for other in INDEX_NUMBERS)
        return all(lead.gain <= errors * lead.error for lead in changes)

    nearest_first = sorted(INDEX_NUMBERS, key=lambda number: abs(number - index.count))
    best = max(nearest_first, key=lambda number: change(leads, index, number).gain)
    nearest = next(filter(is_right, nearest_first))
    return Verdict(abs(nearest - index.count), change(leads, index, best).gain, best)


def losing_counts(leads, index, errors):
    """The true counts at which the index's own answer loses, by over this many standard errors."""
    return sorted(
        reading.true
        for reading, lead in leads.items()
        if reading.true in INDEX_NUMBERS  # Further out, a reading has too few rounds to judge.
        and (-lead.gain if index.says_yes(reading) else lead.gain) > errors * lead.error
    )


def _hands(rules, topic):
    """Each hand that asks the question, its share of all rounds, and what it does for no."""
    if topic != INSURANCE:
        return [(hand.values, hand.share, no) for hand, no in asking(rules, topic)]
    cards = np.repeat(CARD_VALUES, without(full_shoe(rules.decks), (ACE,))).tolist()
    ways = Counter(combinations(cards, 2))
    return [(hand, times / ways.total() / 13, "decline") for hand, times in ways.items()]


@cache
def _strategy(rules):
    """By hands held, up card and two cards; or, for more cards, by 0, up card, ace and points."""
    plays = np.full((rules.split_hands + 1, TEN + 1, TEN + 1, 32), STAY, np.int8)
    for up_card, first, second in product(CARD_VALUES, repeat=3):
        for hands in range(1, rules.split_hands + 1):
            play = basic_strategy(rules, (first, second), up_card, hands=hands)
            plays[hands, up_card, first, second] = PLAYS.index(play)
        for third in CARD_VALUES:
            if sum(hand := (first, second, third)) < 21:
                play = basic_strategy(rules, hand, up_card)
                plays[0, up_card, int(ACE in hand), sum(hand)] = PLAYS.index(play)
    return plays


@njit
def _either_ace(first, second):
    return (first == ACE) | (second == ACE)


@njit
def _total(points, ace):
    return points + 10 if ace and points <= 11 else points


@njit(_nrt=False)
def _round(cards, at, hand, play, strategy, hits_soft_17):
    """The net of a hand that starts with this play, and the next place. The hole card is first."""
    points, ace, pair_card, up_card = hand
    hole, at = cards[at], at + 1
    if play >= INSURE:
        return (1.0 if hole == TEN else -0.5) * (play == INSURE), at
    if up_card + hole == 11 and _either_ace(up_card, hole):
        return -1.0, at
    if play == SURRENDER:
        return -0.5, at
    hands = waiting = 1
    net, standing = 0.0, 0  # A byte for each hand that stands: twice its total, plus 1 if doubled.
    while waiting:
        if play == SPLIT:
            hands, waiting = hands + 1, waiting + 1
        else:
            doubled = play == DOUBLE
            while play != STAY:
                points, ace, at = points + cards[at], ace or cards[at] == ACE, at + 1
                play = STAY if doubled else strategy[0, up_card, int(ace), points]
            if points > 21:
                net -= 1 + doubled
            else:
                standing = standing << 8 | 2 * _total(points, ace) + doubled
            waiting -= 1
        if waiting:
            card, at = cards[at], at + 1
            points, ace = pair_card + card, _either_ace(pair_card, card)
            play = strategy[hands, up_card, pair_card, card]
    points, ace = up_card + hole, _either_ace(up_card, hole)
    while standing and (_total(points, ace) < 17 or (hits_soft_17 and ace and points == 7)):
        points, ace, at = points + cards[at], ace or cards[at] == ACE, at + 1
    dealer = _total(points, ace) if points <= 21 else 0
    while standing:
        net += (1 + (standing & 1)) * np.sign(((standing & 255) >> 1) - dealer)
        standing >>= 8
    return net, at


@njit(_nrt=False)
def _deal(cards, shoes, hand, answers, strategy, hits_soft_17, state, sums):
    """Adds to `sums`, by the discards and their count: rounds, yes less no, and its square."""
    cut, size = len(sums), len(cards) // 2
    for _ in range(shoes):
        for place in range(size - 1):
            state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
            other = place + (np.int64(state >> np.uint64(32)) * (size - place) >> 32)
            cards[place], cards[other] = cards[other], cards[place]
        at = running = 0
        while at < cut:
            yes, _ = _round(cards, at, hand, answers[0], strategy, hits_soft_17)
            no, _ = _round(cards, at, hand, answers[1], strategy, hits_soft_17)
            sums[at, REACH + running, 0] += 1
            sums[at, REACH + running, 1] += yes - no
            sums[at, REACH + running, 2] += (yes - no) ** 2
            first, up_card, second = cards[at], cards[at + 1], cards[at + 2]
            dealt = (first + second, _either_ace(first, second), first, up_card)
            if dealt[0] == 11 and dealt[1]:
                end = at + 4
            else:
                play = np.int64(strategy[1, up_card, first, second])
                _, end = _round(cards, at + 3, dealt, play, strategy, hits_soft_17)
            for place in range(at, end):
                running += TAGS[cards[place]]
            at = end

"""What an index play gains by the exact odds, in a shoe that is tilted card by card."""

from functools import cache
from statistics import fmean

from tui_blackjack import odds
from tui_blackjack.rules import full_shoe, without
from tui_blackjack.strategy.basic import cell, first_legal, hands_met
from tui_blackjack.strategy.counting import USUAL_COUNT
from tui_blackjack.strategy.counting.indices import INSURANCE, QUESTIONS, topic_of

LOW_CARDS, HIGH_CARDS = (2, 3, 4, 5, 6), (10, 10, 1, 10, 10)
SHARE_OF_HANDS = 0.9
"""The rarest hands are many, and move the average little."""


def lead(rules, index, true_count):
    """How much more yes wins than no at this true count, over the hands that ask the question."""
    hands = sorted(asking(rules, index.topic), key=lambda asked: -asked[0].share)
    wanted, total, weight = (
        (1 if index.topic == INSURANCE else SHARE_OF_HANDS) * sum(hand.share for hand, _ in hands),
        0.0,
        0.0,
    )
    for hand, otherwise in hands:
        if weight < wanted:
            weight += hand.share
            total += hand.share * _hand_lead(rules, index, hand.values, otherwise, true_count)
    return total / weight


def asking(rules, topic):
    """Each hand that asks the question, and what it does if the answer is no."""
    for hand in hands_met(rules, topic.up_card):
        if topic == INSURANCE:
            if len(hand.values) == 2:
                yield hand, "decline"
        elif topic.play in hand.legal:
            plays, before = cell(rules, hand.values, topic.up_card), QUESTIONS.index(topic.play)
            is_asked = first_legal(plays, hand.legal) not in QUESTIONS[:before]
            if is_asked and topic_of(rules, hand.values, topic.up_card, topic.play) == topic:
                left = [play for play in hand.legal if play not in QUESTIONS[: before + 1]]
                yield hand, "hit" if topic.play == "stay" else first_legal(plays, left)


def _hand_lead(rules, index, values, otherwise, true_count):
    """Whole cards cannot be moved evenly from five ranks, so five shoes are averaged."""
    unseen = without(full_shoe(rules.decks), (*values, index.up_card))
    swaps = (true_count * sum(unseen) / 52 - USUAL_COUNT.running(unseen)) / 2

    def after(swaps, first_rank):
        shoe = list(unseen)
        for rank in range(5):
            moved = (swaps + (rank + first_rank) % 5) // 5
            shoe[LOW_CARDS[rank] - 1] -= moved
            shoe[HIGH_CARDS[rank] - 1] += moved
        return _lead_in(rules, index, values, otherwise, tuple(max(cards, 0) for cards in shoe))

    fewer, part = divmod(swaps, 1)
    below, above = (fmean(after(int(fewer) + more, rank) for rank in range(5)) for more in (0, 1))
    return (1 - part) * below + part * above


@cache
def _lead_in(rules, index, values, otherwise, shoe):
    if index.topic == INSURANCE:
        ev = odds.insurance_odds(shoe).ev
    else:
        ev = odds.hand_odds(rules, values, index.up_card, shoe, legal=(index.play, otherwise)).ev
    return ev[index.play] - ev[otherwise]

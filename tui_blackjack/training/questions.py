"""The questions of the strategy drill: a row of the chart against an up card."""

import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from tui_blackjack import odds
from tui_blackjack.cards import FULL_DECK, Card
from tui_blackjack.rules import Play, Rules, legal_plays

TOPICS = {
    "everything": "Everything",
    "hard": "Hard totals",
    "soft": "Soft totals",
    "pairs": "Pairs",
    "long": "Three or more cards",
}


class Question(NamedTuple):
    """The chart's play is part of it, so tables share progress only where they agree."""

    section: str
    row: int
    up_card: int
    long: bool
    """The hand has three cards or more."""
    chart_play: Play

    def is_on(self, topic: str) -> bool:
        return topic in ("everything", "long" if self.long else self.section)


@lru_cache(maxsize=8)
def _hands_by_row(rules: Rules) -> dict[tuple[str, int, bool], list[tuple[int, ...]]]:
    hands: dict[tuple[str, int, bool], list[tuple[int, ...]]] = {}
    for size in (2, 3, 4):
        for values in combinations_with_replacement(range(1, 11), size):
            # With four alike, a single deck would have none left to be the up card.
            row = odds.chart_row(values, rules) if len(set(values)) > 1 or size < 4 else None
            if row and legal_plays(values, rules):
                hands.setdefault((*row, size > 2), []).append(values)
    return hands


def question_for(rules: Rules, hand: Sequence[int], up_card: int) -> Question | None:
    row = odds.chart_row(hand, rules)
    if row is None:
        return None
    two_cards = _hands_by_row(rules)[*row, False][0]
    return Question(*row, up_card, len(hand) > 2, odds.basic_strategy(rules, two_cards, up_card))


def all_questions(rules: Rules) -> list[Question]:
    chart = odds.strategy_chart(rules)
    return [
        Question(section, row, up_card, long, getattr(chart, section)[row][up_card])
        for section, row, long in _hands_by_row(rules)
        for up_card in odds.UP_CARDS
    ]


def deal(question: Question, rules: Rules, rng: random.Random) -> tuple[list[Card], Card]:
    """A hand and an up card that ask the question, all from one deck."""
    values = rng.choice(_hands_by_row(rules)[question.section, question.row, question.long])
    deck, cards = list(FULL_DECK), []
    for value in (*rng.sample(values, len(values)), question.up_card):
        cards.append(rng.choice([card for card in deck if card.value == value]))
        deck.remove(cards[-1])
    return cards[:-1], cards[-1]

"""The questions of the index drill: a hand, and a count just to one side of its index."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from tui_blackjack.rules import Rules
from tui_blackjack.strategy.basic import row_of
from tui_blackjack.strategy.counting import Count, Reading, signed
from tui_blackjack.strategy.counting.index_wording import index_sentence
from tui_blackjack.strategy.counting.indices import INSURANCE, IndexPlay, counted_play, topic_of
from tui_blackjack.strategy.hands_met import HandMet, hands_met
from tui_blackjack.strategy.wording import row_words, up_card_words
from tui_blackjack.training.question import Posed, deal


def index_key(index: IndexPlay, reading: Reading) -> str:
    side = "yes" if index.says_yes(reading) else "no"
    return f"index {index.hand} v {index.up_card}: {index.play} {index.when} {index.count} {side}"


@dataclass(frozen=True)
class IndexQuestion:
    rules: Rules
    known: Sequence[IndexPlay]
    """All the player's index plays, since an earlier question may settle a hand."""
    index: IndexPlay
    reading: Reading
    hands: Sequence[HandMet]

    @property
    def key(self) -> str:
        return index_key(self.index, self.reading)

    def cost(self, wrong: str | None) -> float:
        return self.index.gain

    def pose(self, rng: random.Random) -> Posed:
        rules, index, reading = self.rules, self.index, self.reading
        hand, cards, up_card = deal(self.hands, index.up_card, rules.decks, rng)
        legal = _on_offer(index, hand)
        answer = counted_play(rules, self.known, hand.values, index.up_card, legal, reading)
        held = row_words(row_of(hand.values, rules), rules)
        count = f"True count {signed(reading.true)}"
        if not index.count:
            count = f"Running count {signed(reading.running)}"
        situation = f"{held} against {up_card_words(index.up_card)}"
        return Posed(cards, up_card, legal, answer.play, situation, count)

    def lesson(self, posed: Posed, played: str) -> str:
        return index_sentence(self.rules, self.index, self.known)


def index_questions(rules: Rules, count: Count, known: Sequence[IndexPlay]) -> list[IndexQuestion]:
    def play(index: IndexPlay, hand: HandMet, reading: Reading) -> str:
        legal = _on_offer(index, hand)
        return counted_play(rules, known, hand.values, index.up_card, legal, reading).play

    questions = []
    for index in known:
        yes, no = _either_side(index, rules, count)
        if hands := [
            hand
            for hand in _hands_asked(index, rules)
            if play(index, hand, yes) == index.play != play(index, hand, no)
        ]:
            questions += [IndexQuestion(rules, known, index, side, hands) for side in (yes, no)]
    return questions


def _either_side(index: IndexPlay, rules: Rules, count: Count) -> list[Reading]:
    """At the index, and one count short of it."""
    counts = (index.count, index.count + (-1 if index.when == ">=" else 1))
    if index.count:
        return [Reading(true * rules.decks, true) for true in counts]
    return [Reading(running, count.true(running, rules.shoe_size)) for running in counts]


def _on_offer(index: IndexPlay, hand: HandMet) -> tuple[str, ...]:
    return ("insure", "decline") if index.topic == INSURANCE else hand.legal


def _hands_asked(index: IndexPlay, rules: Rules) -> list[HandMet]:
    hands = hands_met(rules, index.up_card)
    if index.topic == INSURANCE:
        return [hand for hand in hands if len(hand.values) == 2]
    return [h for h in hands if topic_of(rules, h.values, index.up_card, index.play) == index.topic]

"""Ten rules that cover most of basic strategy in a casino, and a quiz on them."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tui_blackjack.rules import ACE, CARD_VALUES, Play, Rules, hand_total
from tui_blackjack.training.hand_questions import ChartQuestion, Posed, chart_questions

_WEAK, _STRONG = range(2, 7), (7, 8, 9, 10, ACE)
_HANDS_A_RULE = 2


class RuleOfThumb(NamedTuple):
    words: str
    play: Play
    against: Collection[int] = CARD_VALUES
    pairs: Collection[int] = ()
    hard: Collection[int] = ()
    soft: Collection[int] = ()

    def covers(self, rules: Rules, hand: Sequence[int], up_card: int) -> bool:
        points, is_soft = hand_total(hand, rules)
        is_pair = len(hand) == 2 and hand[0] == hand[1] and hand[0] in self.pairs
        return up_card in self.against and (
            is_pair or points in (self.soft if is_soft else self.hard)
        )


TEN_RULES = (
    RuleOfThumb("Always split aces and 8s.", "split", pairs=(ACE, 8)),
    RuleOfThumb(
        "Split 2s, 3s, 6s, 7s and 9s against a 2 to 6.", "split", _WEAK, pairs=(2, 3, 6, 7, 9)
    ),
    RuleOfThumb("Always double a total of 11.", "double", hard=(11,)),
    RuleOfThumb("Double a total of 10 against a 2 to 9.", "double", range(2, 10), hard=(10,)),
    RuleOfThumb("Double a total of 9 against a 3 to 6.", "double", range(3, 7), hard=(9,)),
    RuleOfThumb("Double soft 13 to 18 against a 5 or 6.", "double", (5, 6), soft=range(13, 19)),
    RuleOfThumb("Hit 11 or less, and soft 17 or less.", "hit", hard=range(12), soft=range(12, 18)),
    RuleOfThumb("Stay on 17 or more.", "stay", hard=range(17, 22), soft=range(18, 22)),
    RuleOfThumb("Stay on 12 to 16 against a 2 to 6.", "stay", _WEAK, hard=range(12, 17)),
    RuleOfThumb("Hit 12 to 16 against a 7 to ace.", "hit", _STRONG, hard=range(12, 17)),
)
"""The first that fits is the one to follow."""
QUIZ_HANDS = _HANDS_A_RULE * len(TEN_RULES)


def rule_for(
    rules: Rules, hand: Sequence[int], up_card: int, legal: Collection[str]
) -> RuleOfThumb:
    return next(r for r in TEN_RULES if r.play in legal and r.covers(rules, hand, up_card))


def by_ten_rules(rules: Rules, hand: Sequence[int], up_card: int, legal: Collection[str]) -> Play:
    """A split ace may have no play but to stay."""
    return rule_for(rules, hand, up_card, legal).play if "hit" in legal else "stay"


@dataclass(frozen=True)
class RuleQuestion:
    """A question of the strategy drill, which a rule explains."""

    cell: ChartQuestion
    rule: RuleOfThumb

    @property
    def key(self) -> str:
        return self.cell.key

    def cost(self, wrong: str | None) -> float:
        return self.cell.cost(wrong)

    def pose(self, rng: random.Random) -> Posed:
        return self.cell.pose(rng)

    def lesson(self, posed: Posed, played: str) -> str:
        return f"Rule {TEN_RULES.index(self.rule) + 1}: {self.rule.words}"


def quiz(rules: Rules, rng: random.Random) -> list[RuleQuestion]:
    """Two hands for each rule, shuffled, and only where the chart agrees with it."""
    fitting: dict[RuleOfThumb, list[ChartQuestion]] = {rule: [] for rule in TEN_RULES}
    for cell in chart_questions(rules):
        values, legal, _ = cell.hands[0]
        rule = rule_for(rules, values, cell.up_card, legal)
        if rule.play == cell.right and not cell.long:
            fitting[rule].append(cell)
    questions = [
        RuleQuestion(cell, rule)
        for rule, cells in fitting.items()
        for cell in rng.sample(cells, _HANDS_A_RULE)
    ]
    return rng.sample(questions, len(questions))

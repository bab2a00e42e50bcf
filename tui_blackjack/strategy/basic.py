"""Basic strategy: one table that a person can learn, worked out for a table's rules.

A row is a total or a pair, never the cards that make it. A cell ranks the plays, and basic
strategy is the first of them that is legal.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tui_blackjack.base.cache import remembered
from tui_blackjack.odds import dealt_hands, essential_rules
from tui_blackjack.odds.results import best_of
from tui_blackjack.rules import ACE, Play, Rules, full_shoe, hand_total, legal_plays, without

Section = Literal["hard", "soft", "pairs"]
Cell = tuple[Play, ...]
"""Plays, best first, down to the first of hit and stay."""

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, ACE)
"""In the order that charts print them."""
_CARDS_SHORT = (2, 1)
"""A hand this near to a Charlie is played otherwise."""


class Row(NamedTuple):
    section: Section
    number: int
    """The total, or a pair's card."""
    short: int = 0
    """How many cards short of a Charlie, in the rows for such hands."""


def row_of(hand: Sequence[int], rules: Rules) -> Row:
    if len(hand) == 2 and hand[0] == hand[1]:
        return Row("pairs", hand[0])
    points, soft = hand_total(hand, rules)
    short = rules.charlie - len(hand)
    return Row("soft" if soft else "hard", points, short if short in _CARDS_SHORT else 0)


def rows(rules: Rules) -> list[Row]:
    """The rows of a chart, in printed order. A hard 20 has none: it always stays."""
    soft_aces = rules.aces == "soft"

    def totals(least_hard: int, least_soft: int, short: int) -> list[Row]:
        hard = [Row("hard", points, short) for points in range(least_hard, 20)]
        soft = [Row("soft", points, short) for points in range(least_soft, 21)]
        return hard + soft if soft_aces else hard

    found = totals(5 if soft_aces else 3, 13, 0) + [Row("pairs", card) for card in UP_CARDS]
    for short in _CARDS_SHORT if rules.charlie else ():
        size = rules.charlie - short
        found += totals(2 * size if soft_aces else size, 10 + size, short)
    return found


@lru_cache(maxsize=320)
def column(rules: Rules, up_card: int) -> Mapping[Row, Cell]:
    """A cell for every hand that takes a turn against this up card."""
    question = ("basic", essential_rules(rules), up_card)
    found = remembered(question, lambda: list(_column(rules, up_card).items()))
    return {Row(*row): tuple(plays) for row, plays in found}


def _column(rules: Rules, up_card: int) -> Mapping[Row, Cell]:
    sizes = [2, *(rules.charlie - short for short in _CARDS_SHORT if rules.charlie)]
    values: dict[Row, dict[Play, float]] = defaultdict(lambda: defaultdict(float))
    for size in sizes:
        for hand in dealt_hands(rules, up_card, size):
            if hand_total(hand.cards, rules).points < 21:
                for play, value in hand.ev.items():
                    values[row_of(hand.cards, rules)][play] += hand.chance * value
    # One deck cannot deal four 2s against a 2. Only such low totals go without a value.
    cells: dict[Row, Cell] = dict.fromkeys(rows(rules), ("hit",))
    cells[Row("hard", 20)] = ("stay",)
    return cells | {row: _ranked(plays) for row, plays in values.items()}


def cell(rules: Rules, hand: Sequence[int], up_card: int) -> Cell:
    return column(rules, up_card).get(row_of(hand, rules), ("stay",))


def first_legal(plays: Cell, legal: Collection[str]) -> Play:
    return next((play for play in plays if play in legal), "stay")


def basic_strategy(
    rules: Rules,
    hand: Sequence[int],
    up_card: int,
    legal: Collection[str] | None = None,
    *,
    hands: int = 1,
) -> Play:
    """Without `legal`, the seat holds `hands` hands and can cover any second bet."""
    if legal is None:
        legal = legal_plays(hand, rules, hands=hands, up_card=up_card)
    return first_legal(cell(rules, hand, up_card), legal)


def _ranked(values: Mapping[Play, float]) -> Cell:
    best = best_of(values)
    if best in ("hit", "stay"):
        return (best,)
    return (best, *_ranked({play: value for play, value in values.items() if play != best}))


_TOO_RARE = 5e-6


class HandMet(NamedTuple):
    values: tuple[int, ...]
    legal: tuple[Play, ...]
    share: float
    """Of all rounds, counting those that the dealer's peek ends."""


@lru_cache(maxsize=40)
def hands_met(rules: Rules, up_card: int) -> list[HandMet]:
    full = full_shoe(rules.decks)
    shoe = without(full, (up_card,))
    met = []
    drawing: dict[tuple[int, ...], float] = {(): full[up_card - 1] / sum(full)}
    while drawing:
        reached: dict[tuple[int, ...], float] = defaultdict(float)
        for values, share in drawing.items():
            left = without(shoe, values)
            for card, count in enumerate(left[: 21 - sum(values)], start=1):
                reached[tuple(sorted((*values, card)))] += share * count / sum(left)
        drawing = {}
        for values, share in reached.items():
            if len(values) == 1:
                drawing[values] = share
            elif share > _TOO_RARE and (legal := legal_plays(values, rules, up_card=up_card)):
                met.append(HandMet(values, legal, share))
                if basic_strategy(rules, values, up_card, legal) == "hit":
                    drawing[values] = share
    return met

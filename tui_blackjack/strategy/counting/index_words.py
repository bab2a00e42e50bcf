"""How index plays are listed, on screen and on paper."""

from collections.abc import Sequence

from tui_blackjack.base.text import listed, plural
from tui_blackjack.rules import ACE, TEN, Rules, legal_plays
from tui_blackjack.strategy.counting import Reading
from tui_blackjack.strategy.counting.indices import (
    INDEX_NUMBERS,
    INSURANCE,
    IndexPlay,
    counted_play,
)
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.strategy.words import card_label, pair_words, up_card_words

AT_OTHER_COUNTS = "At any other count, do not. An index of 0 goes by the running count."
GAIN_UNIT = "Gain is in minimum bets in 100 rounds, betting 1 to 12."
NO_INDEX_PLAYS = "No index plays: this table shuffles after every round."
_MILESTONES = (6, 12, 18)


def hand_and_up_card(index: IndexPlay) -> str:
    """16 v 10, A,8 v 6 or 10,10 v 5."""
    if index.topic == INSURANCE:
        return "Insurance"
    label = card_label(index.row)
    hands = {"hard": label, "soft": f"A,{card_label(index.row - 11)}", "pairs": f"{label},{label}"}
    return f"{hands[index.section]} v {card_label(index.up_card)}"


def situation_words(index: IndexPlay) -> str:
    """'hard 16 against a 10', to be spoken."""
    if index.topic == INSURANCE:
        return "insurance"
    held = pair_words(index.row) if index.section == "pairs" else f"{index.section} {index.row}"
    return f"{held} against {up_card_words(index.up_card)}"


def condition(rules: Rules, index: IndexPlay, known: Sequence[IndexPlay] = ()) -> str:
    """'if you cannot surrender', where two cards would be asked that first and say yes."""
    first, always = comes_first(rules, index, known)
    return f"{'if you cannot' if always else 'unless you'} {first}" if first else ""


def comes_first(
    rules: Rules, index: IndexPlay, known: Sequence[IndexPlay]
) -> tuple[str | None, bool]:
    """The play that takes two cards away from this index, and whether at all of its counts."""
    if index.topic == INSURANCE:
        return None, False
    low = max(2, index.row - TEN)
    hands = {"hard": (index.row - low, low), "soft": (ACE, index.row - 11)}
    hand = hands.get(index.section, (index.row, index.row))
    legal = legal_plays(hand, rules, up_card=index.up_card)
    if index.play not in legal:
        return None, False
    plays = {
        counted_play(rules, (index, *known), hand, index.up_card, legal, reading).play
        for count in INDEX_NUMBERS
        if index.says_yes(reading := Reading(count, count))
    }
    first = next((play for play in ("surrender", "double") if play in plays - {index.play}), None)
    return first, index.play not in plays


def index_sentence(rules: Rules, index: IndexPlay, known: Sequence[IndexPlay] = ()) -> str:
    """'Stay at a running count of 0 or more, if you cannot surrender.'"""
    kind, when = "true" if index.count else "running", condition(rules, index, known)
    play = f"{index.play.title()} at a {kind} count of {index.counts_in_words}"
    return f"{play}, {when}." if when else f"{play}."


def gain_figure(index: IndexPlay) -> str:
    return f"{100 * index.gain:.3f}"


def share_of_gain(indices: Sequence[IndexPlay], first: int) -> float:
    return sum(index.gain for index in indices[:first]) / sum(index.gain for index in indices)


def shares_of_gain(indices: Sequence[IndexPlay]) -> str:
    """`indices` is every one that the table has."""
    if not indices:
        return NO_INDEX_PLAYS
    if len(indices) <= _MILESTONES[-1]:
        return f"This table has only {plural(len(indices), 'index play')}."
    shares = [f"{first} give {share_of_gain(indices, first):.0%}" for first in _MILESTONES]
    return f"The first {listed(shares, 'and')} of what all {len(indices)} gain."


def what_they_give(plan: Plan, ranked: Sequence[IndexPlay]) -> str:
    if not (ranked and plan.indices.illustrious):
        return shares_of_gain(ranked)
    chosen = plan.index_plays()
    share = sum(index.gain for index in chosen) / sum(index.gain for index in ranked)
    return f"These {len(chosen)} give {share:.0%} of what all {len(ranked)} gain."

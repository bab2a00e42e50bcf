"""A table's index plays, the most valuable first. They are worked out once, and kept on disk."""

from collections.abc import Iterable
from dataclasses import astuple
from functools import lru_cache

from tui_blackjack.base.cache import remembered
from tui_blackjack.odds import essential_rules
from tui_blackjack.rules import Rules
from tui_blackjack.strategy.basic import UP_CARDS
from tui_blackjack.strategy.counting import USUAL_COUNT, Count
from tui_blackjack.strategy.counting.indices import IndexPlay


@lru_cache(maxsize=16)
def best_indices(rules: Rules, count: Count = USUAL_COUNT) -> tuple[IndexPlay, ...]:
    """Every index play worth a millionth of a bet a round."""
    return _ranked(index for up in UP_CARDS for index in indices_against(rules, count, up))


@lru_cache(maxsize=160)
def indices_against(rules: Rules, count: Count, up_card: int) -> tuple[IndexPlay, ...]:
    if not rules.penetration:
        return ()  # A continuous shuffler leaves nothing to count.

    def work() -> object:
        from tui_blackjack.strategy.counting.index_gains import gainful_indices

        return [astuple(index) for index in gainful_indices(rules, count, up_card)]

    question = (
        "indices",
        essential_rules(rules),
        rules.insurance,
        rules.penetration,
        count,
        up_card,
    )
    return _ranked(
        IndexPlay(section, row, up, play, when, number, gain, tuple(gains))
        for section, row, up, play, when, number, gain, gains in remembered(question, work)
    )


def _ranked(indices: Iterable[IndexPlay]) -> tuple[IndexPlay, ...]:
    return tuple(sorted(indices, key=lambda index: -index.gain))

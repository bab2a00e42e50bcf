"""The chart and the index plays as sentences, for a screen reader."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from tui_blackjack.base.text import listed
from tui_blackjack.strategy.basic import Cell
from tui_blackjack.strategy.chart import Chart
from tui_blackjack.strategy.counting import index_wording
from tui_blackjack.strategy.counting.indices import IndexPlay
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.strategy.wording import cell_words, row_words, up_card_words
from tui_blackjack.tables import Table
from tui_blackjack.tables.describe import rules_in_force, title


def chart_sentences(table: Table, chart: Chart) -> Iterator[str]:
    yield f"Basic strategy for {title(table)}. The rules: {', '.join(rules_in_force(table.rules))}."
    for row, cells in chart.cells.items():
        yield f"{row_words(row, table.rules).capitalize()}: {_plays(cells)}."


def _plays(cells: Mapping[int, Cell]) -> str:
    """'stay against a 2 to a 6; hit against a 7 to an ace'."""
    runs: dict[str, list[str]] = {}
    for play, alike in groupby(cells, lambda up_card: cell_words(cells[up_card])):
        cards = list(map(up_card_words, alike))
        runs.setdefault(play, []).extend([f"{cards[0]} to {cards[-1]}"] if cards[2:] else cards)
    if len(runs) == 1:
        return f"always {next(iter(runs))}"
    return "; ".join(
        f"{play}{',' if ',' in play else ''} against {listed(cards)}"
        for play, cards in runs.items()
    )


def index_sentences(plan: Plan, ranked: Sequence[IndexPlay]) -> Iterator[str]:
    """`ranked` is every one that the table has."""
    shown = plan.index_plays()
    for rank, index in enumerate(shown, start=1):
        sentence = index_wording.index_sentence(plan.table.rules, index, shown)
        hand, gain = index_wording.situation_words(index), index_wording.gain_figure(index)
        yield f"Index play {rank}, {hand}. {sentence} It gains {gain}."
    if shown:
        yield index_wording.AT_OTHER_COUNTS
        yield f"True count: {plan.counting.method}"
        yield index_wording.GAIN_UNIT
    yield index_wording.what_they_give(plan, ranked)

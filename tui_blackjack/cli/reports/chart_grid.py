"""The chart and the index plays, laid out by Rich for people to read."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from tui_blackjack.cli.reports.odds import report_console
from tui_blackjack.rules import Play
from tui_blackjack.strategy.basic import UP_CARDS, Cell
from tui_blackjack.strategy.chart import Chart, legend
from tui_blackjack.strategy.counting import index_words
from tui_blackjack.strategy.counting.indices import IndexPlay
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.strategy.words import block_title, card_label, cell_letters, row_label
from tui_blackjack.tables import Table

_STYLES: dict[Play, str] = {
    "hit": "black on bright_white",
    "stay": "black on bright_yellow",
    "double": "black on bright_green",
    "split": "black on bright_cyan",
    "surrender": "black on bright_red",
}


def show_chart(table: Table, chart: Chart) -> Console:
    console = report_console(table)
    console.print("Your hand is on the left, and the dealer's up card on top.")
    grid = Grid(box=None, padding=0, pad_edge=False, show_header=False)
    for (section, short), rows in chart.blocks().items():
        grid.add_row()
        up_cards = (f"{card_label(card):>2} " for card in UP_CARDS)
        grid.add_row(f"{block_title(section, short, table.rules):7}", *up_cards, style="bold")
        for row, cells in rows.items():
            grid.add_row(f"{row_label(row):>5}", *map(_cell, cells.values()))
    console.print(grid)
    console.print()
    for cell, meaning in legend(chart):
        console.print(_cell(cell), meaning)
    return console


def show_indices(console: Console, plan: Plan, ranked: Sequence[IndexPlay]) -> None:
    """`ranked` is every one that the table has."""
    console.print()
    if shown := plan.index_plays():
        conditions = [index_words.condition(plan.table.rules, index, shown) for index in shown]
        grid = Grid(box=None, pad_edge=False)
        grid.add_column(justify="right")
        for heading in ("Index play", "Do", "True count"):
            grid.add_column(heading)
        grid.add_column("Gain", justify="right")
        if any(conditions):
            grid.add_column("When")
        for rank, (index, when) in enumerate(zip(shown, conditions, strict=True), start=1):
            hand, gain = index_words.hand_and_up_card(index), index_words.gain_figure(index)
            grid.add_row(
                str(rank), hand, index.play, index.counts_in_words, gain, *filter(None, [when])
            )
        console.print(grid)
        console.print()
        console.print(index_words.AT_OTHER_COUNTS)
        console.print(f"True count: {plan.counting.method}")
        console.print(index_words.GAIN_UNIT)
    console.print(index_words.what_they_give(plan, ranked))


def _cell(cell: Cell) -> Text:
    return Text.assemble((f" {cell_letters(cell):2}", _STYLES[cell[0]]))

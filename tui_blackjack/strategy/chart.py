"""Basic strategy laid out as a whole chart."""

from collections.abc import Callable
from typing import NamedTuple

from tui_blackjack.rules import PLAYS, Rules
from tui_blackjack.strategy.basic import UP_CARDS, Cell, Row, Section, column, rows
from tui_blackjack.strategy.words import card_label, cell_letters, cell_words

Cells = dict[Row, dict[int, Cell]]
"""By row and then up card, in printed order."""


class Chart(NamedTuple):
    rules: Rules
    cells: Cells

    def blocks(self) -> dict[tuple[Section, int], Cells]:
        """The rows under each heading: a section, and the cards short of a Charlie or 0."""
        blocks: dict[tuple[Section, int], Cells] = {}
        for row, cells in self.cells.items():
            blocks.setdefault((row.section, row.short), {})[row] = cells
        return blocks

    def as_json(self) -> dict[str, object]:
        found = self._json(0, ("hard", "soft", "pairs"))
        if shorts := dict.fromkeys(row.short for row in self.cells if row.short):
            found["charlie"] = {
                str(self.rules.charlie - short): self._json(short, ("hard", "soft"))
                for short in shorts
            }
        return found

    def _json(self, short: int, sections: tuple[Section, ...]) -> dict[str, object]:
        blocks = self.blocks()

        def laid_out(shown: Callable[[Cell], object]) -> dict[str, object]:
            return {
                section: {
                    card_label(row.number): {card_label(up): shown(cells[up]) for up in cells}
                    for row, cells in blocks.get((section, short), {}).items()
                }
                for section in sections
            }

        return laid_out(lambda cell: cell[0]) | {"order": laid_out(list)}


def strategy_chart(rules: Rules) -> Chart:
    return Chart(
        rules, {row: {up: column(rules, up)[row] for up in UP_CARDS} for row in rows(rules)}
    )


def legend(chart: Chart) -> list[tuple[Cell, str]]:
    """One cell for each set of letters that this chart uses, with its meaning."""
    used = {cell_letters(cell): cell for cells in chart.cells.values() for cell in cells.values()}
    ordered = sorted(used.values(), key=lambda cell: [PLAYS.index(play) for play in cell])
    return [(cell, cell_words(cell)) for cell in ordered]

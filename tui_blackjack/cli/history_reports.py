"""`tui-blackjack history`: the standings, or every hand as CSV or JSON."""

import csv
import io
import json
import shutil
import sys

from tui_blackjack.game.history import History
from tui_blackjack.game.standings import bands
from tui_blackjack.store import board
from tui_blackjack.store.database import Database

# A spreadsheet runs a cell that starts with one of these as a formula.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def print_standings(db: Database) -> None:
    from rich.cells import cell_len, set_cell_size

    history = History(db, all_time=True)
    standings = history.standings()
    if not standings:
        print("No games have been played yet.")
        return
    names = ["", "Player", *(standing.name for standing in standings)]
    name_width = max(map(cell_len, names))
    print("All-time standings")
    for band in bands(standings, shutil.get_terminal_size().columns - name_width, widest_gap=2):
        lines = [set_cell_size(name, name_width) for name in names]
        for column, width in band.items():
            cells = [*column.heading_lines, *map(column.cell, standings)]
            lines = [line + cell.rjust(width) for line, cell in zip(lines, cells, strict=True)]
        lines.insert(2, "-" * cell_len(lines[1]))
        print("", *filter(None, map(str.rstrip, lines)), sep="\n")
    if note := history.in_play_note():
        print("", note, sep="\n")


def print_csv(db: Database) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")
    writer = csv.writer(sys.stdout)
    writer.writerow(board.EXPORT_COLUMNS)
    writer.writerows(map(_cell, hand.values()) for hand in board.every_hand(db))


def print_json(db: Database) -> None:
    print("[", end="")
    for number, hand in enumerate(board.every_hand(db)):
        print("," if number else "", json.dumps(hand), sep="\n", end="")
    print("\n]")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value

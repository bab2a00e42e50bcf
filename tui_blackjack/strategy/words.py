"""How hands, up cards and the cells of a chart are said."""

from tui_blackjack.rules import ACE, Play, Rules, Total
from tui_blackjack.strategy.basic import Cell, Row, Section

PLAY_LETTERS: dict[Play, str] = {
    "hit": "H",
    "stay": "S",
    "double": "D",
    "split": "P",
    "surrender": "R",
}


def card_label(value: int) -> str:
    return "A" if value == ACE else str(value)


def up_card_words(value: int) -> str:
    return {ACE: "an ace", 8: "an 8"}.get(value, f"a {value}")


def total_words(total: Total) -> str:
    return f"soft {total.points}" if total.soft and total.points < 21 else str(total.points)


def pair_words(value: int) -> str:
    return "a pair of aces" if value == ACE else f"a pair of {value}s"


def cell_letters(cell: Cell) -> str:
    """H, S, P; or Dh, Ds, Rh, Rs, Rp, where the small letter is the second choice."""
    first, *second = _choices(cell)
    return PLAY_LETTERS[first] + "".join(PLAY_LETTERS[play].lower() for play in second)


def cell_words(cell: Cell) -> str:
    return ", or else ".join(_choices(cell))


def row_label(row: Row) -> str:
    """16, A,7 or 8,8. A soft hand of more cards than two goes by its total."""
    if row.section == "pairs":
        return f"{card_label(row.number)},{card_label(row.number)}"
    return f"A,{row.number - 11}" if row.section == "soft" and not row.short else str(row.number)


def row_words(row: Row, rules: Rules) -> str:
    if row.section == "pairs":
        return pair_words(row.number)
    total = f"{row.section} {row.number}"
    return f"{total} in {rules.charlie - row.short} cards" if row.short else total


def block_title(section: Section, short: int, rules: Rules) -> str:
    return f"{section.title()}, {rules.charlie - short} cards" if short else section.title()


def _choices(cell: Cell) -> Cell:
    """Charts give no second choice for a split: a pair that cannot split is played as a total."""
    return cell[:1] if cell[0] == "split" else cell[:2]

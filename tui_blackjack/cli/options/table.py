"""The options that choose a table."""

import argparse

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import quoted
from tui_blackjack.tables import BUILT_IN, Table, typed_table
from tui_blackjack.tables.fields import FIELDS, rule_key


def add_table_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("table").add_argument
    add(
        "--table",
        metavar="NAME|FILE",
        help=f"{', '.join(BUILT_IN)}, your own, or a .toml file; "
        "with any changes, as in strip,min_bet=25",
    )
    add("--decks", metavar="N", help="how many decks")
    add(
        "--rule",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help=f"change a rule; may be repeated. Keys: {', '.join(FIELDS)}",
    )


def chosen_table(chosen: argparse.Namespace, *, any_decks: bool = False) -> Table:
    changes = {}
    for rule in chosen.rule:
        key, equals, value = rule.partition("=")
        if not equals:
            raise UserError(f"--rule takes KEY=VALUE, as in push=house, not {quoted(rule)}.")
        changes[rule_key(key)] = value
    if chosen.decks is not None:
        changes["decks"] = chosen.decks
    typed = typed_table("classic" if chosen.table is None else chosen.table)
    return typed.table(changes, any_decks=any_decks)


def studied_table(chosen: argparse.Namespace) -> Table:
    """The table for a command that works out figures, and deals no game."""
    return with_a_dealer(chosen_table(chosen, any_decks=True))


def with_a_dealer(table: Table) -> Table:
    if table.showdown:
        raise UserError(
            "Showdown has no dealer and no chips, so it has no odds, chart, drills or house edge. "
            "Choose another table."
        )
    return table


def names_a_table(chosen: argparse.Namespace) -> bool:
    return bool(chosen.rule) or chosen.table is not None or chosen.decks is not None

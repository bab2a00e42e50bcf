"""The `compare` command."""

from argparse import ArgumentParser, Namespace

from tui_blackjack.base.errors import UserError
from tui_blackjack.cli.options import Subcommand, add_json_option, add_plain_option, wants_sentences
from tui_blackjack.cli.options.run import (
    PLAYER_OPTIONS,
    add_player_options,
    add_run_options,
    chosen_plan,
    chosen_run,
)
from tui_blackjack.cli.options.table import with_a_dealer
from tui_blackjack.tables import load_table

_FEWEST, _MOST = 2, 6


def compare(chosen: Namespace) -> None:
    from tui_blackjack.cli.reports.compare import print_comparison

    if not _FEWEST <= len(chosen.tables) <= _MOST:
        raise UserError(
            f"compare takes {_FEWEST} to {_MOST} tables, not {len(chosen.tables):,}, "
            "as in: tui-blackjack compare strip downtown"
        )
    tables = [with_a_dealer(load_table(name)) for name in chosen.tables]
    runs = [chosen_run(chosen, chosen_plan(chosen, table)) for table in tables]
    counter = any(vars(chosen).get(option) is not None for option in PLAYER_OPTIONS)
    print_comparison(runs, counter=counter, as_json=chosen.json, sentences=wants_sentences(chosen))


def _add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "tables",
        metavar="TABLE",
        nargs="*",
        help=f"{_FEWEST} to {_MOST} names or .toml files; put the one that you know first",
    )
    add_player_options(parser, hours=False)
    add_json_option(parser)
    add_plain_option(parser)
    add_run_options(parser)


SUBCOMMANDS = (
    Subcommand("compare", "which table to sit at, and how to play it", _add_options, compare),
)

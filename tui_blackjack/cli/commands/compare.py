"""The `compare` command."""

from argparse import ArgumentParser, Namespace

from tui_blackjack.base.errors import UserError
from tui_blackjack.cli.options import Subcommand, add_json_option
from tui_blackjack.cli.options.run import add_run_options, chosen_run
from tui_blackjack.cli.options.table import with_a_dealer
from tui_blackjack.strategy.counting.plan import NO_INDICES, Plan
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
    runs = [chosen_run(chosen, Plan(table, indices=NO_INDICES)) for table in tables]
    print_comparison(tables, runs, as_json=chosen.json)


def _add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "tables",
        metavar="TABLE",
        nargs="*",
        help=f"{_FEWEST} to {_MOST} names or .toml files; put the one that you know first",
    )
    add_json_option(parser)
    add_run_options(parser)


SUBCOMMANDS = (
    Subcommand("compare", "which table to sit at, and how to play it", _add_options, compare),
)

"""The `chart` command."""

from argparse import ArgumentParser, Namespace

from tui_blackjack.base.errors import UserError
from tui_blackjack.cli.options import Subcommand, add_save_option
from tui_blackjack.cli.options.count import add_count_options, add_indices_option, add_ramp_option
from tui_blackjack.cli.options.table import add_table_options


def chart(chosen: Namespace) -> None:
    if chosen.html:
        from tui_blackjack.cli.reports.chart import print_card

        print_card(chosen)
    elif any(given is not None for given in (chosen.ramp, chosen.player, chosen.db)):
        raise UserError("--ramp, --player and --db are for the printed card: add --html.")
    else:
        from tui_blackjack.cli.reports.chart import print_chart

        print_chart(chosen)


def _add_options(parser: ArgumentParser) -> None:
    add_table_options(parser)
    add_indices_option(parser, "add the N index plays that gain a counter most")
    add_count_options(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print JSON")
    add("--html", action="store_true", help="print a one-page card, as in: --html > card.html")
    add_ramp_option(parser)
    parser.add_argument(
        "--player", metavar="NAME", help="whose saved plan is on the card (default: the last)"
    )
    add_save_option(parser)


SUBCOMMANDS = (
    Subcommand("chart", "basic strategy and index plays for a table", _add_options, chart),
)

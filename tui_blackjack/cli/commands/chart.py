"""The `chart` command."""

from argparse import ArgumentParser, Namespace

from tui_blackjack.base.errors import UserError
from tui_blackjack.cli.options import (
    Subcommand,
    add_output_option,
    add_plain_option,
    add_save_option,
    redirected,
    wants_sentences,
)
from tui_blackjack.cli.options.count import (
    add_count_options,
    add_indices_option,
    add_ramp_option,
    add_sit_out_option,
    add_two_spots_option,
)
from tui_blackjack.cli.options.table import add_table_options

_FOR_THE_CARD = ("ramp", "sit_out", "two_spots", "player", "db")


def chart(chosen: Namespace) -> None:
    as_sentences = wants_sentences(chosen)
    for option in () if chosen.html else _FOR_THE_CARD:
        if vars(chosen)[option] is not None:
            raise UserError(f"--{option.replace('_', '-')} is for the printed card: add --html.")
    from tui_blackjack.cli.reports.chart import print_card, print_chart

    with redirected(chosen):
        if chosen.html:
            print_card(chosen)
        else:
            print_chart(chosen, as_sentences=as_sentences)


def _add_options(parser: ArgumentParser) -> None:
    add_table_options(parser)
    add_indices_option(parser, "add the N index plays that gain a counter most")
    add_count_options(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print JSON")
    add("--html", action="store_true", help="a card to print, as in: --html --output card.html")
    add_plain_option(parser)
    add_output_option(parser)
    add_ramp_option(parser)
    add_sit_out_option(parser)
    add_two_spots_option(parser)
    parser.add_argument(
        "--player", metavar="NAME", help="whose saved plan is on the card (default: the last)"
    )
    add_save_option(parser)


SUBCOMMANDS = (
    Subcommand("chart", "basic strategy and index plays for a table", _add_options, chart),
)

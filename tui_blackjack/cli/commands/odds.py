"""The `chart`, `odds` and `edge` commands. Rich is imported only when the output is for people."""

import json
from argparse import ArgumentParser, Namespace

from tui_blackjack.base.errors import UserError
from tui_blackjack.cli.options import (
    Subcommand,
    add_json_option,
    add_output_option,
    add_plain_option,
    add_save_option,
    redirected,
    wants_sentences,
)
from tui_blackjack.cli.options.plan import (
    add_count_options,
    add_indices_option,
    add_ramp_option,
    add_sit_out_option,
    add_two_spots_option,
)
from tui_blackjack.cli.options.table import add_table_options, studied_table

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


def _add_chart_options(parser: ArgumentParser) -> None:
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


def odds(chosen: Namespace) -> None:
    from tui_blackjack.cli.reports.position import read_position
    from tui_blackjack.odds import hand_odds

    table = studied_table(chosen)
    position = read_position(table.rules, chosen.hand, chosen.dealer, chosen.seen)
    in_sentences, found = wants_sentences(chosen), hand_odds(table.rules, *position)
    if chosen.json:
        print(json.dumps(found.as_json()))
    else:
        from tui_blackjack.cli.reports.odds import say_odds, show_odds

        (say_odds if in_sentences else show_odds)(table, position, found)


def edge(chosen: Namespace) -> None:
    from tui_blackjack.odds import house_edge

    table = studied_table(chosen)
    in_sentences, found = wants_sentences(chosen), house_edge(table.rules)
    if chosen.json:
        print(json.dumps({"house_edge": found}))
    else:
        from tui_blackjack.cli.reports.odds import say_edge, show_edge

        (say_edge if in_sentences else show_edge)(table, found)


def _add_options(parser: ArgumentParser) -> None:
    add_table_options(parser)
    add_json_option(parser)
    add_plain_option(parser)


def _add_odds_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("hand", metavar="HAND", help='your cards, as in "10 6"; suits are not needed')
    add("--dealer", metavar="CARD", required=True, help="the dealer's up card")
    add("--seen", metavar="CARDS", default="", help="other cards shown since the shuffle")
    _add_options(parser)


SUBCOMMANDS = (
    Subcommand("odds", "the exact value of each play for one hand", _add_odds_options, odds),
    Subcommand("edge", "the house edge of a table", _add_options, edge),
    Subcommand("chart", "basic strategy and index plays for a table", _add_chart_options, chart),
)

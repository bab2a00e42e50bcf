"""The `plan` command."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from tui_blackjack.cli.options import Subcommand, add_json_option, number
from tui_blackjack.cli.options.count import (
    add_count_options,
    add_indices_option,
    add_ramp_option,
    chosen_count,
    chosen_ramp,
)
from tui_blackjack.cli.options.run import add_run_options, chosen_run
from tui_blackjack.cli.options.table import add_table_options, studied_table
from tui_blackjack.sim import game
from tui_blackjack.strategy.counting.plan import (
    FEWEST_HOURS,
    MOST_BANKROLL,
    MOST_HOURS,
    MOST_PACE,
    MOST_PLANNED_SEATS,
    NO_INDICES,
    USUAL_HOURS,
    USUAL_PACE,
    Plan,
    Trip,
)
from tui_blackjack.strategy.counting.ramp import flat_ramp


def plan(chosen: Namespace) -> None:
    from tui_blackjack.cli.reports.plan import print_plan

    table = studied_table(chosen)
    rules = table.rules
    ramp = replace(chosen_ramp(chosen, rules) or flat_ramp(rules), sit_out=chosen.sit_out)
    trip = Trip(chosen.bankroll or rules.bank, chosen.hours, chosen.pace)
    indices, count = chosen.indices or NO_INDICES, chosen_count(chosen)
    played = Plan(table, ramp, indices, count, seats=chosen.seats, own_trip=trip)
    print_plan(chosen_run(chosen, played), as_json=chosen.json)


def _add_options(parser: ArgumentParser) -> None:
    add_ramp_option(parser)
    add = parser.add_argument
    add(
        "--sit-out",
        metavar="COUNT",
        type=number(game.SIT_OUT_COUNTS[0], game.SIT_OUT_COUNTS[-1]),
        help="bet nothing at this true count or below",
    )
    add_indices_option(parser, "add this many of the best index plays (default: none)")
    add(
        "--seats",
        metavar="N",
        type=number(1, MOST_PLANNED_SEATS),
        default=1,
        help=f"how many play, up to {MOST_PLANNED_SEATS}; you have the last seat (default: 1)",
    )
    add_json_option(parser)
    add_table_options(parser)
    add_count_options(parser)
    add = parser.add_argument_group("trip").add_argument
    add(
        "--bankroll",
        metavar="N",
        type=number(1, MOST_BANKROLL),
        help="the chips you can afford to lose (default: the table's bank)",
    )
    add(
        "--hours",
        metavar="N",
        type=number(FEWEST_HOURS, MOST_HOURS),
        default=USUAL_HOURS,
        help="how long you will play (default: %(default)s)",
    )
    add(
        "--pace",
        metavar="N",
        type=number(1, MOST_PACE),
        default=USUAL_PACE,
        help="rounds an hour (default: %(default)s)",
    )
    add_run_options(parser)


SUBCOMMANDS = (Subcommand("plan", "what to bet, and the risk of going broke", _add_options, plan),)

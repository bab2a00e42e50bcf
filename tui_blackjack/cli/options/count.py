"""The options that say how a player counts, bets and varies their play."""

from argparse import ArgumentParser, Namespace

from tui_blackjack.cli.options import number, word
from tui_blackjack.rules import Rules
from tui_blackjack.strategy.counting import ESTIMATES, ROUNDINGS, USUAL_COUNT, Count
from tui_blackjack.strategy.counting.plan import IndexChoice
from tui_blackjack.strategy.counting.ramp import Ramp, parse_ramp


def add_count_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("true count").add_argument
    add(
        "--rounding",
        type=word,
        choices=ROUNDINGS,
        help="round it towards zero (the default) or down",
    )
    add(
        "--estimate",
        type=word,
        choices=ESTIMATES,
        help="take the decks left to the nearest half (the default), whole deck, or card",
    )


def chosen_count(chosen: Namespace, saved: Count = USUAL_COUNT) -> Count:
    return Count(chosen.rounding or saved.rounding, chosen.estimate or saved.estimate)


def add_ramp_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--ramp",
        metavar="BETS",
        help="the bets at true counts 0 or less, +1, +2 and so on, as in 10,20,40,80",
    )


def chosen_ramp(chosen: Namespace, rules: Rules) -> Ramp | None:
    return None if chosen.ramp is None else parse_ramp(chosen.ramp, rules)


def add_indices_option(parser: ArgumentParser, help: str) -> None:
    def choice(typed: str) -> IndexChoice:
        return IndexChoice(int(number(0)(typed)))

    parser.add_argument("--indices", metavar="N", type=choice, help=help)

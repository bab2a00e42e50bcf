"""The options that say how a player counts, bets and varies their play."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from tui_blackjack.base.text import quoted
from tui_blackjack.cli.options import number, word
from tui_blackjack.rules import Rules
from tui_blackjack.strategy.counting import ESTIMATES, ROUNDINGS, USUAL_COUNT, Count
from tui_blackjack.strategy.counting.plan import (
    ILLUSTRIOUS,
    SIT_OUT_COUNTS,
    TWO_SPOT_COUNTS,
    IndexChoice,
)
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
        if word(typed) == ILLUSTRIOUS.option:
            return ILLUSTRIOUS
        try:
            return IndexChoice(int(number(0)(typed)))
        except ArgumentTypeError:
            wanted = f"a whole number of 0 or more, or {ILLUSTRIOUS.option}"
            raise ArgumentTypeError(f"it takes {wanted}, not {quoted(typed)}") from None

    help += "; 'illustrious' is the Illustrious 18 and the Fab 4"
    parser.add_argument("--indices", metavar="N", type=choice, help=help)


def add_sit_out_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--sit-out",
        metavar="COUNT",
        type=number(SIT_OUT_COUNTS[0], SIT_OUT_COUNTS[-1]),
        help="bet nothing at this true count or below",
    )


def add_two_spots_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--two-spots",
        metavar="COUNT",
        type=number(TWO_SPOT_COUNTS[0], TWO_SPOT_COUNTS[-1]),
        help="at this true count or above, play two spots, each with the ramp's bet",
    )

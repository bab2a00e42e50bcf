"""The options that `plan` and `compare` share: how long a simulation runs, and on what."""

from argparse import ArgumentParser, Namespace

from tui_blackjack.cli.options import number
from tui_blackjack.sim.game import FEWEST_ROUNDS, MOST_ROUNDS, USUAL_ROUNDS, Run
from tui_blackjack.strategy.counting.plan import Plan

_MOST_THREADS = 256


def add_run_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("simulation").add_argument
    add(
        "--rounds",
        metavar="N",
        type=number(FEWEST_ROUNDS, MOST_ROUNDS),
        default=USUAL_ROUNDS,
        help=f"how many to play (default: {USUAL_ROUNDS:,}; at most {MOST_ROUNDS:,})",
    )
    add("--seed", metavar="N", type=number(), help="get the same figures every time")
    add(
        "--threads",
        metavar="N",
        type=number(1, _MOST_THREADS),
        help="how many cores to use (default: all)",
    )


def chosen_run(chosen: Namespace, plan: Plan) -> Run:
    return Run(plan, chosen.rounds, chosen.seed, chosen.threads)

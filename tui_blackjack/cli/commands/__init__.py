"""Every command of the program, in the order that --help lists them."""

from tui_blackjack.cli.commands import chart, compare, history, odds, plan, play, training
from tui_blackjack.cli.options import Subcommand

DEFAULT = play.PLAY
_ALL: tuple[Subcommand, ...] = (
    *training.SUBCOMMANDS,
    *play.SUBCOMMANDS,
    *history.SUBCOMMANDS,
    *odds.SUBCOMMANDS,
    *chart.SUBCOMMANDS,
    *plan.SUBCOMMANDS,
    *compare.SUBCOMMANDS,
)
SUBCOMMANDS = {command.name: command for command in _ALL}

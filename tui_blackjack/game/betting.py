"""The bet to offer a person, and what quick betting does for each seat."""

from tui_blackjack import engine
from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.view import View
from tui_blackjack.strategy.bots import bot_command


def suggested_bet(view: View) -> Money:
    """The last bet if it can be repeated, else the least: never all in unasked."""
    last = view.seat_to_act.last_bet
    return view.bet_range.least if view.bet_range.refusal(last) else last


def same_bet(view: View) -> Command:
    """A person who is broke sits out, unless no other person could play either."""
    if view.seat_to_act.bot:
        return bot_command(view)
    least = view.rules.min_bet * CHIP
    playable = any(
        seat.riding or seat.chips >= least for seat in view.people if not seat.sitting_out
    )
    if playable and engine.refusal(view, "bet"):
        return Command("pass")
    return Command("bet", suggested_bet(view))

"""The bet to offer a person, and what quick betting does for each seat."""

from tui_blackjack import engine
from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.commands import Command, bet_command
from tui_blackjack.engine.view import View
from tui_blackjack.game.kinds import kind_of
from tui_blackjack.strategy.bots import bot_command


def suggested_bets(view: View) -> tuple[Money, ...]:
    """The last bets, on as many spots as can be repeated. Never all in unasked."""
    seat, limits = view.seat_to_act, bet_range(view)
    for spots in range(len(seat.last_bets), 0, -1):
        if not limits.refusal(*seat.last_bets[:spots]):
            return seat.last_bets[:spots]
    return (limits.nearest(kind_of(view.terms).first_bet(view)),)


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
    return bet_command(*suggested_bets(view))


def offered_commands(view: View) -> list[str]:
    """Those that are legal and do something: someone alone and broke has no round to sit out."""
    legal = engine.legal(view)
    is_pointless = "rebuy" in legal and len(view.seats) == 1
    return [word for word in legal if not (word == "pass" and is_pointless)]

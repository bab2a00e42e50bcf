"""The rules of a match: its length, its order of betting, who is out, and who wins."""

from tui_blackjack.base.money import CHIP
from tui_blackjack.engine.view import Seat, View

LONGEST_MATCH, TOUR_STOPS = 200, 8
NOT_IN_A_MATCH = ("pass", "rebuy")


def score_of(view: View, seat: Seat) -> int:
    """What decides it: chips, bets included, or in showdown, wins."""
    return seat.wins if view.table.showdown else seat.chips


def leaders(view: View) -> list[int]:
    """The seats with the best score: once it is over, its winners."""
    scores = [score_of(view, seat) for seat in view.seats]
    return [number for number, own in enumerate(scores) if own == max(scores)]


def rounds_left(view: View) -> int | None:
    """Counting this one. None when the game has no set length."""
    if not view.match or view.table.showdown:
        return None
    return 0 if view.is_over else view.match.rounds - view.round + 1


def is_last_round(view: View) -> bool:
    return rounds_left(view) == 1


def betting_order(view: View) -> list[int]:
    return view.rotation if view.match else view.seats_from(0)


def is_out(view: View, seat: Seat) -> bool:
    """As a round opens."""
    return bool(view.match) and seat.bank < view.rules.min_bet * CHIP and not seat.riding


def is_decided(view: View) -> bool:
    """As a round opens."""
    if not view.match:
        return False
    if view.table.showdown:
        return max(seat.wins for seat in view.seats) >= view.match.rounds
    still_in = [seat for seat in view.seats if not seat.is_out]
    return (
        view.round > view.match.rounds
        or all(seat.bot for seat in still_in)
        or len(still_in) == 1 < len(view.seats)
    )


def refusal(view: View, word: str) -> str | None:
    """Why a match rules this command out, whatever the game itself would say."""
    if view.is_over:
        return None if word == "rematch" else "The match is over. A rematch starts level again."
    if word == "rematch":
        return "A rematch can follow only a match that has ended."
    if view.match and view.awaits_bet and word in NOT_IN_A_MATCH:
        return f"There is no {word} in a match: every seat bets until it is out."
    if view.match and view.between_rounds and word in ("join", "leave"):
        return f"No one can {word} a match. Start a new game to change the players."
    return None

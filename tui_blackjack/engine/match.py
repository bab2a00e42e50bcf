"""The rules of a match: its length, its order of betting, who is out, and who wins."""

from tui_blackjack.base.money import CHIP, Money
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


def is_the_decider(view: View) -> bool:
    """The last round, with a dealer and someone to beat."""
    return is_last_round(view) and len(view.seats) > 1


def betting_order(view: View) -> list[int]:
    return view.rotation if view.match else view.seats_from(0)


def bet_cap(view: View, seat: Seat) -> Money | None:
    """In a friendly match, so that nobody can be knocked out early."""
    left = rounds_left(view)
    return seat.chips // left // CHIP * CHIP if left and is_friendly(view) else None


def is_friendly(view: View) -> bool:
    return bool(view.match and view.match.friendly)


def latecomer(view: View, seat: Seat, left_with: int | None) -> Seat:
    """Level with the last who is still in, unless they come back to a score of their own."""
    score = min(score_of(view, other) for other in view.seats if not other.is_out)
    if view.table.showdown:
        return seat._replace(wins=score if left_with is None else left_with)
    fresh = min(score, view.rules.bank * CHIP)
    return seat._replace(bank=fresh if left_with is None else left_with)


def leaving_refusal(view: View, leaver: Seat) -> str | None:
    still_in = [seat for seat in view.seats if seat is not leaver and not seat.is_out]
    if view.match and all(seat.bot for seat in still_in):
        return f"{leaver.name} is the only person still in. Quit instead: the match will keep."
    if view.match and len(still_in) < 2:
        return f"A match needs two players in, so someone must join before {leaver.name} leaves."
    return None


def is_out(view: View, seat: Seat) -> bool:
    """As a round opens, or as it sits down."""
    has_no_bet = seat.bank < view.rules.min_bet * CHIP and not seat.riding
    return bool(view.match) and has_no_bet and not view.table.showdown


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
    if view.match and not view.match.friendly and view.between_rounds and word in ("join", "leave"):
        return f"No one can {word} a match unless it is a friendly one."
    return None

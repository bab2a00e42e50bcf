"""The rules of a match: its length, its order of betting, who is out, and who wins."""

from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.engine.view import Seat, View

LONGEST_MATCH, TOUR_STOPS = 200, 8


def match_length(view: View) -> int | None:
    """In rounds, or in showdown in wins. None for a game without an end."""
    return view.terms.rounds


def score_of(view: View, seat: Seat) -> int:
    """What decides it: chips, bets included, or in showdown, wins."""
    return seat.wins if view.table.showdown else seat.chips


def leaders(view: View) -> list[int]:
    """The seats with the best score: once it is over, its winners."""
    scores = [score_of(view, seat) for seat in view.seats]
    return [number for number, own in enumerate(scores) if own == max(scores)]


def seats_ahead(view: View) -> list[int]:
    """The leaders of a match, unless everyone is level."""
    ahead = leaders(view) if match_length(view) else []
    return ahead if len(ahead) < len(view.seats) else []


def rounds_left(view: View) -> int | None:
    """Counting this one. None when the game has no set length."""
    if not (length := match_length(view)) or view.table.showdown:
        return None
    return 0 if view.is_over else length - view.round + 1


def is_last_round(view: View) -> bool:
    return rounds_left(view) == 1


def is_the_decider(view: View) -> bool:
    """The last round, with a dealer and someone to beat."""
    return is_last_round(view) and len(view.seats) > 1


def betting_order(view: View) -> list[int]:
    return view.rotation if match_length(view) else view.seats_from(0)


def bet_cap(view: View, seat: Seat) -> Money | None:
    left = rounds_left(view)
    return seat.chips // left // CHIP * CHIP if left and view.terms.caps_bets else None


def shortfall(view: View, seat: Seat) -> Money:
    """What it lacks of the minimum bet as a round opens. Riding chips are a bet already."""
    return 0 if seat.riding else max(0, view.rules.min_bet * CHIP - seat.bank)


def top_ups(view: View) -> dict[int, Money]:
    """What each seat is to be given as this round opens."""
    seats = view.seats if view.terms.tops_up and view.awaits_bet else ()
    return {n: lacking for n, seat in enumerate(seats) if (lacking := shortfall(view, seat))}


def leaving_refusal(view: View, leaver: Seat) -> str | None:
    if not match_length(view):
        return None
    still_in = [seat for seat in view.seats if seat is not leaver and not seat.is_out]
    if all(seat.bot for seat in still_in):
        return f"{leaver.name} is the only person still in. Quit instead: the match will keep."
    if len(still_in) < 2:
        return f"A match needs two players in, so someone must join before {leaver.name} leaves."
    return None


def is_out(view: View, seat: Seat) -> bool:
    """As a round opens, or as it sits down."""
    can_go_out = match_length(view) and not (view.table.showdown or view.terms.tops_up)
    return bool(can_go_out and shortfall(view, seat))


def is_decided(view: View) -> bool:
    """As a round opens."""
    if not (length := match_length(view)):
        return False
    if view.table.showdown:
        return max(seat.wins for seat in view.seats) >= length
    still_in = [seat for seat in view.seats if not seat.is_out]
    return (
        view.round > length
        or all(seat.bot for seat in still_in)
        or len(still_in) == 1 < len(view.seats)
    )


def barred_words(view: View) -> list[str]:
    """The commands that this game's terms never allow."""
    allowed = {
        "pass": not match_length(view),
        "rebuy": view.terms.has_rebuys,
        "join": view.terms.has_open_seats,
        "leave": view.terms.has_open_seats,
    }
    return [word for word, is_allowed in allowed.items() if not is_allowed]


def refusal(view: View, word: str) -> str | None:
    """Why a match rules this command out, whatever the game itself would say."""
    if view.is_over:
        return None if word == "rematch" else "The match is over. A rematch starts level again."
    if word == "rematch":
        return "A rematch can follow only a match that has ended."
    if view.cards_out or not match_length(view) or word not in barred_words(view):
        return None
    if word in ("join", "leave"):
        return f"No one can {word} a match unless it is a friendly one."
    until = "every round" if view.terms.tops_up else "until it is out"
    return f"There is no {word} in a match: every seat bets {until}." if view.awaits_bet else None

"""Between rounds a view holds the last round's cards and the next one's bets. The felt has one."""

from tui_blackjack.engine.view import Seat, View


def on_show(view: View, *, is_cleared: bool = False) -> View:
    """The result with its own bets, until the felt is cleared or a person bets.

    Computer players bet at once, so their bets must not take away a result that no one has read.
    """
    if not view.shows_result:
        return view
    if is_cleared or any(seat.has_acted for seat in view.people):
        seats = tuple(seat._replace(hands=(), insurance_net=0) for seat in view.seats)
        return view._replace(seats=seats, dealer=())
    return view._replace(seats=tuple(_before_its_bet(view, seat) for seat in view.seats), turn=None)


def _before_its_bet(view: View, seat: Seat) -> Seat:
    if not seat.spots:
        return seat
    tied = (hand.bet for hand in seat.hands if hand.outcome == "push")
    riding = sum(tied) if view.rules.push == "ride" else 0
    return seat._replace(bank=seat.bank + seat.placed - riding, riding=riding, spots=())

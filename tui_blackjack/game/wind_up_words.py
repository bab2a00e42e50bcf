"""What to say before and after another game ends one in which people's own chips are in play."""

from collections.abc import Sequence

from tui_blackjack.base.money import chips
from tui_blackjack.base.text import listed
from tui_blackjack.engine.events import RoundEnded
from tui_blackjack.engine.view import Frame, Seat, View


def warning(view: View | None) -> str:
    people = view.people if view and view.cards_out and view.uses_own_chips else []
    if not (stakes := [f"{seat.name} has {chips(seat.stake)}" for seat in people if seat.stake]):
        return ""
    return (
        f"A hand is in play: {listed(stakes, 'and')} on the table. It cannot wait for another "
        "game, so finish it first, or have it played out by basic strategy."
    )


def outcome(frames: Sequence[Frame]) -> str:
    for event, view in frames:
        if isinstance(event, RoundEnded) and view.uses_own_chips:
            if results := [_result(seat) for seat in view.people if seat.hands]:
                return f"The last game's hand was played out: {listed(results, 'and')}."
            break
    return ""


def _result(seat: Seat) -> str:
    if not seat.net:
        return f"{seat.name} broke even"
    return f"{seat.name} {'won' if seat.net > 0 else 'lost'} {chips(abs(seat.net))}"

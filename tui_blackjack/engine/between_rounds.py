"""Joining, leaving and taking a bet back. They work in both games, and never touch the shoe."""

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.names import name_key
from tui_blackjack.base.text import listed, quoted
from tui_blackjack.engine import events as ev
from tui_blackjack.engine import match
from tui_blackjack.engine.step import Step
from tui_blackjack.engine.view import MOST_SEATS, Seat, View
from tui_blackjack.tables import Table


def fewest_seats(table: Table) -> int:
    return 2 if table.showdown else 1


def refusal(view: View, word: str) -> str | None:
    """What rules the command out whoever it names."""
    if view.cards_out:
        return "The cards are out. Finish this round first."
    if word == "undo":
        return None if view.undoable else "There is no bet to take back."
    if word == "join" and len(view.people) == MOST_SEATS:
        return f"The table is full: it seats {MOST_SEATS}."
    if word == "join" and not view.free_places and len(view.seats) < MOST_SEATS:
        return "An extra spot has the last free place. Undo that bet, or join after this round."
    if word == "leave" and match.match_length(view):
        reasons = [match.leaving_refusal(view, seat) for seat in view.seats]
        return reasons[0] if all(reasons) else None
    if word == "leave" and len(view.seats) == fewest_seats(view.table):
        return (
            "Showdown needs two players, so someone else must join first."
            if len(view.seats) > 1
            else _last_person(view.seats[0])
        )
    return None


def undo(step: Step) -> None:
    number, _ = step.view.undoable[-1]
    step.emit(ev.BetUndone(number))


def join(step: Step, newcomer: Seat) -> None:
    seats = step.view.seats
    if (seated := _seat_of(step.view, newcomer.name)) is not None:
        raise UserError(f"{seats[seated].name} is already at the table.")
    number = len(seats)
    if number == MOST_SEATS:
        if match.is_out(step.view, newcomer):
            raise UserError(f"{newcomer.name} is out of this match, so cannot take another's seat.")
        number = max(number for number, seat in enumerate(seats) if seat.bot)
        _give_up_seat(step, number)
    step.emit(ev.Joined(number, newcomer.name, newcomer.bank, newcomer.winnings, newcomer.wins))


def leave(step: Step, name: str, stand_in: Seat | None) -> None:
    view = step.view
    number = _seat_of(view, name)
    if number is None:
        names = listed([seat.name for seat in view.seats], "and")
        raise UserError(f"No one here is called {quoted(name)}. The players are {names}.")
    if reason := match.leaving_refusal(view, view.seats[number]):
        raise UserError(reason)
    if view.people == [view.seats[number]]:
        raise UserError(_last_person(view.seats[number]))
    _give_up_seat(step, number)
    if stand_in and not view.seats[number].bot:
        last = len(step.view.seats)
        step.emit(ev.Joined(last, stand_in.name, stand_in.bank, character=stand_in.character))


def return_chips(step: Step, number: int) -> None:
    seat = step.view.seats[number]
    if seat.spots or seat.riding:
        step.emit(ev.ChipsReturned(number, seat.placed + seat.riding))


def _give_up_seat(step: Step, number: int) -> None:
    return_chips(step, number)
    step.emit(ev.Left(number, step.view.seats[number].name))


def _seat_of(view: View, name: str) -> int | None:
    keys = [name_key(seat.name) for seat in view.seats]
    return keys.index(name_key(name)) if name_key(name) in keys else None


def _last_person(seat: Seat) -> str:
    return f"{seat.name} is the only person here. Quit instead: the game will keep."

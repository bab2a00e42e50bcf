"""A settled round in a line: who won, and why."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tui_blackjack.base.money import Money, chips
from tui_blackjack.base.text import listed
from tui_blackjack.engine.view import Hand, Seat, View
from tui_blackjack.rules import returns_added_bets

Tone = Literal["win", "loss", "tie"]

_SHORTEST_STREAK, _HOT_STREAK = 3, 5
_TIES = {
    "return": "a tie, so the bet comes back",
    "house": "a tie goes to the house here",
    "ride": "a tie, so the bet rides",
}


class Headline(NamedTuple):
    text: str
    tone: Tone
    streak: str = ""


def headline(view: View) -> Headline | None:
    """It speaks for the people, or for the computer players when no person had a hand."""
    if not view.shows_result:
        return None
    seats = [seat for seat in view.people if seat.hands] or [s for s in view.seats if s.hands]
    if view.table.showdown:
        won = any(seat.hands[0].won for seat in seats)
        return Headline(showdown_result(view), "win" if won else "loss", _streak(view, seats))
    if len(seats) == 1:
        # With others at the table it has to say whose hand it is.
        who = "" if view.people == seats else f"{seats[0].name}: "
        text = who + _seat_reason(view, seats[0])
    elif all(hand.outcome == "bust" for seat in seats for hand in seat.hands):
        text = f"{listed([seat.name for seat in seats], 'and')} went bust."
    else:
        text = f"{_dealer_has(view)} {_who_won(view, seats)}"
    return Headline(text, _tone(max(seat.net for seat in seats)), _streak(view, seats))


def _seat_reason(view: View, seat: Seat) -> str:
    """Why a seat with settled hands against the dealer won or lost."""
    reason = _split_reason(view, seat) if seat.hands[1:] else _hand_reason(view, seat.hands[0])
    added_bets = seat.has_split or any(hand.doubled for hand in seat.hands)
    if added_bets and returns_added_bets(view.dealer_values, view.rules):
        reason = "The dealer has blackjack, and takes only the first bet."
    if seat.insurance_net:
        return f"{reason} Insurance {'pays' if seat.insurance_net > 0 else 'is lost'}."
    return reason


def _tone(net: Money) -> Tone:
    return "win" if net > 0 else "loss" if net < 0 else "tie"


def _hand_reason(view: View, hand: Hand) -> str:
    ours, theirs = view.total(hand).points, view.dealer_total.points
    match hand.outcome:
        case "blackjack":
            return f"Blackjack! It pays {view.rules.blackjack_pays.replace(':', ' to ')}."
        case "bust":
            return f"Bust with {ours}."
        case "surrender":
            return "Surrendered: half the bet comes back."
        case "push":
            return f"{'Blackjack' if hand.is_blackjack else ours} each: {_TIES[view.rules.push]}."
        case "win" if view.is_charlie(hand):
            return f"Charlie! {len(hand.cards)} cards without busting wins."
        case "win" if theirs <= 21:
            return f"{ours} beats the dealer's {theirs}."
        case "lose" if not view.dealer_has_blackjack:
            return f"The dealer's {theirs} beats {ours}."
    return _dealer_has(view)


def _split_reason(view: View, seat: Seat) -> str:
    if all(hand.outcome == "bust" for hand in seat.hands):
        return f"Bust with {listed([view.total(hand).points for hand in seat.hands], 'and')}."

    def held(hand: Hand) -> object:
        name = "Charlie" if view.is_charlie(hand) else "Blackjack" * hand.is_blackjack
        return name or view.total(hand).points

    verbs = {"win": "wins", "blackjack": "wins", "push": "ties", "bust": "busts"}
    verbs["surrender"] = "gave up"
    fates = [f"{held(hand)} {verbs.get(hand.outcome or '', 'loses')}" for hand in seat.hands]
    return f"{_dealer_has(view)} {', '.join(fates)}."


def _dealer_has(view: View) -> str:
    if view.dealer_has_blackjack:
        return "The dealer has blackjack."
    points = view.dealer_total.points
    return f"The dealer {'busts with' if points > 21 else 'has'} {points}."


def _who_won(view: View, seats: Sequence[Seat]) -> str:
    winners = [seat for seat in seats if seat.net > 0]
    if len(winners) == len(seats) == len(view.seats_playing):
        return "Everyone wins!"
    if len(winners) == 1:
        return f"{winners[0].name} wins {chips(winners[0].net)}."
    if winners:
        return f"{listed([seat.name for seat in winners], 'and')} win."
    if level := [seat.name for seat in seats if not seat.net]:
        return f"{listed(level, 'and')} {'breaks' if len(level) == 1 else 'break'} even."
    return "The house wins."


def showdown_result(view: View) -> str:
    winners = [seat for seat in view.seats if any(hand.won for hand in seat.hands)]
    if not winners:
        bust = all(hand.outcome == "bust" for seat in view.seats for hand in seat.hands)
        return "Everyone is bust, so no one wins." if bust else "The winner has left the table."
    names = listed([seat.name for seat in winners], "and")
    points = view.total(winners[0].hands[0]).points
    return f"{names} {'tie for the win' if len(winners) > 1 else 'wins'} with {points}."


def _streak(view: View, seats: Sequence[Seat]) -> str:
    winners = [seat for seat in seats if any(hand.won for hand in seat.hands)]
    best = max(winners, key=lambda seat: seat.streak, default=None)
    if best is None or best.streak < _SHORTEST_STREAK:
        return ""
    words = f"{best.streak} in a row" + ("" if view.people == [best] else f" for {best.name}")
    return f"On fire: {words}!" if best.streak >= _HOT_STREAK else f"{words}!"

"""Whether a saved game that parses also makes sense. The engine takes all of this for granted."""

from collections import Counter

from tui_blackjack import engine
from tui_blackjack.engine import State
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.view import MOST_SEATS, View
from tui_blackjack.rules import full_shoe
from tui_blackjack.strategy.characters import CHARACTERS


def can_happen(view: View, event: ev.Event) -> bool:
    """Whether everything that the event refers to is on the table."""
    number = getattr(event, "seat", None)
    if isinstance(event, ev.Joined):
        return 0 <= event.seat <= len(view.seats) and event.character in (None, *CHARACTERS)
    if number is not None and not 0 <= number < len(view.seats):
        return False
    match event:
        case ev.CardDealt(None, _, card):
            return view.cards_out and (card is not None or len(view.dealer) == 1)
        case ev.CardDealt(card=None):
            return False
        case ev.TurnBegan(ev.Phase.BET):
            return view.awaits_bet
        case ev.CardDealt() | ev.TurnBegan() | ev.Played() | ev.HandClosed() | ev.HandSettled():
            return view.cards_out and 0 <= event.hand < len(view.seats[number or 0].hands)
        case ev.HoleTurned():
            return view.dealer[1:] == (None,)
        case ev.BetUndone():
            return bool(view.undoable)
        case ev.BetPlaced(seat, amount, spot):
            has_place = spot == len(view.seats[seat].spots) and (not spot or view.free_places > 0)
            return view.awaits_bet and amount > 0 and has_place
        case ev.Left():
            return len(view.seats) > 1
    return True


def is_possible(view: View) -> bool:
    # One fresh deck is opened when every card is on the table.
    most = full_shoe(view.rules.decks + 1)
    return (
        1 <= len(view.seats) <= MOST_SEATS
        and view.round >= 1
        and len(view.unseen) == len(most)
        and all(0 <= left <= whole for left, whole in zip(view.unseen, most, strict=True))
        and all(min(s.bank, s.riding, s.insurance, *s.last_bets, s.wins) >= 0 for s in view.seats)
    )


def can_be_played(state: State) -> bool:
    """Whether someone has a decision to make, and the shoe agrees with the table."""
    view, shoe = state
    face_down = view.dealer.count(None) if view.cards_out else 0
    has_turn = view.turn is not None
    if not (
        view.people
        and has_turn == (view.cards_out or view.awaits_bet)
        and view.cards_left == shoe.cards_left == sum(view.unseen) - face_down
    ):
        return False
    if view.between_rounds:
        return not shoe.on_table and (view.is_over or view.awaits_deal == view.table.showdown)
    dealers = 0 if view.table.showdown else 1 + view.rules.peek
    return (
        len(view.dealer) == dealers
        and face_down == (dealers == 2)
        and len(shoe.on_table) == len(view.shown_cards) + face_down
        and Counter(view.shown_cards) <= Counter(shoe.on_table)
        and all(hand.cards for seat in view.seats for hand in seat.hands)
        and len(view.hand_to_act.cards) >= 2
        and bool(engine.legal(view))
    )

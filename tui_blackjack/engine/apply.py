"""How each event changes the public view. Play, resuming and replay all go through here."""

from collections.abc import Sequence
from typing import assert_never

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.events import Phase
from tui_blackjack.engine.match import betting_order, is_decided, is_out, match_length
from tui_blackjack.engine.view import OWN_CHIPS, Hand, Seat, Terms, Turn, View
from tui_blackjack.rules import full_shoe, without
from tui_blackjack.tables import Table


def apply(view: View, event: ev.Event) -> View:
    match event:
        case ev.CardDealt():
            return _card_dealt(view, event)
        case ev.TurnBegan(Phase.BET) if all(seat.sitting_out for seat in view.seats):
            return round_opened(view)
        case ev.TurnBegan(phase, seat, hand):
            return view._replace(phase=phase, turn=Turn(seat, hand))
        case ev.BetPlaced(number, amount, spot):
            placing = view.seats[number]
            bank, spots = placing.bank + placing.riding - amount, (*placing.spots, amount)
            placing = placing._replace(bank=bank, riding=0, spots=spots, last_bets=spots)
            return (_with_seat if spot else _acted)(view, number, placing)
        case ev.SatOut(seat):
            return _acted(view, seat, view.seats[seat]._replace(sitting_out=True))
        case ev.BetUndone(number):
            *earlier, (_, before) = view.undoable
            view = _with_seat(view, number, before)
            view = view._replace(undoable=tuple(earlier), turn=Turn(number))
            # A join since the bet has changed a match's order of betting.
            return next_to_bet(view) if match_length(view) else view
        case ev.Rebought(seat, amount):
            # The bet that emptied the bank is not one to offer again.
            return _with_seat(
                view,
                seat,
                view.seats[seat]._replace(bank=view.seats[seat].bank + amount, last_bets=()),
            )
        case ev.Joined(number, name, amount, net, wins, character):
            newcomer = Seat(name, amount, bool(character), character=character or "")
            newcomer = newcomer._replace(winnings=net, wins=wins)
            newcomer = newcomer._replace(is_out=is_out(view, newcomer))
            return _reseated(view, number, (newcomer, *view.seats[number:]))
        case ev.Left(number):
            return _reseated(view, number, view.seats[number + 1 :])
        case ev.MatchEnded():
            return view
        case ev.DealBegan():
            seats = tuple(_cleared(seat, view.table.showdown) for seat in view.seats)
            return view._replace(seats=seats, dealer=(), phase=Phase.PLAY, turn=None, undoable=())
        case ev.Insured(seat, amount):
            view = _with_seat(
                view,
                seat,
                view.seats[seat]._replace(bank=view.seats[seat].bank - amount, insurance=amount),
            )
            return view._replace(phase=Phase.PLAY, turn=None)
        case ev.Declined() | ev.Peeked():
            return view._replace(phase=Phase.PLAY, turn=None)
        case ev.Played():
            return _played(view, event)
        case ev.HandClosed():
            return _with_hand(view, event, _hand(view, event)._replace(done=True))._replace(
                turn=None
            )
        case ev.HoleTurned(card):
            return view._replace(
                dealer=(view.dealer[0], card), unseen=without(view.unseen, [card.value])
            )
        case ev.InsuranceSettled(seat, net):
            bank = view.seats[seat].bank + view.seats[seat].insurance + net
            return _with_seat(
                view, seat, view.seats[seat]._replace(bank=bank, insurance=0, insurance_net=net)
            )
        case ev.HandSettled():
            return _hand_settled(view, event)
        case ev.Shuffled():
            return _shuffled(view._replace(cards_left=event.cards_left), event.kind)
        case ev.RoundEnded():
            seats = tuple(seat._replace(winnings=seat.winnings + seat.net) for seat in view.seats)
            return round_opened(view._replace(seats=seats, round=view.round + 1))
        case ev.ChipsReturned(seat, amount):
            return _with_seat(
                view,
                seat,
                view.seats[seat]._replace(bank=view.seats[seat].bank + amount, spots=(), riding=0),
            )
        case _:
            assert_never(event)


def _with_seat(view: View, number: int, seat: Seat) -> View:
    return view._replace(seats=(*view.seats[:number], seat, *view.seats[number + 1 :]))


_AboutAHand = ev.CardDealt | ev.Played | ev.HandClosed | ev.HandSettled


def _hand(view: View, event: _AboutAHand) -> Hand:
    return view.seats[event.seat or 0].hands[event.hand]


def _with_hand(view: View, event: _AboutAHand, hand: Hand) -> View:
    seat = view.seats[event.seat or 0]
    hands = (*seat.hands[: event.hand], hand, *seat.hands[event.hand + 1 :])
    return _with_seat(view, event.seat or 0, seat._replace(hands=hands))


def _acted(view: View, number: int, seat: Seat) -> View:
    if not view.seats[number].bot:
        view = view._replace(undoable=(*view.undoable, (number, view.seats[number])))
    return _with_seat(view, number, seat)


def _reseated(view: View, first: int, later_seats: tuple[Seat, ...]) -> View:
    """With one seat more or fewer at `first`."""
    seats = view.seats[:first] + later_seats
    moved = len(seats) - len(view.seats)
    undoable = tuple(
        (number if number < first else number + moved, before)
        for number, before in view.undoable
        if number != first or moved > 0
    )
    return next_to_bet(view._replace(seats=seats, undoable=undoable))


def _cleared(seat: Seat, showdown: bool) -> Seat:
    bets = (0,) if showdown else seat.spots
    hands = tuple(Hand(bet=bet, spot=spot) for spot, bet in enumerate(bets))
    return seat._replace(hands=hands, spots=(), insurance_net=0, sitting_out=not hands)


def _card_dealt(view: View, event: ev.CardDealt) -> View:
    unseen = without(view.unseen, [event.card.value]) if event.card else view.unseen
    view = view._replace(cards_left=view.cards_left - 1, unseen=unseen)
    if event.seat is None:
        return view._replace(dealer=(*view.dealer, event.card))
    assert event.card is not None
    held = view.seats[event.seat].hands[event.hand].cards
    return _with_hand(view, event, _hand(view, event)._replace(cards=(*held, event.card)))


def _played(view: View, event: ev.Played) -> View:
    seat = view.seats[event.seat]
    hand = seat.hands[event.hand]
    match event.play:
        case "stay" | "surrender":
            view, surrendered = view._replace(turn=None), event.play == "surrender"
            return _with_hand(view, event, hand._replace(done=True, surrendered=surrendered))
        case "double":
            view = _with_seat(view, event.seat, seat._replace(bank=seat.bank - hand.bet))
            return _with_hand(view, event, hand._replace(bet=2 * hand.bet, doubled=True))
        case "split":
            halves = [Hand((card,), hand.bet, is_split=True, spot=hand.spot) for card in hand.cards]
            hands = (*seat.hands[: event.hand], *halves, *seat.hands[event.hand + 1 :])
            return _with_seat(
                view, event.seat, seat._replace(bank=seat.bank - hand.bet, hands=hands)
            )
    return view


def _hand_settled(view: View, event: ev.HandSettled) -> View:
    view = _with_hand(
        view, event, _hand(view, event)._replace(outcome=event.outcome, net=event.net, done=True)
    )
    seat = view.seats[event.seat]
    hand = seat.hands[event.hand]
    if event.outcome != "push":
        view = _with_seat(
            view,
            event.seat,
            view.seats[event.seat]._replace(streak=seat.streak + 1 if hand.won else 0),
        )
    if view.table.showdown:
        return _with_seat(
            view, event.seat, view.seats[event.seat]._replace(wins=seat.wins + hand.won)
        )
    if event.outcome == "push" and view.rules.push == "ride":
        return _with_seat(
            view, event.seat, view.seats[event.seat]._replace(riding=seat.riding + hand.bet)
        )
    return _with_seat(
        view, event.seat, view.seats[event.seat]._replace(bank=seat.bank + hand.bet + event.net)
    )


def _shuffled(view: View, kind: ev.ShuffleKind) -> View:
    whole = full_shoe(view.rules.decks)
    if kind == "shoe":
        return view._replace(unseen=whole, must_shuffle=False)
    if kind == "discards":
        shown = [card.value for card in view.shown_cards]
        return view._replace(unseen=without(whole, shown), must_shuffle=True)
    unseen = tuple(left + fresh for left, fresh in zip(view.unseen, full_shoe(1), strict=True))
    return view._replace(unseen=unseen, must_shuffle=True)


def opening_view(
    table: Table, seats: Sequence[Seat], terms: Terms = OWN_CHIPS, number: int = 1
) -> View:
    """The table before round `number`, with a full shoe."""
    cards, unseen = table.rules.shoe_size, full_shoe(table.rules.decks)
    view = View(table, tuple(seats), number, Phase.BET, None, cards, unseen, terms=terms)
    return round_opened(view)


def round_opened(view: View) -> View:
    view = view._replace(turn=None, undoable=())
    if view.table.showdown:
        return view._replace(phase=Phase.OVER if is_decided(view) else Phase.DEAL)
    seats = tuple(
        seat._replace(sitting_out=False, is_out=is_out(view, seat)) for seat in view.seats
    )
    view = view._replace(seats=seats, phase=Phase.BET)
    return view._replace(phase=Phase.OVER) if is_decided(view) else next_to_bet(view)


def next_to_bet(view: View) -> View:
    """Gives the turn to the first seat that has yet to bet or pass, or to nobody."""
    if not view.awaits_bet:
        return view
    order = betting_order(view)
    waiting = (n for n in order if not (view.seats[n].has_acted or view.seats[n].is_out))
    return view._replace(turn=next(map(Turn, waiting), None))

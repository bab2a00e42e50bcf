"""A round against the dealer: bets, the deal, insurance, play and settling."""

from collections.abc import Sequence

from tui_blackjack import rules
from tui_blackjack.base.money import CHIP
from tui_blackjack.cards import Card
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.apply import next_to_bet
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.commands import WORDS, Command
from tui_blackjack.engine.match import top_ups
from tui_blackjack.engine.step import Step
from tui_blackjack.engine.view import View

_PLAYS: dict[str, rules.Play] = {play: play for play in rules.PLAYS}


def words() -> Sequence[str]:
    return [word for word in WORDS if word != "deal"]


def refusal(view: View, word: str) -> str | None:
    seat = view.seat_to_act
    if word == "deal":
        return "The cards are dealt by themselves once every seat has bet."
    if view.awaits_bet:
        return _betting_refusal(view, word)
    if view.awaits_insurance:
        return None if word in ("insure", "decline") else "Answer first: insure, or decline."
    if word in ("insure", "decline"):
        return "Insurance is not on offer now."
    if word not in _PLAYS:
        return "The cards are out. Finish this round first."
    hand = view.hand_to_act
    return rules.play_refusal(
        _PLAYS[word],
        hand.values,
        view.rules,
        hands=view.hands_on_the_spot,
        can_match_bet=seat.bank >= hand.bet,
        up_card=view.up_card,
    )


def _betting_refusal(view: View, word: str) -> str | None:
    seat, limits = view.seat_to_act, bet_range(view)
    if word == "bet":
        return limits.refusal(limits.least)
    if word not in ("pass", "rebuy"):
        return "There is no hand to play yet. Place a bet first."
    if seat.riding:
        return "You have chips riding, so you must bet at least those."
    if word == "rebuy" and not (view.terms.has_rebuys or seat.bot):
        return "Room 1 is the only room where you can rebuy."
    if word == "rebuy" and limits.is_open:
        return "You can rebuy only when your bank cannot cover the minimum bet."
    return None


def perform(step: Step, command: Command) -> None:
    assert step.view.turn is not None
    seat, hand = step.view.turn
    match command.word:
        case "rebuy":
            own = None if step.view.seats[seat].bot else step.view.terms.rebuy
            step.emit(ev.Rebought(seat, (own or step.view.rules.bank) * CHIP))
        case "bet":
            for spot, amount in enumerate(command.bets):
                step.emit(ev.BetPlaced(seat, amount, spot))
            _after_bet(step)
        case "pass":
            step.emit(ev.SatOut(seat))
            _after_bet(step)
        case "insure":
            step.emit(ev.Insured(seat, rules.insurance_cost(step.view.bet_in_question)))
            _offer_insurance(step, seat + 1)
        case "decline":
            step.emit(ev.Declined(seat))
            _offer_insurance(step, seat + 1)
        case word:
            step.emit(ev.Played(seat, hand, _PLAYS[word]))
            if word in ("hit", "double"):
                step.deal(seat, hand)
            _play_on(step)


def carry_on(step: Step) -> None:
    if step.view.turn is None:
        _close_betting(step)


def _after_bet(step: Step) -> None:
    if turn := next_to_bet(step.view).turn:
        step.emit(ev.TurnBegan(ev.Phase.BET, turn.seat, 0))
    else:
        _close_betting(step)


def _close_betting(step: Step) -> None:
    if not any(seat.spots for seat in step.view.seats):
        step.emit(ev.TurnBegan(ev.Phase.BET, 0, 0))
        return
    step.emit(ev.DealBegan())
    for first_card in (True, False):
        for playing in step.view.seats_playing:
            for hand in range(len(step.view.seats[playing].hands)):
                step.deal(playing, hand)
        if first_card or step.view.rules.peek:
            step.deal(None, face_up=first_card)
    _offer_insurance(step, 0)


def _offer_insurance(step: Step, first_seat: int) -> None:
    view = step.view
    up_card = view.up_card
    if view.rules.insurance and up_card == rules.ACE:
        for number, seat in enumerate(view.seats[first_seat:], start=first_seat):
            if seat.hands and seat.bank >= rules.insurance_cost(seat.stake):
                step.emit(ev.TurnBegan(ev.Phase.INSURANCE, number, 0))
                return
    if rules.dealer_peeks(up_card, view.rules):
        blackjack = rules.is_natural([up_card, _hole_card(step).value])
        step.emit(ev.Peeked(blackjack))
        if blackjack:
            _finish_round(step)
            return
    _play_on(step)


def _hole_card(step: Step) -> Card:
    """It is the last card of the opening deal, so its place in the shoe is all that is kept."""
    return step.shoe.on_table[2 * step.view.spots_playing + 1]


def _play_on(step: Step) -> None:
    """Give the turn to the first hand that has a choice, or else to the dealer."""
    for seat in step.view.seats_playing:
        for number, hand in enumerate(step.view.seats[seat].hands):
            if hand.done:
                continue
            if len(hand.cards) == 1:
                step.deal(seat, number)
            if _has_choice(step.view, seat, number):
                step.emit(ev.TurnBegan(ev.Phase.PLAY, seat, number))
                return
            step.emit(ev.HandClosed(seat, number))
    _finish_round(step)


def _has_choice(view: View, seat_number: int, number: int) -> bool:
    seat = view.seats[seat_number]
    hand = seat.hands[number]
    return not hand.doubled and bool(
        rules.legal_plays(
            hand.values,
            view.rules,
            hands=len(seat.hands_on(hand.spot)),
            can_match_bet=seat.bank >= hand.bet,
            up_card=view.up_card,
        )
    )


def _finish_round(step: Step) -> None:
    table_rules = step.view.rules
    if table_rules.peek:
        step.emit(ev.HoleTurned(_hole_card(step)))
    else:
        step.deal(None)
    if any(step.view.is_contested(hand) for seat in step.view.seats for hand in seat.hands):
        while rules.dealer_draws(step.view.dealer_values, table_rules):
            step.deal(None)
    for number in step.view.seats_playing:
        _settle(step, number)
    step.shoe = step.shoe.table_cleared()
    played = step.view.spots_playing
    if step.view.must_shuffle or rules.shuffle_due(step.shoe.cards_left, played, table_rules):
        step.shuffle()
    step.emit(ev.RoundEnded())
    for number, amount in top_ups(step.view).items():
        step.emit(ev.Rebought(number, amount))


def _settle(step: Step, number: int) -> None:
    view = step.view
    seat, dealer = view.seats[number], view.dealer_values
    if seat.insurance:
        step.emit(ev.InsuranceSettled(number, rules.insurance_net(seat.insurance, dealer)))
    outcomes = [
        rules.hand_outcome(
            hand.values, dealer, view.rules, split=hand.is_split, surrendered=hand.surrendered
        )
        for hand in seat.hands
    ]
    settled = list(zip(outcomes, seat.hands, strict=True))
    nets = []
    for spot, opening_bet in enumerate(seat.opening_bets):
        staked = [(outcome, hand.bet) for outcome, hand in settled if hand.spot == spot]
        nets += rules.spot_nets(staked, opening_bet, dealer, view.rules)
    for index, (outcome, net) in enumerate(zip(outcomes, nets, strict=True)):
        step.emit(ev.HandSettled(number, index, outcome, net))

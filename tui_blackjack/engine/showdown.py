"""Showdown: no dealer and no chips, one decision a turn, and the nearest to 21 wins."""

from collections.abc import Sequence

from tui_blackjack import rules
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.step import Step
from tui_blackjack.engine.view import View


def words() -> Sequence[str]:
    return "deal", "hit", "stay"


def refusal(view: View, word: str) -> str | None:
    if word not in words():
        return f"There is no {word} in showdown: only deal, hit and stay."
    if view.awaits_deal:
        return None if word == "deal" else "There is no hand to play yet. Deal first."
    return "The cards are out. Finish this round first." if word == "deal" else None


def perform(step: Step, command: Command) -> None:
    if step.view.turn is None:
        _deal(step)
        return
    seat = step.view.turn.seat
    step.emit(ev.Played(seat, 0, "hit" if command.word == "hit" else "stay"))
    if command.word == "hit":
        step.deal(seat)
        _close_if_forced(step, seat)
    _pass_turn(step, seat + 1)


def carry_on(step: Step) -> None:
    """The table waits for someone to deal, whoever sits at it."""


def _deal(step: Step) -> None:
    order = step.view.rotation
    step.emit(ev.DealBegan())
    if step.shoe.dealt:
        step.shuffle()
    for seat in order * 2:
        step.deal(seat)
    for seat in order:
        _close_if_forced(step, seat)
    _pass_turn(step, order[0])


def _close_if_forced(step: Step, seat: int) -> None:
    if rules.showdown_must_stay(step.view.seats[seat].hands[0].values):
        step.emit(ev.HandClosed(seat, 0))


def _pass_turn(step: Step, first: int) -> None:
    view = step.view
    for seat in view.seats_from(first):
        if not view.seats[seat].hands[0].done:
            step.emit(ev.TurnBegan(ev.Phase.PLAY, seat, 0))
            return
    totals = [view.total(seat.hands[0]).points for seat in view.seats]
    for seat, outcome in enumerate(rules.showdown_outcomes(totals)):
        step.emit(ev.HandSettled(seat, 0, outcome, 0))
    step.shoe = step.shoe.table_cleared()
    step.emit(ev.RoundEnded())

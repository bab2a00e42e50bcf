"""Commands in, events out. Two small games sit behind these functions."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.cards import Card
from tui_blackjack.engine import between_rounds, dealer_game, showdown
from tui_blackjack.engine.apply import opening_view
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.commands import BETWEEN_ROUNDS, WORDS, Command
from tui_blackjack.engine.events import MatchEnded
from tui_blackjack.engine.match import barred_words
from tui_blackjack.engine.match import refusal as match_refusal
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.engine.step import Step
from tui_blackjack.engine.view import OWN_CHIPS, Frame, Seat, Terms, View
from tui_blackjack.rules import PLAYS, Play
from tui_blackjack.tables import Table


class State(NamedTuple):
    view: View
    shoe: Shoe


class Game(Protocol):
    def words(self) -> Sequence[str]: ...

    def refusal(self, view: View, word: str) -> str | None:
        """Why this command is not allowed now, or None when it is."""

    def perform(self, step: Step, command: Command) -> None:
        """Carry out an allowed command, up to the next decision."""

    def carry_on(self, step: Step) -> None:
        """Go on from a change of seats, which may have left nobody to wait for."""


def _game(view: View) -> Game:
    if view.table.showdown:
        return showdown
    return dealer_game


def new_game(
    table: Table,
    seats: Sequence[Seat],
    seed: int | None = None,
    stack: Sequence[Card] = (),
    terms: Terms = OWN_CHIPS,
) -> State:
    shoe = Shoe(seed=seed, day=terms.day)
    return State(opening_view(table, seats, terms), shoe.shuffled(table.rules.decks).stacked(stack))


def refusal(view: View, word: str) -> str | None:
    """Why this command is not allowed now, or None when it is."""
    if (reason := match_refusal(view, word)) or view.is_over:
        return reason
    if word in BETWEEN_ROUNDS:
        return between_rounds.refusal(view, word)
    return _game(view).refusal(view, word)


def legal(view: View) -> list[str]:
    """The commands allowed now, apart from joining, leaving and undoing."""
    return [word for word in WORDS if not refusal(view, word)]


def words_at(view: View) -> list[str]:
    """The game commands that have a meaning in this game, at one moment or another."""
    barred = ("rematch", *barred_words(view))
    return [word for word in _game(view).words() if word not in barred]


def legal_plays(view: View) -> list[Play]:
    return [play for play in PLAYS if not refusal(view, play)]


def decide(state: State, command: Command) -> tuple[State, list[Frame]]:
    """The state after a command and the frames that lead to it. Raises UserError if refused."""
    step = _allowed_step(state, command)
    match command.word:
        case "rematch":
            step = _rematch(state)
        case "undo":
            between_rounds.undo(step)
        case "join":
            assert command.newcomer is not None
            between_rounds.join(step, command.newcomer())
        case "leave":
            between_rounds.leave(step, command.name, command.stand_in)
            _game(state.view).carry_on(step)
        case _:
            _game(state.view).perform(step, command)
    if step.view.is_over:
        _return_all_chips(step)
        step.emit(MatchEnded())
    return State(step.view, step.shoe), step.frames


def wind_up(state: State) -> tuple[State, list[Frame]]:
    """Between rounds, hand back the chips that are on the table, so that the game can end."""
    step = Step(*state)
    _return_all_chips(step)
    return State(step.view, step.shoe), step.frames


def _allowed_step(state: State, command: Command) -> Step:
    view = state.view
    reason = refusal(view, command.word)
    if not reason and command.word == "bet":
        reason = bet_range(view).refusal(*command.bets)
    if reason:
        raise UserError(reason)
    return Step(*state)


def _rematch(state: State) -> Step:
    view, shoe = state
    bank = starting_bank(view.table)
    seats = [Seat(seat.name, bank, seat.bot, character=seat.character) for seat in view.seats]
    # A day's shuffles go by the round's number, so they start again. A seed's go on.
    shoe = Shoe(day=shoe.day) if shoe.day else shoe
    step = Step(opening_view(view.table, seats, view.terms), shoe)
    step.shuffle()
    return step


def starting_bank(table: Table) -> Money:
    return 0 if table.showdown else table.rules.bank * CHIP


def _return_all_chips(step: Step) -> None:
    for number in range(len(step.view.seats)):
        between_rounds.return_chips(step, number)

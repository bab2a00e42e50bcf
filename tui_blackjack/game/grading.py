"""The coach's work on a save: noting decisions, grading them, and each game's house edge."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from tui_blackjack import odds
from tui_blackjack.base.errors import UserError
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.events import DealBegan
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.store import board, decisions, edges, games, players
from tui_blackjack.store.coach_records import CoachRecord, coach_record
from tui_blackjack.store.database import Database
from tui_blackjack.store.decisions import Decision
from tui_blackjack.store.rounds import SavedRound
from tui_blackjack.strategy import shoe_edge
from tui_blackjack.strategy.coach import grades
from tui_blackjack.strategy.coach.grades import Grade, Review
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.tables import Table
from tui_blackjack.training.scores import COUNT_QUIZ

Result = TypeVar("Result")


class Job(NamedTuple, Generic[Result]):
    work: Callable[[], Result]
    """Computes from values that never change, so any thread may call it."""
    save: Callable[[Result], None]


class Graded(NamedTuple):
    decision: Decision
    grade: Grade


class Grading:
    def __init__(self, db: Database, plan_of: Callable[[str, Table], Plan]) -> None:
        self._db, self._plan_of = db, plan_of
        self._helped: View | None = None

    def note_help(self, view: View) -> None:
        """Only a match scores help, so only there is it worth a wait for the disk."""
        if view.faces_dealer and not view.seat_to_act.bot:
            self._helped = view
            if view.match:
                decisions.set_helped(self._db, True)

    def note(self, view: View, command: Command, frames: Sequence[Frame]) -> None:
        """Call in the command's transaction, before its events are saved."""
        if _is_judged(view, command):
            name = view.seat_to_act.name
            plan = self._plan_of(name, view.table)
            if view.faces_dealer:
                helped = view is self._helped or decisions.is_helped(self._db)
                decisions.note_play(self._db, self._id(name), command.word, plan, helped=helped)
                decisions.set_helped(self._db, False)
            else:
                decisions.note_bet(self._db, self._id(name), view, command.bets, plan)
        for event, dealt in frames:
            if isinstance(event, DealBegan):
                self._note_shoe(dealt)

    def review(self, view: View, command: Command) -> Review | None:
        """Of a command that was carried out on this view, at once. None if it is not judged."""
        if not _is_judged(view, command):
            return None
        plan = self._plan_of(view.seat_to_act.name, view.table)
        if view.faces_dealer:
            return grades.grade(view, command.word, plan).verdict
        return grades.review_bet(view, command.bets, plan)

    def note_quiz(self, name: str, *, right: bool) -> None:
        decisions.progress_of(self._db, self._id(name)).add_attempt(COUNT_QUIZ, right=right)

    def grades(self) -> Iterator[Job[Graded]]:
        """One for each saved decision without a grade, the newest first."""
        while decision := decisions.newest_ungraded(self._db):
            yield Job(
                partial(_graded, decision), lambda graded: decisions.record_grade(self._db, *graded)
            )

    def edges(self) -> Iterator[Job[float]]:
        """One for each saved game without a house edge."""
        while game := edges.game_without_edge(self._db):
            game_id, rules = game
            yield Job(
                partial(odds.house_edge, rules), partial(edges.record_edge, self._db, game_id)
            )

    def removal_effects(self, game_id: int | None) -> Iterator[Job[float]]:
        """Those that `records` lacks: ten for each set of rules."""
        while missing := edges.missing_removal_edge(self._db, game_id):
            game, rules, card = missing
            yield Job(
                partial(shoe_edge.edge_without, rules, card),
                partial(edges.record_removal_edge, self._db, game, card),
            )

    def catch_up(self) -> None:
        with _unless_saving_fails():
            for work, save in self.grades():
                save(work())

    def house_edge(self) -> float | None:
        return edges.open_game_edge(self._db)

    def is_on_the_table(self, decision: Decision, now: View) -> bool:
        """Whether the cards it was made on are still out: they are until the next deal."""
        same_game = decision.game_id == games.open_game_id(self._db)
        return same_game and decision.view.round == now.round_on_table

    def mistakes(self, game_id: int) -> list[tuple[SavedRound, Graded]]:
        return [(saved, _graded(made)) for saved, made in decisions.mistakes(self._db, game_id)]

    def records(self, game_id: int | None) -> list[CoachRecord]:
        standings = board.standings(self._db, game_id)
        return [coach_record(self._db, standing.player_id, game_id) for standing in standings]

    def _id(self, name: str) -> int:
        return players.find_or_add(self._db, name).id

    def _note_shoe(self, view: View) -> None:
        if view.cards_left < view.rules.shoe_size:
            removed = shoe_edge.cards_removed(view.rules, view.unseen)
            for seat in view.seats:
                if seat.stake and not seat.bot:
                    edges.note_shoe(self._db, self._id(seat.name), seat.stake, removed)


async def run_on_thread(
    jobs: Iterator[Job[Result]], on_thread: Callable[[Callable[[], Result]], Awaitable[Result]]
) -> AsyncIterator[Result]:
    """Each job's result, once it is saved. Only the work leaves the caller's thread."""
    with _unless_saving_fails():
        for work, save in jobs:
            result = await on_thread(work)
            save(result)
            yield result


def _unless_saving_fails() -> suppress:
    """The work waits for another time, and the next command reports the failing save."""
    return suppress(UserError)


def _graded(decision: Decision) -> Graded:
    return Graded(decision, grades.grade(decision.view, decision.played, decision.plan))


def _is_judged(view: View, command: Command) -> bool:
    judged = view.faces_dealer or command.word == "bet"
    return judged and not view.seat_to_act.bot

"""The casino test: one shoe at the last seat, in a game of its own that touches no bank."""

import random
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tui_blackjack.base import clock
from tui_blackjack.base.errors import UserError
from tui_blackjack.engine.view import MOST_SEATS, View
from tui_blackjack.game.grading import Job
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.store import board, training
from tui_blackjack.store.database import Database
from tui_blackjack.store.players import Player
from tui_blackjack.store.rounds import SavedRound
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.tables import Table
from tui_blackjack.training.marking import Mark, Result, mark_count, mark_round, result_of

_TOP_BETS_IN_BANK = 100
_ROUNDS_BETWEEN_COUNTS = (2, 3, 4)


class Marked(NamedTuple):
    mark: Mark
    round: SavedRound
    step: int
    """How many of the round's events had happened."""


class Report(NamedTuple):
    result: Result
    errors: list[Marked]
    """In the order that they were made."""


class Candidate:
    """A player who may take the test: on their plan for `table`, their latest, or the usual one."""

    def __init__(self, session: Session, player: Player, table: Table) -> None:
        self._session, self.player = session, player
        planned = session.coaching.planned_tables(player.name)
        plan = session.coaching.plan(player.name, table)
        if planned and not plan.own_ramp:
            plan = session.coaching.plan(player.name)
        self.news = session.coaching.news(player.name, plan.table)
        self.has_plan = plan.own_ramp is not None
        self.plan = plan._replace(own_ramp=plan.ramp, standard="counter")

    def results(self) -> list[Result]:
        return training.scores(self._session.db, self.player.id)

    def record(self, report: Report) -> None:
        training.save_result(self._session.db, self.player.id, report.result)

    def sit_down(self, seed: int | None = None) -> "CasinoTest":
        table = self.plan.table
        if table.showdown or not table.rules.penetration:
            raise UserError(
                f"At {table.name} the cards are shuffled after every round, so there is nothing "
                "to count. Choose another table, or make a plan for one."
            )
        bank = max(table.rules.bank, _TOP_BETS_IN_BANK * max(self.plan.ramp.bets))
        table = table._replace(rules=replace(table.rules, bank=bank))
        session = Session(Database.scratch())
        session.start(
            arrange(table, [self.player.name], MOST_SEATS - 1, seed, first_seat=MOST_SEATS)
        )
        return CasinoTest(self, session, random.Random(seed))


class CasinoTest:
    def __init__(self, candidate: Candidate, session: Session, rng: random.Random) -> None:
        self.candidate, self.session, self._rng = candidate, session, rng
        self._answers: list[tuple[View, int]] = []
        # One deck may last only two rounds.
        decks = session.view.rules.decks
        self._next_question = min(rng.choice(_ROUNDS_BETWEEN_COUNTS), decks + 1)

    @property
    def is_over(self) -> bool:
        view = self.session.view
        return view.awaits_bet and view.round > 1 and view.shoe_is_full

    @property
    def asks_count(self) -> bool:
        view = self.session.view
        return view.awaits_bet and view.round >= self._next_question and not self.is_over

    def answer_count(self, count: int) -> None:
        self._answers.append((self.session.view, count))
        self._next_question = self.session.view.round + self._rng.choice(_ROUNDS_BETWEEN_COUNTS)

    def marking(self) -> Job[Report]:
        played = board.recent_rounds(self.session.db, None, self.session.view.round)[::-1]
        work = partial(_report, played, tuple(self._answers), self.candidate.plan)
        return Job(work, self.candidate.record)

    def close(self) -> None:
        self.session.db.close()


def _report(played: list[SavedRound], answers: tuple[tuple[View, int], ...], plan: Plan) -> Report:
    marked = []
    for saved in played:
        for step, mark in mark_round(saved.opening, saved.frames, plan):
            marked.append(Marked(mark, saved, step))
        for view, answer in answers:
            if view.round == saved.opening.round + 1:
                marked.append(Marked(mark_count(view, answer, plan), saved, len(saved.frames)))
    result = result_of([one.mark for one in marked], played[0].opening.table.name, clock.today())
    return Report(result, [one for one in marked if one.mark.mistake])

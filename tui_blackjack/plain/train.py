"""Training in sentences: the path, and then one of its steps until the player quits."""

import random
from collections.abc import Mapping
from contextlib import suppress

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import listed
from tui_blackjack.game.casino_test import Candidate
from tui_blackjack.game.hand_sitting import HandSitting
from tui_blackjack.game.session import Session
from tui_blackjack.game.trainee import SCHEDULED, PathStep, Trainee, next_drill
from tui_blackjack.game.tray_quizzes import Bets, TrueCounts
from tui_blackjack.plain.asking import Stopped, tell
from tui_blackjack.plain.casino_test import run_casino_test
from tui_blackjack.plain.drills import HAND_HELP, drill_hands, drill_running_count, drill_trays
from tui_blackjack.plain.first_visit import run_first_visit
from tui_blackjack.tables import Table
from tui_blackjack.training import course


def run_train(session: Session, table: Table, drill: str | None) -> None:
    """With no drill, it says the path and starts the next step."""
    player = session.last_player()
    plan = session.coaching.plan(player.name, table)
    trainee = Trainee(player.name, session.progress(player), plan, random.Random())
    questions = {key: work(plan) for key, work in SCHEDULED.items() if drill in (key, None)}
    steps = trainee.path(questions)
    if drill is None:
        _say_path(player.name, steps)
        drill = next_drill(steps)
    if drill == "test":
        run_casino_test(Candidate(session, player, table))
        return
    step = steps[drill]
    if step.stage.along is None:
        raise UserError(f"{step.name}: there are {step.stage.note}. Choose another table.")
    if drill == "visit":
        tell(f"{step.name} to a casino.")
    else:
        tell(f"{step.name} for {player.name}, at the {table.name} table.")
        tell(session.coaching.news(player.name, table))
    with suppress(Stopped):
        _run(drill, trainee)
        return
    if (stage := trainee.path(questions)[drill].stage) != step.stage:
        tell(f"Your progress is saved: {stage.note}.")


def _say_path(name: str, steps: Mapping[str, PathStep]) -> None:
    tell(f"{name}, your path has {len(steps)} steps.")
    tell(*(f"{step.name}: {step.stage.note}." for step in steps.values()))
    tell(f"The next one starts now. For another, add --drill and one of {listed(steps)}.")


def _run(drill: str, trainee: Trainee) -> None:
    if drill == "visit":
        run_first_visit(trainee)
    elif drill == "count":
        drill_running_count(trainee)
    elif drill in ("true", "bets"):
        drill_trays(TrueCounts(trainee) if drill == "true" else Bets(trainee))
    else:
        plan = trainee.plan
        hands = course.chart_questions(plan) if drill == "basic" else course.index_questions(plan)
        tell(HAND_HELP)
        drill_hands(trainee, HandSitting(trainee, hands))

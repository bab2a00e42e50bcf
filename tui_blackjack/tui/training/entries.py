"""What the Train screen lists: the steps of the path, and the rest."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from tui_blackjack.base import clock
from tui_blackjack.store.training import Progress
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.tables import Table
from tui_blackjack.training import course, path, scores
from tui_blackjack.training.chart_questions import TOPICS
from tui_blackjack.training.practice import standing
from tui_blackjack.training.question import Question
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.training.hand_drill import HandDrill, Lessons
from tui_blackjack.tui.training.mastery import MasteryScreen
from tui_blackjack.tui.training.run_drill import RunDrill
from tui_blackjack.tui.training.trainee import Trainee
from tui_blackjack.tui.training.tray_drill import TrayDrill
from tui_blackjack.tui.training.tray_quizzes import Bets, TrueCounts

SCHEDULED: dict[str, Callable[[Plan], Sequence[Question]]] = {
    "Basic strategy": course.chart_questions,
    "Bets": course.bet_questions,
    "Index plays": course.index_questions,
}
"""The steps whose questions must be worked out, on a thread, before their progress is known."""


class Entry(NamedTuple):
    name: str
    about: str
    step: path.Stage
    opens: Place | Callable[[], BaseScreen] | None
    """None where there is nothing to practise."""


def path_entries(trainee: Trainee, questions: Mapping[str, Sequence[Question]]) -> list[Entry]:
    """`questions` holds those of SCHEDULED that have been worked out so far."""
    progress, plan = trainee.progress, trainee.plan
    memories, results = progress.memories(), progress.test_results()

    def scheduled(name: str, about: str, opens: Callable[[], BaseScreen] | None) -> Entry:
        known = standing(questions[name], memories, clock.now()) if name in questions else None
        return Entry(name, about, path.scheduled_step(known), opens)

    def scored(name: str, about: str, drill: str, opens: Callable[[], BaseScreen]) -> Entry:
        return Entry(name, about, path.scored_step(progress.score(drill)), opens)

    topics = {name: partial(course.chart_questions, plan, topic) for topic, name in TOPICS.items()}
    strategy = Lessons("Basic strategy", topics, "This table has no such hands.")
    indices = Lessons(
        "Index plays", {"": partial(course.index_questions, plan)}, "This table has none."
    )
    quiz = progress.score(scores.COUNT_QUIZ)
    at_the_table = f" In play: {quiz.correct} of {quiz.attempts} right." if quiz.attempts else ""
    countable = plan.table.rules.penetration > 0
    return [
        scheduled(
            "Basic strategy",
            "The best play for every hand. It is all that most players need.",
            partial(HandDrill, trainee, strategy),
        ),
        scored(
            "Running count",
            f"Tally the low and high cards as they go by.{at_the_table}",
            scores.RUNNING_COUNT,
            partial(RunDrill, trainee, timed=False),
        ),
        scored(
            "True count",
            "Judge the decks left, and divide the running count by them.",
            scores.TRUE_COUNT,
            lambda: TrayDrill(trainee, TrueCounts(trainee)),
        ),
        scheduled(
            "Bets",
            "Bet more when the true count says that the cards favour you.",
            (lambda: TrayDrill(trainee, Bets(trainee))) if countable else None,
        ),
        scheduled(
            "Index plays",
            "The few hands whose best play changes with the count.",
            partial(HandDrill, trainee, indices) if countable else None,
        ),
        Entry(
            "Casino test",
            "One whole shoe with no help, and then your marks.",
            path.final_step(results),
            Place.CASINO_TEST,
        ),
    ]


def other_entries(trainee: Trainee, tables: Sequence[Table]) -> list[Entry]:
    def entry(name: str, note: str, about: str, opens: Place | Callable[[], BaseScreen]) -> Entry:
        return Entry(name, about, path.Stage(None, note), opens)

    plan = trainee.plan
    others = {
        f"Coming from {table.name}": partial(course.differences, plan, table)
        for table in tables
        if table.name != plan.table.name
    }
    differences = Lessons("Another table", others, "Every hand is played alike at the two tables.")
    bets = plan.ramp.text if plan.own_ramp else "none yet"
    return [
        entry(
            "Strategy chart",
            "what to do with each hand",
            "The chart to learn, and the index plays.",
            Place.CHART,
        ),
        entry(
            "Mastery map",
            "which hands you know",
            "The chart, by how well you know it.",
            partial(MasteryScreen, trainee),
        ),
        entry(
            "Another table",
            "learn only what changes",
            "Only the hands that are played differently here.",
            partial(HandDrill, trainee, differences),
        ),
        entry(
            "Deck countdown",
            _best_times(trainee.progress),
            "Count a deck against the clock.",
            partial(RunDrill, trainee, timed=True),
        ),
        entry("Your plan", bets, "What should you bet, and will you go broke?", Place.PLAN),
    ]


def _best_times(progress: Progress) -> str:
    bests = {n: progress.score(drill).best_seconds for n, drill in scores.COUNTDOWNS.items()}
    times = [f"{best:.1f} s by {n}s" for n, best in bests.items() if best is not None]
    return f"best {', '.join(times)}" if times else "no best time yet"

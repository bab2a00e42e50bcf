"""The questions that a plan gives each drill. They take up to a second or two, the first time."""

from tui_blackjack.strategy.counting.plan import USUAL_INDICES, Plan
from tui_blackjack.strategy.counting.ramp import Ramp, usual_ramp
from tui_blackjack.tables import Table
from tui_blackjack.training import bet_questions as bets
from tui_blackjack.training import chart_questions as chart
from tui_blackjack.training import index_questions as indices
from tui_blackjack.training.bet_questions import BetQuestion
from tui_blackjack.training.chart_questions import ChartQuestion
from tui_blackjack.training.index_questions import IndexQuestion


def drilled_ramp(plan: Plan) -> Ramp:
    """A flat bet leaves nothing to learn."""
    return usual_ramp(plan.table.rules) if plan.ramp.is_flat else plan.ramp


def chart_questions(plan: Plan, topic: str = "everything") -> list[ChartQuestion]:
    return [q for q in chart.chart_questions(plan.table.rules) if q.is_on(topic)]


def differences(plan: Plan, other: Table) -> list[ChartQuestion]:
    return [question for question in chart_questions(plan) if question.differs_at(other.rules)]


def bet_questions(plan: Plan) -> list[BetQuestion]:
    rules = plan.table.rules
    return bets.bet_questions(rules, plan.counting, drilled_ramp(plan)) if rules.penetration else []


def index_questions(plan: Plan) -> list[IndexQuestion]:
    drilled = plan if plan.index_plays() else plan._replace(indices=USUAL_INDICES)
    return indices.index_questions(plan.table.rules, plan.counting, drilled.index_plays())

"""Marking the casino test: each play, index play, count and bet, and what the errors cost."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple

from tui_blackjack import odds
from tui_blackjack.base.money import Money
from tui_blackjack.engine import events
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.strategy.coach.grades import grade, review_bet
from tui_blackjack.strategy.counting import signed
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.strategy.standards import planned_bets

Part = Literal["plays", "index_plays", "counts", "bets"]
PARTS: dict[Part, str] = {
    "plays": "Plays",
    "index_plays": "Index plays",
    "counts": "Counts",
    "bets": "Bets",
}
PASS_MARK = 0.95


class Mark(NamedTuple):
    part: Part
    mistake: bool
    summary: str = ""
    """What went wrong, in a line."""
    words: str = ""
    """What the coach says of it."""
    figures: str = ""
    cost: Money = 0


class PartScore(NamedTuple):
    right: int
    asked: int


def share_right(tallies: Collection[PartScore]) -> float:
    return sum(tally.right for tally in tallies) / sum(tally.asked for tally in tallies)


class Result(NamedTuple):
    day: date
    table_name: str
    tallies: Mapping[Part, PartScore]
    cost: Money

    @property
    def share_right(self) -> float:
        return share_right(self.tallies.values())

    @property
    def passed(self) -> bool:
        return self.share_right >= PASS_MARK


def result_of(marks: Sequence[Mark], table_name: str, day: date) -> Result:
    mistakes = {part: [mark.mistake for mark in marks if mark.part == part] for part in PARTS}
    tallies = {part: PartScore(made.count(False), len(made)) for part, made in mistakes.items()}
    return Result(day, table_name, tallies, sum(mark.cost for mark in marks))


def mark_count(view: View, answer: int, plan: Plan) -> Mark:
    count = plan.counting.reading(view.unseen).running
    if answer == count:
        return Mark("counts", mistake=False)
    words = f"The running count was {signed(count)}; you said {signed(answer)}."
    return Mark("counts", True, words, words, "Step back through the round to follow the count.")


def mark_round(view: View, frames: Sequence[Frame], plan: Plan) -> Iterator[tuple[int, Mark]]:
    """The people's bets and decisions in a round that opened on this view, each with its step."""
    for step, (event, after) in enumerate(frames):
        by_a_person = view.turn is not None and not view.seat_to_act.bot
        if by_a_person and (mark := _mark_event(view, event, plan)):
            yield step, mark
        view = after


def _mark_event(view: View, event: events.Event, plan: Plan) -> Mark | None:
    match event:
        case events.BetPlaced(amount=amount):
            return _mark_bet(view, amount, plan)
        case events.SatOut():
            return _mark_bet(view, 0, plan)
        case events.Played(play=play):
            return _mark_play(view, play, plan)
        case events.Insured():
            return _mark_play(view, "insure", plan)
        case events.Declined():
            return _mark_play(view, "decline", plan)
    return None


def _mark_play(view: View, played: str, plan: Plan) -> Mark:
    graded = grade(view, played, plan)
    part: Part = "index_plays" if graded.index_play else "plays"
    review = graded.verdict
    if not review.mistake:
        return Mark(part, mistake=False)
    summary = f"{graded.situation.words.capitalize()}: {review.wanted}, not {played}."
    return Mark(part, True, summary, review.words, review.figures, graded.cost)


def _mark_bet(view: View, bet: Money, plan: Plan) -> Mark | None:
    """A wrong bet costs the chips too many or too few, times the exact edge of those cards."""
    review, wanted = review_bet(view, [bet] if bet else [], plan), planned_bets(view, plan)
    if review is None or wanted is None:
        return None
    if not review.mistake:
        return Mark("bets", mistake=False)
    edge = odds.house_edge(view.rules, view.unseen)
    figures = f"These cards gave {'the house' if edge > 0 else 'you'} an edge of {abs(edge):.2%}."
    cost = round((bet - sum(wanted)) * edge)
    if cost <= 0 and bet > sum(wanted):
        figures += " The extra chips add only risk."
    return Mark("bets", True, review.words, review.words, figures, max(cost, 0))

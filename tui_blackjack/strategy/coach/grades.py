"""Judging a play or a bet by the player's standard, and what the coach says of it."""

from typing import NamedTuple

from tui_blackjack import engine
from tui_blackjack.base.money import Money, chips, chips_number
from tui_blackjack.engine.view import View
from tui_blackjack.rules import ACE, Total
from tui_blackjack.strategy import coach
from tui_blackjack.strategy.coach.reasons import DOING, Advice, beats, comparison, figures
from tui_blackjack.strategy.coach.standards import (
    index_words,
    is_index_play,
    planned_answer,
    planned_bet,
    ramp_words,
    textbook_play,
)
from tui_blackjack.strategy.counting.indices import Answer, IndexPlay
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.strategy.wording import pair_words, total_words, up_card_words


class Situation(NamedTuple):
    """A kind of decision. Saves are keyed by these values."""

    section: str
    """hard, soft, pairs or insurance."""
    row: int
    up_card: int

    @property
    def words(self) -> str:
        """'16 against a 10'."""
        if self.section == "insurance":
            return "insurance"
        total = Total(self.row, soft=self.section == "soft")
        held = pair_words(self.row) if self.section == "pairs" else total_words(total)
        return f"{held} against {up_card_words(self.up_card)}"


class Review(NamedTuple):
    mistake: bool
    wanted: str | Money
    """The play or bet that the standard called for, or the one made if that was right too."""
    words: str = ""
    """Empty when there is nothing worth saying."""
    figures: str = ""

    def as_json(self) -> dict[str, object]:
        wanted = self.wanted if isinstance(self.wanted, str) else chips_number(self.wanted)
        return {"mistake": self.mistake, "wanted": wanted}


class Grade(NamedTuple):
    situation: Situation
    played: str
    best: str
    """For the cards seen."""
    cost: Money
    """What the best play was worth, less the one made."""
    verdict: Review
    index_play: IndexPlay | None
    """The counter's index play that bears on the decision."""


def review_bet(view: View, bet: Money, plan: Plan) -> Review | None:
    wanted = planned_bet(view, plan)
    if wanted is None:
        return None
    if bet == wanted:
        return Review(False, wanted)
    placed = f"bet {chips(bet)}" if bet else "sat out"
    return Review(True, wanted, f"{ramp_words(view, plan)}; you {placed}.")


def grade(view: View, played: str, plan: Plan) -> Grade:
    advice = coach.advice(view)
    assert advice is not None
    cost = round((advice.ev[advice.best] - advice.ev[played]) * view.hand_to_act.bet)
    answer = planned_answer(view, plan)
    verdict = _review(view, advice, played, plan, answer)
    return Grade(_situation(view), played, advice.best, cost, verdict, answer.index)


def _review(view: View, advice: Advice, played: str, plan: Plan, answer: Answer) -> Review:
    if not beats(advice, advice.best, played):
        return Review(False, played)
    wanted = advice.best if plan.standard == "exact" else answer.play
    if played == wanted and plan.is_counter:
        words = f"Right by your system, though these very cards favoured {DOING[advice.best]}."
        return Review(False, played, words, figures(view, advice, advice.best, played))
    if played == wanted or (plan.standard == "basic" and is_index_play(view, played, plan)):
        return Review(False, played)
    if answer.index:
        situation = _situation(view).words.capitalize()
        words = f"{situation}. {index_words(view, plan, answer.index)}: {wanted}."
    else:
        words = _correction(view, advice, wanted, played)
    compared = wanted if beats(advice, wanted, played) else advice.best
    return Review(True, wanted, words, figures(view, advice, compared, played))


def _correction(view: View, advice: Advice, wanted: str, played: str) -> str:
    if not beats(advice, wanted, played):
        why = "that is the textbook play"
    elif view.awaits_play and played == textbook_play(view):
        why = "the cards seen make it better than the textbook play"
    else:
        why = comparison(advice, wanted, played)
    if view.awaits_insurance:
        return f"Better to {wanted}: {why}."
    verb = "Stay on" if wanted == "stay" else wanted.capitalize()
    return f"{verb} {_situation(view).words}: {why}."


def _situation(view: View) -> Situation:
    if view.awaits_insurance:
        return Situation("insurance", 0, ACE)
    hand = view.hand_to_act
    if "split" in engine.legal_plays(view):
        return Situation("pairs", hand.values[0], view.up_card)
    points, soft = view.total(hand)
    return Situation("soft" if soft else "hard", points, view.up_card)

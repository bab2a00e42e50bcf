"""What the coach holds a player to: a standard, and for a counter a ramp and index plays."""

from collections.abc import Sequence

from tui_blackjack import engine
from tui_blackjack.base.money import CHIP, Money, chips
from tui_blackjack.base.text import listed
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.view import View
from tui_blackjack.strategy.counting import Reading, signed
from tui_blackjack.strategy.counting.best_indices import indices_against
from tui_blackjack.strategy.counting.index_words import comes_first
from tui_blackjack.strategy.counting.indices import Answer, IndexPlay, counted_play
from tui_blackjack.strategy.counting.plan import Plan, Standard

STANDARDS: dict[Standard, str] = {
    "basic": "Basic strategy is always right. Bets are your own affair.",
    "counter": "Basic strategy with your index plays, and the bets of your plan.",
    "exact": "Only the best play for the cards seen is right.",
}


def textbook_play(view: View) -> str:
    return _answer(view, Plan(view.table), ()).play


def planned_answer(view: View, plan: Plan, reading: Reading | None = None) -> Answer:
    """Basic strategy, with a counter's index plays.

    Here and below, `reading` is a count to go by in place of the right one.
    """
    return _answer(view, plan, plan.index_plays() if plan.is_counter else (), reading)


def is_index_play(view: View, played: str, plan: Plan) -> bool:
    """Whether a counter would do this, however many of the best index plays they know."""
    indices = indices_against(view.rules, plan.counting, view.up_card)
    known = (indices[:number] for number in range(1, len(indices) + 1))
    return any(_answer(view, plan, some).play == played for some in known)


def _answer(
    view: View, plan: Plan, indices: Sequence[IndexPlay], reading: Reading | None = None
) -> Answer:
    values, reading = view.hand_to_act.values, reading or plan.counting.reading(view.unseen)
    return counted_play(view.rules, indices, values, view.up_card, engine.legal(view), reading)


def index_words(view: View, plan: Plan, index: IndexPlay, reading: Reading | None = None) -> str:
    """'True +3, and the index is +2'."""
    running, true = reading or plan.counting.reading(view.unseen)
    count = f"True {signed(true)}" if index.count else f"Running count {signed(running)}"
    threshold = signed(index.count) if index.when == ">=" else index.counts_in_words
    first, _ = comes_first(view.rules, index, plan.index_plays())
    when = f" if you cannot {first}" if first and first not in engine.legal(view) else ""
    return f"{count}, and the index is {threshold}{when}"


def planned_bets(
    view: View, plan: Plan, reading: Reading | None = None
) -> tuple[Money, ...] | None:
    """The ramp's, as far as the bank and the limits allow: none to sit out, None with no ramp."""
    limits, true_count = bet_range(view), (reading or plan.counting.reading(view.unseen)).true
    if not plan.is_counter or plan.own_ramp is None or not limits.is_open:
        return None
    bet = plan.ramp.bet(true_count) * CHIP
    # Alone, a player who sat out would see no more cards, and the count would never recover.
    if not bet and len(view.seats) > 1 and "pass" in engine.legal(view):
        return ()
    bets = (limits.nearest(bet),) * plan.ramp.spots(true_count)
    return bets[:1] if limits.refusal(*bets) else bets


def bet_words(bets: Sequence[Money]) -> str:
    if len(bets) > 1 and len(set(bets)) == 1:
        return f"{chips(bets[0])} on each of {len(bets)} spots"
    return listed(map(chips, bets), "and")


def ramp_words(view: View, plan: Plan, reading: Reading | None = None) -> str:
    """'True +3 calls for 60'."""
    bets, true_count = (
        planned_bets(view, plan, reading),
        (reading or plan.counting.reading(view.unseen)).true,
    )
    return f"True {signed(true_count)} calls for {bet_words(bets) if bets else 'sitting out'}"

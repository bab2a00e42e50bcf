"""What is worth saying of a finished match: claims, each made only where its condition holds."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tui_blackjack.base.money import CHIP, chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine.events import DealBegan
from tui_blackjack.engine.match import leaders, score_of
from tui_blackjack.engine.view import Seat, View
from tui_blackjack.game.words.match_words import Fact
from tui_blackjack.rules import hand_total
from tui_blackjack.store.match_scores import MatchScore, right_percent
from tui_blackjack.store.rounds import SavedRound
from tui_blackjack.store.seats import REMOVED_PLAYER
from tui_blackjack.strategy.words import pair_words, total_words

LEAST_DECISIONS = 5
"""With fewer, a clean record says little."""
_SHORTEST_RUN = _FEWEST_ROUNDS_TO_LEAD = 3


class Best(NamedTuple):
    names: Collection[str]
    figure: int


def how_it_was_won(played: Sequence[SavedRound]) -> Fact | None:
    """A turn needs a winner who was behind, and a result that is much of their final margin."""
    end = played[-1].last_view
    if len(end.seats) == 1 or len(winners := _in_front(end)) > 1:
        return None
    if len(played) >= _FEWEST_ROUNDS_TO_LEAD and all(
        _in_front(saved.last_view) == winners for saved in played
    ):
        return Fact("It was led", f"by {winners[0]} after every round")
    dealt = [next(v for e, v in saved.frames if isinstance(e, DealBegan)) for saved in played]
    turn = max((n for n, view in enumerate(dealt) if _in_front(view) != winners), default=0)
    was_behind = any(_is_behind(view, winners[0]) for view in dealt[: turn + 1])
    after, number = played[turn].last_view, played[turn].opening.round
    # The lead may have come from someone's leaving, and not from this round's cards.
    if not was_behind or any(_in_front(saved.last_view) != winners for saved in played[turn:]):
        return None
    if end.table.showdown:
        return Fact("It turned", f"in round {number}, when {winners[0]} took the lead for good")
    first, second, *_ = sorted((seat.chips for seat in end.seats), reverse=True)
    movers = [seat for seat in after.seats if seat.name in winners and seat.net > 0]
    # A leader's loss tells the story only if the winner would not have passed them anyway.
    if max(seat.chips for seat in after.seats) <= max(seat.chips for seat in dealt[turn].seats):
        passed = (s for s in after.seats if s.name in _in_front(dealt[turn]) and s.net < 0)
        movers += sorted((s for s in passed if s.name not in winners), key=lambda seat: seat.net)
    mover = next((seat for seat in movers if 2 * abs(seat.net) >= first - second), None)
    if not mover or mover.name == REMOVED_PLAYER:
        return None
    return Fact("It turned", f"in round {number}, when {_deed(after, mover)}")


def bests(played: Sequence[SavedRound]) -> Fact | None:
    seats = [seat for saved in played for seat in saved.last_view.seats]
    # A split can lengthen a run and end it in one round.
    runs = {(s.name, s.streak) for saved in played for _, view in saved.frames for s in view.seats}
    everyone, parts = list(dict.fromkeys(seat.name for seat in seats)), []
    above_the_minimum = played[0].opening.rules.min_bet * CHIP + 1
    win = _best([(seat.name, seat.net) for seat in seats], least=above_the_minimum)
    if win and not len(win.names) == len(everyone) > 1:
        parts.append(f"win {chips(win.figure)}{_whose(win, everyone)}")
    if run := _best(list(runs), least=_SHORTEST_RUN):
        parts.append(f"{run.figure} wins in a row{_whose(run, everyone)}")
    return Fact("Best", "; ".join(parts)) if parts else None


def quality_of_play(scores: Sequence[MatchScore]) -> Fact | None:
    """A decision that had help is nobody's own."""
    if len(scores) == 1:
        return _own_play(scores[0]) if scores[0].decisions else None
    judged = [score for score in scores if score.decisions >= LEAST_DECISIONS]
    best = _best([(score.name, unaided_percent([score])) for score in judged], least=1)
    if not best or len(judged) < 2:
        return None
    right = "right without help" if any(score.tips for score in judged) else "right"
    return Fact("Best play", f"{best.figure}% {right}{_whose(best, [s.name for s in scores])}")


def unaided_percent(scores: Sequence[MatchScore]) -> int:
    decisions = sum(score.decisions for score in scores)
    return right_percent(decisions, sum(score.mistakes + score.tips for score in scores))


def _own_play(score: MatchScore) -> Fact:
    mistakes = plural(score.mistakes, "mistake") if score.mistakes else "no mistake"
    helped = f"; {score.tips} {'was' if score.tips == 1 else 'were'} right with help"
    made = f"{mistakes} in {plural(score.decisions, 'decision')}"
    return Fact("Your play", made + helped * bool(score.tips))


def _deed(view: View, seat: Seat) -> str:
    hand, did = seat.hands[0], ""
    if seat.has_split:
        did = f"split {pair_words(hand.values[0])} and "
    elif hand.doubled:
        did = f"doubled {total_words(hand_total(hand.values[:2], view.rules))} and "
    elif hand.outcome in ("blackjack", "bust", "surrender"):
        did = {"blackjack": "had blackjack and ", "bust": "went bust and "}.get(
            hand.outcome, "gave up and "
        )
    result = f"{'won' if seat.net > 0 else 'lost'} {chips(abs(seat.net))}"
    return f"{seat.name} {did}{result}{', counting insurance' * bool(seat.insurance_net)}"


def _in_front(view: View) -> list[str]:
    return [view.seats[number].name for number in leaders(view)]


def _is_behind(view: View, name: str) -> bool:
    top = max(score_of(view, seat) for seat in view.seats)
    return any(seat.name == name and score_of(view, seat) < top for seat in view.seats)


def _best(figures: Sequence[tuple[str, int]], least: int) -> Best | None:
    top = max((figure for _, figure in figures), default=-1)
    names = {name for name, figure in figures if figure == top and name != REMOVED_PLAYER}
    return Best(names, top) if names and top >= least else None


def _whose(best: Best, everyone: Sequence[str]) -> str:
    if len(everyone) == 1:
        return ""
    names = [name for name in everyone if name in best.names]
    return " (everyone)" if len(names) == len(everyone) > 2 else f" ({listed(names, 'and')})"

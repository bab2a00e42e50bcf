"""Tips that play for the match. Each reason is said only where the scores make it true."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tui_blackjack.base.money import CHIP, Money, chips
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.match import rounds_left
from tui_blackjack.engine.view import Seat, View
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.strategy.coach.reasons import DOING

NO_CHANCE = 1e-9
_ROUNDS_TO_CATCH_UP = 3


class Tip(NamedTuple):
    words: str
    bets: tuple[Money, ...] = ()
    """What it says to bet, on each spot."""


def percent(chance: float) -> str:
    """Never 0% for something that can happen, nor 100% for something that may not."""
    if NO_CHANCE < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 - NO_CHANCE else f"{chance:.0%}"


def early_bet_tip(view: View) -> Tip:
    seat, limits, left = view.seat_to_act, bet_range(view), rounds_left(view) or 0
    rival = max(_others(view), key=lambda other: other.chips)
    gap, rounds = rival.chips - seat.chips, f"with {left} rounds left"
    if gap <= 0:
        stands = f"{chips(-gap)} ahead of" if gap else "level with"
        words = f"You are {stands} {rival.name} {rounds}. Bet {chips(limits.least)}, and"
        return Tip(f"{words} let others take the risks.", (limits.least,))
    words, step = f"You are {chips(gap)} behind {rival.name} {rounds}.", view.rules.min_bet * CHIP
    wanted = (gap // step + 1) * step
    if left > _ROUNDS_TO_CATCH_UP and wanted <= seat.chips // 2:
        return Tip(f"{words} Bet {chips(limits.least)}: there is time.", (limits.least,))
    bet = limits.nearest(min(wanted, seat.chips // 2))
    does = "makes that up" if bet >= gap else "closes the gap"
    return Tip(f"{words} Bet {chips(bet)}: a win {does}.", (bet,))


def last_bet_tip(view: View, bet: Money, chance: float) -> Tip:
    return Tip(f"Bet {chips(bet)}: {_bet_reason(view, bet, chance)}.", (bet,))


def last_play(
    view: View, best: str, of: Mapping[str | Money, float], sure: Sequence[str], usual: str
) -> tuple[str, str]:
    """What to do in the last round, and why. `sure` has the plays that cannot miss first place."""
    if not sure:
        return best, _play_reason(best, of, usual)
    is_alone = of[sure[0]] > 1 - NO_CHANCE
    reason = f"that makes sure of {'the match' if is_alone else 'first place, alone or shared'}"
    yet_to_play = any(not hand.done for seat in _others(view) for hand in seat.hands)
    return sure[0], reason + ", if the others play by the book" * yet_to_play


def _play_reason(best: str, of: Mapping[str | Money, float], usual: str) -> str:
    """A chance is a share of first place, so with ties about it is not how often one wins."""
    others = [chance for play, chance in of.items() if play != best]
    if of[best] < NO_CHANCE:
        return (
            "the match is out of reach" if max(others) < NO_CHANCE else "the match is all but lost"
        )
    if max(others) < NO_CHANCE:
        return "nothing else can win the match"
    wins = f"your chance of the match is then {percent(of[best])}"
    if best == usual:
        return f"{wins}, and no play does much better" if max(others) > of[best] else wins
    instead = "none" if of[usual] < NO_CHANCE else f"only {percent(of[usual])}"
    return f"{wins}, and {DOING[usual]} gives {instead}"


def _others(view: View) -> list[Seat]:
    return [seat for seat in view.seats if seat is not view.seat_to_act]


def _bet_reason(view: View, bet: Money, chance: float) -> str:
    own, others = view.seat_to_act.chips, _others(view)

    def stake(seat: Seat) -> Money:
        return seat.placed if seat.spots or seat.is_out else bet_range(view, seat).most

    high = max(others, key=lambda seat: seat.chips + stake(seat))
    low = max(others, key=lambda seat: seat.chips - seat.placed)
    leader = max(others, key=lambda seat: seat.chips)
    if chance < NO_CHANCE:
        return f"no bet is likely to catch {leader.name} now"
    if own - bet > high.chips + stake(high):
        return f"even if you lose it, a plain win is not enough for {high.name}"
    has_high, has_low = own + bet > high.chips + stake(high), own - bet > low.chips - low.placed
    everyone = "you both" if len(others) == 1 else "you all"
    if has_high and has_low:
        return f"you come first whether {everyone} win or {everyone} lose"
    if has_high:
        passes = "passes" if own <= high.chips else "keeps you ahead of"
        wins = f"{CHARACTERS[high.character].pronoun} wins" if high.character else "they win"
        return f"a win then {passes} {high.name} even if {wins} too"
    if own - bet > leader.chips:
        return f"even if you lose it, {leader.name} must win to pass you"
    if has_low:
        return f"you keep more back than {low.name}, so you come first if {everyone} lose"
    if own + bet > leader.chips:
        return f"a win then beats the {chips(leader.chips)} that {leader.name} has now"
    if own + bet > low.chips - low.placed:
        return f"a win then passes {leader.name}, if that bet of {chips(leader.placed)} loses"
    return f"it is your best chance, but it takes more than a plain win to catch {low.name}"

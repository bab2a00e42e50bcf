"""Tips that play for the match. Each reason is a claim, made only where its condition holds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tui_blackjack.base.money import CHIP, Money, chips
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.match import rounds_left
from tui_blackjack.engine.view import Hand, Seat, View
from tui_blackjack.rules import legal_plays
from tui_blackjack.strategy.basic import basic_strategy
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.strategy.coach.reasons import DOING

NO_CHANCE = 1e-9
_ROUNDS_TO_CATCH_UP, _SLIM_CHANCE, _MUCH_BETTER = 3, 0.05, 3


class Tip(NamedTuple):
    words: str
    bets: tuple[Money, ...] = ()
    """What it says to bet, on each spot."""


def percent(chance: float) -> str:
    """Never 0% for something that can happen, nor 100% for something that may not."""
    if NO_CHANCE < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 - NO_CHANCE else f"{chance:.0%}"


def share_words(seat: Seat, chance: float) -> str:
    """People can do what the chances do not expect, so only a seat that is out has none."""
    return "0%" if seat.is_out else percent(min(max(chance, 2 * NO_CHANCE), 1 - 2 * NO_CHANCE))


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
    does = "makes that up" if bet >= gap else "makes up some of that"
    return Tip(f"{words} Bet {chips(bet)}: a win {does}.", (bet,))


def last_bet_tip(view: View, best: Money, of: Mapping[str | Money, float]) -> Tip:
    bet = best if of[best] > NO_CHANCE else int(_likeliest(of, best))
    reason = next(words for holds, words in _bet_reasons(view, bet, of[bet]) if holds)
    return Tip(f"Bet {chips(bet)}: {reason}.", (bet,))


def hopeless_bet_words(view: View, bet: Money, of: Mapping[str | Money, float]) -> str:
    """Empty unless that bet has next to no chance, and another does better. It names no amount."""
    leader, better = max(_others(view), key=lambda seat: seat.chips), int(_likeliest(of, bet))
    gap, is_slim = leader.chips - view.seat_to_act.chips, of[bet] < _SLIM_CHANCE
    does_better = of[bet] < NO_CHANCE or of[better] >= max(_MUCH_BETTER * of[bet], 0.01)
    if not (bet < min(gap, better) and is_slim and does_better):
        return ""
    short = f"Winning {chips(bet)} will not catch {leader.name}, {chips(gap)} ahead."
    return f"{short} A bigger bet can."


def last_play(
    view: View, best: str, of: Mapping[str | Money, float], sure: Sequence[str], usual: str
) -> tuple[str, str]:
    """What to do in the last round, and why. `sure` has the plays that cannot miss first place."""
    yet_to_play = any(not hand.done for seat in _others(view) for hand in seat.hands)
    so_long_as = ", if the others play by the book" * yet_to_play
    nearly = "all but " * _may_be_surprised(view)
    if sure:
        prize = "the match" if of[sure[0]] > 1 - NO_CHANCE else "first place, alone or shared"
        return sure[0], f"that {nearly}makes sure of {prize}{so_long_as}"
    best = best if of[best] > NO_CHANCE else str(_likeliest(of, best))
    hand = view.hand_to_act
    nearly = nearly or "all but " * (hand.is_split or hand.values == hand.values[:1] * 2)
    if of[best] < NO_CHANCE:
        return best, f"the match is {nearly}out of reach{so_long_as}"
    if all(chance < NO_CHANCE for play, chance in of.items() if play != best):
        return best, f"nothing else {'is likely to' if nearly else 'can'} win the match{so_long_as}"
    # A chance is a share of first place, so with ties about it is not how often one wins.
    chance = f"your chance of the match is then {percent(of[best])}"
    if of[usual] > of[best] or percent(of[usual]) == percent(of[best]):
        return best, chance
    none = "next to none" if nearly or yet_to_play else "none"
    instead = none if of[usual] < NO_CHANCE else percent(of[usual])
    return best, f"{chance}, and {DOING[usual]} gives {instead}"


def _may_be_surprised(view: View) -> bool:
    """By what the chances leave out: a second split, or a card that a shuffle brings back."""

    def splits(hand: Hand) -> bool:
        values, rules, up_card = hand.values, view.rules, view.up_card
        legal = legal_plays(values, rules, hands=1, can_match_bet=True, up_card=up_card)
        return "split" in legal and basic_strategy(rules, values, up_card, legal) == "split"

    open_hands = (hand for seat in _others(view) for hand in seat.hands if not hand.done)
    return not all(view.unseen) or any(hand.is_split or splits(hand) for hand in open_hands)


def _likeliest(of: Mapping[str | Money, float], otherwise: str | Money) -> str | Money:
    top = max(of, key=of.__getitem__)
    return top if of[top] > NO_CHANCE else otherwise


def _others(view: View) -> list[Seat]:
    return [seat for seat in view.seats if seat is not view.seat_to_act]


def _bet_reasons(view: View, bet: Money, chance: float) -> list[tuple[bool, str]]:
    """Each with its condition, the most telling first. Wins and losses are of one bet each."""
    own, others = view.seat_to_act.chips, _others(view)

    def if_it_wins(seat: Seat) -> Money:
        is_known = seat.spots or seat.is_out
        return seat.chips + (seat.placed if is_known else bet_range(view, seat).most)

    high, leader = max(others, key=if_it_wins), max(others, key=lambda seat: seat.chips)
    low = max(others, key=lambda seat: seat.chips - seat.placed)
    has_high, has_low = own + bet > if_it_wins(high), own - bet > low.chips - low.placed
    everyone = "you both" if len(others) == 1 else "you all"
    passes = "keeps you ahead of" if own > high.chips else "puts you ahead of"
    wins = f"{CHARACTERS[high.character].pronoun} wins" if high.character else "they win"

    def just_passes(score: Money) -> bool:
        """It explains the amount only if a bet one step smaller would not do."""
        return own < leader.chips and 0 < own + bet - score <= view.rules.min_bet * CHIP

    return [
        (chance < NO_CHANCE, f"no bet is likely to catch {leader.name} now"),
        (
            own - bet > if_it_wins(high),
            f"even if you lose it, a plain win is not enough for {high.name}",
        ),
        (has_high and has_low, f"you come first whether {everyone} win or {everyone} lose"),
        (has_high and not high.is_out, f"a win then {passes} {high.name} even if {wins} too"),
        (own - bet > leader.chips, f"even if you lose it, {leader.name} must win to pass you"),
        (has_low, f"you keep more back than {low.name}, so you come first if {everyone} lose"),
        (
            just_passes(leader.chips),
            f"a win then beats the {chips(leader.chips)} that {leader.name} has now",
        ),
        (
            just_passes(leader.chips - leader.placed),
            f"a win then passes {leader.name}, if that bet of {chips(leader.placed)} loses",
        ),
        (True, f"your chance of the match is then {percent(chance)}, and no bet does much better"),
    ]

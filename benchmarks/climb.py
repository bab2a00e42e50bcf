"""How long the climb and the feats take a player of basic strategy at classic, in rounds.

The engine deals, and nothing is saved.
"""

import argparse
from collections import defaultdict
from itertools import count, pairwise
from statistics import mean, median

from tui_blackjack import engine
from tui_blackjack.base.money import CHIP
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.view import Seat
from tui_blackjack.game.feats.catalogue import FEATS, Dealt, feats_in
from tui_blackjack.game.kinds.tour import STOPS
from tui_blackjack.store.feats import SettledHand
from tui_blackjack.strategy.bots import book_play
from tui_blackjack.tables import built_in

EVENINGS = (100, 200, 300)


def rounds(seed, bank, bet):
    """The view after each, until the bank cannot cover the minimum."""
    state = engine.new_game(built_in("classic"), [Seat("Ann", bank * CHIP)], seed)
    while (left := state.view.seats[0].bank // CHIP) >= state.view.rules.min_bet:
        state, _ = engine.decide(state, Command("bet", min(bet, left) * CHIP))
        while state.view.cards_out:
            state, _ = engine.decide(state, Command(book_play(state.view)))
        yield state.view


def feats(how_many):
    earned, had_blackjack = defaultdict(list), False
    for number, view in zip(range(how_many), rounds(1, 10**9, 5), strict=False):
        (seat,) = view.seats
        hands = [
            SettledHand([c.code for c in h.cards], view.total(h).points, h.outcome, 0, h.doubled)
            for h in seat.hands
        ]
        has_blackjack = seat.hands[0].outcome == "blackjack"
        for key in feats_in(Dealt(hands, seat.streak, has_blackjack and had_blackjack)):
            earned[key].append(number)
        had_blackjack = has_blackjack
    for key in (key for key, feat in FEATS.items() if feat.is_in):
        at = earned[key]
        # The mean wait from a round taken at random, since runs earn a feat in clusters.
        wait = sum((b - a) ** 2 for a, b in pairwise([0, *at])) / 2 / max(at, default=1)
        print(f"{key:14} {len(at):6} times, first after {wait:8,.0f} rounds on average")
    for length in EVENINGS:
        evenings = sum(len({number // length for number in at}) for at in earned.values())
        print(f"an evening of {length} rounds earns {evenings / (how_many / length):.1f}")


def first_door(climbs):
    for bet in (25, 5):
        lengths, reached = [], []
        for seed in range(climbs if bet > 5 else climbs // 10):
            for number, view in zip(count(1), rounds(seed, 1000, bet), strict=False):
                if is_through := view.seats[0].bank >= STOPS[1].door * CHIP:
                    lengths.append(number)
                    break
            reached.append(is_through)
        print(
            f"at {bet} a hand, {mean(reached):.0%} of {len(reached)} climbs reach the first door, "
            f"after a median of {median(lengths):,.0f} rounds"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=600_000)
    parser.add_argument("--climbs", type=int, default=1000)
    chosen = parser.parse_args()
    feats(chosen.rounds)
    first_door(chosen.climbs)

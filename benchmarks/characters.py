"""What each character's style costs a round, and how often it wins a match.

A cost is not read from wins and losses, which would need millions of rounds. Each bet is charged
the house edge of the shoe it was placed on, and each play that departs from basic strategy the
exact difference that it makes.
"""

import argparse
import os
from contextlib import closing
from functools import cache
from math import sqrt
from statistics import fmean, stdev

from tui_blackjack import engine, odds
from tui_blackjack.base.money import CHIP
from tui_blackjack.engine.commands import Command, bet_command
from tui_blackjack.engine.match import is_the_decider, leaders
from tui_blackjack.engine.view import Seat
from tui_blackjack.game.kinds.match import PlainMatch
from tui_blackjack.game.kinds.tour import STOPS
from tui_blackjack.game.session import Session
from tui_blackjack.rules import CARD_VALUES
from tui_blackjack.store.database import Database
from tui_blackjack.strategy import coach, shoe_edge
from tui_blackjack.strategy.bots import book_play, bot_command
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.strategy.last_round import chances
from tui_blackjack.tables import built_in, with_rules

TABLE = with_rules(built_in("classic"), {"max_bet": 250, "bank": 500})
BANK, MATCH_ROUNDS = TABLE.rules.bank * CHIP, 8
BOOKER, MINIMUM_BETS = Seat("Book", BANK, character="book"), Seat("Least", BANK, bot=True)


@cache
def edges():
    """Off the top, and without one card of each value."""
    without = [shoe_edge.edge_without(TABLE.rules, card) for card in CARD_VALUES]
    return odds.house_edge(TABLE.rules), without


def expected_loss(view, command):
    if command.word == "bet":
        top, without = edges()
        removed = shoe_edge.cards_removed(view.rules, view.unseen)
        return command.amount * (top + sum(n * e for n, e in zip(removed, without, strict=True)))
    if command.word == book_play(view):
        return 0
    values = coach.advice(view).ev
    return (values[book_play(view)] - values[command.word]) * view.hand_to_act.bet


def cost(key, rounds):
    """The average bet, and the average loss, of a round that starts with the table's bank."""
    state, bet, lost = engine.new_game(TABLE, [Seat(key, BANK, character=key)], seed=1), 0, 0
    while state.view.round <= rounds:
        view, shoe = state
        if view.awaits_bet:
            view = view._replace(seats=(view.seat_to_act._replace(bank=BANK),))
        command = bot_command(view)
        bet, lost = bet + command.amount, lost + expected_loss(view, command)
        state, _ = engine.decide(engine.State(view, shoe), command)
    return bet / rounds / CHIP, lost / rounds / CHIP


def match_share(key, other, seed):
    """1 for a win and a half for a tie. The seats swap from one match to the next."""
    seats = [Seat(key, BANK, character=key), other]
    ours = seed % 2
    state = engine.new_game(
        TABLE, seats[::-1] if ours else seats, seed, terms=PlainMatch.terms(MATCH_ROUNDS)
    )
    while not state.view.is_over:
        state, _ = engine.decide(state, bot_command(state.view))
    return (ours in leaders(state.view)) / len(leaders(state.view))


def first_stop_share(seed):
    """For someone who does whatever the tip says."""
    with closing(Database.scratch()) as db:
        session = Session(db)
        session.games.start(STOPS[0].seating("Ann")._replace(seed=seed))
        while not (view := session.view).is_over:
            if session.bot_to_act:
                session.play(bot_command(view))
            elif view.awaits_bet:
                session.play(bet_command(*session.tip()().bets))
            else:
                advice = chances(view) if is_the_decider(view) else coach.advice(view)
                session.play(Command(advice.best))
    return (0 in leaders(view)) / len(leaders(view))


def share_words(shares):
    return f"{fmean(shares):.1%} +/- {stdev(shares) / sqrt(len(shares)):.1%}"


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3000)
    parser.add_argument("--matches", type=int, default=800)
    chosen = parser.parse_args()
    for key, character in CHARACTERS.items():
        bet, lost = cost(key, chosen.rounds)
        book, least = (
            share_words([match_share(key, other, seed) for seed in range(chosen.matches)])
            for other in (BOOKER, MINIMUM_BETS)
        )
        print(
            f"{character.name:7} bets {bet:5.1f}, loses {lost:5.2f} a round ({lost / bet:6.2%}); "
            f"beats Booker {book}, and minimum bets {least}",
            flush=True,
        )
    followed = [first_stop_share(seed) for seed in range(chosen.matches)]
    print(f"Following the tips wins the first stop {share_words(followed)}")

"""Last rounds of matches, dealt by the real engine, to hold the chances to."""

import random
from statistics import fmean

from tui_blackjack import engine
from tui_blackjack.base.money import CHIP
from tui_blackjack.cards import FULL_DECK, parse_cards
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.match import leaders
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.engine.view import Seat
from tui_blackjack.game.kinds.match import PlainMatch
from tui_blackjack.strategy.bots import book_play


def last_round(chosen, banks, bets=(), stack="", characters=()):
    """A match of one round from these banks, after these bets."""
    keys = [*characters, *[""] * len(banks)]
    seats = [
        Seat(name, round(bank * CHIP), character=key)
        for name, bank, key in zip(("Ann", "Bo", "Cy", "Di"), banks, keys, strict=False)
    ]
    state = engine.new_game(chosen, seats, 1, parse_cards(stack), PlainMatch.terms(1))
    for bet in bets:
        state, _ = engine.decide(state, Command("bet", bet * CHIP))
    return state


def all_but_dealt(chosen, banks, bets):
    """The view just after the last bet."""
    frames = engine.decide(last_round(chosen, banks, bets[:-1]), Command("bet", bets[-1] * CHIP))[1]
    return frames[0].view


def shares_when_dealt(chosen, banks, bets, rounds, seed=0):
    """Each seat's average share of first place, when all play basic strategy."""
    view, rng, won = last_round(chosen, banks, bets[:-1]).view, random.Random(seed), []
    for _ in range(rounds):
        # No round needs so many cards, and a whole shuffle would take most of the time.
        cards = tuple(rng.sample(FULL_DECK * chosen.rules.decks, 52))
        state, _ = engine.decide(
            engine.State(view, Shoe(cards, seed=0)), Command("bet", bets[-1] * CHIP)
        )
        while state.view.cards_out:
            state, _ = engine.decide(state, Command(book_play(state.view)))
        won.append(leaders(state.view))
    return [fmean((seat in one) / len(one) for one in won) for seat in range(len(banks))]

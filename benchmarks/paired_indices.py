"""Check a table's best index plays against rounds in which both answers are played."""

import argparse
from collections import Counter
from functools import cache

from tests.strategy.paired_rounds import COUNTINGS, PairedRounds, losing_counts, verdict
from tui_blackjack.strategy.counting import signed
from tui_blackjack.strategy.counting.best_indices import best_indices
from tui_blackjack.strategy.words import card_label
from tui_blackjack.tables import load_table

ERRORS = 3
"""An index is right unless another gains more by this many standard errors."""


def check(name, best, rounds, seed):
    rules = load_table(name).rules
    played = cache(lambda topic: PairedRounds(rules, topic, rounds, seed))
    for counting in COUNTINGS:
        off, losses, notes = Counter(), [], []
        for index in best_indices(rules, counting)[:best]:
            leads = played(index.topic).leads(counting)
            found = verdict(leads, index, ERRORS)
            off[min(found.counts_off, 2)] += 1
            losses.append(100 * found.loss)
            play = f"{index.hand} v {card_label(index.up_card)}, {index.counts_in_words}"
            if found.counts_off:
                notes.append(f"{play}: {signed(found.best)} gains {losses[-1]:.4f} more")
            elif counts := losing_counts(leads, index, ERRORS):
                notes.append(
                    f"{play}: right, but its answer loses at {', '.join(map(signed, counts))}"
                )
        print(
            f"{name}, {counting.rounding}, {counting.estimate}: "
            f"{off[0]} right, {off[1]} off by one, {off[2]} off by more; "
            f"worst loss {max(losses):.4f}, all {sum(losses):.4f}"
        )
        for note in notes:
            print(f"  {note}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=["six-five", "downtown"])
    parser.add_argument("--best", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=30_000_000, help="for each play")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print("Losses are against the best index in these rounds, in minimum bets for 100 rounds.")
    for name in options.tables:
        check(name, options.best, options.rounds, options.seed)

"""The position that `odds` is asked about, read from typed cards and checked."""

from typing import NamedTuple

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import plural
from tui_blackjack.cards import parse_values
from tui_blackjack.odds.shoes import peek_rules_out
from tui_blackjack.rules import (
    ACE,
    TEN,
    Counts,
    Rules,
    full_shoe,
    hand_total,
    is_charlie,
    is_natural,
    without,
)


class Position(NamedTuple):
    hand: list[int]
    up_card: int
    unseen: Counts


def read_position(rules: Rules, hand: str, dealer: str, seen: str) -> Position:
    held, shown = parse_values(hand), parse_values(dealer)
    if len(held) < 2:
        raise UserError(f'A hand has at least two cards, as in "10 6"; this has {len(held)}.')
    if len(shown) != 1:
        raise UserError(f"--dealer takes one card, the up card; this is {len(shown)} cards.")
    (up_card,) = shown
    out = [*held, up_card, *parse_values(seen)]
    _check_shoe_holds(out, rules.decks)
    _check_unfinished(held, rules)
    unseen = without(full_shoe(rules.decks), out)
    if rules.peek and not any(unseen):
        raise UserError("Every card has been seen, so none is left to be the dealer's hole card.")
    if peek_rules_out(unseen, up_card, rules):
        raise UserError(
            "Every unseen card gives the dealer blackjack, so the peek would have ended the round."
        )
    return Position(held, up_card, unseen)


def _check_shoe_holds(cards: list[int], decks: int) -> None:
    for value, most in enumerate(full_shoe(decks), start=1):
        if cards.count(value) > most:
            name = {ACE: "aces", TEN: "tens and court cards"}.get(value, f"{value}s")
            raise UserError(
                f"A shoe of {plural(decks, 'deck')} holds only {most} {name}, but the hand, "
                f"the dealer and the seen cards have {cards.count(value)}."
            )


def _check_unfinished(hand: list[int], rules: Rules) -> None:
    points = hand_total(hand, rules).points
    if points > 21:
        raise UserError(f"That hand is bust at {points}, so there is nothing left to decide.")
    if is_charlie(hand, rules):
        raise UserError(
            f"A {rules.charlie}-card Charlie takes no turn, so there is nothing left to decide."
        )
    if points == 21:
        name = "A blackjack" if is_natural(hand) else "A hand of 21"
        raise UserError(f"{name} takes no turn, so there is nothing left to decide.")

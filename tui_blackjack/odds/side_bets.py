"""The house edge of the two commonest side bets. They are explained in Help, and never dealt."""

from math import comb

PAIR_PAYS = (25, 12, 6)
"""For a pair of one suit, of one colour, and of mixed colours."""
POKER_HAND_PAYS = 9


def perfect_pairs_edge(decks: int) -> float:
    """On the player's first two cards."""
    partners = (decks - 1, decks, 2 * decks)
    returned = sum(ways * (pays + 1) for ways, pays in zip(partners, PAIR_PAYS, strict=True))
    return 1 - returned / (52 * decks - 1)


def twenty_one_plus_three_edge(decks: int) -> float:
    """On those two and the up card making a flush, a straight or three of a kind."""
    flushes = 4 * comb(13 * decks, 3)
    mixed_straights = 12 * (4**3 - 4) * decks**3  # From A 2 3 to Q K A.
    mixed_triples = 13 * (comb(4 * decks, 3) - 4 * comb(decks, 3))
    chance = (flushes + mixed_straights + mixed_triples) / comb(52 * decks, 3)
    return 1 - chance * (POKER_HAND_PAYS + 1)

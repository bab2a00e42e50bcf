"""The odds by recursion over every draw: slow, and sharing only the rules with the real thing.

It keeps whole hands and asks `rules.py` about each, so it follows a new rule without an edit.
The hole card is a card in its own right here, with the chances that the peek leaves it.
"""

from functools import cache
from typing import NamedTuple

from tui_blackjack import rules as game

BET = 1000


def less(shoe, card):
    return tuple(count - (value == card) for value, count in enumerate(shoe, start=1))


def plus(hand, card):
    """The first card stays first, since the rules know a split ace by it."""
    return (hand[0], *sorted((*hand[1:], card)))


def draws(shoe, ruled_out=()):
    cards = {card: n for card, n in enumerate(shoe, start=1) if n and card not in ruled_out}
    return {card: n / sum(cards.values()) for card, n in cards.items()}


class Closed(NamedTuple):
    """A hand that has been played out."""

    cards: tuple
    bets: int = 1
    surrendered: bool = False


class Recursion:
    def __init__(self, rules, up_card):
        self.rules, self.up_card = rules, up_card
        peeks = game.dealer_peeks(up_card, rules)
        self.ruled_out = [c for c in range(1, 11) if peeks and game.is_natural((up_card, c))]
        for name in (
            "dealer",
            "_dealer_from",
            "next_cards",
            "settled",
            "value",
            "nets",
            "_outcome",
        ):
            setattr(self, name, cache(getattr(self, name)))

    def legal(self, hand, hands=1):
        return game.legal_plays(hand, self.rules, hands=hands, up_card=self.up_card)

    def next_cards(self, shoe):
        chances = {}
        for hole, hole_chance in draws(shoe, self.ruled_out).items():
            for card, chance in draws(less(shoe, hole)).items():
                chances[card] = chances.get(card, 0) + hole_chance * chance
        return chances

    def dealer(self, shoe):
        """The chance of each hand that the dealer can end with."""
        return self._dealer_draws((self.up_card,), shoe, self.ruled_out)

    def nets(self, closed, dealer, split):
        settled = [(self._outcome(hand, dealer, split), hand.bets * BET) for hand in closed]
        return [net / BET for net in game.spot_nets(settled, BET, dealer, self.rules)]

    def settled(self, closed, shoe, split):
        """What each of a seat's hands wins on average, once the dealer has played."""
        if all(
            game.decided_outcome(hand.cards, self.rules, split=split, surrendered=hand.surrendered)
            for hand in closed
        ):
            ends = {(self.up_card, card): p for card, p in draws(shoe, self.ruled_out).items()}
        else:
            ends = self.dealer(shoe)
        totals = [0] * len(closed)
        for dealer, chance in ends.items():
            for place, net in enumerate(self.nets(closed, dealer, split)):
                totals[place] += chance * net
        return totals

    def value(self, play, hand, shoe, hands=1, place=0):
        """`place` is 1 for a hand whose bet was added by a split."""

        def close(closed, left):
            return self.settled((closed,) * (place + 1), left, hands > 1)[place]

        if play in ("stay", "surrender"):
            return close(Closed(hand, surrendered=play == "surrender"), shoe)
        if play == "split":
            return sum(self.value("hit", hand[:1], shoe, hands + 1, place) for place in (0, 1))
        total = 0
        for card, chance in self.next_cards(shoe).items():
            bigger, left = plus(hand, card), less(shoe, card)
            if play == "double":
                total += chance * close(Closed(bigger, bets=2), left)
            else:
                best = self.best(bigger, left, hands)
                total += chance * self.value(best, bigger, left, hands, place)
        return total

    def best(self, hand, shoe, hands):
        """The best play short of splitting."""
        plays = ["stay", *(play for play in self.legal(hand, hands) if play != "split")]
        return max(plays, key=lambda play: round(self.value(play, hand, shoe, hands, 0), 12))

    def split_dealt_out(self, pair_card, shoe, *, resplit, hands=1):
        """Deal every hand of a split in turn from one shoe, then the dealer, and settle them all.

        Each hand is played as is best knowing its own cards and the other pair card.
        """

        def known_shoe(hand):
            known = shoe
            for card in hand[1:]:
                known = less(known, card)
            return known

        @cache
        def go_on(hand, left, waiting, held, done):
            def after_a_card(then):
                cards = self.next_cards(left).items()
                return sum(p * then(plus(hand, card), less(left, card)) for card, p in cards)

            def close(hand, left, bets=1):
                closed = tuple(sorted((*done, Closed(hand, bets))))
                if waiting:
                    return go_on((pair_card,), left, waiting - 1, held, closed)
                return sum(self.settled(closed, left, True))

            if resplit and len(hand) > 1 and "split" in self.legal(hand, held):
                return go_on((pair_card,), left, waiting + 1, held + 1, done)
            play = self.best(hand, known_shoe(hand), held) if len(hand) > 1 else "hit"
            if play == "stay":
                return close(hand, left)
            if play == "double":
                return after_a_card(lambda hand, left: close(hand, left, 2))
            return after_a_card(lambda hand, left: go_on(hand, left, waiting, held, done))

        return go_on((pair_card,), shoe, 1, hands + 1, ())

    def _dealer_from(self, hand, shoe):
        return self._dealer_draws(hand, shoe) if game.dealer_draws(hand, self.rules) else {hand: 1}

    def _dealer_draws(self, hand, shoe, ruled_out=()):
        ends = {}
        for card, chance in draws(shoe, ruled_out).items():
            for end, p in self._dealer_from(plus(hand, card), less(shoe, card)).items():
                ends[end] = ends.get(end, 0) + chance * p
        return ends

    def _outcome(self, hand, dealer, split):
        return game.hand_outcome(
            hand.cards, dealer, self.rules, split=split, surrendered=hand.surrendered
        )

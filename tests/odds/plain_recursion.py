"""The odds by recursion over every draw: slow, and sharing only the rules with the real thing.

The hole card is a card in its own right here, with the chances that the peek leaves it.
"""

from functools import cache

from tui_blackjack import rules as game


def less(shoe, card):
    return tuple(count - (value == card) for value, count in enumerate(shoe, start=1))


def plus(hand, card):
    """The first card stays first, since the rules know a split ace by it."""
    return (hand[0], *sorted((*hand[1:], card)))


def draws(shoe, ruled_out=()):
    cards = {card: n for card, n in enumerate(shoe, start=1) if n and card not in ruled_out}
    return {card: n / sum(cards.values()) for card, n in cards.items()}


class Recursion:
    def __init__(self, rules, up_card):
        self.rules, self.up_card = rules, up_card
        self.ruled_out = [c for c in range(1, 11) if rules.peek and game.is_natural((up_card, c))]
        for name in ("dealer", "_dealer_from", "next_cards", "stay", "value", "_net"):
            setattr(self, name, cache(getattr(self, name)))

    def next_cards(self, shoe):
        chances = {}
        for hole, hole_chance in draws(shoe, self.ruled_out).items():
            for card, chance in draws(less(shoe, hole)).items():
                chances[card] = chances.get(card, 0) + hole_chance * chance
        return chances

    def dealer(self, shoe):
        """The chance of each hand that the dealer can end with."""
        return self._dealer_draws((self.up_card,), shoe, self.ruled_out)

    def stay(self, hand, shoe, split):
        if game.hand_total(hand, self.rules).points > 21:
            return -1
        return sum(p * self._net(hand, dealer, split) for dealer, p in self.dealer(shoe).items())

    def value(self, play, hand, shoe, hands=1):
        if play == "stay":
            return self.stay(hand, shoe, hands > 1)
        if play == "surrender":
            return -0.5
        if play == "split":
            return 2 * self.value("hit", hand[:1], shoe, hands + 1)
        total = 0
        for card, chance in self.next_cards(shoe).items():
            bigger, left = plus(hand, card), less(shoe, card)
            if play == "double":
                total += chance * 2 * self.stay(bigger, left, hands > 1)
            else:
                total += chance * self.value(self.best(bigger, left, hands), bigger, left, hands)
        return total

    def best(self, hand, shoe, hands):
        """The best play short of splitting."""
        legal = game.legal_plays(hand, self.rules, hands=hands)
        plays = ["stay", *(play for play in ("hit", "double") if play in legal)]
        return max(plays, key=lambda play: round(self.value(play, hand, shoe, hands), 12))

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
                closed = tuple(sorted((*done, *[hand] * bets)))
                if waiting:
                    return go_on((pair_card,), left, waiting - 1, held, closed)
                return sum(self.stay(each, left, True) for each in closed)

            if resplit and not game.play_refusal("split", hand, self.rules, hands=held):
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

    def _net(self, hand, dealer, split):
        outcome = game.hand_outcome(hand, dealer, self.rules, split=split, surrendered=False)
        return float(game.payout_rate(outcome, self.rules))

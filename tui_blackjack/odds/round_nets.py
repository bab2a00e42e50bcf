"""What a seat's round comes to, for each way that the dealer can finish.

Every card is taken to be drawn with the unseen cards' present shares. Then, once the dealer's up
card and finish are given, the seats' results are independent. A split hand is not split again.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_blackjack import rules as ask
from tui_blackjack.base.money import CHIP
from tui_blackjack.odds.draws import Floats
from tui_blackjack.rules import ACE, CARD_VALUES, TEN, Counts, Play, Rules

Values = tuple[int, ...]
Strategy = Callable[[Rules, Sequence[int], int, Collection[str]], Play]
"""Basic strategy: a play from the rules, the hand, the up card and the legal plays."""
Nets = dict[tuple[int, int], Floats]
"""By the net in hundredths of a bet and the extra bets used: its chance at each dealer's finish."""
MOST_EXTRA_BETS = 3
"""A split and two doubles."""
FINISHES = ((TEN, 7), (TEN, 8), (TEN, 9), (TEN, TEN), (TEN, 9, 2), (TEN, TEN, 2), (ACE, TEN))
"""A dealer's hand of each kind. The last is blackjack."""
_IS_BLACKJACK = np.array([ask.is_natural(finish) for finish in FINISHES])


class Held(NamedTuple):
    values: Values = ()
    is_split: bool = False
    is_first: bool = True
    doubled: bool = False
    surrendered: bool = False
    done: bool = False


class _Hands:
    """What the rules say of hands, which no change in the shoe alters."""

    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self.rules, self._strategy = rules, strategy
        self._alike: dict[object, Values] = {}
        self.plus, self.end = cache(self._plus), cache(self._end)
        self.legal, self.play, self.nets = cache(self._legal), cache(self._play), cache(self._nets)
        kinds = {self._kind(held): held for held in self._every_end()}
        self._ends, self._ended = {kind: n for n, kind in enumerate(kinds)}, list(kinds.values())
        self.only = np.eye(len(self._ended))

    def _every_end(self) -> Iterator[Held]:
        yield Held((TEN, 6), surrendered=True)
        hands: set[Values] = set(combinations_with_replacement(CARD_VALUES, 2))
        met: set[Values] = set()
        while hands:
            met |= hands
            yield from (
                Held(hand, is_split) for hand in sorted(hands) for is_split in (False, True)
            )
            drawing = (hand for hand in hands if self.legal(hand, 1, False, TEN))
            hands = {self.plus(hand, card) for hand in drawing for card in CARD_VALUES} - met

    def _kind(self, held: Held) -> object:
        values, rules = held.values, self.rules
        decided = ask.decided_outcome(
            values, rules, split=held.is_split, surrendered=held.surrendered
        )
        return decided or ask.hand_total(values, rules).points

    def _end(self, values: Values, is_split: bool = False, surrendered: bool = False) -> int:
        return self._ends[self._kind(Held(values, is_split, surrendered=surrendered))]

    def _plus(self, values: Values, card: int) -> Values:
        """Past two cards, one hand stands for all that the rules treat alike."""
        more = (*values, card)
        if len(more) <= 2:
            return more
        size = len(more) if self.rules.charlie else 0
        return self._alike.setdefault((sum(more), ACE in more, size), more)

    def _legal(self, values: Values, hands: int, can_pay: bool, up_card: int) -> tuple[Play, ...]:
        legal = ask.legal_plays(
            values, self.rules, hands=hands, can_match_bet=can_pay, up_card=up_card
        )
        return tuple(play for play in legal if hands == 1 or play != "split")

    def _play(self, values: Values, hands: int, can_pay: bool, up_card: int) -> Play:
        legal = self.legal(values, hands, can_pay, up_card)
        return self._strategy(self.rules, values, up_card, legal) if len(legal) > 1 else "stay"

    def _nets(self, is_first: bool, doubled: bool) -> tuple[list[int], Floats]:
        """The nets that a hand can have, and for each, the ends and finishes that give it."""

        def net(held: Held, dealer: Values) -> int:
            outcome = ask.hand_outcome(
                held.values, dealer, self.rules, split=held.is_split, surrendered=held.surrendered
            )
            staked = [(outcome, CHIP * (1 + doubled))] * 2
            return ask.spot_nets(staked, CHIP, dealer, self.rules)[not is_first]

        table = np.array([[net(held, dealer) for dealer in FINISHES] for held in self._ended])
        nets = sorted(set(table.ravel().tolist()))
        return nets, np.array([table == one for one in nets], float)


_hands = lru_cache(maxsize=4)(_Hands)


class Round:
    """Against one up card."""

    def __init__(self, rules: Rules, strategy: Strategy, unseen: Counts, up_card: int) -> None:
        self._rules, self._hands, self._up_card = rules, _hands(rules, strategy), up_card
        cards = unseen if any(unseen) else ask.full_shoe(1)
        self._shares = np.array(cards) / sum(cards)
        self._drawn = [(card, n / sum(cards)) for card, n in enumerate(cards, start=1) if n]
        self._by_the_book, self._finishes = cache(self._book_ends), cache(self._dealer)
        self.hand, self._ends = cache(self._hand), cache(self._ends_after)

    def finishes(self, dealer: Values, *, no_blackjack: bool) -> Floats:
        chances = self._finishes(dealer) * ~(_IS_BLACKJACK & no_blackjack)
        return np.asarray(chances / (chances.sum() or 1))

    def seat(self, hands: Sequence[Held], spare: int, first: Nets | None = None) -> Nets:
        """By basic strategy, with `spare` extra bets. `first` is a hand that is settled already."""
        total = first
        for held in hands:
            if total is None:
                total = self.hand(held, min(spare, 1 if held.is_split else MOST_EXTRA_BETS))
                continue
            both: Nets = {}
            for (net, used), chance in total.items():
                for (more, extra), later in self.hand(held, min(spare - used, 1)).items():
                    key, joint = (net + more, used + extra), chance * later
                    both[key] = both[key] + joint if key in both else joint
            total = both
        return total or {(0, 0): np.ones(len(FINISHES))}

    def after(self, play: Play, held: Held, spare: int, worth: "Worth | None" = None) -> Nets:
        """Of a hand that makes this play. It goes on by basic strategy, or for the most `worth`."""
        values, hands = held.values, self._hands
        if play == "split":
            is_spared = self._rules.original_bets_only  # Otherwise the halves are alike.
            halves = [Held(values[:1], True, held.is_first), Held(values[:1], True, not is_spared)]
            return {(n, u + 1): c for (n, u), c in self.seat(halves, spare - 1).items()}
        if play == "hit" and worth:
            by_end = np.array([worth(self._nets(end, held)) for end in hands.only])
            return self._nets(self._best_ends(values, by_end), held)
        return self._nets(self._ends(play, values, held.is_split), held, doubles=play == "double")

    def unless_peeked(self, played: Nets, hands: Sequence[Held]) -> Nets:
        """A peek that finds blackjack ends the round on the first two cards."""
        if not hands or not ask.dealer_peeks(self._up_card, self._rules):
            return played
        nets: Nets = {}
        _add(nets, played, ~_IS_BLACKJACK)
        _add(nets, self.hand(hands[0]._replace(done=True), 0), _IS_BLACKJACK)
        return nets

    def legal(self, held: Held, spare: int) -> tuple[Play, ...]:
        return self._hands.legal(held.values, 1 + held.is_split, spare > 0, self._up_card)

    def _hand(self, held: Held, spare: int) -> Nets:
        hands, nets = self._hands, Nets()
        if held.doubled and len(held.values) == 2:
            return self._nets(self._ends("double", held.values), held)
        made: dict[bool, list[tuple[float, Floats]]] = {False: [], True: []}
        for values, share in self._dealt(held.values):
            play: Play = "surrender" if held.surrendered else "stay"
            if not (held.done or held.doubled):
                play = hands.play(values, 1 + held.is_split, spare > 0, self._up_card)
            if play == "split":
                _add(nets, self.after(play, held._replace(values=values), spare), share)
            else:
                made[play == "double"].append((share, self._ends(play, values, held.is_split)))
        for doubles, ways in made.items():
            if ways:
                shares, ends = zip(*ways, strict=True)
                _add(nets, self._nets(np.dot(shares, ends), held, doubles=doubles))
        return nets

    def _dealt(self, values: Values) -> list[tuple[Values, float]]:
        """The hand once it has two cards."""
        if values:
            drawn = [((*values, card), share) for card, share in self._drawn]
            return drawn if len(values) == 1 else [(values, 1)]
        pairs = combinations_with_replacement(self._drawn, 2)
        return [((one, two), p * q * (1 + (one != two))) for (one, p), (two, q) in pairs]

    def _ends_after(self, play: Play, values: Values, is_split: bool = False) -> Floats:
        hands = self._hands
        if play == "hit":
            return self._after_a_card(values, self._by_the_book)
        if play == "double":
            return self._after_a_card(values, lambda more: hands.only[hands.end(more)])
        ends: Floats = hands.only[hands.end(values, is_split, play == "surrender")]
        return ends

    def _after_a_card(self, values: Values, then: Callable[[Values], Floats]) -> Floats:
        plus = self._hands.plus
        return np.asarray(self._shares @ [then(plus(values, card)) for card in CARD_VALUES])

    def _book_ends(self, values: Values) -> Floats:
        return self._ends(self._hands.play(values, 1, False, self._up_card), values)

    def _best_ends(self, values: Values, worth: Floats) -> Floats:
        @cache
        def best(values: Values) -> Floats:
            choices = [self._ends("stay", values)]
            if self.legal(Held(values), 0):
                choices.append(self._after_a_card(values, best))
            return max(choices, key=lambda ends: float(ends @ worth))

        return self._after_a_card(values, best)

    def _nets(self, ends: Floats, held: Held, *, doubles: bool = False) -> Nets:
        nets, gives = self._hands.nets(held.is_first, held.doubled or doubles)
        rows = zip(nets, chances := ends @ gives, chances.sum(axis=1).tolist(), strict=True)
        return {(net, int(doubles)): row for net, row, can_happen in rows if can_happen}

    def _dealer(self, values: Values) -> Floats:
        if len(values) < 2 or ask.dealer_draws(values, self._rules):
            return self._after_a_card(values, self._finishes)
        points = min(22, ask.hand_total(values, self._rules).points)
        finish: Floats = np.eye(len(FINISHES))[-1 if ask.is_natural(values) else points - 17]
        return finish


Worth = Callable[[Nets], float]


def _add(total: Nets, more: Nets, weight: float | NDArray[np.bool_] = 1) -> None:
    for key, chance in more.items():
        total[key] = total.get(key, 0) + chance * weight

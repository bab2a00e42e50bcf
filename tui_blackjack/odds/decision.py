"""The odds of one decision."""

import numpy as np

from tui_blackjack.odds import shoes
from tui_blackjack.odds.dealer import FINISHES
from tui_blackjack.odds.draws import next_card_chances
from tui_blackjack.odds.hand_tree import HandTree, Start, grow_trees, played_on
from tui_blackjack.odds.results import CAUTIOUS_FIRST, Odds, best_of
from tui_blackjack.odds.splits import most_hands, split_returns, split_start
from tui_blackjack.rules import ACE, CARD_VALUES, TEN, Counts, Play, Rules, hand_total


def decision_odds(
    rules: Rules,
    hand: tuple[int, ...],
    up_card: int,
    unseen: Counts,
    legal: tuple[Play, ...],
    hands: int,
    seats: int,
) -> Odds:
    one_hand = all_hands = shoes.reach(sum(hand), up_card)
    if "split" in legal:
        one_hand = shoes.reach(hand[0], up_card)
        all_hands = shoes.reach(sum(hand), up_card, most_hands(rules, hand[0], hands))
    refill = shoes.points_in(unseen) <= one_hand or shoes.peek_rules_out(unseen, up_card, rules)
    shoe = np.array(shoes.with_discards(unseen, (*hand, up_card), rules) if refill else unseen)

    starts = [Start(hand, shoe, hands)]
    if "split" in legal:
        starts.append(split_start(hand[0], shoe, hands))
    tree, *split_trees = grow_trees(rules, up_card, starts)
    no_blackjack = float(tree.played_on[0])

    def value(play: Play) -> float:
        if play == "split":
            return split_returns(split_trees)[0] / no_blackjack - 1
        return tree.return_of(play, 0) / no_blackjack - 1

    ev: dict[str, float] = {play: value(play) for play in CAUTIOUS_FIRST if play in legal}
    dealer = dict(zip(FINISHES, (tree.dealer / no_blackjack).tolist(), strict=True))
    if rules.peek or up_card not in (ACE, TEN):
        del dealer["blackjack"]
    return Odds(
        ev,
        best_of(ev),
        dealer,
        _bust_on_hit(tree, hand),
        approximate=refill or shoes.may_run_low(unseen, all_hands, seats),
    )


def _bust_on_hit(tree: HandTree, hand: tuple[int, ...]) -> float:
    # The peek says something of the hole card, and so of the cards that are not the hole card.
    hole_card = next_card_chances(tree.shoe - np.eye(10, dtype=np.int64))
    next_card = tree.next_card[0] * played_on(tree.rules, tree.up_card, hole_card)
    busts = [hand_total((*hand, card), tree.rules).points > 21 for card in CARD_VALUES]
    return float((next_card * busts).sum() / next_card.sum())

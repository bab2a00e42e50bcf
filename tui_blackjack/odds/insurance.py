"""The value of insurance, which depends only on the share of tens."""

from tui_blackjack.odds.results import InsuranceOdds, best_of
from tui_blackjack.rules import ACE, Counts, full_shoe, insurance_cost, insurance_net

_BET = 100


def insurance_odds(unseen: Counts) -> InsuranceOdds:
    """Values are in units of the hand's bet, of which the insurance is half."""
    # With no hole card and an empty shoe, the dealer's next card comes after a shuffle.
    shoe = unseen if any(unseen) else full_shoe(1)
    net = sum(
        count * insurance_net(insurance_cost(_BET), (ACE, card))
        for card, count in enumerate(shoe, start=1)
    )
    insure = net / (_BET * sum(shoe))
    best = best_of({"decline": 0.0, "insure": insure})
    return InsuranceOdds({"insure": insure, "decline": 0.0}, best, shoe[-1] / sum(shoe))

"""What a seat may bet. Every offer and every refusal of a bet comes from here."""

from typing import NamedTuple

from tui_blackjack.base.money import CHIP, Money, chips
from tui_blackjack.engine import match
from tui_blackjack.engine.view import MOST_SEATS, Seat, View


class BetRange(NamedTuple):
    least: Money
    most: Money
    """On one spot. It is below the least when the seat cannot bet at all."""
    spots: int
    chips: Money
    """For all the spots together."""
    too_little: str
    too_much: str
    too_many: str

    @property
    def is_open(self) -> bool:
        return self.least <= self.most

    def nearest(self, amount: Money) -> Money:
        return max(self.least, min(amount // CHIP * CHIP, self.most))

    def refusal(self, *bets: Money) -> str | None:
        if not self.is_open:
            return self.too_much
        if len(bets) > self.spots:
            return self.too_many
        for spot, bet in enumerate(bets, start=1):
            if not self.least <= bet <= self.most:
                which = f"Spot {spot} cannot take {chips(bet)}. " if len(bets) > 1 else ""
                return which + (self.too_little if bet < self.least else self.too_much)
        if sum(bets) > self.chips:
            return f"Those bets come to {chips(sum(bets))}, and you have only {chips(self.chips)}."
        return None


def bet_range(view: View, seat: Seat | None = None) -> BetRange:
    """By default, for the seat to act."""
    seat, rules = seat or view.seat_to_act, view.rules
    least, owned = seat.riding or rules.min_bet * CHIP, seat.bank + seat.riding
    too_little = f"The minimum bet is {chips(least)}."
    if seat.riding:
        too_little = f"You have {chips(seat.riding)} riding, so the bet must be at least that."
    limits = [
        (max(least, rules.max_bet * CHIP), "The maximum bet is {}."),
        (owned // CHIP * CHIP, f"You have only {chips(owned)}, so the most you can bet is {{}}."),
    ]
    if (cap := match.bet_cap(view, seat)) is not None:
        rounds = f"your chips shared over the {match.rounds_left(view)} rounds left"
        limits.append((max(least, cap), f"The most you can bet now is {{}}: {rounds}."))
    most, too_much = min(limits, key=lambda limit: limit[0])
    if most < least:
        too_much = f"Your bank of {chips(owned)} is below the minimum bet."
        too_much += " You can rebuy." * view.terms.has_rebuys
    spots, too_many = _spots(view)
    return BetRange(least, most, spots, owned, too_little, too_much.format(chips(most)), too_many)


def _spots(view: View) -> tuple[int, str]:
    if match.match_length(view):
        return 1, "In a match, everyone plays one spot."
    if view.rules.push == "ride":
        return 1, "Where a tied bet rides, everyone plays one spot."
    spots = 1 + view.free_places
    if spots == MOST_SEATS:
        return spots, f"The table has {MOST_SEATS} places, so there is no spot {spots + 1}."
    return spots, f"There is no free place for spot {spots + 1}: the table has {MOST_SEATS}."

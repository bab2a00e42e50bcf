"""The table as its players see it. It is built from public events alone, so it cannot leak."""

from datetime import date
from typing import NamedTuple

from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.cards import Card
from tui_blackjack.engine.events import Event, Phase
from tui_blackjack.rules import (
    Counts,
    Outcome,
    Rules,
    Total,
    decided_outcome,
    hand_total,
    is_charlie,
    is_natural,
)
from tui_blackjack.tables import Table

MOST_SEATS = 4


class Hand(NamedTuple):
    cards: tuple[Card, ...] = ()
    bet: Money = 0
    doubled: bool = False
    surrendered: bool = False
    done: bool = False
    outcome: Outcome | None = None
    net: Money = 0
    is_split: bool = False
    """It is one of the hands that a split made."""
    spot: int = 0

    @property
    def opening_bet(self) -> Money:
        return self.bet // 2 if self.doubled else self.bet

    @property
    def values(self) -> list[int]:
        return [card.value for card in self.cards]

    @property
    def is_blackjack(self) -> bool:
        return is_natural(self.values) and not self.is_split

    @property
    def won(self) -> bool:
        return self.outcome in ("win", "blackjack")


class Seat(NamedTuple):
    name: str
    bank: Money = 0
    bot: bool = False
    riding: Money = 0
    last_bets: tuple[Money, ...] = ()
    """One for each spot: the bets to offer again."""
    wins: int = 0
    """Showdown rounds won in this game."""
    winnings: Money = 0
    """The net of this game's settled rounds. A rebuy is not winnings."""
    streak: int = 0
    """Hands won in a row. A push neither lengthens it nor ends it."""
    character: str = ""
    """Which character a computer player is, if any."""
    is_out: bool = False
    """In a match, it cannot cover the minimum bet."""
    spots: tuple[Money, ...] = ()
    """The bets that are placed and not yet dealt to."""
    sitting_out: bool = False
    insurance: Money = 0
    insurance_net: Money = 0
    hands: tuple[Hand, ...] = ()
    """In the order of play: spot by spot, and a split hand directly after its other half."""

    def hands_on(self, spot: int) -> list[Hand]:
        return [hand for hand in self.hands if hand.spot == spot]

    @property
    def opening_bets(self) -> list[Money]:
        """Of the hands that are out, one for each spot."""
        return list({hand.spot: hand.opening_bet for hand in self.hands}.values())

    @property
    def placed(self) -> Money:
        return sum(self.spots)

    @property
    def has_acted(self) -> bool:
        """It has bet or passed, while bets are being taken."""
        return bool(self.spots) or self.sitting_out

    @property
    def has_split(self) -> bool:
        return any(hand.is_split for hand in self.hands)

    @property
    def stake(self) -> Money:
        return self.placed + sum(hand.bet for hand in self.hands if hand.outcome is None)

    @property
    def net(self) -> Money:
        """What the settled round won or lost."""
        return self.insurance_net + sum(hand.net for hand in self.hands)

    @property
    def chips(self) -> Money:
        """Everything the seat owns, on the table or off it."""
        return self.bank + self.stake + self.insurance + self.riding


class Turn(NamedTuple):
    seat: int
    hand: int = 0


class Terms(NamedTuple):
    """What a kind of game asks of the engine. They are saved with each game, as its rules are."""

    kind: str = "own"
    """Its key in `game/kinds/`. The engine never reads it."""
    rounds: int | None = None
    """The length of a match, which has chips of its own. In showdown, the wins that take it."""
    place: int | None = None
    """The place on the tour whose look it has."""
    day: date | None = None
    """The day whose shoe it is dealt from."""
    has_open_seats: bool = True
    has_rebuys: bool = True
    """For people. Outside a match, computer players always rebuy."""
    caps_bets: bool = False
    """A bet is at most the seat's chips over the rounds left."""
    tops_up: bool = False
    """A seat that is short of the minimum is given the difference, and so is never out."""
    rebuy: int | None = None
    """The chips that a person's rebuy adds, where that is not the table's bank."""


OWN_CHIPS = Terms()


class View(NamedTuple):
    table: Table
    seats: tuple[Seat, ...]
    round: int
    phase: Phase
    turn: Turn | None
    cards_left: int
    unseen: Counts
    """The full shoe less the cards shown. The hole card is in here until it is turned."""
    dealer: tuple[Card | None, ...] = ()
    must_shuffle: bool = False
    """The shoe ran low in this round."""
    terms: Terms = OWN_CHIPS
    undoable: tuple[tuple[int, Seat], ...] = ()
    """For each person who has bet or passed, in that order: the seat as it was just before."""

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def cards_out(self) -> bool:
        """A round has been dealt and is not yet settled."""
        return self.phase in (Phase.INSURANCE, Phase.PLAY)

    @property
    def between_rounds(self) -> bool:
        return not self.cards_out

    @property
    def has_had_cards(self) -> bool:
        return self.round > 1 or self.cards_out

    @property
    def has_begun(self) -> bool:
        return self.has_had_cards or any(seat.has_acted for seat in self.people)

    @property
    def shows_result(self) -> bool:
        """The last round is settled, and its cards are still on the table."""
        return self.between_rounds and bool(self.seats_playing)

    @property
    def awaits_bet(self) -> bool:
        return self.phase is Phase.BET

    @property
    def awaits_insurance(self) -> bool:
        return self.phase is Phase.INSURANCE

    @property
    def awaits_play(self) -> bool:
        """A hand has the turn."""
        return self.phase is Phase.PLAY and self.turn is not None

    @property
    def awaits_deal(self) -> bool:
        return self.phase is Phase.DEAL

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def faces_dealer(self) -> bool:
        """Someone must choose a play or answer insurance, against an up card."""
        return self.cards_out and self.turn is not None and bool(self.dealer)

    @property
    def round_on_table(self) -> int:
        """A settled round's cards stay out while the next one is bet on."""
        return self.round - self.shows_result

    @property
    def dealer_values(self) -> list[int]:
        return [card.value for card in self.dealer if card]

    @property
    def up_card(self) -> int:
        return self.dealer_values[0]

    @property
    def dealer_has_blackjack(self) -> bool:
        return is_natural(self.dealer_values)

    @property
    def dealer_total(self) -> Total:
        return hand_total(self.dealer_values, self.rules)

    @property
    def seats_playing(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.hands]

    @property
    def spots_playing(self) -> int:
        return sum(len(seat.opening_bets) for seat in self.seats)

    @property
    def free_places(self) -> int:
        """While bets are taken: those that no seat has, and no extra spot."""
        return MOST_SEATS - sum(max(1, len(seat.spots)) for seat in self.seats)

    @property
    def shoe_is_full(self) -> bool:
        return self.cards_left == self.rules.shoe_size

    @property
    def uses_own_chips(self) -> bool:
        """People play from their own banks: not with match chips, and not in showdown."""
        return not (self.terms.rounds or self.table.showdown)

    @property
    def place(self) -> int | None:
        return self.terms.place

    @property
    def room(self) -> int | None:
        """A place where people play from their own banks."""
        return self.place if self.uses_own_chips else None

    @property
    def is_short_of_a_bet(self) -> bool:
        """The seat whose turn it is to bet cannot cover the minimum."""
        if not (self.awaits_bet and self.turn):
            return False
        return not self.seat_to_act.riding and self.seat_to_act.bank < self.rules.min_bet * CHIP

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.bot]

    @property
    def rotation(self) -> list[int]:
        """The seats, from one further on each round, since going last is an advantage."""
        return self.seats_from(self.round - 1)

    @property
    def shown_cards(self) -> list[Card]:
        held = [card for seat in self.seats for hand in seat.hands for card in hand.cards]
        return held + [card for card in self.dealer if card]

    @property
    def seat_to_act(self) -> Seat:
        assert self.turn is not None
        return self.seats[self.turn.seat]

    @property
    def hand_to_act(self) -> Hand:
        assert self.turn is not None
        return self.seat_to_act.hands[self.turn.hand]

    @property
    def hands_on_the_spot(self) -> int:
        """How many the spot of the hand to act holds, with that one."""
        return len(self.seat_to_act.hands_on(self.hand_to_act.spot))

    @property
    def bet_in_question(self) -> Money:
        """The hand's; for insurance, all of the seat's."""
        return self.seat_to_act.stake if self.awaits_insurance else self.hand_to_act.bet

    @property
    def offers_even_money(self) -> bool:
        """Insurance on nothing but blackjacks that pay 3 to 2 wins one bet whatever comes."""
        offered = self.awaits_insurance and self.rules.blackjack_pays == "3:2"
        return offered and all(hand.is_blackjack for hand in self.seat_to_act.hands)

    def total(self, hand: Hand) -> Total:
        return hand_total(hand.values, self.rules)

    def is_charlie(self, hand: Hand) -> bool:
        return is_charlie(hand.values, self.rules)

    def is_contested(self, hand: Hand) -> bool:
        """What the dealer draws matters to it."""
        return not decided_outcome(
            hand.values, self.rules, split=hand.is_split, surrendered=hand.surrendered
        )

    def seats_from(self, first: int) -> list[int]:
        count = len(self.seats)
        return [(first + offset) % count for offset in range(count)]


class Frame(NamedTuple):
    """An event, and the table just after it."""

    event: Event
    view: View

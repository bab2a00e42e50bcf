import pytest

from tui_blackjack.base.money import CHIP
from tui_blackjack.strategy.bots import book_play
from tui_blackjack.training.lessons import BET, FINISH, INSURANCE_HANDS, LEARN, READ, GuidedHands

FIRST_ENDINGS = [
    ([20], "10 8", 10),
    ([14], "6 Q 9", 10),
    ([20], "9 J", 10),
    ([21], "5 J 4", 20),
    ([18, 17], "7 10", 10),
    ([21], "9 8", 15),
]
INSURANCE_ENDINGS = [([19], "A 7", 10), ([20], "A J", -10), ([21], "A 8", 15)]


@pytest.mark.parametrize(
    ("taught", "wanted"), [(LEARN, FIRST_ENDINGS), (INSURANCE_HANDS, INSURANCE_ENDINGS)]
)
def test_each_hand_ends_as_the_guide_says_and_teaches_basic_strategy(taught, wanted):
    hands, endings = GuidedHands(taught), []
    while hands.step.wants != FINISH:
        wants, view = hands.step.wants, hands.session.view
        if wants not in (READ, BET):
            assert wants == ("decline" if view.awaits_insurance else book_play(view))
        if wants != READ:
            hands.session.play(hands.command)
        hands.advance()
        if hands.step.wants in (BET, FINISH):
            view, seat = hands.session.view, hands.session.view.seats[0]
            totals = [view.total(hand).points for hand in seat.hands]
            endings.append((totals, " ".join(card.rank for card in view.dealer), seat.net / CHIP))
    assert endings == wanted

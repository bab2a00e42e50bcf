"""The lessons in sentences. The cards are said here, and the guide says what they come to."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import partial

from tui_blackjack.base.errors import UserError
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.guided_hands import GuidedHands
from tui_blackjack.plain.asking import Stopped, answer_to, card_words, read_play, refuse, tell
from tui_blackjack.training.lessons import BET, FINISH, LEARN, READ, STAKE, LessonSet

_HELP = "Type what the guide asks for, table to hear the cards again, or quit to leave."
_DEALS = (f"bet {STAKE}", str(STAKE), "bet", "deal", "next")


def run_learn() -> bool:
    """Whether the player goes on to their first visit."""
    with suppress(Stopped):
        tell(f"Learn blackjack in {len(LEARN.lessons)} hands, with practice chips.", _HELP)
        teach(LEARN)
        question = "Type visit to get ready for a real casino, or quit."
        games = "To play a game, quit and run tui-blackjack --plain."
        tell(games)
        return answer_to(question, _read_visit, {"help": lambda: [games]})
    return False


def teach(taught: LessonSet) -> None:
    with closing(GuidedHands(taught)) as hands:
        asks = {"help": lambda: [_HELP], "table": lambda: _table(hands.session.view)}
        while True:
            step = hands.step
            tell(step.says)
            if step.wants == FINISH:
                return
            if step.wants == READ:
                hands.advance()
                continue
            question = f"Type bet {STAKE} to deal." if step.wants == BET else f"Type {step.wants}."
            answer_to(question, partial(_check, hands), asks)
            frames = hands.session.play(hands.command)
            hands.advance()
            if step.wants == BET:
                place, title = hands.heading
                tell(f"{place.capitalize()}: {title.lower()}.", *_table(hands.session.view, 1))
            else:
                tell(*_draws(frames))


def _check(hands: GuidedHands, line: str) -> None:
    if hands.step.wants == BET:
        if line not in _DEALS:
            raise UserError(line and f"Every lesson starts with a bet of {STAKE}.")
    elif (word := read_play(line)) != hands.step.wants:
        raise UserError(hands.why_not(word) or "That is not the play for this hand.")


def _read_visit(line: str) -> bool:
    if line not in ("visit", "v"):
        raise refuse(line, "a choice here")
    return True


def _table(view: View, shown: int | None = None) -> list[str]:
    if not (held := view.seats[0].hands):
        return ["No cards have been dealt yet."]
    yours = ", and then ".join(card_words(hand.cards) for hand in held)
    dealers = card_words(filter(None, view.dealer[:shown]))
    return [f"You have {yours}. The dealer shows {dealers}."]


def _draws(frames: Sequence[Frame]) -> Iterator[str]:
    for event, view in frames:
        match event:
            case ev.CardDealt(seat=None, card=card) if card:
                yield f"The dealer draws {card_words([card])}."
            case ev.CardDealt(hand=hand, card=card) if card:
                is_split = len(view.seats[0].hands) > 1
                who = f"Your {('first', 'second')[hand]} hand gets" if is_split else "You get"
                yield f"{who} {card_words([card])}."
            case ev.HoleTurned(card):
                yield f"The dealer turns over {card_words([card])}."

"""Replies as short whole sentences, written to be read aloud."""

from collections.abc import Iterator, Sequence

from tui_blackjack import engine, odds
from tui_blackjack.base.money import chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine.events import MatchEnded, RoundEnded, Shuffled
from tui_blackjack.engine.view import Frame, Seat, View
from tui_blackjack.game.session import Session
from tui_blackjack.game.words import match_words, narration
from tui_blackjack.game.words.remarks import remark
from tui_blackjack.plain import match_sentences
from tui_blackjack.plain.lines import ask, say
from tui_blackjack.strategy import coach
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.strategy.coach.grades import Review
from tui_blackjack.strategy.coach.reasons import Advice, in_words, values_in_chips
from tui_blackjack.tables.describe import rule_sentences


class SentenceVoice:
    def __init__(self, session: Session) -> None:
        self._session = session

    def begin(self, frames: Sequence[Frame], *, resumed: bool) -> None:
        view = self._session.view
        names = listed([_introduced(seat) for seat in view.seats], "and")
        lines = [
            self._session.wound_up,
            f"Welcome {'back ' if resumed else ''}to the {view.table.name} table, {names}.",
            *match_sentences.introduction(self._session),
            "Type help for the rules and commands, or quit to leave.",
        ]
        say(*filter(None, lines))
        self.report(frames, then=self._where_things_stand() if resumed else ())

    def report(
        self,
        frames: Sequence[Frame],
        *,
        error: str | None = None,
        review: Review | None = None,
        then: Sequence[str] = (),
    ) -> None:
        told = [line for frame in frames for line in self._told(frame)]
        self._reply(*told, *then, review.words if review else None, error)

    def help(self) -> None:
        self._reply(*rules_and_commands(self._session.view), *self._where_things_stand())

    def hint(self, advice: Advice | None) -> None:
        self._reply(*_advice_in_words(self._session.view, advice))

    def _reply(self, *lines: str | None) -> None:
        for line in filter(None, lines):
            say(line)
        ask(f"{narration.situation(self._session.view)} Type {self._choices()}.")

    def _told(self, frame: Frame) -> Iterator[str]:
        event, view = frame
        yield narration.sentence(frame)
        if said := remark(frame):
            yield f'{view.seats[said.seat].name} says: "{said.text}"'
        opens_game = isinstance(event, Shuffled) and view.between_rounds
        if opens_game or isinstance(event, RoundEnded):
            yield from match_sentences.standing(view)
        if isinstance(event, MatchEnded):
            yield from match_sentences.podium(self._session.match_result())

    def _where_things_stand(self) -> list[str]:
        view = self._session.view
        if view.is_over:
            return [
                match_words.verdict(view),
                *match_sentences.podium(self._session.match_result()),
            ]
        return [*cards_and_chips(view), *match_sentences.standing(view)]

    def _choices(self) -> str:
        view = self._session.view
        choices = engine.legal(view)
        if "bet" in choices:
            least, most = chips(view.bet_range.least), chips(view.bet_range.most)
            choices[0] = (
                f"bet {least}" if least == most else f"bet and a number from {least} to {most}"
            )
            return ", or ".join(choices)
        if "rebuy" in choices and len(view.people) > 1:
            choices.append(f"leave {view.seat_to_act.name}")
        if view.is_over:
            goes_on = view.is_side_game and self._session.match_result().next_stop
            choices = ["next", *choices, "quit"] if goes_on else [*choices, "quit"]
        return listed(choices)


def rules_and_commands(view: View) -> Iterator[str]:
    yield f"This is the {view.table.name} table."
    yield from rule_sentences(view.table)
    if view.table.showdown:
        yield f"The commands are {listed(engine.words_at(view), 'and')}."
    else:
        words = ["bet and a number" if word == "bet" else word for word in engine.words_at(view)]
        yield (
            f"The commands are {listed(words, 'and')}. "
            "The letters h, s, d and p mean hit, stay, double and split."
        )
        yield "Until the cards are dealt, undo takes back the last bet."
    if not view.match:
        yield "Between rounds, type join and a name to take a seat, or leave and a name to go."
    yield "Type hint for the odds, help to hear this again, or quit to leave."


def cards_and_chips(view: View) -> Iterator[str]:
    yield f"It is round {view.round:,}, with {plural(view.cards_left, 'card')} left."
    has = "has" if view.cards_out else "had"
    if view.dealer:
        cards = listed([card or "a card face down" for card in view.dealer], "and")
        yield f"The dealer {has} {cards}."
    for seat in view.seats:
        for number, hand in enumerate(seat.hands):
            bet = f", with a bet of {chips(hand.bet)}" if hand.bet else ""
            yield (
                f"{narration.holder(seat, number)} {has} "
                f"{listed(hand.cards, 'and')}, making {narration.hand_words(view, hand)}{bet}."
            )
    if view.table.showdown:
        yield narration.tally_sentence(view)
        return
    for seat in view.seats:
        amounts = {"bet": seat.circle, "on insurance": seat.insurance, "riding": seat.riding}
        held = [f"{chips(amount)} {where}" for where, amount in amounts.items() if amount]
        yield f"{seat.name} has {listed([f'{chips(seat.bank)} in the bank', *held], 'and')}."


def _introduced(seat: Seat) -> str:
    if seat.character:
        return f"{seat.name} (a computer player who {CHARACTERS[seat.character].style})"
    return f"{seat.name} (a computer player)" if seat.bot else seat.name


def _advice_in_words(view: View, advice: Advice | None) -> Iterator[str]:
    if advice is None:
        yield "There are odds only for a hand or insurance against a dealer."
        return
    yield f"The best play is {advice.best}."
    values = values_in_chips(list(advice.ev.values()), view.hand_to_act.bet)
    for play, value in zip(advice.ev, values, strict=True):
        yield f"{play.capitalize()} {in_words(value)} on average."
    if isinstance(advice, odds.Odds):
        if "hit" in advice.ev:
            yield f"A hit busts {advice.bust_on_hit:.0%} of the time."
        yield f"The dealer busts {advice.dealer['bust']:.0%} of the time."
        if advice.approximate:
            yield "These odds are approximate, since a shuffle could come in this hand."
    if note := coach.basic_strategy_note(view, advice):
        yield note

"""Replies as short whole sentences, written to be read aloud."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from tui_blackjack.base.money import chips
from tui_blackjack.base.text import listed
from tui_blackjack.engine.events import MatchEnded, Rebought, RoundEnded, Shuffled
from tui_blackjack.engine.match import is_last_round, is_the_decider, rounds_left
from tui_blackjack.engine.view import Frame, Seat, View
from tui_blackjack.game.session import Session
from tui_blackjack.game.words import match_words, narration
from tui_blackjack.game.words.remarks import spoken_by
from tui_blackjack.plain import table_words
from tui_blackjack.plain.lines import ask, tell
from tui_blackjack.plain.record import PersonsRecord
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.strategy.coach.grades import Review
from tui_blackjack.strategy.coach.reasons import Advice


class SentenceVoice:
    def __init__(self, session: Session) -> None:
        self._session = session

    def begin(self, frames: Sequence[Frame], news: str, *, resumed: bool) -> None:
        game, view = self._session.game, self._session.view
        names = listed([_introduced(seat) for seat in view.seats], "and")
        lines = [
            news,
            f"Welcome {'back ' if resumed else ''}to {game.place}, {names}.",
            *game.introduction(),
            self._session.coaching.news_at(view),
            "Type help for the commands, or quit to leave.",
        ]
        if resumed and view.is_over:
            lines += game.ending.sentences()
        elif resumed:
            lines += [game.practice_reason(), *table_words.table(view, with_turn=False)]
        self.tell([*lines, *self._all_told(frames)])

    def report(
        self, frames: Sequence[Frame], *, error: str | None = None, review: Review | None = None
    ) -> None:
        # A review follows the news of its own round, so that it is not heard as the next one's tip.
        end = next(
            (n for n, f in enumerate(frames) if isinstance(f.event, RoundEnded)), len(frames)
        )
        coach = f"Coach: {review.words}" if review and review.words else ""
        self.tell(
            [*self._all_told(frames[:end]), coach, *self._all_told(frames[end:]), error or ""]
        )

    def wants_review(self, view: View) -> bool:
        coaching, is_on = self._session.coaching, self._session.settings.coach != "off"
        return coaching.is_overridden or (
            is_on and coaching.wants_review(view.seat_to_act.name, view)
        )

    def help(self) -> None:
        self.tell(table_words.rules_and_commands(self._session.view))

    def hint(self, advice: Advice | None) -> None:
        self.tell(table_words.hint(self._session, advice))

    def record(self, record: PersonsRecord) -> None:
        self.tell(record.sentences())

    def tell(self, lines: Iterable[str]) -> None:
        tell(*lines)
        self.prompt()

    def prompt(self) -> None:
        ask(f"{narration.situation(self._session.view)} Type {self._choices()}.")

    def _all_told(self, frames: Sequence[Frame]) -> list[str]:
        # A top-up comes before the chips are read out, though its event follows the round's end.
        told: list[str] = []
        for frame, following in zip_longest(frames, frames[1:]):
            told += self._told(frame)
            if _opens_a_round(frame) and not (following and _opens_a_round(following)):
                told += _standing(frame.view)
        if any(isinstance(frame.event, RoundEnded) for frame in frames):
            told += self._round_news()
        return told

    def _round_news(self) -> Iterator[str]:
        game, feats = self._session.game, self._session.feats
        earned = feats.round_news(game, may_wait=True)
        for news in earned + (feats.ending_news(game) if game.view.is_over else game.round_news()):
            way = f" Type room {news.move.room} to go there." if news.move else ""
            yield news.text + way
        yield from (game.story(seat) for seat in game.view.people if seat.hands)

    def _told(self, frame: Frame) -> Iterator[str]:
        (event, view), game = frame, self._session.game
        if isinstance(event, MatchEnded):
            yield from game.ending.sentences()
            return
        opens_game = isinstance(event, Shuffled) and view.between_rounds
        # Hearing of a shuffle after every round would only be noise.
        if opens_game or not (isinstance(event, Shuffled) and not view.rules.penetration):
            yield narration.sentence(frame)
        if said := game.remark(frame):
            yield spoken_by(view.seats[said.seat], said.text)
        if opens_game:
            yield game.opening_news()
            yield from (spoken_by(view.seats[seat], text) for seat, text in game.opening_remarks())

    def _choices(self) -> str:
        view = self._session.view
        choices = table_words.spoken_commands(view)
        if choices and choices[0].startswith("bet "):
            return ", or ".join(choices)
        if view.is_short_of_a_bet and (move := self._session.game.move()):
            choices.insert(0, f"room {move.room}")
        if view.is_short_of_a_bet and len(view.people) > 1:
            choices.append(f"leave {view.seat_to_act.name}")
        if view.is_over:
            ending = self._session.game.ending
            choices = [*ending.ways_on, *["missed"] * ending.offers_missed, "quit"]
        return listed(choices)


def _opens_a_round(frame: Frame) -> bool:
    return frame.view.between_rounds and isinstance(frame.event, Shuffled | RoundEnded | Rebought)


def _standing(view: View) -> Iterator[str]:
    """Said before each round. Showdown has its tally instead."""
    if not rounds_left(view):
        return
    if is_the_decider(view) and view.round > 1:
        yield f"Chips: {', '.join(f'{seat.name} {chips(seat.chips)}' for seat in view.seats)}."
    if view.round > 1 and (leader := match_words.who_leads(view)):
        yield f"{leader}."
    yield "This is the last round!" if is_last_round(view) else f"{match_words.progress(view)}."


def _introduced(seat: Seat) -> str:
    if seat.character:
        return f"{seat.name} (a computer player who {CHARACTERS[seat.character].style})"
    return f"{seat.name} (a computer player)" if seat.bot else seat.name

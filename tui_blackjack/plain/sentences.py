"""Replies as short whole sentences, written to be read aloud."""

from collections.abc import Iterable, Iterator, Sequence

from tui_blackjack.base.text import listed
from tui_blackjack.engine.events import MatchEnded, RoundEnded, Shuffled
from tui_blackjack.engine.view import Frame, Seat, View
from tui_blackjack.game.match.tour import stop_numbered
from tui_blackjack.game.session import Session
from tui_blackjack.game.words import narration
from tui_blackjack.plain import match_sentences, table_sentences
from tui_blackjack.plain.lines import ask, say
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.strategy.coach.grades import Review
from tui_blackjack.strategy.coach.reasons import Advice


class SentenceVoice:
    def __init__(self, session: Session) -> None:
        self._session = session

    def begin(self, frames: Sequence[Frame], *, resumed: bool) -> None:
        session, view = self._session, self._session.view
        names = listed([_introduced(seat) for seat in view.seats], "and")
        stop = view.match and view.match.stop
        place = stop_numbered(stop).name if stop else f"the {view.table.name} table"
        lines = [
            session.wound_up,
            f"Welcome {'back ' if resumed else ''}to {place}, {names}.",
            *match_sentences.introduction(session),
            session.plan_news(),
            "Type help for the commands, or quit to leave.",
        ]
        if resumed and view.is_over:
            lines += match_sentences.podium(session, session.match_result())
        elif resumed:
            lines += [session.practice_reason(), *table_sentences.table(view, with_turn=False)]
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
        self.tell(table_sentences.rules_and_commands(self._session.view))

    def hint(self, advice: Advice | None) -> None:
        self.tell(table_sentences.hint(self._session, advice))

    def tell(self, lines: Iterable[str]) -> None:
        for line in filter(None, list(lines)):
            say(line)
        self.prompt()

    def prompt(self) -> None:
        ask(f"{narration.situation(self._session.view)} Type {self._choices()}.")

    def _all_told(self, frames: Sequence[Frame]) -> list[str]:
        told = [line for frame in frames for line in self._told(frame)]
        if any(isinstance(frame.event, RoundEnded) for frame in frames):
            told.append(self._session.voices.bank_news(self._session.view))
        return told

    def _told(self, frame: Frame) -> Iterator[str]:
        event, view = frame
        if isinstance(event, MatchEnded):
            yield from match_sentences.podium(self._session, self._session.match_result())
            return
        opens_game = isinstance(event, Shuffled) and view.between_rounds
        # Hearing of a shuffle after every round would only be noise.
        if opens_game or not (isinstance(event, Shuffled) and not view.rules.penetration):
            yield narration.sentence(frame)
        if said := self._session.voices.remark(frame):
            yield match_sentences.spoken_by(view.seats[said.seat], said.text)
        if opens_game:
            yield from match_sentences.opening(self._session)
        if opens_game or isinstance(event, RoundEnded):
            yield from match_sentences.standing(view)

    def _choices(self) -> str:
        view = self._session.view
        choices = table_sentences.spoken_commands(view)
        if choices and choices[0].startswith("bet "):
            return ", or ".join(choices)
        if "rebuy" in choices and len(view.people) > 1:
            choices.append(f"leave {view.seat_to_act.name}")
        if view.is_over and view.is_side_game:
            result = self._session.match_result()
            if result.next_stop:
                choices.insert(0 if result.stars and result.stars.won else 1, "next")
            if result.scores[0].mistakes:
                choices.append("missed")
        return listed([*choices, "quit"] if view.is_over else choices)


def _introduced(seat: Seat) -> str:
    if seat.character:
        return f"{seat.name} (a computer player who {CHARACTERS[seat.character].style})"
    return f"{seat.name} (a computer player)" if seat.bot else seat.name

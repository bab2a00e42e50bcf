"""The loop of line mode: a line in, a reply out."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from tui_blackjack.base.errors import UserError
from tui_blackjack.engine.commands import parse_command
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.session import Session
from tui_blackjack.plain import match_sentences, table_sentences
from tui_blackjack.plain.lines import QUIT, read_line
from tui_blackjack.strategy.bots import bot_command
from tui_blackjack.strategy.coach.grades import Review
from tui_blackjack.strategy.coach.reasons import Advice


class Voice(Protocol):
    """Each method writes one whole reply, about the session's game as it now stands."""

    def begin(self, frames: Sequence[Frame], *, resumed: bool) -> None: ...

    def report(
        self, frames: Sequence[Frame], *, error: str | None = None, review: Review | None = None
    ) -> None: ...

    def wants_review(self, view: View) -> bool: ...

    def help(self) -> None: ...

    def hint(self, advice: Advice | None) -> None: ...

    def tell(self, lines: Iterable[str]) -> None: ...


class Dialogue:
    def __init__(self, session: Session, voice: Voice) -> None:
        self._session, self._voice = session, voice
        self.asks: dict[str, Callable[[], object]] = {
            "help": voice.help,
            "hint": lambda: voice.hint(session.hint()),
            "tip": lambda: voice.tell([session.tip()().words]),
            "table": lambda: voice.tell(table_sentences.table(session.view)),
            "rules": lambda: voice.tell(table_sentences.rules(session.view)),
            "count": lambda: voice.tell([table_sentences.count(session)]),
            "last": lambda: voice.tell(table_sentences.last_round(session)),
            "missed": lambda: voice.tell(match_sentences.missed_hands(session)),
            "ending": lambda: voice.tell(match_sentences.ending(session)),
            "next": self._go_to_next_stop,
            "": lambda: voice.report([]),
        }
        """What can be typed that is no move in the game."""

    def run(self, opening: Sequence[Frame]) -> None:
        self.begin(opening)
        while self.answer_one_line():
            if not self._session.is_practice:
                self._session.grading.catch_up()

    def begin(self, opening: Sequence[Frame]) -> None:
        """A new game opens with a shuffle; a resumed one has no frames."""
        frames = list(opening)
        self._let_bots_act(frames)
        self._voice.begin(frames, resumed=not opening)

    def answer_one_line(self) -> bool:
        frames: list[Frame] = []
        try:
            line = read_line()
            if line is None or line.lower() in QUIT:
                return False
            if self._session.bot_to_act:
                self._let_bots_act(frames)
                raise UserError("The table was waiting for a save to succeed. Type that again.")
            if ask := self.asks.get("help" if line == "?" else line.lower()):
                ask()
            else:
                self._play(line, frames)
        except UserError as error:
            self._voice.report(frames, error=str(error))
        return True

    def _play(self, line: str, frames: list[Frame]) -> None:
        before, command = self._session.view, parse_command(line, (*self.asks, "quit"))
        frames += self._session.play(command)
        is_wanted = before.turn is not None and self._voice.wants_review(before)
        review = self._session.grading.review(before, command) if is_wanted else None
        self._let_bots_act(frames)
        self._voice.report(frames, review=review)

    def _go_to_next_stop(self) -> None:
        view = self._session.view
        stop = self._session.match_result().next_stop if view.is_over else None
        if stop is None:
            raise UserError("Type next once you have passed a stop of the tour, to go on.")
        self.begin(self._session.start_stop(stop, view.people[0].name))

    def _let_bots_act(self, frames: list[Frame]) -> None:
        """Adds to `frames` as it goes, so what was saved is told even if a later save fails."""
        while self._session.bot_to_act:
            frames += self._session.play(bot_command(self._session.view))

"""A past round, step by step on the real table. The game in progress is not touched."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Size
from textual.widget import Widget

from tui_blackjack.engine.events import TurnBegan
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.words.narration import sentence, situation
from tui_blackjack.store.rounds import SavedRound
from tui_blackjack.strategy.counting import Count
from tui_blackjack.tables import Table
from tui_blackjack.tables.words import title
from tui_blackjack.tui.felt.coach_line import count_words, show_values
from tui_blackjack.tui.felt.display import TableDisplay
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen


class Moment(NamedTuple):
    """A moment to open on, and what the coach says there."""

    round: SavedRound

    step: int
    """How many of the round's events had happened."""
    words: str
    figures: str
    counting: Count | None = None
    """With one, the count is shown throughout."""


def _is_choice(frame: Frame) -> bool:
    return isinstance(frame.event, TurnBegan) and frame.view.cards_out


class ReplayScreen(BaseScreen):
    TITLE = "Replay"
    HELP_PAGE = "History"
    AUTO_FOCUS = None

    def __init__(self, saved: SavedRound, moments: Sequence[Moment] = ()) -> None:
        """The first moment is in this round, and one key goes on to each of the others."""
        super().__init__()
        lesson, self._later = next(iter(moments), None), moments[1:]
        self._saved, self._lesson = saved, lesson
        self._first = saved.frames[lesson.step - 1] if lesson else None
        self._steps = [
            frame
            for frame in saved.frames
            if frame is self._first or sentence(frame) or _is_choice(frame)
        ]
        self._at = next((n for n, frame in enumerate(self._steps) if frame is self._first), 0)
        self._display = TableDisplay(self, self._describe_step)

    @property
    def table(self) -> Table:
        return self._saved.opening.table

    def content(self) -> list[Widget]:
        return self._display.widgets()

    def smallest(self) -> Size:
        return self._display.smallest()

    def actions(self) -> list[Action]:
        more = f"Next missed hand ({len(self._later)} left)" if self._later else "Done"
        return [
            Action("m enter", more, self._go_on, when=bool(self._lesson), button="gold"),
            Action("enter", "Next", self._next, when=not self._lesson, shown=False),
            Action("right space", "Next", self._next, "The next step"),
            Action("left", "Previous", partial(self._go, max(0, self._at - 1)), "The step before"),
            Action("d", "Next decision", self._next_decision),
            Action("home", "Start", partial(self._go, 0)),
            Action("end", "End", partial(self._go, -1)),
            self.back(),
        ]

    def on_mount(self) -> None:
        self._display.follow_settings()
        self._go(self._at)

    def on_click(self) -> None:
        self._next()

    def _go_on(self) -> None:
        if self._later:
            self.app.switch_screen(ReplayScreen(self._later[0].round, self._later))
        else:
            self.close()

    def _next(self) -> None:
        if self._at + 1 < len(self._steps):
            self._go(self._at)
            self._at += 1
            self.jobs.cancel("coach")
            self.jobs.start("playback", self._display.playback.play, self._steps[self._at])

    def _next_decision(self) -> None:
        later = (n for n, frame in enumerate(self._steps) if n > self._at and _is_choice(frame))
        self._go(next(later, -1))

    def _go(self, step: int) -> None:
        self.jobs.cancel("playback")
        self._at, self._display.shuffle_news = step % len(self._steps), ""
        self._display.show_frame(self._steps[self._at])

    def _describe_step(self, view: View) -> None:
        frame, lesson, felt = self._steps[self._at], self._lesson, self._display.felt
        self.jobs.cancel("coach")
        felt.show_review("")
        felt.show_figures()
        details = [count_words(view, lesson.counting)] if lesson and lesson.counting else []
        details += [
            f"round {self._saved.opening.round:,}",
            title(self.table),
        ]
        self.title_bar.show_title("Replay", details)
        if lesson and frame is self._first:
            felt.show_review(lesson.words)
            self.message_line.say([Span(lesson.figures)])
        elif _is_choice(frame):
            self.message_line.say([Span(situation(view), "bold ink")])
            if view.faces_dealer:
                self.jobs.start("coach", show_values, self, felt, view)

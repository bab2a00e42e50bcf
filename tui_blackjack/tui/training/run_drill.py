"""The drills that count cards as they come: the running count, and a deck against the clock."""

import asyncio
from functools import partial

from textual.geometry import Size
from textual.widget import Widget

from tui_blackjack.base import clock
from tui_blackjack.cards import Card
from tui_blackjack.game.trainee import Trainee
from tui_blackjack.strategy.counting import HI_LO
from tui_blackjack.tables import Table
from tui_blackjack.training.card_runs import CountingShoe, countdown
from tui_blackjack.training.scores import COUNTDOWNS, RUNNING_COUNT
from tui_blackjack.tui.art.card_scene import CardsAndWords, CardScene, Group
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Line, Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.count_question import CountAnswer, CountQuestion
from tui_blackjack.tui.training.sitting import Preference, SittingScore

_SECONDS_A_CARD = {"by key": 0, "slow": 1.5, "medium": 0.9, "fast": 0.5}
_WORD_ROWS = 3
_TAGS = [Span(HI_LO, "gold")]


class RunDrill(BaseScreen):
    """Cards come a few at a time, and then the count is asked. A timed run is a whole deck."""

    CSS_PATH = style_sheets("forms", "training")
    SMALLEST = Size(60, 17)

    def __init__(self, trainee: Trainee, *, timed: bool) -> None:
        super().__init__()
        self._trainee, self._timed = trainee, timed
        self._tally = SittingScore(
            self.title_bar, "Deck countdown" if timed else "Running count", trainee
        )
        self._at_a_time = Preference(trainee.progress, "cards_at_a_time", tuple(COUNTDOWNS))
        self._pace = Preference(trainee.progress, "count_pace", tuple(_SECONDS_A_CARD))
        self._question = CountQuestion(self.message_line, self._mark)
        self._scene = CardScene(id="body")
        count, rng = trainee.plan.counting, trainee.rng
        shoe = CountingShoe(self.table.rules.decks, count, rng)
        self._next_run = partial(countdown, count, rng) if timed else shoe.next_run
        self._run = self._next_run()
        self._to_come: list[Card] | None = None
        """None until the run is under way."""
        self._began = self._seconds = 0.0
        self._covered_at: float | None = None

    @property
    def table(self) -> Table:
        return self._trainee.plan.table

    def content(self) -> list[Widget]:
        return self.between_bars(self._scene)

    def on_mount(self) -> None:
        self._wait_to_start([_TAGS])

    def on_screen_suspend(self) -> None:
        self._covered_at = clock.now()

    def came_to_front(self) -> None:
        """The clock stands still while Help covers the cards."""
        if self._covered_at is not None:
            self._began += clock.now() - self._covered_at
            self._covered_at = None

    def on_click(self) -> None:
        if not self._question.is_open:
            self._go_on()

    def actions(self) -> list[Action]:
        waiting = self._to_come is None
        several, pace = f"{self._at_a_time.value} at a time", f"Pace: {self._pace.value}"
        paces = "The pace: by key, slow, medium or fast"
        return [
            *self._question.actions(),
            Action("enter space", "Go on", self._go_on, when=not self._question.is_open),
            Action("a", several, self._at_a_time.turn, "Cards at a time: 1, 2 or 3", when=waiting),
            Action("p", pace, self._change_pace, paces, when=not self._timed),
            self.back(),
        ]

    def _wait_to_start(self, words: list[Line], cards: tuple[Card, ...] = ()) -> None:
        self._to_come = None
        self._scene.show(CardsAndWords([Group((), cards or (None,))], words, _WORD_ROWS))
        self.message_line.say([Span(self._run.opening, "bold ink")])

    def _go_on(self) -> None:
        self._deal()
        self.jobs.start("deal", self._deal_by_the_clock)

    def _change_pace(self) -> None:
        self._pace.turn()
        self.jobs.start("deal", self._deal_by_the_clock)

    async def _deal_by_the_clock(self) -> None:
        seconds = 0 if self._timed else _SECONDS_A_CARD[self._pace.value]
        while seconds and self._to_come is not None and not self._question.is_open:
            await asyncio.sleep(seconds * int(self._at_a_time.value))
            if self.is_active:
                self._deal()

    def _deal(self) -> None:
        if self._to_come is None:
            self._to_come, self._began = self._run.cards, clock.now()
        self._seconds = clock.now() - self._began
        several = int(self._at_a_time.value)
        cards, self._to_come = self._to_come[:several], self._to_come[several:]
        # The number tells two alike cards in a row from one that has not changed.
        dealt = [Span(f"card {len(self._run.cards) - len(self._to_come)}", "dim")]
        group = Group(dealt, cards) if cards else Group((), (None,))
        self._scene.show(CardsAndWords([group], (), _WORD_ROWS))
        if cards:
            time = [Span(f"{self._seconds:.1f} s")] if self._timed else []
            self.message_line.say([Span("Keep the count.", "dim")], time)
        else:
            self._question.ask("What is the running count?", self._run.answer)

    def _mark(self, answer: CountAnswer) -> None:
        self._tally.add(right=answer.right)
        held_back, self._run = self._run.held_back, self._next_run()
        words: list[Line] = [[answer.verdict]]
        with self.reporting():
            words = self._record_time(answer) if self._timed else self._record(answer)
        self._wait_to_start(words, held_back)

    def _record(self, answer: CountAnswer) -> list[Line]:
        self._trainee.progress.add_attempt(RUNNING_COUNT, right=answer.right)
        return [[answer.verdict]] if answer.right else [[answer.verdict], _TAGS]

    def _record_time(self, answer: CountAnswer) -> list[Line]:
        progress, drill = self._trainee.progress, COUNTDOWNS[self._at_a_time.value]
        progress.add_attempt(drill, right=answer.right, seconds=self._seconds)
        best = progress.score(drill).best_seconds
        record = "" if best is None else f" Your best is {best:.1f}."
        if answer.right and best == self._seconds:
            record = " A personal best!"
        timing = Span(f"That took {self._seconds:.1f} seconds.{record}")
        return [[Span("These were held back.", "dim")], [answer.verdict], [timing]]

"""The drills that show a hand and take one key: the chart, two tables' differences, index plays."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Size
from textual.widget import Widget

from tui_blackjack.rules import PLAYS, hand_total, play_refusal, plays_at
from tui_blackjack.strategy.basic import UP_CARDS, column, row_of
from tui_blackjack.strategy.wording import total_words
from tui_blackjack.tables import Table
from tui_blackjack.training.practice import Practice
from tui_blackjack.training.question import HandQuestion, Posed
from tui_blackjack.tui.art.card_scene import CardsAndWords, CardScene, Group
from tui_blackjack.tui.kit.input.actions import Action, command_action
from tui_blackjack.tui.kit.input.keyboard import input_clock
from tui_blackjack.tui.kit.paint.canvas import Line, Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.buttons import button_colour
from tui_blackjack.tui.training.chart_grid import heading, play_cells, row_line
from tui_blackjack.tui.training.trainee import Preference, SittingScore, Trainee

_SLOW_SECONDS = 5
_WORD_ROWS = 4


class Lessons(NamedTuple):
    title: str
    sets: Mapping[str, Callable[[], Sequence[HandQuestion]]]
    """The sets of questions to choose from, by name. Each is worked out on a thread."""
    when_empty: str


class HandDrill(BaseScreen):
    CSS_PATH = style_sheets("forms", "training")
    SMALLEST = Size(60, 17)

    def __init__(self, trainee: Trainee, lessons: Lessons) -> None:
        super().__init__()
        self._trainee, self._lessons = trainee, lessons
        self._tally = SittingScore(self.title_bar, lessons.title, trainee)
        self._totals = Preference(trainee.progress, "drill_totals", ("hidden", "shown"))
        self._set = next(iter(lessons.sets))
        self._scene = CardScene(id="body")
        self._practice: Practice[HandQuestion] | None = None
        self._asked: tuple[HandQuestion, Posed] | None = None
        self._words: list[Line] = []
        self._explaining = False
        self._posed_at = 0.0

    @property
    def table(self) -> Table:
        return self._trainee.plan.table

    def content(self) -> list[Widget]:
        return [self.title_bar, self._scene, self.message_line, self.buttons, self.key_bar]

    def on_mount(self) -> None:
        self.jobs.start("questions", self._begin)

    def actions(self) -> list[Action]:
        legal = self._asked[1].legal if self._asked and not self._explaining else ()
        words = ("insure", "decline") if "insure" in legal else PLAYS
        placed = plays_at(self.table.rules) if legal else []
        plays = [
            command_action(
                word, partial(self._answer, word), shown=word in legal, keeps_place=word in placed
            )._replace(when=bool(legal), button=button_colour(word))
            for word in words
        ]
        totals = "Hide totals" if self._totals.value == "shown" else "Show totals"
        several = len(self._lessons.sets) > 1
        return [
            *plays,
            Action("enter space", "Next hand", self._pose, when=self._explaining, button="gold"),
            Action("tab", self._set, self._next_set, "Choose other hands", when=several),
            Action("o", totals, self._toggle_totals, "Work out each total yourself, or be told"),
            self.back(),
        ]

    def decision(self) -> object:
        return self._posed_at, self._explaining

    async def _begin(self) -> None:
        self._practice, self._asked, self._explaining = None, None, False
        self._scene.show(CardsAndWords([], (), _WORD_ROWS))
        self.message_line.say([Span("Working out the questions…", "dim")])
        questions = await self.base_app.background.long_job(self._lessons.sets[self._set])
        if questions:
            self._practice = self._trainee.practice(questions, slow_after=_SLOW_SECONDS)
            self._pose()
        else:
            self.message_line.say([Span(self._lessons.when_empty)])

    def _next_set(self) -> None:
        names = list(self._lessons.sets)
        self._set = names[(names.index(self._set) + 1) % len(names)]
        self._asked = None
        self.jobs.start("questions", self._begin)

    def _toggle_totals(self) -> None:
        self._totals.turn()
        self._show(self._words)

    def _pose(self, *words: Line) -> None:
        assert self._practice is not None
        question = self._practice.ask()
        posed = question.pose(self._trainee.rng)
        self._asked, self._explaining = (question, posed), False
        self._posed_at = input_clock()
        self._show(list(words))
        asking = "Insurance?" if "insure" in posed.legal else "What is the play?"
        self.message_line.say(
            [Span(asking, "bold ink")],
            [Span(self._practice.standing.words, "dim")],
        )

    async def _answer(self, play: str) -> None:
        assert self._practice is not None
        assert self._asked is not None
        question, posed = self._asked
        if self.base_app.input_time < self._posed_at + self.base_app.launch.glance:
            return  # A key tapped twice must not answer the next hand too.
        if play not in posed.legal:
            self._show([[Span(self._refusal(play, posed), "bold loss")]])
            return
        memory = self._practice.answer(question, play, posed.right)
        with self.reporting():
            self._trainee.progress.save_memory(question.key, memory)
        self._tally.add(right=play == posed.right)
        count = f" at {posed.reading.lower()}" if posed.reading else ""
        answer = f"{posed.right} with {posed.situation}{count}."
        if play == posed.right:
            slow = "That was slow, so it will come back soon." if self._practice.was_slow else ""
            self._pose([Span(f"Right: {answer}", "bold win")], [Span(slow, "dim")])
            return
        lesson = await self.base_app.background.short_job(question.lesson, posed, play)
        self._explaining = True
        self._show([[Span(f"No: {answer}", "bold loss")], [Span(lesson)], *self._chart_row(posed)])
        self.message_line.say([Span("This hand will come back soon.", "dim")])

    def _refusal(self, word: str, posed: Posed) -> str:
        (play,) = (play for play in PLAYS if play == word)
        return play_refusal(play, posed.values, self.table.rules, up_card=posed.up_card.value) or ""

    def _chart_row(self, posed: Posed) -> list[Line]:
        """None where the count decides, since the chart would contradict it."""
        if posed.reading:
            return []
        rules, marked = self.table.rules, posed.up_card.value
        row = row_of(posed.values, rules)
        cells = play_cells({up_card: column(rules, up_card)[row] for up_card in UP_CARDS})
        return [heading(row.section.title(), 4, marked), row_line(row, cells, 4, marked)]

    def _show(self, words: list[Line]) -> None:
        self._words = words
        if self._asked is None:
            return
        _, posed = self._asked
        label = "Your hand"
        if self._totals.value == "shown":
            label = f"Your hand: {total_words(hand_total(posed.values, self.table.rules))}"
        groups = [
            Group([Span(label, "bold ink")], posed.hand),
            Group([Span("Dealer", "bold ink")], [posed.up_card]),
        ]
        if posed.reading:
            words = [[Span(f"  {posed.reading}  ", "bold on-fill on gold")], [], *words]
        self._scene.show(CardsAndWords(groups, words, _WORD_ROWS))

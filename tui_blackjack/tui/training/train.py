"""The Train screen: the path from basic strategy to the casino test, and the other drills."""

import random
from collections.abc import Sequence
from functools import partial

from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui_blackjack.base.errors import UserError
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.tables import Table, dealer_tables, load_table
from tui_blackjack.training.path import next_step
from tui_blackjack.training.question import Question
from tui_blackjack.tui.art.card_scene import ornament
from tui_blackjack.tui.kit.background import complain
from tui_blackjack.tui.kit.dialogs import AskName
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.fields import Choice, Chooser, FormRow, MarkedList
from tui_blackjack.tui.training.entries import SCHEDULED, Entry, other_entries, path_entries
from tui_blackjack.tui.training.trainee import Trainee

_BAR, _NARROW_BAR, _NARROW = 16, 4, 70


class TrainScreen(BaseScreen):
    TITLE = "Train"
    CSS_PATH = style_sheets("forms", "training")
    AUTO_FOCUS = "OptionList"

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._tables = {listed.name: listed for listed in dealer_tables(table)}
        first = table.name if table.name in self._tables else load_table().name
        self._rng = random.Random(self.base_app.launch.seed)
        self._who = Chooser([""], "", id="player")
        self._where = Chooser(list(self._tables), first, id="table")
        self._list = MarkedList(id="body")
        self._plan: Plan | None = None
        self._questions: dict[str, Sequence[Question]] = {}
        self._steps: list[Entry] = []
        self._others: list[Entry] = []
        self._suggested: int | None = None
        """The highlight moves on with the path, until the player moves it themselves."""

    @property
    def table(self) -> Table:
        return self._tables[self._where.value]

    def content(self) -> list[Widget]:
        kept = "Each has their own progress. No bank is used."
        practice = "Practice: progress is not saved."
        who = FormRow("Player", self._who, note=practice if self.session.is_practice else kept)
        where = FormRow("Table", self._where, note="The answers follow its rules.")
        form = Vertical(who, where, self._list, classes="form")
        return self.between_bars(ornament("8S 8H 10C"), form)

    def actions(self) -> list[Action]:
        return [
            Action("enter", "Start", self._list.action_select, "Open the marked line"),
            *(self._step_action(number) for number in range(1, len(self._steps) + 1)),
            Action("p", "Player", partial(self._who.action_turn, 1), "The next player"),
            Action("n", "New player", self._ask_name),
            Action("t", "Table", partial(self._where.action_turn, 1), "The next table"),
            self.back(),
        ]

    def came_to_front(self) -> None:
        try:
            trainee = self._trainee()
            self._show(trainee)
        except UserError as error:
            self.message_line.say([Span("Training needs a save that it can use.", "bold loss")])
            complain(self, error)
        else:
            self.jobs.start("questions", self._work_out_questions, trainee)

    def on_resize(self) -> None:
        if self._steps:
            self._list_entries()

    def on_chooser_changed(self, event: Chooser.Changed) -> None:
        if event.chooser is self._who and self._who.value:
            with self.reporting():
                self.session.choose_player(self._who.value)
        self.came_to_front()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.message_line.say([Span(self._entry(event.option_id).about)])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        opens = self._entry(event.option_id).opens
        if opens is None or not self.is_active:
            return
        with self.reporting():
            if isinstance(opens, Place):
                self.base_app.open(opens, self.table)
            else:
                self.app.push_screen(opens())

    def _step_action(self, number: int) -> Action:
        def start() -> None:
            # The heading is line 0, so a step's number is its line.
            if not self._list.get_option_at_index(number).disabled:
                self._list.highlighted = number
                self._list.action_select()

        label, keys = ("Start that step" if number == 1 else ""), f"1-{len(self._steps)}"
        return Action(str(number), label, start, shown=False, key_label=keys)

    def _ask_name(self) -> None:
        self.app.push_screen(AskName("Who is training?", self.session.choose_player))

    def _trainee(self) -> Trainee:
        player = self.session.last_player()
        self._who.show(Choice([known.name for known in self.session.known_players()], player.name))
        progress = self.session.progress(player)
        plan = self.session.coaching.plan(player.name, self.table)
        if plan != self._plan:
            self._plan, self._questions = plan, {}
        return Trainee(player.name, progress, plan, self._rng)

    async def _work_out_questions(self, trainee: Trainee) -> None:
        await self.painted()
        for name, work in SCHEDULED.items():
            # A drill that has been opened meanwhile should not wait behind the other steps.
            if name not in self._questions and self.is_active:
                self._questions[name] = await self.base_app.background.long_job(work, trainee.plan)
                self._show(trainee)

    def _show(self, trainee: Trainee) -> None:
        self._steps = path_entries(trainee, self._questions)
        self._others = other_entries(trainee, list(self._tables.values()))
        self._list_entries()

    def _entry(self, option_id: str | None) -> Entry:
        return next(entry for entry in self._steps + self._others if entry.name == option_id)

    def _list_entries(self) -> None:
        steps, others = self._steps, self._others
        upcoming = next_step([entry.step for entry in steps])
        bar = _NARROW_BAR if self.app.size.width < _NARROW else _BAR
        options = [
            _heading("Your path"),
            *(_step(n + 1, entry, bar, is_next=n == upcoming) for n, entry in enumerate(steps)),
            _heading(""),
            _heading("More"),
            *map(_other, others),
        ]
        was = self._list.highlighted
        self._list.set_options(options)
        if was is None or was == self._suggested or options[was].disabled:
            was = self._suggested = upcoming + 1
        self._list.highlighted = was


def _heading(text: str) -> Option:
    return Option(Content.styled(f" {text}", "bold $gold"), disabled=True)


def _step(number: int, entry: Entry, bar: int, *, is_next: bool) -> Option:
    along = entry.step.along or 0
    filled = max(int(bar * along), along > 0)
    line = Content.assemble(
        (f" {'★' if along == 1 else ' '} {number} {entry.name:16}", "bold"),
        f"{'━' * filled:·<{bar}}  {entry.step.note}",
        ("  ◀ next" if is_next else "", "bold"),
    )
    return Option(line, entry.name, disabled=entry.opens is None)


def _other(entry: Entry) -> Option:
    return Option(Content.assemble((f"     {entry.name:16}", "bold"), entry.step.note), entry.name)

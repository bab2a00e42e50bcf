"""The plan screen: what should I bet, and will I go broke?"""

from functools import partial

from textual.widget import Widget

from tui_blackjack.base.errors import UserError
from tui_blackjack.sim.outlook import Outlook
from tui_blackjack.sim.simulator import STARTING, RunProgress
from tui_blackjack.sim.suggestion import suggest
from tui_blackjack.sim.wording import dealt_in_words, rounds_in_words, verdict
from tui_blackjack.strategy.counting.plan import NO_INDICES, Plan
from tui_blackjack.strategy.counting.ramp import flat_ramp
from tui_blackjack.tables import Table, dealer_tables, load_table
from tui_blackjack.tables.describe import title
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Line, Span
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.kit.widgets.entry import NumberEntry
from tui_blackjack.tui.plan.body import PlanBody, Shown
from tui_blackjack.tui.plan.draft import (
    COUNT_ROWS,
    HIGHEST_COUNT,
    LOWEST_COUNT,
    PlanField,
    bet_fields,
    first_draft,
    game_fields,
)
from tui_blackjack.tui.plan.runs import Runs

_PROGRESS_WIDTH = 8


class PlanScreen(BaseScreen):
    TITLE = "Plan"

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._player = self.session.last_player().name
        self._saved = self.session.coaching.plan(self._player)
        self._tables = dealer_tables(self._saved.table, table)
        self._draft = first_draft(table if table in self._tables else load_table(), self._saved)
        self._cursor = 1 - LOWEST_COUNT
        self._entry = NumberEntry("a number", self._typed, self._stop_typing)
        self._typing_in: PlanField | None = None
        """The field as it was before the first digit, which each longer number starts from."""
        self._notice: Span | None = None
        self._body = PlanBody(self._move_to, self._step)
        self._runs = Runs(self.jobs, self.base_app.background)

    @property
    def table(self) -> Table:
        return self._draft.table

    def content(self) -> list[Widget]:
        return self.between_bars(self._body)

    def actions(self) -> list[Action]:
        cursor, typing = self._cursor, self._typing_in is not None
        other_group = len(COUNT_ROWS) if cursor < len(COUNT_ROWS) else -LOWEST_COUNT
        typed_digit, erase, *_ = self._entry.actions(when=not self._field.words)
        return [
            Action("down", "Pick", partial(self._move_to, cursor + 1), key_label="↑↓"),
            Action("up", "", partial(self._move_to, cursor - 1), shown=False),
            Action("right + =", "Change", partial(self._step, 1), key_label="←→"),
            Action("left -", "", partial(self._step, -1), shown=False),
            Action(
                "tab shift+tab",
                "Jump",
                partial(self._move_to, other_group),
                "To the bets, or the table and trip",
                shown=False,
            ),
            typed_digit,
            erase,
            Action("s", "Suggest", self._suggest, "The bets that win most at a safe risk"),
            Action("f", "Flat", self._bet_flat, "Always the least bet, with no counting"),
            Action("enter", "Done", self._stop_typing, "End a typed number", when=typing),
            Action(
                "enter",
                "Make it my plan",
                self._adopt,
                "Have the coach and drills follow it",
                when=not typing,
            ),
            self.back(),
        ]

    def on_mount(self) -> None:
        self._show()
        self.jobs.start("simulate", self._runs.follow, self._show)

    def on_unmount(self) -> None:
        self._runs.close()

    @property
    def _fields(self) -> list[PlanField]:
        return bet_fields(self._draft) + game_fields(self._draft, self._tables, self._saved)

    @property
    def _field(self) -> PlanField:
        return self._fields[self._cursor]

    def _progress(self) -> RunProgress | None:
        return self._runs.progress(self._draft.without_stakes())

    def _change(self, draft: Plan, notice: Span | None = None) -> None:
        self._draft, self._notice, self._typing_in = draft, notice, None
        self._entry.offer(None)
        self._show()

    def _move_to(self, cursor: int) -> None:
        self._cursor = cursor % len(self._fields)
        self._change(self._draft)

    def _step(self, direction: int) -> None:
        self._change(self._field.stepped(direction))

    def _typed(self) -> None:
        field = self._typing_in = self._typing_in or self._field
        number, least, most = self._entry.value, field.stops[0], field.stops[-1]
        if number is not None and least <= number <= most:
            self._draft, self._notice = field.set_to(number), None
        else:
            allowed = f"{field.label}: a whole number from {least:,} to {most:,}."
            self._draft, self._notice = field.set_to(field.value), Span(allowed, "gold")
        self._show()

    def _stop_typing(self) -> None:
        self._change(self._draft, self._notice)

    def _suggest(self) -> None:
        if not (progress := self._progress()):
            raise UserError(self._runs.problem or "There are no figures to go by yet.")
        trip, sit_out = self._draft.trip, self._draft.ramp.sit_out
        ramp, reason = suggest(progress.tally, self.table.rules, trip, sit_out, HIGHEST_COUNT)
        if ramp:
            safe = f"Suggested bets: they win most at a long-run risk of {trip.risk:.0%} or less."
            self._change(self._draft._replace(own_ramp=ramp), Span(safe, "gold"))
        else:
            self._change(self._draft, Span(reason, "gold"))

    def _bet_flat(self) -> None:
        self._change(self._draft._replace(own_ramp=flat_ramp(self.table.rules), indices=NO_INDICES))

    def _adopt(self) -> None:
        plan = self._draft = self._draft._replace(own_ramp=self._draft.ramp)
        self.session.coaching.adopt(self._player, plan)
        self._saved = plan
        kept = "Kept for this practice game" if self.session.is_practice else "Saved"
        follows = " The coach and the drills will follow it." if plan.counts_cards else ""
        self._change(self._draft, Span(f"{kept} as your plan.{follows}", "bold win"))

    def _show(self) -> None:
        draft, progress, fields = self._draft, self._progress(), self._fields
        texts = [(field.label, field.text) for field in fields]
        if self._typing_in:
            texts[self._cursor] = self._typing_in.label, f"{self._entry.text}_"
        outlook = Outlook(progress.tally, draft.ramp, draft.trip) if progress else None
        if outlook:
            said = Span(verdict(outlook, draft.table.rules), "bold ink")
        else:
            said = Span(
                self._runs.problem or STARTING, "bold loss" if self._runs.problem else "gold"
            )
        self._body.show(Shown(tuple(texts), self._cursor, outlook, said))
        self.message_line.say([self._notice or Span(fields[self._cursor].about, "dim")])
        is_saved = draft.own_ramp and draft == self._saved
        whose = f"{self._player}'s plan" if is_saved else self._player
        about = f" · {whose} · {title(draft.table)}, {dealt_in_words(draft.table.rules)}"
        heading = [Span("Plan", "bold gold"), Span(about, "dim")]
        self.title_bar.say(heading, _progress_line(progress), keep_right=True)


def _progress_line(progress: RunProgress | None) -> Line:
    if not progress:
        return []
    rounds = Span(rounds_in_words(progress.tally.rounds), "dim")
    if progress.finished:
        return [rounds]
    done = int(progress.share_done * _PROGRESS_WIDTH)
    return [rounds, Span(f" {'━' * done:·<{_PROGRESS_WIDTH}}", "gold")]

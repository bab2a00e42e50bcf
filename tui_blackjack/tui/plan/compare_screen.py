"""Which table should a counter sit at, with this bankroll and these index plays?"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from rich.cells import set_cell_size
from textual.widget import Widget

from tui_blackjack.sim import words
from tui_blackjack.sim.comparison import counters_advice, counters_outlook
from tui_blackjack.sim.game import USUAL_ROUNDS, two_spots_refusal
from tui_blackjack.sim.outlook import Outlook
from tui_blackjack.sim.tally import Tally
from tui_blackjack.strategy.counting import signed
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.strategy.counting.ramp import flat_ramp
from tui_blackjack.tables import Table
from tui_blackjack.tables.words import title
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span, shortened
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.plan.checklist import Checklist, Listed
from tui_blackjack.tui.plan.draft import HIGHEST_COUNT, moved_to
from tui_blackjack.tui.plan.runs import Runs, progress_line

_NAME = 13
_HEADING = f"{'table':<{_NAME}}{'an hour':>7}{'risk':>12}  bets"


class CompareScreen(BaseScreen):
    TITLE = "Compare"

    def __init__(
        self,
        draft: Plan,
        tables: Sequence[Table],
        planned: Sequence[Table],
        runs: Runs,
        choose: Callable[[Plan], None],
    ) -> None:
        super().__init__()
        self._draft, self._runs, self._choose = draft, runs, choose
        self._ticked = {draft.table, *planned}
        self._tables = list(dict.fromkeys([draft.table, *planned, *tables]))
        self._cursor = 0
        self._list = Checklist(self._move_to, self._switch)

    @property
    def table(self) -> Table:
        return self._tables[self._cursor]

    def content(self) -> list[Widget]:
        return self.between_bars(self._list)

    def actions(self) -> list[Action]:
        about, found = "Take these bets back to the plan", bool(self._found().get(self.table))
        return [
            *self._list.actions(self._cursor, "Add or remove"),
            Action("enter", "Plan here", self._plan_here, about, when=found),
            self.back(),
        ]

    def came_to_front(self) -> None:
        self._runs.changed = self._show
        self._show()

    def _plan_at(self, table: Table) -> Plan:
        if table == (draft := self._draft).table:
            return draft
        plan = moved_to(draft, table)
        two_spots = None if two_spots_refusal(plan) else draft.ramp.two_spots
        ramp = replace(flat_ramp(table.rules), sit_out=draft.ramp.sit_out, two_spots=two_spots)
        return plan._replace(own_ramp=ramp)

    def _found(self) -> dict[Table, Outlook | None]:
        """For each ticked table that has been played to the end."""
        plans = (self._plan_at(table) for table in self._tables if table in self._ticked)
        return {
            plan.table: _outlook(known.tally, plan)
            for plan in plans
            if (known := self._runs.known(plan, USUAL_ROUNDS)) and known.finished
        }

    def _move_to(self, cursor: int) -> None:
        self._cursor = cursor % len(self._tables)
        self._show()

    def _switch(self) -> None:
        self._ticked ^= {self.table}
        self._show()

    def _plan_here(self) -> None:
        if outlook := self._found()[self.table]:
            self.close()
            self._choose(self._plan_at(self.table)._replace(own_ramp=outlook.ramp))

    def _row(self, table: Table, found: dict[Table, Outlook | None]) -> tuple[Span, ...]:
        name = Span(set_cell_size(shortened(title(table), _NAME - 1), _NAME))
        if not (outlook := found.get(table)):
            note = "no bets beat it" if table in found else "waiting" * (table in self._ticked)
            return name, Span(note, "dim")
        ramp, hour = outlook.ramp, outlook.win_per_hour.written(1, signed=True)
        error = hour.error.replace("± ", "~" if self.base_app.launch.ascii_only else "±")
        bets = " to ".join(f"{bet:,}" for bet in sorted({ramp.bets[0], ramp.bets[-1]}))
        if ramp.sit_out is not None:
            bets += f", out at {signed(ramp.sit_out)} or less"
        return (
            name,
            Span(f"{hour.value:>7}", "bold ink"),
            Span(f" {error:<6}", "dim"),
            Span(f"{words.long_run_risk(outlook).value:>5}", "win" if outlook.is_safe else "loss"),
            Span(f"  {bets}"),
        )

    def _show(self) -> None:
        if not self.is_attached:
            return
        found, progress = self._found(), None
        if waiting := [t for t in self._tables if t in self._ticked and t not in found]:
            progress = self._runs.progress(self._plan_at(waiting[0]), USUAL_ROUNDS)
        if self._runs.problem:
            below = Span(self._runs.problem, "bold loss")
        elif len(self._ticked) < 2:
            below = Span("Add the tables that you could sit at.")
        elif waiting:
            below = Span(f"Playing {title(waiting[0])}.", "dim")
        else:
            below = Span(counters_advice({title(t): one for t, one in found.items()}), "bold ink")
        rows = tuple((table in self._ticked, self._row(table, found)) for table in self._tables)
        self._list.show(Listed(_HEADING, rows, self._cursor, below))
        self.message_line.say([Span(self.table.description, "dim")])
        about = Span(f" · for a counter with {self._draft.trip.bankroll:,}", "dim")
        self.title_bar.say([Span("Compare", "bold gold"), about], progress_line(progress))
        self.show_actions()


@lru_cache(maxsize=64)
def _outlook(tally: Tally, plan: Plan) -> Outlook | None:
    return counters_outlook(tally, plan, HIGHEST_COUNT)

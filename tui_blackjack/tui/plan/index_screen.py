"""A plan's index plays: each can be switched off or given another number, at a price."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual.widget import Widget

from tui_blackjack.strategy.counting import signed
from tui_blackjack.strategy.counting.index_words import (
    NO_INDEX_PLAYS,
    condition,
    hand_and_up_card,
)
from tui_blackjack.strategy.counting.indices import INDEX_NUMBERS, IndexPlay
from tui_blackjack.strategy.counting.plan import Plan, index_cost
from tui_blackjack.tables import Table
from tui_blackjack.tables.words import title
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.plan.checklist import Checklist, Listed

_HEADING = f"{'hand':<11}{'play':<10}{'  at a count of':<15}{'costs':>7}"


class IndexScreen(BaseScreen):
    TITLE = "Index plays"

    def __init__(self, plan: Plan, changed: Callable[[Plan], None]) -> None:
        super().__init__()
        self._plan, self._changed = plan, changed
        self._plays: tuple[IndexPlay, ...] = ()
        """As computed, without the player's changes."""
        self._cursor = 0
        self._list = Checklist(self._move_to, self._switch)

    @property
    def table(self) -> Table:
        return self._plan.table

    def content(self) -> list[Widget]:
        return self.between_bars(self._list)

    def actions(self) -> list[Action]:
        ready = bool(self._plays)
        return [
            *self._list.actions(self._cursor, "On or off", when=ready),
            Action("right + =", "Number", partial(self._step, 1), when=ready, key_label="←→"),
            Action("left -", "", partial(self._step, -1), when=ready, shown=False),
            Action("r", "Reset", self._reset, "Give this play its computed number", when=ready),
            self.back("enter escape", "Done"),
        ]

    def on_mount(self) -> None:
        self._list.show(Listed("", (), 0, Span("Working out the index plays.", "dim")))
        self.jobs.start("plays", self._work_out)

    async def _work_out(self) -> None:
        self._plays = await self.base_app.background.long_job(self._plan.computed_plays)
        if self._plays:
            self._show()
        else:
            none = "This plan has no index plays. Choose how many on the plan first."
            words = none if self.table.rules.penetration else NO_INDEX_PLAYS
            self._list.show(Listed("", (), 0, Span(words)))

    def _number(self, index: IndexPlay) -> int | None:
        return dict(self._plan.indices.changes).get(index.topic, index.count)

    def _cost(self, index: IndexPlay) -> float:
        """In chips an hour."""
        bets = self.table.rules.min_bet * self._plan.pace()
        return bets * index_cost(self._plan, index.topic, self._number(index))

    def _move_to(self, cursor: int) -> None:
        self._cursor = cursor % len(self._plays)
        self._show()

    def _set(self, number: int | None) -> None:
        indices = self._plan.indices.changed(self._plays[self._cursor], number)
        self._plan = self._plan._replace(indices=indices)
        self._changed(self._plan)
        self._show()

    def _switch(self) -> None:
        index = self._plays[self._cursor]
        self._set(index.count if self._number(index) is None else None)

    def _step(self, direction: int) -> None:
        index = self._plays[self._cursor]
        if (number := self._number(index)) is None:
            self._set(index.count)
        elif number + direction in INDEX_NUMBERS:
            self._set(number + direction)

    def _reset(self) -> None:
        self._set(self._plays[self._cursor].count)

    def _row(self, index: IndexPlay) -> tuple[bool, tuple[Span, ...]]:
        number, here = self._number(index), index is self._plays[self._cursor]
        own = index if number is None else replace(index, count=number)
        counts = "off" if number is None else own.counts_in_words
        ink = "dim" if number is None else "ink" if number == index.count else "bold ink"
        lower, higher = (
            Span(arrow, "gold", partial(self._step, way)) if here else Span("  ")
            for arrow, way in (("◀ ", -1), (" ▶", 1))
        )
        spans = [Span(f"{hand_and_up_card(index):<11}{index.play:<10}", ink), lower]
        spans += Span(f"{counts:>11}", ink), higher
        cost = "" if number == index.count else f"{self._cost(index):z,.2f}"
        if (applies := self._condition(index)) or cost:
            spans += Span(f"{cost:>7}", "loss"), Span(f"  {applies}", "dim")
        return number is not None, tuple(spans)

    def _condition(self, index: IndexPlay) -> str:
        used = self._plan.index_plays()
        own = next((play for play in used if play.topic == index.topic), index)
        return condition(self.table.rules, own, used)

    def _show(self) -> None:
        index, total = self._plays[self._cursor], sum(map(self._cost, self._plays))
        below = "A cost is in chips an hour, betting 1 to 12 minimums."
        if any(self._number(play) != play.count for play in self._plays):
            below = f"Your changes cost {total:z,.2f} an hour, betting 1 to 12 minimums."
        rows = tuple(map(self._row, self._plays))
        self._list.show(Listed(_HEADING, rows, self._cursor, Span(below, "bold ink")))
        computed = f"Computed: {signed(index.count)} {self._condition(index)}".strip()
        self.message_line.say([Span(f"{computed}.", "dim")])
        about = f" · {self._plan.indices.words} · {title(self.table)}"
        self.title_bar.say([Span("Index plays", "bold gold"), Span(about, "dim")])

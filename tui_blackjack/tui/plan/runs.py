"""The screens' simulations: one at a time, and each kept in case the player comes back to it."""

import asyncio
from collections.abc import Callable

from tui_blackjack.base.errors import UserError
from tui_blackjack.sim.game import Run, game_of
from tui_blackjack.sim.outlook import Outlook
from tui_blackjack.sim.simulator import RunProgress, Simulator
from tui_blackjack.sim.words import rounds_in_words
from tui_blackjack.strategy.counting.plan import NO_INDICES, Plan
from tui_blackjack.tui.kit.background import Background, Jobs
from tui_blackjack.tui.kit.paint.canvas import Line, Span

_SEED = 1
"""So that a plan reads the same at each visit."""
_PROGRESS_WIDTH = 8
_MOST_KEPT = 24
"""Each has some megabytes of shoes."""


class Runs:
    def __init__(self, jobs: Jobs, background: Background, changed: Callable[[], None]) -> None:
        self._jobs, self._background = jobs, background
        self.changed = changed
        """That of the screen in front, which chooses what is played."""
        self.problem = ""
        self._found: dict[Run, RunProgress] = {}
        self._playing: Run | None = None
        self._simulator = Simulator()

    def known(self, plan: Plan, rounds: int) -> RunProgress | None:
        return self._found.get(Run(game_of(plan), rounds, _SEED))

    def progress(self, plan: Plan, rounds: int) -> RunProgress | None:
        """What is known so far. If that is not all, the game is the one that gets played."""
        run = Run(game_of(plan), rounds, _SEED)
        known = self._found.get(run)
        if run != self._playing and not (known and known.finished):
            self._playing = run
            self._jobs.start("play", self._play, run)
        return known

    async def follow(self) -> None:
        """Until it is cancelled, or the simulator fails."""
        while not self.problem:
            try:
                self._keep(await asyncio.to_thread(self._simulator.progress))
            except UserError as error:
                self.problem = str(error)
            self.changed()

    def close(self) -> None:
        if self._found:
            self._simulator.close()
        else:
            self._simulator.leave()

    async def _play(self, run: Run) -> None:
        self._simulator.prepare(run.plan)
        if run.plan.indices != NO_INDICES:
            await self._background.long_job(run.plan.index_plays)
        self._simulator.start(run)

    def _keep(self, progress: RunProgress) -> None:
        known = self._found.get(progress.run)
        if not known or progress.share_done > known.share_done:
            self._found.pop(progress.run, None)
            self._found[progress.run] = progress
        if len(self._found) > _MOST_KEPT:
            del self._found[next(iter(self._found))]


class Outlooks:
    """Trips are played on a thread. Until they are, the last figures for the same game stay."""

    def __init__(self, jobs: Jobs, background: Background, changed: Callable[[], None]) -> None:
        self._jobs, self._background, self._changed = jobs, background, changed
        self._latest: Outlook | None = None
        self._asked: tuple[Plan, int] | None = None

    def latest(self, plan: Plan) -> Outlook | None:
        is_same_game = self._latest and game_of(self._latest.plan) == game_of(plan)
        return self._latest if is_same_game else None

    def wanted(self, progress: RunProgress | None, plan: Plan) -> Outlook | None:
        if progress and self._is_due(progress, plan):
            self._asked = plan, progress.tally.rounds
            self._jobs.start("trips", self._play, Outlook(progress.tally, plan))
        return self.latest(plan)

    def _is_due(self, progress: RunProgress, plan: Plan) -> bool:
        """Not at every report, or playing trips would slow the run."""
        if self._asked is None or self._asked[0] != plan:
            return True
        before, now = self._asked[1], progress.tally.rounds
        return now > before and (progress.finished or now >= 2 * before)

    async def _play(self, outlook: Outlook) -> None:
        await self._background.short_job(lambda: outlook.trips)
        self._latest = outlook
        self._changed()


def progress_line(progress: RunProgress | None) -> Line:
    if not progress:
        return []
    rounds = Span(rounds_in_words(progress.tally.rounds), "dim")
    if progress.finished:
        return [rounds]
    done = int(progress.share_done * _PROGRESS_WIDTH)
    return [rounds, Span(f" {'━' * done:·<{_PROGRESS_WIDTH}}", "gold")]

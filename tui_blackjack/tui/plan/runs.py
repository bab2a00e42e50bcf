"""The screen's simulations: one at a time, and each kept in case the player comes back to it."""

import asyncio
from collections.abc import Callable

from tui_blackjack.base.errors import UserError
from tui_blackjack.sim.game import Run
from tui_blackjack.sim.simulator import RunProgress, Simulator
from tui_blackjack.strategy.counting.plan import NO_INDICES, Plan
from tui_blackjack.tui.kit.background import Background, Jobs

ROUNDS = 500_000_000
_SEED = 1
"""So that a plan reads the same at each visit."""


class Runs:
    def __init__(self, jobs: Jobs, background: Background) -> None:
        self._jobs, self._background = jobs, background
        self.problem = ""
        self._found: dict[Plan, RunProgress] = {}
        self._playing: Plan | None = None
        self._simulator = Simulator()

    def progress(self, plan: Plan) -> RunProgress | None:
        """What is known so far. If that is not all, the game is the one that gets played."""
        known = self._found.get(plan)
        if plan != self._playing and not (known and known.finished):
            self._playing = plan
            self._jobs.start("play", self._play, plan)
        return known

    async def follow(self, changed: Callable[[], None]) -> None:
        """Until it is cancelled, or the simulator fails."""
        while not self.problem:
            try:
                self._keep(await asyncio.to_thread(self._simulator.progress))
            except UserError as error:
                self.problem = str(error)
            changed()

    def close(self) -> None:
        self._simulator.close()

    async def _play(self, plan: Plan) -> None:
        self._simulator.prepare(plan)
        if plan.indices != NO_INDICES:
            await self._background.long_job(plan.index_plays)
        self._simulator.start(Run(plan, ROUNDS, _SEED))

    def _keep(self, progress: RunProgress) -> None:
        known = self._found.get(progress.run.plan)
        if not known or progress.share_done > known.share_done:
            self._found[progress.run.plan] = progress

"""Work that goes on between keys. Odds are worked out off the UI thread, and never delay one."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

from textual.app import App
from textual.dom import DOMNode
from textual.signal import Signal

from tui_blackjack.base.errors import UserError
from tui_blackjack.game.grading import Graded, run_on_thread
from tui_blackjack.game.session import Session


def complain(node: DOMNode, error: UserError) -> None:
    node.app.notify(str(error), severity="error", markup=False)


class Jobs:
    """Each job lasts until it ends, is started again, or its owner closes."""

    def __init__(self, owner: DOMNode, ended: Callable[[], None] = lambda: None) -> None:
        self._owner, self._ended = owner, ended

    def start(self, name: str, work: Callable[..., Awaitable[None]], *arguments: object) -> None:
        async def job() -> None:
            try:
                await work(*arguments)
            except UserError as error:
                complain(self._owner, error)
            self._ended()

        # Given a function, not a coroutine, a job cancelled before it starts leaves no warning.
        self._owner.run_worker(cast(Any, job), name, name, description=name, exclusive=True)

    def cancel(self, name: str) -> None:
        self._owner.workers.cancel_group(self._owner, name)


Result = TypeVar("Result")


class Background:
    """Threads only compute, from values that never change. Saving stays on the UI thread."""

    def __init__(self, app: App[None], session: Session) -> None:
        self.graded: Signal[Graded] = Signal(app, "graded")
        self.caught_up: Signal[None] = Signal(app, "caught up")
        self._grading = session.grading
        self._jobs = Jobs(app)
        self._short, self._long = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._running: set[str] = set()

    async def short_job(self, work: Callable[..., Result], *arguments: object) -> Result:
        """For one decision. It has a thread to itself, so it never waits behind a house edge."""
        return await asyncio.wrap_future(self._short.submit(work, *arguments))

    async def long_job(self, work: Callable[..., Result], *arguments: object) -> Result:
        return await asyncio.wrap_future(self._long.submit(work, *arguments))

    def grade_decisions(self) -> None:
        """Fill in the cost of every saved decision that lacks one, the newest first."""
        self._start_once("grades", self._grade)

    def work_out_edges(self) -> None:
        """Fill in the house edge of every saved game that lacks one."""
        self._start_once("edges", self._work_out_edges)

    def close(self) -> None:
        for threads in (self._short, self._long):
            threads.shutdown(wait=False, cancel_futures=True)

    def _start_once(self, name: str, work: Callable[[], Awaitable[int]]) -> None:
        async def until_done() -> None:
            try:
                if await work():
                    self.caught_up.publish(None)
            finally:
                self._running.remove(name)

        if name not in self._running:
            self._running.add(name)
            self._jobs.start(name, until_done)

    async def _grade(self) -> int:
        done = 0
        async for graded in run_on_thread(self._grading.grades(), self.short_job):
            self.graded.publish(graded)
            done += 1
        return done

    async def _work_out_edges(self) -> int:
        return len([edge async for edge in run_on_thread(self._grading.edges(), self.long_job)])

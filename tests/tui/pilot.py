"""Driving the full screen as a player would: by what can be seen on it."""

import asyncio
import time
from contextlib import asynccontextmanager

from rich.cells import cell_len

from tui_blackjack.tui.app import BlackjackApp
from tui_blackjack.tui.launch import Launch


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        return "\n".join(
            strip.text.rstrip() for strip in self.app.screen._compositor.render_strips()
        )

    @property
    def key_bar(self):
        return self.text.splitlines()[-1]

    async def press(self, keys):
        for key in keys.split():
            await self.pilot.press(key)
            await self.pilot.pause()

    async def click(self, words):
        """The last place on screen where these words are."""
        await self.sees(words)
        y, line = [found for found in enumerate(self.text.split("\n")) if words in found[1]][-1]
        await self.pilot.click(offset=(cell_len(line[: line.rindex(words)]), y))
        await self.pilot.pause()

    async def sees(self, *phrases):
        await self.until(lambda: all(phrase in self.text for phrase in phrases), phrases)

    async def until(self, condition, what="it"):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, f"waited in vain for {what}:\n{self.text}"
            await asyncio.sleep(0.01)

    async def settle(self):
        """Wait for animations, computer players and the coach."""
        await self.pilot.pause()
        await self.until(lambda: not self.app.workers)
        await self.pilot.pause()


@asynccontextmanager
async def playing(session, size=(80, 24), speed="off", **launch):
    app = BlackjackApp(session, Launch(speed=speed, **launch))
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield Player(pilot)

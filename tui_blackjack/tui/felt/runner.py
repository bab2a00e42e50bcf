"""Playing out a game in progress: its frames, its computer players, and a manual dealer."""

import asyncio
from collections.abc import Callable, Sequence

from tui_blackjack.base.errors import UserError
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.view import Frame
from tui_blackjack.game.session import Session
from tui_blackjack.game.words.headline import headline
from tui_blackjack.strategy.bots import bot_command
from tui_blackjack.tui.felt.display import TableDisplay
from tui_blackjack.tui.felt.playback import is_dealers_turn, is_only_for_regulars, takes_time
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen

_BOT_THINKING, _SLOW_THINKING = 0.55, 0.1


class RoundRunner:
    """`done` is called once everything has been shown, with any failure to save a bot's play."""

    def __init__(
        self,
        screen: BaseScreen,
        session: Session,
        display: TableDisplay,
        done: Callable[[UserError | None], None],
    ) -> None:
        self._screen, self._session, self._display, self._done = screen, session, display, done
        self._playback = display.playback
        self.busy = False
        """Frames are still being played, so the hand to act has not been seen."""
        self._card_to_turn: asyncio.Event | None = None
        self._at_rest = asyncio.Event()
        self._at_rest.set()

    @property
    def waits_to_turn_card(self) -> bool:
        return self._card_to_turn is not None

    def play_out(self, frames: Sequence[Frame]) -> None:
        self._stop_ornaments()
        self._playback.resume()
        animated = self._playback.pace and any(map(takes_time, frames))
        if animated or self._session.bot_to_act or any(map(self._waits_for_a_key, frames)):
            self.busy = True
            self._at_rest.clear()
            self._screen.jobs.start("playback", self._animate, frames)
            return
        self._display.note_shuffles(frames)
        self._display.show_remarks(frames)
        self._done(None)
        if self._playback.pace and frames and isinstance(bet := frames[0].event, ev.BetPlaced):
            self._screen.jobs.start("ornament", self._playback.slide_bet, bet.seat, bet.amount)

    async def finish(self) -> None:
        """Skip to the next person's turn, or to the card that a manual dealer waits to turn.

        It does not wait for a computer player who is slow to decide, or no other key could work.
        """
        self._playback.hurry()
        await self._at_rest.wait()

    async def finish_however_slow(self) -> None:
        await self.finish()
        while self.busy and not self.waits_to_turn_card:
            await asyncio.sleep(_SLOW_THINKING / 10)

    def turn_card(self) -> None:
        if self._card_to_turn:
            self._card_to_turn.set()
            self._card_to_turn = None
            self._at_rest.clear()

    def stop(self) -> None:
        self._screen.jobs.cancel("playback")
        self._stop_ornaments()
        self.busy, self._card_to_turn = False, None
        self._at_rest.set()

    def _stop_ornaments(self) -> None:
        """Sliding bets and twinkling stars hold no one up."""
        self._screen.jobs.cancel("ornament")

    def _waits_for_a_key(self, frame: Frame) -> bool:
        is_manual = self._session.settings.dealer == "manual"
        return is_manual and is_dealers_turn(frame) and not is_only_for_regulars(frame)

    async def _animate(self, frames: Sequence[Frame]) -> None:
        failure = None
        while True:
            for frame in frames:
                if self._waits_for_a_key(frame):
                    await self._wait_to_turn_card()
                await self._playback.play(frame)
                self._display.show_remarks([frame])
            if not self._session.bot_to_act:
                break
            try:
                frames = await self._bot_plays()
            except UserError as error:
                failure = error
                break
        self.busy = False
        self._at_rest.set()
        self._done(failure)
        result = headline(self._session.view)
        if self._playback.pace and result and result.tone == "win":
            self._screen.jobs.start("ornament", self._playback.twinkle)

    async def _bot_plays(self) -> list[Frame]:
        view = self._session.view
        self._display.show_view(view)
        slow = asyncio.get_running_loop().call_later(_SLOW_THINKING, self._at_rest.set)
        try:
            command = await self._screen.base_app.background.short_job(bot_command, view)
        finally:
            slow.cancel()
        self._at_rest.clear()
        if view.cards_out:
            await self._playback.pause(_BOT_THINKING)
        return self._session.play(command)

    async def _wait_to_turn_card(self) -> None:
        turned = self._card_to_turn = asyncio.Event()
        self._at_rest.set()
        asking = Span("Press Space, or click, for the dealer's card.", "bold ink")
        self._screen.message_line.say([asking])
        self._screen.show_actions()
        await turned.wait()
        self._playback.resume()

"""A word before a match's last bet, when the one on show all but cannot win. It is no tip."""

from collections.abc import Sequence

from tui_blackjack.base.money import Money
from tui_blackjack.engine.match import is_the_decider
from tui_blackjack.engine.view import View
from tui_blackjack.strategy.coach import bet_warning
from tui_blackjack.tui.felt.table_top import Felt
from tui_blackjack.tui.kit.actions import input_clock
from tui_blackjack.tui.kit.screen import BaseScreen


class HopelessBet:
    def __init__(self, screen: BaseScreen, felt: Felt) -> None:
        self._screen, self._felt = screen, felt
        self._is_in_question = False
        self._said_at: float | None = None

    def look_into(self, view: View, bet: Money) -> None:
        self._is_in_question = True
        self._screen.jobs.start("warning", self._say_if_so, view, bet)

    def withdraw(self) -> None:
        if self._is_in_question:
            self._is_in_question, self._said_at = False, None
            self._screen.jobs.cancel("warning")
            self._felt.show_warning("")

    async def lets_through(self, view: View, bets: Sequence[Money]) -> bool:
        """A key that came before the word could be read does not place such a bet."""
        if not (bets and is_the_decider(view)):
            return True
        if self._said_at is None:
            await self._say_if_so(view, bets[0])
            return self._said_at is None
        app = self._screen.base_app
        return app.has_been_seen(self._said_at) and await app.may_play()

    async def _say_if_so(self, view: View, bet: Money) -> None:
        words = await self._screen.base_app.background.short_job(bet_warning, view, bet)
        if words and self._said_at is None:
            self._said_at = input_clock()
            self._felt.show_warning(words)

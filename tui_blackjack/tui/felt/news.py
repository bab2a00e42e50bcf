"""What a round has brought besides its result: a feat, a door that opens, the end of a climb."""

import asyncio
from collections.abc import Sequence
from functools import partial

from tui_blackjack.engine.view import View
from tui_blackjack.game.kinds.kind import News
from tui_blackjack.tui.felt.banner import Banner
from tui_blackjack.tui.felt.playable import PlayableTable
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen

_FOR_THE_RESULT, _FOR_A_CHEER, _TWINKLES = 1.5, 2.5, 16


def plaque(screen: BaseScreen, moments: Sequence[News]) -> Span:
    """For a title bar, where it covers nothing. A feat's leads to the shelf."""
    first, *others = [news for news in moments if not news.move] or moments
    more = f", and {len(others)} more" * bool(others)
    shelf = None if first.move else partial(screen.base_app.open, Place.FEATS)
    words = f" ★ {first.cheer.capitalize()}: {first.subject}{more} "
    return Span(words, "bold card-black on prize", shelf)


class RoundNews:
    """Each is told once, when its round's result is first on show. None waits for a key."""

    def __init__(self, screen: BaseScreen, game: PlayableTable) -> None:
        self._screen, self._game, self._felt = screen, game, game.display.felt
        self._round = 0
        self.moments: list[News] = []
        """A feat keeps its plaque until the next result, so that a quick player sees it too."""

    def start_from(self, view: View | None) -> None:
        self._round, self.moments = view.round if view else 0, []
        self.put_away()

    def put_away(self) -> None:
        self.moments = [news for news in self.moments if not news.move]
        self._screen.jobs.cancel("cheers")
        self._felt.change(fanfare=None, twinkle=0)
        self._felt.show_warning("")

    def tell(self, view: View) -> None:
        session = self._screen.session
        is_asked = view.is_short_of_a_bet and not self._game.is_paused
        if is_asked and (story := session.game.story(view.seat_to_act)):
            self._felt.change(fanfare=Banner("BROKE", story, "loss"))
        if view.round <= self._round:
            return
        told = [*session.feats.round_news(session.game), *session.game.round_news()]
        told.sort(key=lambda news: news.move is None)
        self._round, self.moments = view.round, [news for news in told if news.cheer]
        if told and told[0].move:
            self._felt.show_warning(f"{told[0].text} Press k to go there.")
        elif told:
            self._felt.announce(told[0].text)
        if self.moments and self._game.display.playback.pace:
            self._screen.jobs.start("cheers", self._cheer)

    async def _cheer(self) -> None:
        """Each in turn has the result's place for a moment."""
        await asyncio.sleep(_FOR_THE_RESULT)
        for news in self.moments:
            self._felt.change(fanfare=Banner(news.cheer, news.subject))
            for twinkle in range(_TWINKLES):
                self._felt.change(twinkle=twinkle)
                await asyncio.sleep(_FOR_A_CHEER / _TWINKLES)
        self._felt.change(fanfare=None, twinkle=0)

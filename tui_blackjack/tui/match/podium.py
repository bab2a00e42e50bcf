"""The end of a match: who won, the highlights, and what to do next."""

import asyncio
from collections.abc import Iterator

from textual.widget import Widget

from tui_blackjack.base.money import signed_chips
from tui_blackjack.engine.match import TOUR_STOPS
from tui_blackjack.game.kinds.daily import DayEnding
from tui_blackjack.game.kinds.ending import Ending
from tui_blackjack.game.words.match_words import Fact, score_words, verdict
from tui_blackjack.tui.art.players import player_inks
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.match.champion import ChampionScreen
from tui_blackjack.tui.match.daily import DayEndScreen
from tui_blackjack.tui.match.facts import EndingScreen, Facts
from tui_blackjack.tui.match.steps import Ceremony, PodiumStep, Steps
from tui_blackjack.tui.match.tour import TourScreen

_FRAMES, _FRAME_TIME = 36, 0.06


def screen_for_ending(ending: Ending) -> EndingScreen:
    return DayEndScreen(ending) if isinstance(ending, DayEnding) else PodiumScreen(ending)


class PodiumScreen(EndingScreen):
    TITLE = "The podium"

    def __init__(self, ending: Ending) -> None:
        super().__init__()
        self._ending, self._view, self._ways_out = ending, ending.view, self.ways_out()
        self._inks = player_inks([s.name for s in self._view.seats], self.session.players.known())
        self._steps, self._facts = Steps(), Facts(list(self._all_facts()))
        self._steps.tour_stop = self._view.place

    @property
    def help_page(self) -> str:
        return "Tour" if self._view.place else "Matches"

    def content(self) -> list[Widget]:
        return [self.title_bar, self._steps, self._facts, self.buttons, self.key_bar]

    def actions(self) -> list[Action]:
        known = {
            "rematch": Action("r", "Rematch", self.rematch, button="button"),
            "next": Action("n", "Next stop", self._next_stop, button="button"),
        }
        ways = [known[word] for word in self._ending.ways_on]
        if self.session.game.is_game_night:
            change = self.go_to("c", "Change the game", Place.GAME_NIGHT, "With the same people")
            ways.append(change._replace(button="button"))
        if self._ending.crowns:
            ways.insert(0, Action("e", "See the ending", self._see_the_ending))
        return [*self.with_enter(ways[0]), *ways[1:], *self._ways_out]

    def on_mount(self) -> None:
        ending, view = self._ending, self._view
        self.title_bar.say(self.title_or_feat(ending.title), [Span(verdict(view), "bold ink")])
        faces = self.session.players.faces([seat.name for seat in view.people])
        steps = [
            PodiumStep(
                rank,
                seat.name,
                score_words(view, score),
                signed_chips(seat.winnings) if seat.winnings else "",
                self._inks[seat.name],
                seat.character or faces.get(seat.name),
            )
            for rank, seat, score in ending.placings
        ]
        ceremony = Ceremony(ending.cheer, steps, ending.is_a_win)
        if self.base_app.settings.speed == "off":
            self._steps.show(ceremony)
        else:
            self.jobs.start("ceremony", self._hold, ceremony)

    async def _hold(self, ceremony: Ceremony) -> None:
        for frame in range(_FRAMES + 1):
            self._steps.show(ceremony._replace(progress=frame / _FRAMES))
            await asyncio.sleep(_FRAME_TIME)

    def _all_facts(self) -> Iterator[Fact]:
        yield from [*self._ending.facts()] or [Fact("", "")]
        for seat, line in self._ending.last_words()[:1]:
            yield Fact(seat.name, f'"{line}"', self._inks[seat.name])

    def _next_stop(self) -> None:
        self.to_lobby()
        self.app.push_screen(TourScreen(self._ending.onward().place))

    def _see_the_ending(self) -> None:
        self.to_lobby()
        self.app.push_screen(TourScreen(TOUR_STOPS))
        self.app.push_screen(ChampionScreen(self._view.people[0].name))

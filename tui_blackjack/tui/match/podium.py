"""The end of a match: who won, the highlights, and what to do next."""

import asyncio
from collections.abc import Iterator

from textual.widget import Widget

from tui_blackjack.base.money import chips, signed_chips
from tui_blackjack.engine.match import TOUR_STOPS
from tui_blackjack.game.match.result import MatchResult
from tui_blackjack.game.words import podium as words
from tui_blackjack.game.words.match_words import match_title, score_words, verdict
from tui_blackjack.game.words.podium import Fact
from tui_blackjack.game.words.remarks import last_words
from tui_blackjack.tui.art.players import player_inks
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.match.champion import ChampionScreen
from tui_blackjack.tui.match.facts import EndingScreen, Facts, star_fact
from tui_blackjack.tui.match.steps import Ceremony, PodiumStep, Steps
from tui_blackjack.tui.match.tour import TourScreen

_FRAMES, _FRAME_TIME = 36, 0.06


class PodiumScreen(EndingScreen):
    TITLE = "The podium"

    def __init__(self) -> None:
        super().__init__()
        self._result = self.session.match_result()
        self._view, self._ways_out = self._result.view, self.ways_out()
        self._inks = player_inks([s.name for s in self._view.seats], self.session.known_players())
        self._steps, self._facts = Steps(), Facts(list(self._all_facts()))
        self._steps.tour_stop = self._view.match.stop if self._view.match else None

    def content(self) -> list[Widget]:
        return [self.title_bar, self._steps, self._facts, self.buttons, self.key_bar]

    def actions(self) -> list[Action]:
        result = self._result
        ways = [Action("r", "Rematch", self.rematch, button="button")]
        if result.next_stop:
            won = result.stars and result.stars.won
            ways.insert(0 if won else 1, Action("n", "Next stop", self._next_stop, button="button"))
        if result.is_champion:
            ways.insert(0, Action("e", "See the ending", self._see_the_ending))
        return [*self.with_enter(ways[0]), *ways[1:], *self._ways_out]

    def on_mount(self) -> None:
        result, view = self._result, self._view
        self.title_bar.say(
            [Span(match_title(view), "bold gold")], [Span(verdict(view), "bold ink")]
        )
        steps = [
            PodiumStep(
                rank,
                seat.name,
                score_words(view, score),
                signed_chips(seat.winnings) if seat.winnings else "",
                self._inks[seat.name],
                seat.character,
            )
            for rank, seat, score in result.placings
        ]
        ceremony = Ceremony(_cheer(result), steps, _is_a_win(result))
        if self.base_app.settings.speed == "off":
            self._steps.show(ceremony)
        else:
            self.jobs.start("ceremony", self._hold, ceremony)

    async def _hold(self, ceremony: Ceremony) -> None:
        for frame in range(_FRAMES + 1):
            self._steps.show(ceremony._replace(progress=frame / _FRAMES))
            await asyncio.sleep(_FRAME_TIME)

    def _all_facts(self) -> Iterator[Fact]:
        first, *rest = [*words.match_facts(self._result)] or [Fact("", "")]
        yield first
        if self._result.stars:
            yield star_fact(self._result.stars)
            rest = [fact for fact in rest if fact.label != "Best"]
        yield from rest
        for seat, line in last_words(self._result)[:1]:
            yield Fact(seat.name, f'"{line}"', self._inks[seat.name])

    def _next_stop(self) -> None:
        self.to_lobby()
        self.app.push_screen(TourScreen(self._result.next_stop))

    def _see_the_ending(self) -> None:
        self.to_lobby()
        self.app.push_screen(TourScreen(TOUR_STOPS))
        self.app.push_screen(ChampionScreen(self._view.people[0].name))


def _cheer(result: MatchResult) -> str:
    first, *others = result.placings
    if not others:
        return f"{chips(first.score)} chips"
    if others[0].rank == 1:
        return "A tie!"
    return f"{first.seat.name} wins{'!' if _is_a_win(result) else ''}"


def _is_a_win(result: MatchResult) -> bool:
    if result.stars:
        return result.stars.won
    if len(result.placings) == 1:
        return result.placings[0].seat.winnings > 0
    return any(rank == 1 and not seat.bot for rank, seat, _ in result.placings)

"""The end of a match: who won, the highlights, and what to do next."""

import asyncio
from collections.abc import Iterator
from functools import partial

from textual.widget import Widget

from tui_blackjack.base.money import chips, signed_chips
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.match import leaders
from tui_blackjack.engine.view import View
from tui_blackjack.game.match.result import MatchResult
from tui_blackjack.game.words import podium as words
from tui_blackjack.game.words.match_words import match_title, score_words, verdict
from tui_blackjack.tui.art.players import player_inks
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.own_game import return_to_own_game, unfinished_game
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.match.facts import Fact, Facts, copy_action, star_fact
from tui_blackjack.tui.match.steps import Ceremony, PodiumStep, Steps
from tui_blackjack.tui.match.tour import TourScreen

_FRAMES, _FRAME_TIME = 36, 0.06


class PodiumScreen(BaseScreen):
    """Enter does nothing here, so that one press too many at the table cannot skip the ending."""

    TITLE = "The podium"
    CSS_PATH = style_sheets("match")
    OFFERS_QUIT = True

    def __init__(self) -> None:
        super().__init__()
        self._view, self._result = self.session.view, self.session.match_result()
        self._has_own_game = unfinished_game(self.session) is not None
        self._steps, self._facts = Steps(), Facts(list(_facts(self._result)))

    def content(self) -> list[Widget]:
        return [self.title_bar, self._steps, self._facts, self.buttons, self.key_bar]

    def actions(self) -> list[Action]:
        result = self._result
        goes_on = bool(result.next_stop or words.share(result))
        own_game = partial(return_to_own_game, self.base_app)
        again = "Play again" if self._view.is_side_game else "Rematch"
        return [
            Action("n", "Next stop", self._next_stop, when=bool(result.next_stop), button="gold"),
            copy_action(self, words.share(result))._replace(button="gold"),
            Action("r", again, self._rematch, button="button" if goes_on else "gold"),
            Action("l", "Lobby", self._to_lobby, button="button"),
            Action("g", "Your own game", own_game, when=self._has_own_game),
            self.back(label="Last hand"),
        ]

    def on_mount(self) -> None:
        result = self._result
        self.title_bar.say(
            [Span(match_title(result.view), "bold gold")], [Span(verdict(result.view), "bold ink")]
        )
        self.base_app.parting_line = words.share(result) or self.base_app.parting_line
        ceremony = Ceremony(_cheer(result), self._standings(), _is_a_win(result, self._view))
        if self.base_app.settings.speed == "off":
            self._steps.show(ceremony)
        else:
            self.jobs.start("ceremony", self._hold, ceremony)

    async def _hold(self, ceremony: Ceremony) -> None:
        for frame in range(_FRAMES + 1):
            self._steps.show(ceremony._replace(progress=frame / _FRAMES))
            await asyncio.sleep(_FRAME_TIME)

    def _standings(self) -> list[PodiumStep]:
        view, book = self._view, self._result.day and self._result.day.book_chips
        inks = player_inks([seat.name for seat in view.seats], self.session.known_players())
        steps = [
            PodiumStep(rank, seat.name, score_words(view, score), change, inks[seat.name])
            for rank, seat, score in self._result.placings
            for change in [signed_chips(seat.winnings) if seat.winnings else ""]
        ]
        if book is not None:
            own = view.seats[0].chips
            steps = [
                steps[0]._replace(rank=1 + (own < book), change=""),
                PodiumStep(1 + (book < own), "Basic strategy", chips(book), "", "dim"),
            ]
        return sorted(steps, key=lambda step: step.rank)

    def _rematch(self) -> None:
        self.base_app.return_to_table(self.session.play(Command("rematch")))

    def _to_lobby(self) -> None:
        return_to_own_game(self.base_app)
        if self.session.has_game:
            self.base_app.open(Place.LOBBY)

    def _next_stop(self) -> None:
        self._to_lobby()
        self.app.push_screen(TourScreen(self._result.next_stop))


def _cheer(result: MatchResult) -> str:
    winners = [place for place in result.placings if place.rank == 1]
    if result.stars and result.stars.passed:
        return "Passed!"
    if words.share(result):
        return f"{chips(winners[0].score)} chips"
    return f"{winners[0].seat.name} wins!" if len(winners) == 1 else "A tie!"


def _is_a_win(result: MatchResult, view: View) -> bool:
    if result.stars:
        return result.stars.passed
    if len(view.seats) == 1:
        return view.seats[0].winnings > 0
    return any(not view.seats[leader].bot for leader in leaders(view))


def _facts(result: MatchResult) -> Iterator[Fact]:
    alone = len(result.placings) == 1
    for label, names, figure in words.highlights(result):
        yield Fact(label, figure if alone else f"{names}: {figure}")
    if result.stars:
        yield star_fact(result.stars)
    if notes := " ".join(words.notes(result)):
        yield Fact("", notes, "gold")
    if words.share(result):
        yield Fact("To share", words.share(result), "bold ink")

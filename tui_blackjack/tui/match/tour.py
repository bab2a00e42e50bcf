"""The tour's stops and stars. A stop says what is different about it before it is played."""

from textual.widget import Widget

from tui_blackjack.game.match.tour import (
    HOW_TO_PASS,
    STAR_WORDS,
    STOPS,
    Stop,
    TourProgress,
    stop_numbered,
)
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.tables import Table
from tui_blackjack.tui.kit.dialogs import change_player
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.match.facts import Fact, Facts, star_fact
from tui_blackjack.tui.match.route import Journey, Route


class TourScreen(BaseScreen):
    """A stop that is asked for by number is open, whatever has been passed."""

    TITLE = "The tour"
    CSS_PATH = style_sheets("match")

    def __init__(self, stop: int | None = None) -> None:
        super().__init__()
        self._route, self._facts = Route(self._choose), Facts()
        app = self.base_app
        self._asked_for, app.launch = stop or app.launch.stop, app.launch._replace(stop=None)
        self._meet_player()

    @property
    def table(self) -> Table:
        return self._stop.table

    def content(self) -> list[Widget]:
        return [self.title_bar, self._route, self._facts, self.buttons, self.key_bar]

    def actions(self) -> list[Action]:
        number = self._stop.number
        verb = "Carry on with" if number == self._progress.unfinished else "Play"
        is_open = number in self._open
        return [
            Action("enter", f"{verb} stop {number}", self._play, when=is_open, button="gold"),
            Action("right down", "Stops", lambda: self._choose(number + 1), key_label="←→"),
            Action("left up", "The stop before", lambda: self._choose(number - 1), shown=False),
            change_player(self),
            self.back(),
        ]

    def came_to_front(self) -> None:
        if self.session.last_player().name != self._player:
            self._meet_player()
        self._choose(self._stop.number)

    def _meet_player(self) -> None:
        self._player = self.session.last_player().name
        self._progress = progress = self.session.tour(self._player)
        self._stop = stop_numbered(self._asked_for or progress.unfinished or progress.next_stop)
        self._open = [n for n in progress.stars if progress.is_open(n) or n == self._asked_for]

    def _choose(self, number: int) -> None:
        self._stop = stop = stop_numbered(min(max(number, 1), len(STOPS)))
        stars = f"★ {self._progress.star_count} of {len(STOPS) * len(STAR_WORDS)}"
        self.title_bar.say(
            [Span(f"Tour, stop {stop.number}", "bold gold"), Span(f" · {stop.name}", "bold ink")],
            [Span(f"{self._player}  ", "dim"), Span(stars, "gold")],
        )
        self._route.show(Journey(self._progress.stars, self._open, stop))
        self._facts.show_and_fit(_briefing(stop, self._progress, stop.number in self._open))

    def _play(self) -> None:
        self.base_app.return_to_table(self.session.start_stop(self._stop.number, self._player))


def _briefing(stop: Stop, progress: TourProgress, is_open: bool) -> list[Fact]:
    rules, rivals = stop.table.rules, [CHARACTERS[key] for key in stop.rivals]
    stakes = f"{rules.bank:,} chips each, and bets of {rules.min_bet:,} to {rules.max_bet:,}"
    locked = f"This stop is not open yet. Pass stop {progress.next_stop} first."
    return [
        Fact("Rules", stop.difference, "bold ink"),
        *(
            Fact("" if place else "Against", f"{rival.name}, who {rival.style}.")
            for place, rival in enumerate(rivals)
        ),
        Fact("Match", f"{stop.rounds} rounds, {stakes}."),
        star_fact(progress.stars[stop.number]),
        Fact("", HOW_TO_PASS, "dim") if is_open else Fact("", locked, "gold"),
    ]

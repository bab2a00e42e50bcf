"""The tour's stops and stars. A stop says what is different about it before it is played."""

from collections.abc import Iterator

from textual.widget import Widget

from tui_blackjack.game.match.tour import (
    STAR_WORDS,
    STOPS,
    Stop,
    TourProgress,
    stop_numbered,
)
from tui_blackjack.game.words.podium import Fact, stars_to_win
from tui_blackjack.game.words.remarks import occasion_line, record_words
from tui_blackjack.store.match_scores import HeadToHead
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.tables import Table
from tui_blackjack.tui.art.players import player_inks
from tui_blackjack.tui.art.portraits import Mood
from tui_blackjack.tui.kit.dialogs import change_player
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.match.champion import ChampionScreen
from tui_blackjack.tui.match.facts import Facts
from tui_blackjack.tui.match.route import Door, Host, Journey, Route, Welcome


class TourScreen(BaseScreen):
    """A stop that is asked for by number is open, whatever has been passed."""

    TITLE = "The tour"
    CSS_PATH = style_sheets("match")

    def __init__(self, stop: int | None = None) -> None:
        super().__init__()
        self._door, self._route, self._facts = Door(), Route(self._choose), Facts()
        app = self.base_app
        self._asked_for, app.launch = stop or app.launch.stop, app.launch._replace(stop=None)
        self._meet_player()

    @property
    def table(self) -> Table:
        return self._stop.table

    def content(self) -> list[Widget]:
        return [self.title_bar, self._door, self._route, self._facts, self.buttons, self.key_bar]

    def actions(self) -> list[Action]:
        number = self._stop.number
        verb = "Carry on with" if number == self._progress.unfinished else "Play"
        is_open = number in self._open
        return [
            Action("enter", f"{verb} stop {number}", self._play, when=is_open, button="gold"),
            Action("right down", "Stops", lambda: self._choose(number + 1), key_label="←→"),
            Action("left up", "The stop before", lambda: self._choose(number - 1), shown=False),
            Action("e", "The ending", self._see_the_ending, when=self._progress.is_champion),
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
        self._records = self.session.voices.head_to_heads(self._player)
        self._stop = stop_numbered(self._asked_for or progress.unfinished or progress.next_stop)
        self._open = [n for n in progress.stars if progress.is_open(n) or n == self._asked_for]

    def _choose(self, number: int) -> None:
        self._stop = stop = stop_numbered(min(max(number, 1), len(STOPS)))
        stars = f"★ {self._progress.star_count} of {len(STOPS) * len(STAR_WORDS)}"
        self.title_bar.say(
            [Span(f"Tour, stop {stop.number}", "bold gold"), Span(f" · {stop.name}", "bold ink")],
            [
                Span(f"{'♛ ' * self._progress.is_champion}{self._player}  ", "dim"),
                Span(stars, "gold"),
            ],
        )
        self._door.tour_stop = stop.number
        self._door.show(Welcome(stop.name, list(self._hosts(stop))))
        self._route.show(Journey(self._progress.stars, self._open, stop.number))
        self._facts.show_and_fit(_briefing(stop, self._progress, stop.number in self._open))

    def _hosts(self, stop: Stop) -> Iterator[Host]:
        names = [CHARACTERS[key].name for key in stop.rivals]
        inks = player_inks([self._player, *names], self.session.known_players())
        for key, name in zip(stop.rivals, names, strict=True):
            record = self._records.get(key, HeadToHead())
            lead = record.losses - record.wins
            mood: Mood = "glad" if lead > 0 else "sore" if lead else "calm"
            says = occasion_line(key, "greeting", record)
            yield Host(key, inks[name], mood, record_words(key, record), says)

    def _see_the_ending(self) -> None:
        self.app.push_screen(ChampionScreen(self._player))

    def _play(self) -> None:
        self.base_app.return_to_table(self.session.start_stop(self._stop.number, self._player))


def _briefing(stop: Stop, progress: TourProgress, is_open: bool) -> list[Fact]:
    stars, rules = progress.stars[stop.number], stop.table.rules
    aim = "You have all three stars here."
    if not is_open:
        aim = f"This stop is not open yet. Pass stop {progress.next_stop} first."
    elif not stars.passed:
        aim = "Win, and this felt is yours. At most one mistake passes too."
    elif not all(stars):
        aim = f"Stars to win: {stars_to_win(stars)}."
    match = f"{stop.rounds} rounds from {rules.bank:,} chips, and the most chips wins."
    return [
        Fact("", stop.difference, "bold ink"),
        Fact("", match),
        Fact("", aim, "dim" if is_open else "gold"),
    ]

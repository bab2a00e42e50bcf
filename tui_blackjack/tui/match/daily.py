"""The start of today's shoe: what it is, and the player's scores so far."""

from collections.abc import Iterator

from textual.widget import Widget

from tui_blackjack.base import clock
from tui_blackjack.base.money import chips
from tui_blackjack.cards import parse_cards
from tui_blackjack.game.match import daily
from tui_blackjack.store.match_scores import MatchScore
from tui_blackjack.tables import Table
from tui_blackjack.tui.art.marquee import Billing, Marquee
from tui_blackjack.tui.kit.dialogs import change_player
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.match.facts import Fact, Facts, copy_action

_SCORING = "Your final chips, and how many of your plays were right. Your own bank is not touched."


class DailyScreen(BaseScreen):
    TITLE = "Today's shoe"
    CSS_PATH = style_sheets("match")

    def __init__(self) -> None:
        super().__init__()
        app = self.base_app
        self._day, app.launch = app.launch.day or clock.today(), app.launch._replace(day=None)
        self._marquee, self._facts = Marquee(), Facts()
        self._meet_player()

    @property
    def table(self) -> Table:
        return daily.seating(self._player, self._day).table

    def content(self) -> list[Widget]:
        return [self.title_bar, self._marquee, self._facts, self.buttons, self.key_bar]

    def actions(self) -> list[Action]:
        score = self._record.on(self._day)
        label = "Play for practice" if score else "Take a seat"
        if self._day in self._record.unfinished:
            label = "Carry on"
        return [
            Action("enter", label, self._play, button="gold"),
            copy_action(self, daily.share_line(score) if score else ""),
            change_player(self),
            self.back(),
        ]

    def came_to_front(self) -> None:
        self._meet_player()
        day, is_today = self._day, self._day == clock.today()
        title = "Today's shoe" if is_today else "The shoe of"
        self.title_bar.say([Span(self.TITLE or "", "bold gold")], [Span(self._player, "dim")])
        self._marquee.show(Billing(title, parse_cards("AD QC"), f"{day:%A} {day.day} {day:%B %Y}"))
        self._facts.show_and_fit(list(self._briefing()))

    def _meet_player(self) -> None:
        self._player = self.session.last_player().name
        self._record = self.session.daily_record(self._player)

    def _briefing(self) -> Iterator[Fact]:
        record = self._record
        yield Fact("The game", daily.ABOUT)
        if score := record.on(self._day):
            yield Fact("Your score", _words(score), "bold gold")
        else:
            yield Fact("The score", _SCORING)
        if self._day != clock.today():
            yield Fact("", "This is another day's shoe, so it is practice.", "gold")
        if earlier := [score for score in record.scores if score.day != self._day]:
            yield Fact("Last time", f"{_words(earlier[0])}, on {earlier[0].day}")
        if len(record.scores) > 1 and (best := record.best_chips):
            yield Fact("Your best", f"{_words(best)}, on {best.day}")

    def _play(self) -> None:
        self.base_app.return_to_table(self.session.start_daily(self._player, self._day))


def _words(score: MatchScore) -> str:
    return f"{chips(score.chips)} chips and {score.right_percent}% right plays"

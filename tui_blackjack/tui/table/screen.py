"""The table at which the saved game is played, with its coach and the way to other screens."""

from collections.abc import Sequence

from textual.geometry import Size
from textual.widget import Widget

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import plural
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.words.match_words import match_title, progress, who_leads
from tui_blackjack.game.words.narration import greeting
from tui_blackjack.tables.describe import title
from tui_blackjack.tui.felt.lettering import Speech
from tui_blackjack.tui.felt.playable import Hooks, PlayableTable
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.table.between_rounds import BetweenRounds
from tui_blackjack.tui.table.coaching import TableCoach


class TableScreen(BaseScreen):
    TITLE = "The table"
    AUTO_FOCUS = None
    OFFERS_QUIT = True

    def __init__(self) -> None:
        super().__init__()
        hooks = Hooks(shown=self._show_title, played=self._played, prompted=self._prompted)
        self.game = PlayableTable(self, self.session, hooks)
        self._coach = TableCoach(self, self.game, self._show_title)
        self._between_rounds = BetweenRounds(self.session, self.game)

    def content(self) -> list[Widget]:
        return self.game.display.widgets()

    def smallest(self) -> Size:
        return self.game.display.smallest()

    def actions(self) -> list[Action]:
        elsewhere = [self.go_to("w", "Wins", Place.BOARD, "Win history")]
        elsewhere.append(self.go_to("m escape", "Menu", Place.MENU))
        if self.game.runner.waits_to_turn_card:
            # The round is settled already, and other screens would give its result away.
            elsewhere = [way._replace(do=self._turn_card_first, shown=False) for way in elsewhere]
        podium = self.go_to("enter", "See the podium", Place.PODIUM, "See who won a match")
        over = self.game.is_waiting and self.session.view.is_over
        return [
            podium._replace(when=over, button="gold"),
            *self.game.actions(),
            *self._between_rounds.actions(),
            *self._coach.actions(),
            *elsewhere,
        ]

    def decision(self) -> object:
        return self.game.decision()

    def came_to_front(self) -> None:
        self.game.resume()
        self._coach.resume()

    def on_mount(self) -> None:
        self.base_app.game_changed.subscribe(self, self._start_afresh, immediate=True)
        self._coach.listen()
        view = self.session.view_if_any
        if view and (view.round > 1 or view.cards_out):
            self.game.display.felt.speak(Speech("", greeting(view), text_ink="bold gold"))

    def on_screen_suspend(self) -> None:
        self.game.display.playback.hurry()

    def on_resize(self) -> None:
        self.game.prompt()

    async def on_click(self) -> None:
        await self.base_app.perform(self.game.skip)

    def _turn_card_first(self) -> None:
        self.game.refuse(UserError("Turn the dealer's cards first."))

    def _start_afresh(self, opening: Sequence[Frame]) -> None:
        self.game.reset(opening)
        if news := self.session.wound_up:
            self.game.display.felt.speak(Speech("", news, text_ink="bold gold"))
            self.session.wound_up = ""
        self._coach.reset()

    def _played(self, frames: Sequence[Frame]) -> None:
        self._coach.played(frames)

    def _prompted(self, view: View) -> None:
        self._coach.prompted(view)

    def _show_title(self, view: View) -> None:
        name, count, edge = (
            title(view.table),
            self._coach.count_words(view),
            self._coach.edge_words(),
        )
        practice = "practice" if self.session.is_practice else ""
        if view.match:
            name, parts = (
                progress(view),
                [who_leads(view), count, match_title(view), name, practice, edge],
            )
        else:
            decks = plural(view.rules.decks, "deck")
            parts = [count, f"round {view.round_on_table:,}", practice, edge, decks]
        self.title_bar.show_title(name, [part for part in parts if part])

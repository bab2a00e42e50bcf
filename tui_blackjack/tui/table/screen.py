"""The table at which the saved game is played, with its coach and the way to other screens."""

from collections.abc import Sequence

from textual.geometry import Size
from textual.widget import Widget

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import plural
from tui_blackjack.engine.events import Shuffled
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.match.tour import stop_numbered
from tui_blackjack.game.words.match_words import match_title, progress, who_leads
from tui_blackjack.game.words.narration import greeting
from tui_blackjack.game.words.remarks import Remark
from tui_blackjack.tables.describe import title
from tui_blackjack.tui.felt.banner import Banner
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
        self._evening = self._practice = ""
        self._coach = TableCoach(self, self.game, self._show_title)
        self._between_rounds = BetweenRounds(self, self.game)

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
        over = self.game.is_waiting and self.session.view.is_over
        match = self.session.view.match if over else None
        label = "See your score" if match and match.day else "See the podium"
        podium = self.go_to("enter", label, Place.PODIUM, "See how a match ended")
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
        self._meet_game()
        self.game.resume()
        self._coach.resume()

    def on_mount(self) -> None:
        self.base_app.game_changed.subscribe(self, self._start_afresh, immediate=True)
        self._coach.listen()
        view = self.session.view_if_any
        if view and (view.round > 1 or view.cards_out):
            self._announce(self.session.plan_news() or greeting(view))
        elif view and view.match:
            self._meet_game()
            self._open_match(view)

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
        if news := self.session.wound_up or self.session.plan_news():
            self._announce(news)
            self.session.wound_up = ""
        self._coach.reset()
        self._meet_game()
        view = self.session.view_if_any
        if view and view.match and opening and isinstance(opening[0].event, Shuffled):
            self._open_match(view)

    def _meet_game(self) -> None:
        view = self.session.view_if_any
        self._evening = self.session.voices.evening(view) if view and view.match else ""
        self._practice = self.session.practice_reason() if view else ""

    def _open_match(self, view: View) -> None:
        news = self._practice or (self._evening and f"Tonight: {self._evening}.")
        remarks = self.session.voices.opening_remarks(view)
        if remarks and not self.game.display.felt.has_voice:
            seat, text = remarks[-1]
            self.game.display.say(view, Remark(seat, f"{text}  {news}".strip()))
        elif news:
            self._announce(news)

    def _announce(self, news: str) -> None:
        self.game.display.felt.speak(Speech("", news, text_ink="bold gold"))

    def _played(self, frames: Sequence[Frame]) -> None:
        self._coach.played(frames)

    def _prompted(self, view: View) -> None:
        self._coach.prompted(view)
        felt = self.game.display.felt
        if view.awaits_bet and (news := self.session.voices.bank_news(view)):
            if "rebuy" in self.game.legal:
                felt.change(fanfare=Banner("BROKE", news, "loss"))
            else:
                self._announce(news)

    def _show_title(self, view: View) -> None:
        name, count, edge = (
            title(view.table),
            self._coach.count_words(view),
            self._coach.edge_words(),
        )
        practice = "practice" if self.session.is_practice or self._practice else ""
        if view.match:
            standing = who_leads(view) if view.round > 1 or not self._evening else self._evening
            where = (
                [stop_numbered(view.match.stop).name]
                if view.match.stop
                else [match_title(view), name]
            )
            name, parts = progress(view), [standing, count, where[0], practice, *where[1:], edge]
        else:
            decks = plural(view.rules.decks, "deck")
            parts = [count, f"round {view.round_on_table:,}", practice, edge, decks]
        self.title_bar.show_title(name, [part for part in parts if part])

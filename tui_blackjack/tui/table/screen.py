"""The table at which the saved game is played, with its coach and the way to other screens."""

import asyncio
from collections.abc import Sequence

from tui_blackjack import engine
from tui_blackjack.base.errors import UserError
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.events import Shuffled
from tui_blackjack.engine.match import is_the_decider
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.open_games import GameChange
from tui_blackjack.game.words.narration import greeting
from tui_blackjack.game.words.remarks import Remark
from tui_blackjack.tui.felt.host import TableHost
from tui_blackjack.tui.felt.news import RoundNews, plaque
from tui_blackjack.tui.felt.playable import PlayableTable
from tui_blackjack.tui.kit.actions import Action, input_clock
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.own_game import seat_changes
from tui_blackjack.tui.kit.paint.canvas import wrapped
from tui_blackjack.tui.kit.screen import SECONDS_FOR_NEWS, BaseScreen
from tui_blackjack.tui.table.coaching import TableCoach
from tui_blackjack.tui.table.rooms import TableRooms

_ROWS_FOR_NEWS = 2
_ONE_BET = "Choose one bet for the whole shoe. Bets do not count for the medal."
_SECONDS_BETWEEN_SEARCHES, _SECONDS_FOR_A_KEY = 0.01, 0.1


class BetweenRounds:
    def __init__(self, screen: BaseScreen, game: PlayableTable) -> None:
        self._screen, self._session, self._game = screen, screen.session, game

    def actions(self) -> list[Action]:
        several = several_to_bet = may_leave = may_undo = False
        if self._game.is_waiting and (view := self._session.view).awaits_bet:
            broke = view.is_short_of_a_bet
            several_to_bet = sum(not seat.has_acted for seat in view.people) > 1 and not broke
            several = len(view.people) > 1 and not (broke or is_the_decider(view))
            several_to_bet &= several
            broke &= not self._game.is_paused
            may_leave = broke and len(view.people) > 1 and not engine.refusal(view, "leave")
            may_undo = not engine.refusal(view, "undo")
        same = Action(
            "a", "Same bets, deal", self._same_bets, "Place everyone's last bets and deal"
        )
        leave = Action("g", "Leave", self._leave, "Get up from the table, when out of chips")
        is_open_to_all = self._game.is_waiting and self._session.game.invites_latecomers
        return [
            *(seat_changes(self._screen) if is_open_to_all else ()),
            same._replace(shown=several_to_bet, button="button", widest=same.label * several),
            leave._replace(when=may_leave, button="button"),
            Action("u", "Undo", self._undo, "Take back the last bet", shown=may_undo),
        ]

    async def _same_bets(self) -> None:
        if not await self._game.ready():
            return
        if self._session.view.awaits_bet and is_the_decider(self._session.view):
            self._game.refuse(UserError("In the last round, each bet is placed by itself."))
        elif self._game.is_paused and self._session.view.is_short_of_a_bet:
            self._game.clear_felt()  # They are offered a rebuy before they can be sat out.
        else:
            self._game.attempt(self._place_bets)

    def _place_bets(self) -> list[Frame]:
        """A bet that has been changed on screen is placed as it stands."""
        bet = self._game.bet
        return self._session.play_same_bets(bet.command() if bet.is_changed else None)

    def _leave(self) -> None:
        self._game.play(Command("leave", name=self._session.view.seat_to_act.name))

    async def _undo(self) -> None:
        if await self._game.ready():
            self._game.play(Command("undo"))


class TableScreen(TableHost):
    TITLE = "The table"
    OFFERS_QUIT = True

    def __init__(self) -> None:
        super().__init__()
        self._felt, self._is_unscored = self.game.display.felt, False
        self._coach = TableCoach(self, self.game, self.view_shown)
        self._between_rounds = BetweenRounds(self, self.game)
        self._rooms, self._news = TableRooms(self, self.game), RoundNews(self, self.game)

    def actions(self) -> list[Action]:
        elsewhere = [self.go_to("w", "Wins", Place.BOARD, "Win history")]
        elsewhere.append(self.go_to("m escape", "Menu", Place.MENU))
        if self.game.runner.waits_to_turn_card:
            # The round is settled already, and other screens would give its result away.
            elsewhere = [way._replace(do=self._turn_card_first, shown=False) for way in elsewhere]
        over = self.game.is_waiting and self.session.view.is_over
        label = self.session.game.ending_label if over else "See the podium"
        podium = self.go_to("enter", label, Place.PODIUM, "See how a match ended")
        parts = self.game, self._between_rounds, self._coach
        at_the_table = [action for part in parts for action in part.actions()]
        return [
            podium._replace(when=over, button="gold"),
            *self._rooms.around(at_the_table),
            *elsewhere,
        ]

    @property
    def help_page(self) -> str:
        return "Rooms" if self.session.has_game and self.session.view.room else "Basics"

    def came_to_front(self) -> None:
        self._meet_game()
        super().came_to_front()
        self._coach.resume()

    def on_mount(self) -> None:
        self.base_app.game_changed.subscribe(self, self._start_afresh, immediate=True)
        self._coach.listen()
        view = self.session.view_if_any
        self._news.start_from(view)
        self.jobs.start("feats", self._search_for_feats)
        if view:
            self._rooms.arrive(view)
        if view and view.has_had_cards:
            self._felt.announce(self.session.coaching.news_at(view) or greeting(view))
        elif view:
            self._meet_game()
            self._open_game(view)

    def view_shown(self, view: View) -> None:
        practice = "practice" if self.session.is_practice or self._is_unscored else ""
        count, edge = self._coach.count_words(view), self._coach.edge_words()
        if self.session.has_game:
            on_felt = self._felt.view or view
            name, details = self.session.game.heading(on_felt, count, practice, edge)
            title = plaque(self, self._news.moments) if self._news.moments else name
            self.title_bar.show_title(title, [detail for detail in details if detail])

    def command_played(self, frames: Sequence[Frame]) -> None:
        self._felt.show_notice("")
        self._news.put_away()
        self._rooms.greet(frames)
        self._coach.played(frames)

    def felt_cleared(self) -> None:
        self._coach.drop_review()
        self._news.put_away()

    def turn_prompted(self, view: View) -> None:
        self._coach.prompted(view)
        self._rooms.prompted(view)
        self._news.tell(view)
        self.view_shown(view)

    def announce(self, news: str) -> None:
        if len(wrapped(news, self.size.width - 2)) <= _ROWS_FOR_NEWS:
            self._felt.show_notice(news)
            self.set_timer(SECONDS_FOR_NEWS, lambda: self._felt.show_notice(""))
        else:
            super().announce(news)

    async def _search_for_feats(self) -> None:
        """In an older save, a little at a time, and never while a key is being answered."""
        await self.painted()
        while self.session.feats.is_searching:
            await asyncio.sleep(_SECONDS_BETWEEN_SEARCHES)
            if input_clock() > self.base_app.input_time + _SECONDS_FOR_A_KEY:
                self.session.feats.search_on()

    def _turn_card_first(self) -> None:
        self.game.refuse(UserError("Turn the dealer's cards first."))

    def _start_afresh(self, change: GameChange) -> None:
        self.game.reset(change.frames)
        view = self.session.view_if_any
        if news := change.news or (view and self.session.coaching.news_at(view)):
            self._felt.announce(news)
        self._coach.reset()
        self._news.start_from(view)
        if view:
            self._rooms.arrive(view)
        self._meet_game()
        if view and change.frames and isinstance(change.frames[0].event, Shuffled):
            self._open_game(view)

    def _meet_game(self) -> None:
        self._is_unscored = self.session.has_game and bool(self.session.game.practice_reason())

    def _open_game(self, view: View) -> None:
        news, remarks = self.session.game.opening_news(), self.session.game.opening_remarks()
        if not self.session.game.asks_each_bet:
            news = f"{_ONE_BET} {news}".strip()
        if remarks and not (self._felt.has_voice or view.room):
            seat, text = remarks[-1]
            self.game.display.say(view, Remark(seat, f"{text}  {news}".strip()))
        elif news:
            self._felt.announce(news)

"""Wiring: which screen each place is. A feature is imported only when it is opened."""

from typing import Any, assert_never, cast

from textual.screen import Screen

from tui_blackjack.tables import Table
from tui_blackjack.tui.kit.base_app import BaseApp
from tui_blackjack.tui.kit.launch import Destination, Place
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.table.screen import TableScreen


class BlackjackApp(BaseApp):
    TITLE = "tui-blackjack"
    CSS_PATH = style_sheets("table")

    def get_default_screen(self) -> Screen[Any]:
        return TableScreen()

    def on_ready(self) -> None:
        if self.launch.change_game:
            from tui_blackjack.tui.kit.own_game import change_game

            change_game(self, self.launch.change_game)

    def screen_for(self, to: Destination) -> Screen[Any]:
        place, seed = to.place, self.launch.seed
        match place:
            case Place.TABLE:
                return self.screen_stack[0]
            case Place.MENU:
                from tui_blackjack.tui.lobby.menu import MenuScreen

                return MenuScreen()
            case Place.HELP:
                from tui_blackjack.tui.lobby.help import HelpScreen

                return HelpScreen(self._table_for(to))
            case Place.NEW_GAME:
                from tui_blackjack.tui.setup.new_game import NewGameScreen

                return NewGameScreen(self.session)
            case Place.PLAYERS:
                from tui_blackjack.tui.setup.players import PlayersScreen

                return PlayersScreen()
            case Place.SETTINGS:
                from tui_blackjack.tui.setup.settings import SettingsScreen

                return SettingsScreen()
            case Place.BOARD | Place.FEATS:
                from tui_blackjack.tui.history.board import BoardScreen

                return BoardScreen(on_feats=place == Place.FEATS)
            case Place.CHART:
                from tui_blackjack.tui.training.chart import ChartScreen

                return ChartScreen(self._table_for(to))
            case Place.TRAIN:
                from tui_blackjack.tui.training.train import TrainScreen

                return TrainScreen(to.table, to.drill, seed)
            case Place.DRAW:
                from tui_blackjack.tui.training.draw import DrawScreen

                return DrawScreen(seed)
            case Place.LOBBY:
                from tui_blackjack.tui.lobby.lobby import LobbyScreen

                return LobbyScreen()
            case Place.FIRST_VISIT:
                from tui_blackjack.tui.training.first_visit import FirstVisitScreen

                return FirstVisitScreen(seed)
            case Place.LEARN | Place.INSURANCE_HANDS:
                from tui_blackjack.training.lessons import INSURANCE_HANDS, LEARN
                from tui_blackjack.tui.training.learn import LearnScreen

                return LearnScreen(LEARN if place == Place.LEARN else INSURANCE_HANDS)
            case Place.TOUR | Place.ROOMS:
                from tui_blackjack.tui.match.tour import TourScreen

                return TourScreen(to.stop, as_rooms=place == Place.ROOMS)
            case Place.DAILY:
                from tui_blackjack.tui.match.daily import DailyScreen

                return DailyScreen(to.day)
            case Place.PODIUM:
                from tui_blackjack.tui.match.podium import screen_for_ending

                return screen_for_ending(self.session.game.ending)
            case Place.GAME_NIGHT:
                from tui_blackjack.tui.setup.game_night import GameNightScreen

                return GameNightScreen()
            case Place.CASINO_TEST:
                from tui_blackjack.tui.training.casino_test import CasinoTestScreen

                return CasinoTestScreen(self._table_for(to))
            case Place.PLAN:
                from tui_blackjack.tui.plan.screen import PlanScreen

                return PlanScreen(self._table_for(to))
            case _:
                assert_never(place)

    def _table_for(self, to: Destination) -> Table:
        return to.table or cast(BaseScreen, self.screen).table

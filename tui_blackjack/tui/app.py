"""Wiring: which screen each place is. A feature is imported only when it is opened."""

from typing import Any, assert_never

from textual.screen import Screen

from tui_blackjack.tables import Table
from tui_blackjack.tui.kit.base_app import BaseApp
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.screen import style_sheets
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

    def screen_for(self, place: Place, table: Table) -> Screen[Any]:
        match place:
            case Place.TABLE:
                return self.screen_stack[0]
            case Place.MENU:
                from tui_blackjack.tui.lobby.menu import MenuScreen

                return MenuScreen()
            case Place.HELP:
                from tui_blackjack.tui.lobby.help import HelpScreen

                return HelpScreen(table)
            case Place.NEW_GAME:
                from tui_blackjack.tui.setup.new_game import NewGameScreen

                return NewGameScreen(self.session)
            case Place.PLAYERS:
                from tui_blackjack.tui.setup.players import PlayersScreen

                return PlayersScreen()
            case Place.SETTINGS:
                from tui_blackjack.tui.setup.settings import SettingsScreen

                return SettingsScreen()
            case Place.BOARD:
                from tui_blackjack.tui.history.board import BoardScreen

                return BoardScreen()
            case Place.CHART:
                from tui_blackjack.tui.training.chart import ChartScreen

                return ChartScreen(table)
            case Place.TRAIN:
                from tui_blackjack.tui.training.train import TrainScreen

                return TrainScreen(table)
            case Place.DRAW:
                from tui_blackjack.tui.training.draw import DrawScreen

                return DrawScreen()
            case Place.LOBBY:
                from tui_blackjack.tui.lobby.lobby import LobbyScreen

                return LobbyScreen()
            case Place.FIRST_VISIT:
                from tui_blackjack.tui.training.first_visit import FirstVisitScreen

                return FirstVisitScreen()
            case Place.LEARN | Place.INSURANCE_HANDS:
                from tui_blackjack.training.lessons import INSURANCE_HANDS, LEARN
                from tui_blackjack.tui.learn.screen import LearnScreen

                return LearnScreen(LEARN if place == Place.LEARN else INSURANCE_HANDS)
            case Place.TOUR:
                from tui_blackjack.tui.match.tour import TourScreen

                return TourScreen()
            case Place.DAILY:
                from tui_blackjack.tui.match.daily import DailyScreen

                return DailyScreen()
            case Place.PODIUM if (match := self.session.view.match) and match.day:
                from tui_blackjack.tui.match.daily import DayEndScreen

                return DayEndScreen()
            case Place.PODIUM:
                from tui_blackjack.tui.match.podium import PodiumScreen

                return PodiumScreen()
            case Place.GAME_NIGHT:
                from tui_blackjack.tui.setup.game_night import GameNightScreen

                return GameNightScreen()
            case Place.CASINO_TEST:
                from tui_blackjack.tui.casino_test.screen import CasinoTestScreen

                return CasinoTestScreen(table)
            case Place.PLAN:
                from tui_blackjack.tui.plan.screen import PlanScreen

                return PlanScreen(table)
            case _:
                assert_never(place)

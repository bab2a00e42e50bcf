"""The table's menu, and the lobby's list of everything else."""

from functools import partial

from textual.widget import Widget

from tui_blackjack.tui.kit.dialogs import Popup
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.own_game import return_to_own_game, seat_changes, unfinished_game
from tui_blackjack.tui.kit.screen import style_sheets
from tui_blackjack.tui.lobby.choices import Choices, Groups

_WAYS = {
    Place.TABLE: ("t", "Back to the table", "Carry on with the game"),
    Place.LOBBY: ("l", "Lobby", "Learn, game night, the tour, training"),
    Place.NEW_GAME: ("n", "New game", "Another table, showdown, your own rules"),
    Place.BOARD: ("w", "Win history", "Standings, banks and replays"),
    Place.CHART: ("c", "Strategy chart", "The best play for every hand"),
    Place.TRAIN: ("r", "Train", "Strategy and counting drills"),
    Place.DRAW: ("d", "Draw practice", "Draw any number of cards"),
    Place.PLAYERS: ("p", "Players", "Rename, reset or remove"),
    Place.SETTINGS: ("s", "Settings", "Theme, speed, coach and count"),
}


class _Menu(Popup):
    CSS_PATH = style_sheets("forms", "lobby")

    def __init__(self) -> None:
        super().__init__()
        self._choices = Choices("bar", self.press)
        self._choices.offer(self.entries())

    def entries(self) -> Groups:
        raise NotImplementedError

    def content(self) -> list[Widget]:
        return self.framed(self._choices)

    def actions(self) -> list[Action]:
        return [*self._choices.actions(), self.back("escape m")]

    def ways(self, *places: Place) -> list[Action]:
        return [
            Action(key, label, partial(self._go, place), about)
            for place, (key, label, about) in _WAYS.items()
            if place in places
        ]

    def _go(self, place: Place) -> None:
        self.close()
        self.base_app.open(place)


class MoreScreen(_Menu):
    TITLE = "More"

    def entries(self) -> Groups:
        return [
            self.ways(Place.NEW_GAME, Place.DRAW),
            self.ways(Place.BOARD, Place.CHART),
            self.ways(Place.PLAYERS, Place.SETTINGS),
        ]


class MenuScreen(_Menu):
    TITLE = "Menu"

    def entries(self) -> Groups:
        app = self.base_app
        about = "Manual lets you turn the dealer's cards"
        dealer = Action("a", f"Dealer: {app.settings.dealer}", self._switch_dealer, about)
        return [
            self.ways(Place.TABLE),
            self._seats(),
            self.ways(Place.LOBBY, Place.NEW_GAME),
            [*self.ways(Place.CHART, Place.SETTINGS), dealer],
            [Action("q", "Quit", app.exit, "The game waits for you")],
        ]

    def actions(self) -> list[Action]:
        """The lobby's places keep their letters here, without crowding the list."""
        unlisted = self.ways(Place.BOARD, Place.TRAIN, Place.DRAW, Place.PLAYERS)
        return [*super().actions(), *(way._replace(shown=False) for way in unlisted)]

    def _seats(self) -> list[Action]:
        if not self.session.view.is_side_game:
            return seat_changes(self)
        if unfinished_game(self.session):
            back = partial(return_to_own_game, self.base_app)
            return [Action("g", "Your own game", back, "This match keeps for later")]
        return []

    def _switch_dealer(self) -> None:
        self.base_app.change_setting("dealer", self.base_app.settings.next_choice("dealer"))
        self._choices.offer(self.entries())

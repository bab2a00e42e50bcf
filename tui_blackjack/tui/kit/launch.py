"""The screens that one feature may open without importing another, and where a run starts."""

from collections.abc import Callable
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from tui_blackjack.game.open_games import GameChange
from tui_blackjack.tables import Table


class Place(StrEnum):
    TABLE = auto()
    LOBBY = auto()
    MENU = auto()
    HELP = auto()
    NEW_GAME = auto()
    PLAYERS = auto()
    SETTINGS = auto()
    BOARD = auto()
    CHART = auto()
    TRAIN = auto()
    DRAW = auto()
    PLAN = auto()
    CASINO_TEST = auto()
    LEARN = auto()
    FIRST_VISIT = auto()
    INSURANCE_HANDS = auto()
    GAME_NIGHT = auto()
    TOUR = auto()
    ROOMS = auto()
    FEATS = auto()
    DAILY = auto()
    PODIUM = auto()


class Destination(NamedTuple):
    """A place, and what its screen is to open on where that is not the usual."""

    place: Place = Place.TABLE
    table: Table | None = None
    drill: str | None = None
    stop: int | None = None
    day: date | None = None


class Launch(NamedTuple):
    """It never changes once the program runs."""

    to: Destination = Destination()
    ascii_only: bool = False
    speed: str | None = None
    """For this run only, in place of the saved setting."""
    seed: int | None = None
    news: str = ""
    """To show at once, since the screen covers what has been printed."""
    change_game: Callable[[], GameChange] | None = None
    """What the command line asked for, if the hand that is in play has to be asked about first."""
    glance: float = 0.15
    """The seconds for which the next hand must be on screen before a key can play it."""
    double_click: float = 0.5
    """The seconds within which a second click, or the same key again, is a doubled press."""

"""What one run of the full screen was asked for."""

import time
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from tui_blackjack.engine.view import Frame
from tui_blackjack.tables import Table
from tui_blackjack.tui.kit.places import Place


class Launch(NamedTuple):
    place: Place = Place.TABLE
    ascii_only: bool = False
    speed: str | None = None
    """For this run only, in place of the saved setting."""
    seed: int | None = None
    table: Table | None = None
    """The table to train for."""
    stop: int | None = None
    day: date | None = None
    """The tour's stop, or the shoe's day, where the command line named one."""
    change_game: Callable[[], Sequence[Frame]] | None = None
    """What the command line asked for, if the hand that is in play has to be asked about first."""
    clock: Callable[[], float] = time.time
    glance: float = 0.15
    """The seconds for which the next hand must be on screen before a key can play it."""
    double_click: float = 0.5
    """The seconds within which a second click is for the same decision, or else is dropped."""

"""A list of choices; the table's menu; and the lobby's list of everything else."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.geometry import Region, Size
from textual.widget import Widget

from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.dialogs import Popup
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.own_game import return_to_own_game, seat_changes
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.screen import style_sheets
from tui_blackjack.tui.kit.widgets.painted import Painted

Groups = Sequence[Sequence[Action]]
_WIDEST, _LEAST_ABOUT = 76, 30


class Listing(NamedTuple):
    groups: Groups
    chosen: int


class Choices(Painted[Listing]):
    """Each entry is an action, whose key chooses it at once."""

    def __init__(self, ground: str, press: Callable[[str], object]) -> None:
        super().__init__(Listing((), 0))
        self.ground, self._press = ground, press
        self._groups: Groups = ()
        self._chosen = 0
        self._rows: list[int] = []

    @property
    def entries(self) -> list[Action]:
        return [entry for group in self._groups for entry in group]

    def offer(self, groups: Groups) -> None:
        self._groups = [group for group in groups if group]
        self._move_to(self._chosen)

    def actions(self) -> list[Action]:
        if not self.entries:
            return []
        return [
            Action("down tab", "Choose", partial(self._step, 1), "Next entry", key_label="↑↓"),
            Action("up shift+tab", "Previous entry", partial(self._step, -1), shown=False),
            Action("enter", "Go", self.entries[self._chosen].do, "Open the marked entry"),
            *(e._replace(shown=False, about=f"{e.label}. {e.about}") for e in self.entries),
        ]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.entries) + len(self._groups) - 1

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.y in self._rows:
            self._move_to(self._rows.index(event.y))

    def paint(self, canvas: Canvas, subject: Listing) -> None:
        self._rows, roomy = _rows([len(group) for group in subject.groups], canvas.height)
        width = min(_WIDEST, canvas.width - 2)
        left = (canvas.width - width) // 2
        indent = 8 + max((cell_len(entry.label) for entry in self.entries), default=0)
        for number, (entry, y) in enumerate(zip(self.entries, self._rows, strict=True)):
            mark, key, label, about = " ", "bold gold", "bold ink", "dim"
            if number == subject.chosen:
                mark, key, label = "▶", "bold on-fill on gold", "bold on-fill on gold"
                about = "on-fill on gold"
                canvas.put(left, y, " " * width, about)
                if roomy and not canvas.look.outlined:
                    canvas.put(left, y - 1, "▄" * width, "gold")
                    canvas.put(left, y + 1, "▀" * width, "gold")
            line = [Span(f" {mark} {entry.written()}  ", key), Span(entry.label, label)]
            canvas.write(left, y, line, width)
            if width - indent >= _LEAST_ABOUT:
                canvas.write(left + indent, y, [Span(entry.about, about)], width - indent - 1)
            canvas.hotspots.append((Region(left, y, width, 1), partial(self._press, entry.keys)))

    def _step(self, step: int) -> None:
        self._move_to(self._chosen + step)

    def _move_to(self, number: int) -> None:
        self._chosen = number % len(self.entries)
        self.show(Listing(self._groups, self._chosen))


def _rows(group_sizes: Sequence[int], height: int) -> tuple[list[int], bool]:
    """Each entry's row, as far apart as the height allows, and whether each has a row to spare."""
    groups = [group for group, size in enumerate(group_sizes) for _ in range(size)]
    for step, gap in ((2, 1), (2, 0), (1, 1), (1, 0)):
        rows = [step - 1 + step * entry + gap * group for entry, group in enumerate(groups)]
        spare = height - max(rows, default=0) - step
        if spare >= 0:
            break
    return [row + max(0, spare) // 2 for row in rows], step > 1


_WAYS = {
    Place.TABLE: ("t", "Back to the table", "Carry on with the game"),
    Place.LOBBY: ("l", "Lobby", "Learn, game night, the tour, training"),
    Place.ROOMS: ("k", "Rooms", "The places that your bank opens"),
    Place.NEW_GAME: ("n", "New game", "Another table, showdown, your own rules"),
    Place.BOARD: ("w", "Win history", "Standings, feats and replays"),
    Place.CHART: ("c", "Strategy chart", "The best play for every hand"),
    Place.TRAIN: ("r", "Train", "Strategy and counting drills"),
    Place.DRAW: ("d", "Draw practice", "Draw any number of cards"),
    Place.PLAYERS: ("p", "Players", "Faces; rename, reset or remove"),
    Place.SETTINGS: ("s", "Settings", "Theme, speed and the coach"),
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
        rooms = [Place.ROOMS] * self.session.view.uses_own_chips
        return [
            self.ways(Place.TABLE),
            self._seats(),
            self.ways(Place.LOBBY, *rooms, Place.NEW_GAME),
            [*self.ways(Place.CHART, Place.SETTINGS), *[dealer] * (not self.table.showdown)],
            [Action("q", "Quit", app.exit, "The game waits for you")],
        ]

    def actions(self) -> list[Action]:
        """The lobby's places keep their letters here, without crowding the list."""
        unlisted = self.ways(Place.BOARD, Place.TRAIN, Place.DRAW, Place.PLAYERS)
        return [*super().actions(), *(way._replace(shown=False) for way in unlisted)]

    def _seats(self) -> list[Action]:
        if not self.session.game.is_side_game:
            return seat_changes(self)
        if self.session.games.to_continue():
            back = partial(return_to_own_game, self.base_app)
            return [Action("g", "Your own game", back, "This match keeps for later")]
        return []

    def _switch_dealer(self) -> None:
        self.base_app.change_setting("dealer", self.base_app.settings.next_choice("dealer"))
        self._choices.offer(self.entries())

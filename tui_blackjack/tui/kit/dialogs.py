"""Screens that open in a frame over another, and the two smallest: a question, and a name."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Label, OptionList

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.names import spare_names
from tui_blackjack.game.open_games import GameChange
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.fields import MarkedList, NameField


class Popup(BaseScreen):
    CSS_PATH = style_sheets("forms")

    def framed(self, *middle: Widget) -> list[Widget]:
        return [Vertical(self.title_bar, *middle, self.key_bar, id="popup")]

    def on_click(self, event: events.Click) -> None:
        if self.is_active and not self.query_one("#popup").region.contains_point(
            event.screen_offset
        ):
            self.close()


class Confirm(Popup):
    """Enter takes the way that loses nothing, where the question has one."""

    TITLE = "Are you sure?"

    def __init__(
        self, question: str, yes: Action | Callable[[], object], safe: Action | None = None
    ) -> None:
        super().__init__()
        self._question, self._safe = question, safe
        self._yes = yes if isinstance(yes, Action) else Action("y", "Yes", yes)

    def content(self) -> list[Widget]:
        question = Label(Content(self._question), classes="prose")
        return self.framed(VerticalScroll(question, id="question"))

    def actions(self) -> list[Action]:
        ways = [way._replace(do=partial(self._take, way)) for way in (self._safe, self._yes) if way]
        return [*ways, self.back() if self._safe else self.back("n escape", "No")]

    def _take(self, way: Action) -> None:
        self.close()
        if way.do:
            way.do()


class AskName(Popup):
    """`use` may refuse the name, and then the question stays open with the reason."""

    TITLE = "Name"

    def __init__(
        self, question: str, use: Callable[[str], object], name: str = "", known: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self._question, self._use, self._known = question, use, known
        self._field, self._reason = NameField(name, compact=True), Label(classes="prose -wrong")
        self._list = MarkedList(*(Content(f"  {name}") for name in known))
        self._list.can_focus, self._list.highlighted = False, None
        self._list.display = bool(known)
        self._list.styles.max_height = "18vh"
        self._reason.styles.padding = (0, 1, 1, 1) if known else (1, 1)

    def content(self) -> list[Widget]:
        question = Label(Content(self._question), classes="prose")
        return self.framed(question, self._field, self._list, self._reason)

    def actions(self) -> list[Action]:
        any_known = bool(self._known)
        down, up = self._list.action_cursor_down, self._list.action_cursor_up
        return [
            Action("enter", "Confirm", self._confirm),
            Action("down", "Pick", partial(self._pick, down), when=any_known, key_label="↑↓"),
            Action("up", "Pick", partial(self._pick, up), when=any_known, shown=False),
            self.back(),
        ]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._field.value = self._known[event.option_index]
        if self.is_active:
            self._confirm()

    def _pick(self, move: Callable[[], None]) -> None:
        move()
        self._field.value = self._known[self._list.highlighted or 0]
        self._field.select_all()

    def _confirm(self) -> None:
        try:
            self._use(self._field.value)
        except UserError as error:
            self._reason.update(Content(str(error)))
        else:
            self.close()


def change_player(screen: BaseScreen) -> Action:
    """Whose tour, day's shoe and bank the screen is about."""
    session = screen.session

    def rename(name: str) -> None:
        session.players.rename(session.players.last(), name)
        screen.base_app.game_changed.publish(GameChange())

    def ask() -> None:
        known = [player.name for player in session.players.known()]
        if known == [next(spare_names("Player"))]:
            # Someone who sat down without giving a name keeps their chips and stars.
            dialog = AskName("What is your name?", rename)
        elif known:
            question = "Who is playing? Type a name, or pick one."
            dialog = AskName(question, session.players.choose, known=known)
        else:
            dialog = AskName("What is your name?", session.players.choose)
        screen.app.push_screen(dialog)

    return Action("n", "Name", ask, "Say who is playing")

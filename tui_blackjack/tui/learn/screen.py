"""Learn: the lessons, played on the real table in a game that is never saved."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size
from textual.widget import Widget

from tui_blackjack.base.money import CHIP
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.session import Session
from tui_blackjack.store.database import Database
from tui_blackjack.tables import Table
from tui_blackjack.tui.felt.playable import Hooks, PlayableTable
from tui_blackjack.tui.kit.input.actions import Action, command_action
from tui_blackjack.tui.kit.input.keyboard import input_clock
from tui_blackjack.tui.kit.own_game import play_own_game
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span, wrapped
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.painted import Painted
from tui_blackjack.tui.learn.lessons import (
    BET,
    FINISH,
    LESSONS,
    READ,
    STAKE,
    WELCOME,
    LessonStep,
    seating,
)

_WIDEST = 96


class Guidance(NamedTuple):
    sentence: str
    prompt: str
    is_nudge: bool = False


class Guide(Painted[Guidance]):
    def paint(self, canvas: Canvas, subject: Guidance) -> None:
        width = min(_WIDEST, canvas.width)
        prompt_ink = "bold gold" if subject.is_nudge else "dim"
        sentence = [Span(line, "bold ink") for line in wrapped(subject.sentence, width - 4)]
        prompt = [Span(line, prompt_ink) for line in wrapped(subject.prompt, width - 4)]
        lines = sentence + prompt
        if len(lines) > canvas.height and subject.is_nudge:
            lines = prompt
        top = max(0, canvas.height - len(lines)) // 2
        panel = Region((canvas.width - width) // 2, top, width, len(lines))
        if lines and canvas.look.shaded:
            canvas.fill(panel, " ", "ink on well")
            canvas.put(panel.x, panel.y - 1, "▄" * width, "well")
            canvas.put(panel.x, panel.bottom, "▀" * width, "well")
        for y, line in enumerate(lines, start=top):
            canvas.centre(y, [line], panel)


_STEPS = [(0, WELCOME)] + [
    (number, step) for number, lesson in enumerate(LESSONS) for step in lesson.steps
]
_ENTER_DOES = {
    READ: ("Next", "go on"),
    BET: ("Deal", f"bet {STAKE} practice chips and deal"),
    FINISH: ("Play for real", "take a seat in a real game"),
}


class LearnScreen(BaseScreen):
    TITLE = "Learn"
    CSS_PATH = style_sheets("learn")
    AUTO_FOCUS = None

    def __init__(self) -> None:
        super().__init__()
        self._practice = Session(Database.scratch())
        self._practice.start(seating())
        self._place, self._guide, self._said_at = 0, Guide(), 0.0
        hooks = Hooks(played=self._played, prompted=self._prompted)
        self._game = PlayableTable(self, self._practice, hooks)
        self._game.display.felt.on_spot_click = lambda: self.press("enter")

    @property
    def table(self) -> Table:
        return self._practice.view.table

    def content(self) -> list[Widget]:
        return self._game.display.widgets(words=self._guide)

    def smallest(self) -> Size:
        return self._game.display.smallest()

    def actions(self) -> list[Action]:
        if not self._game.is_waiting:
            skip = self._game.skip
            return [Action("space enter", "Skip", skip, on_text=lambda _: skip()), self.back()]
        keys = "" if self._step.wants in _ENTER_DOES else "enter"
        any_other = Action(keys, "", self._nudge, shown=False, on_text=self._nudge)
        return [self._wanted(), any_other, self.back()]

    def decision(self) -> object:
        return self._place, self._game.decision()

    def came_to_front(self) -> None:
        self._game.resume()

    async def on_click(self) -> None:
        await self.base_app.perform(self._game.skip)

    def on_unmount(self) -> None:
        self._game.runner.stop()
        self._practice.db.close()

    @property
    def _step(self) -> LessonStep:
        return _STEPS[self._place][1]

    def _wanted(self) -> Action:
        """The one action that this step takes. A play is the table's own, with its button."""
        wants, at_the_table = self._step.wants, self._game.actions()
        if wants not in _ENTER_DOES:
            key = command_action(wants, self._nudge, shown=False).keys
            return next(action._replace(widest="") for action in at_the_table if action.keys == key)
        return Action("enter", _ENTER_DOES[wants][0], self._go_on, button="gold")

    def _prompt(self) -> str:
        wants = self._step.wants
        purpose = _ENTER_DOES[wants][1] if wants in _ENTER_DOES else wants
        return f"Press {self._wanted().written().capitalize()} to {purpose}."

    def _prompted(self, view: View) -> None:
        lesson = _STEPS[self._place][0]
        place = f"hand {lesson + 1} of {len(LESSONS)}"
        self.title_bar.show_title("Learn", [place, LESSONS[lesson].title])
        self._guide.show(Guidance(self._step.says, self._prompt()))
        self._said_at = input_clock()

    def _played(self, frames: Sequence[Frame]) -> None:
        self._place += 1
        self._guide.show(Guidance("Watch the cards.", ""))

    def _go_on(self) -> None:
        app, wants = self.base_app, self._step.wants
        if not app.has_been_seen(self._said_at):
            return  # Enter held down, or tapped twice, must not skip a sentence unseen.
        if wants == BET:
            self._game.play(Command("bet", STAKE * CHIP))
        elif wants == FINISH:
            play_own_game(app)
        else:
            self._place += 1
            self._game.prompt()

    def _nudge(self, typed: str = "") -> None:
        step = self._step
        why = step.if_not if typed.lower() in ("h", "s") else ""
        self._guide.show(Guidance(step.says, f"{why} {self._prompt()}".strip(), is_nudge=True))

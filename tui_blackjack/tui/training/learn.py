"""Learn: the lessons, played on the real table in a game that is never saved."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region
from textual.widget import Widget

from tui_blackjack.engine.view import Frame, View
from tui_blackjack.training.lessons import (
    BET,
    FINISH,
    LEARN,
    READ,
    STAKE,
    TEMPTING,
    GuidedHands,
    LessonSet,
)
from tui_blackjack.training.visit_pages import TITLE
from tui_blackjack.tui.felt.host import TableHost
from tui_blackjack.tui.kit.actions import Action, command_action, input_clock
from tui_blackjack.tui.kit.launch import Destination, Place
from tui_blackjack.tui.kit.own_game import play_own_game
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span, wrapped
from tui_blackjack.tui.kit.screen import style_sheets
from tui_blackjack.tui.kit.widgets.painted import Painted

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


_ENTER_DOES = {
    READ: ("Next", "go on"),
    BET: ("Deal", f"bet {STAKE} practice chips and deal"),
    FINISH: ("Go on", "go on with your first visit"),
}
_AFTER_LEARN = "Press Enter to play, where T gives a tip, or V to get ready for a casino."


class LearnScreen(TableHost):
    TITLE = "Learn"
    HELP_PAGE = "Basics"
    CSS_PATH = style_sheets("learn")

    def __init__(self, taught: LessonSet) -> None:
        hands = GuidedHands(taught)
        super().__init__(hands.session)
        self._hands, self._guide, self._said_at = hands, Guide(), 0.0
        self.game.display.felt.on_spot_click = lambda _: self.press("enter")

    def content(self) -> list[Widget]:
        return self.game.display.widgets(words=self._guide)

    def actions(self) -> list[Action]:
        if not self.game.is_waiting:
            skip = self.game.skip
            return [Action("space enter", "Skip", skip, on_text=lambda _: skip()), self.back()]
        keys = "" if self._hands.step.wants in _ENTER_DOES else "enter"
        any_other = Action(keys, "", self._nudge, shown=False, on_text=self._nudge)
        return [*self._offered(), any_other, self.back()]

    def decision(self) -> object:
        return self._hands.place, self.game.decision()

    def on_unmount(self) -> None:
        self._hands.close()

    @property
    def _ends_learn(self) -> bool:
        return self._hands.taught is LEARN and self._hands.step.wants == FINISH

    def _offered(self) -> list[Action]:
        """A play is the table's own, with its button."""
        wants = self._hands.step.wants
        if self._ends_learn:
            return [
                Action("enter", "Play for real", self._go_on, button="gold"),
                Action("v", TITLE, self._start_visit, "Get ready for a casino", button="button"),
            ]
        if wants in _ENTER_DOES:
            return [Action("enter", _ENTER_DOES[wants][0], self._go_on, button="gold")]
        if wants == "decline":
            # The offer is shown as a game shows it, so that it is known again there.
            offer = self._at_the_table("insure")
            return [offer._replace(do=partial(self._nudge, offer.keys)), self._at_the_table(wants)]
        return [self._at_the_table(wants)]

    def _at_the_table(self, word: str) -> Action:
        key = self._key(word)
        return next(a._replace(widest="") for a in self.game.actions() if a.keys == key)

    def _key(self, word: str) -> str:
        return command_action(word, self._nudge, shown=False).keys

    def _prompt(self) -> str:
        wants = self._hands.step.wants
        if wants not in _ENTER_DOES:
            return f"Press {self._key(wants).upper()} to {wants}."
        return _AFTER_LEARN if self._ends_learn else f"Press Enter to {_ENTER_DOES[wants][1]}."

    def turn_prompted(self, view: View) -> None:
        self.title_bar.show_title(self._hands.taught.title, self._hands.heading)
        self._guide.show(Guidance(self._hands.step.says, self._prompt()))
        self._said_at = input_clock()

    def command_played(self, frames: Sequence[Frame]) -> None:
        self._hands.advance()
        self._guide.show(Guidance("Watch the cards.", ""))

    def _go_on(self) -> None:
        app, wants = self.base_app, self._hands.step.wants
        if not app.has_been_seen(self._said_at):
            return  # Enter held down, or tapped twice, must not skip a sentence unseen.
        if wants == BET:
            self.game.play(self._hands.command)
        elif self._ends_learn:
            play_own_game(app)
        elif wants == FINISH:
            self.close()
        else:
            self._hands.advance()
            self.game.prompt()

    def _start_visit(self) -> None:
        self.app.switch_screen(self.base_app.screen_for(Destination(Place.FIRST_VISIT)))

    def _nudge(self, typed: str = "") -> None:
        tempted = (word for word in TEMPTING if self._key(word) == typed.lower())
        nudge = f"{self._hands.why_not(next(tempted, ''))} {self._prompt()}".strip()
        self._guide.show(Guidance(self._hands.step.says, nudge, is_nudge=True))

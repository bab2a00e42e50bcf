"""The board's shelf of feats: those that a player has earned, and what the others ask."""

import asyncio
from typing import NamedTuple

from textual.containers import Vertical
from textual.geometry import Region
from textual.widgets import OptionList

from tui_blackjack.base.money import chips
from tui_blackjack.base.text import day_and_month
from tui_blackjack.game.feats import Earned
from tui_blackjack.game.feats.catalogue import FEATS, Feat
from tui_blackjack.game.grading import run_on_thread
from tui_blackjack.game.history import BestBank
from tui_blackjack.tui.art.faces import Mood
from tui_blackjack.tui.art.letters import draw_letters
from tui_blackjack.tui.art.marquee import fill_with_table
from tui_blackjack.tui.art.portraits import FACE, Face
from tui_blackjack.tui.felt.replay import ReplayScreen
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Canvas, Line, Span, as_text, first_that_fits, wrapped
from tui_blackjack.tui.kit.screen import BaseScreen
from tui_blackjack.tui.kit.widgets.fields import MarkedList
from tui_blackjack.tui.kit.widgets.painted import Painted

_NAME_WIDTH = max(len(feat.name) for feat in FEATS.values()) + 2
_ASKS_WIDTH = max(len(feat.asks) for feat in FEATS.values()) + 1


class Owner(NamedTuple):
    name: str
    face: int
    feats: int
    best: BestBank


class ShelfTop(Painted[Owner]):
    """A face and a figure where there is room, and otherwise one line."""

    def paint(self, canvas: Canvas, subject: Owner) -> None:
        count, best = f"{subject.feats} of {len(FEATS)}", subject.best
        name = Span(subject.name, "bold ink")
        bank = f" · best bank {chips(best.chips)}" if best.chips is not None else ""
        room = f" · best room {best.room.name}" * bool(bank)
        if canvas.height <= FACE.height:
            start = [name, Span(f"  ★ {count}", "bold gold")]
            lines = ([*start, Span(more, "dim")] for more in (bank + room, bank, ""))
            canvas.write(1, 0, first_that_fits(lines, canvas.width - 2))
            return
        felt = fill_with_table(canvas)
        left, top = felt.x + max(0, felt.width - 76) // 2, (felt.height - FACE.height) // 2
        mood: Mood = "glad" if subject.feats else "calm"
        Face(Region(left, top, *FACE), subject.face, mood).draw(canvas)
        words = Region(left + FACE.width, 0, min(62, felt.width - FACE.width), felt.height)
        draw_letters(canvas, top + 1, f"{count} feats", "gold", words)
        canvas.centre(top + 5, [name, Span(bank + room, "felt-ink")], words)


class FeatsPage(Vertical):
    def __init__(self, screen: BaseScreen) -> None:
        self._owner, self._top, self._list = screen, ShelfTop(), MarkedList()
        self._list.marker = "▌"
        self._name, self._earned = "", dict[str, Earned]()
        super().__init__(self._top, Vertical(self._list, classes="form"))

    def actions(self) -> list[Action]:
        several = len(self._owner.session.players.known()) > 1
        return [
            Action("enter", "Replay", about="Replay the feat's round", when=bool(self._chosen())),
            Action("n", "Next player", self._next_player, when=several),
        ]

    def show(self) -> None:
        self._list.focus()
        self._owner.message_line.say([Span("Looking through your earlier rounds…", "dim")])
        self._owner.jobs.start("feats page", self._fill)

    def on_resize(self) -> None:
        self._write()

    def on_option_list_option_highlighted(self) -> None:
        self._owner.show_actions()

    def on_option_list_option_selected(self, _: OptionList.OptionSelected) -> None:
        if self._owner.is_active and (earned := self._chosen()):
            with self._owner.reporting():
                self.app.push_screen(ReplayScreen(self._owner.session.feats.round_of(earned)))

    async def _fill(self) -> None:
        session, background = self._owner.session, self._owner.base_app.background
        while session.feats.is_searching:
            session.feats.search_on()
            await asyncio.sleep(0)
        async for _ in run_on_thread(session.grading.grades(), background.short_job):
            pass
        view, last = session.view_if_any, session.players.last_known()
        names = [seat.name for seat in view.people] if view else []
        if last and (last.name in names or not names):
            names.insert(0, last.name)
        self._show_player(self._name or next(iter(names), ""))

    def _show_player(self, name: str) -> None:
        session = self._owner.session
        self._name, self._earned = name, session.feats.of(name)
        face, best = session.players.faces([name])[name], session.records.best_bank(name)
        self._top.show(Owner(name or "Feats", face, len(self._earned), best))
        self._write()
        self._list.highlighted = next((n for n, key in enumerate(FEATS) if key in self._earned), 0)
        if self.display:
            about = "Any game against the dealer counts. Choose a ★ to see its round again."
            self._owner.message_line.say([Span(about, "dim")])

    def _write(self) -> None:
        look, chosen = self._owner.base_app.look, self._list.highlighted
        self._list.set_options(as_text(self._lines(feat), look) for feat in FEATS.values())
        self._list.highlighted = chosen

    def _lines(self, feat: Feat) -> list[Line]:
        earned, width = self._earned.get(feat.key), self.app.size.width
        sign, name = ("★", "bold gold") if earned else ("☆", "dim")
        start = Span(f" {sign} {feat.name:{_NAME_WIDTH}}", name)
        asks = Span(f"{feat.asks:{_ASKS_WIDTH}}", "ink" if earned else "dim")
        day = Span(f"{day_and_month(earned.day):>6}" if earned and earned.day else "", "dim")
        if width < _NAME_WIDTH + _ASKS_WIDTH + 4:
            parts = wrapped(feat.asks, width - 6)
            return [[start, day], *([asks._replace(text=f"   {part}")] for part in parts)]
        return [first_that_fits([[start, asks, day], [start, asks]], width - 1)]

    def _chosen(self) -> Earned | None:
        number = self._list.highlighted
        return None if number is None else self._earned.get(list(FEATS)[number])

    def _next_player(self) -> None:
        names = [player.name for player in self._owner.session.players.known()]
        at = names.index(self._name) if self._name in names else -1
        self._show_player(names[(at + 1) % len(names)])

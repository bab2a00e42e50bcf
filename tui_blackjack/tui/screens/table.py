"""The table: turning keys into commands, and playing out what follows."""

import asyncio
from collections.abc import Sequence

from textual.binding import Binding

from tui_blackjack import engine, odds
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.errors import UserError
from tui_blackjack.money import CHIP
from tui_blackjack.narration import round_summary, situation
from tui_blackjack.store import decisions
from tui_blackjack.tables.describe import title
from tui_blackjack.text import plural
from tui_blackjack.training import coach
from tui_blackjack.training.bots import bot_command
from tui_blackjack.training.counting import quiz_due
from tui_blackjack.tui.betting import BetEntry
from tui_blackjack.tui.canvas import Line, Span
from tui_blackjack.tui.coach_line import count_words, edge_words
from tui_blackjack.tui.entry import TakesNumbers, entry_keys
from tui_blackjack.tui.keys import COMMAND_KEYS, key
from tui_blackjack.tui.playback import is_dealers_turn, takes_time
from tui_blackjack.tui.screens.stage import Stage

_WORDS_BY_ACTION = {binding.action: (word,) for word, binding in COMMAND_KEYS.items()}
_BOT_THINKING = 0.55
_BEFORE_WORKING_OUT_AN_EDGE = 0.3
_COACH_MODES = {
    "off": "The coach is off.",
    "review": "The coach will speak after a mistake.",
    "live": "The coach will show the odds before each decision.",
}


class TableScreen(TakesNumbers, Stage):
    TITLE = "The table"
    BINDINGS = [
        key("enter", "confirm", "Bet", "Place the bet shown; in showdown, deal"),
        *entry_keys("a bet"),
        *COMMAND_KEYS.values(),
        key("space", "skip", "Skip", "Skip the animation; turn the dealer's card"),
        key("c", "cycle_coach", "Coach", "Coach: off, review or live"),
        key("w", "app.open('board')", "Wins", "Win history"),
        key("m escape", "app.open('menu')", "Menu"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.busy = False
        """Frames are still being played, so the hand to act has not been seen."""
        self._bet: BetEntry | None = None
        self._card_to_turn: asyncio.Event | None = None
        self._legal: list[str] = []
        self._edge: float | None = None
        self._round_shown: int | None = None

    def on_mount(self) -> None:
        background = self.casino.background
        background.graded.subscribe(self, self._review)
        background.caught_up.subscribe(self, lambda _: self._read_edge())

    def on_screen_resume(self) -> None:
        self.playback.pace = self.casino.pace
        if self.session.has_game and not self.busy:
            self._play_out([])
            self._read_edge()
            self.begin("edges", self._catch_up)

    def on_screen_suspend(self) -> None:
        self.playback.hurry()

    def on_resize(self) -> None:
        if self.felt.view and not self.busy:
            self._prompt()

    def on_click(self) -> None:
        self.action_skip()

    def clear(self, opening: Sequence[Frame] = ()) -> None:
        """Drop everything that belonged to the game before this one."""
        self.workers.cancel_node(self)
        self.busy, self._bet, self._card_to_turn, self.shuffle_news = False, None, None, ""
        self.felt.show_review("")
        self.note_shuffles(opening)

    def offers(self, action: str) -> bool:
        if action == "skip":
            return self.busy
        if action == "cycle_coach":
            return not self.table.showdown
        words = ("bet", "deal") if action == "confirm" else _WORDS_BY_ACTION.get(action)
        return not words or (not self.busy and any(word in self._legal for word in words))

    def label(self, binding: Binding) -> str:
        if binding.action == "confirm" and self.felt.view and self.felt.view.table.showdown:
            return "Deal"
        if binding.action == "skip" and self._card_to_turn:
            return "Turn the card"
        return binding.description

    def action_command(self, word: str) -> None:
        if self._ready():
            self._attempt(Command(word))

    def action_confirm(self) -> None:
        if not self._ready():
            return
        if self._bet:
            self._attempt(Command("bet", (self._bet.value or 0) * CHIP))
        elif self.session.view.phase in ("bet", "deal"):
            self._attempt(Command(self.session.view.phase))

    def open_entry(self) -> BetEntry | None:
        return self._bet if self._ready() else None

    def show_entry(self) -> None:
        self._prompt()

    def action_add_chip(self, chip: int) -> None:
        if self._ready() and self._bet:
            self._bet.choose((self._bet.value or 0) + chip)
            self._prompt()

    def action_skip(self) -> None:
        if self._card_to_turn:
            self._card_to_turn.set()
        else:
            self._ready()

    def action_cycle_coach(self) -> None:
        mode = self.session.settings.next_choice("coach")
        self.casino.change_setting("coach", mode)
        self.felt.show_review("")
        if self.session.has_game and not self.busy:
            self._prompt()
        self.note_line.say([Span(_COACH_MODES[self.session.settings.coach], "gold")])

    def show_view(self, view: View) -> None:
        super().show_view(view)
        self._title(view)

    def _ready(self) -> bool:
        """A key pressed during an animation finishes it, and does nothing else."""
        if self.busy:
            self.playback.hurry()
        elif self.session.has_game and self.session.bot_to_act:
            self._play_out([])  # Its play could not be saved, so this key has it try again.
        return not self.busy and self.session.has_game

    def _attempt(self, command: Command) -> None:
        try:
            frames = self.session.play(command)
        except UserError as error:
            self._refuse(error)
            return
        self._bet = None
        if self.session.settings.coach == "live" or any(
            isinstance(frame.event, ev.DealBegan) for frame in frames
        ):
            self.felt.show_review("")
        self._play_out(frames)

    def _refuse(self, error: UserError) -> None:
        self.silence_coach()
        self.note_line.say([Span(str(error), "bold loss")])
        if len(str(error)) > self.size.width - 2:
            self.complain(error)

    def _play_out(self, frames: Sequence[Frame]) -> None:
        self.silence_coach()
        self.call_after_refresh(self.casino.background.grade_decisions)
        self.playback.resume()
        animated = self.playback.pace and any(map(takes_time, frames))
        if animated or self.session.bot_to_act or any(map(self._waits_for_a_key, frames)):
            self.busy = True
            self.note_line.say([])
            self.update_keys()
            self.begin("playback", self._animate_frames, frames)
            return
        self.note_shuffles(frames)
        self._take_input()
        if self.playback.pace and frames and isinstance(bet := frames[0].event, ev.BetPlaced):
            self.begin("bet", self.playback.slide_bet, bet.seat, bet.amount)

    def _waits_for_a_key(self, frame: Frame) -> bool:
        return self.session.settings.dealer == "manual" and is_dealers_turn(frame)

    async def _animate_frames(self, frames: Sequence[Frame]) -> None:
        self.workers.cancel_group(self, "bet")
        failure = None
        while True:
            for frame in frames:
                if self._waits_for_a_key(frame):
                    await self._wait_to_turn_card()
                await self.playback.play(frame)
            if not self.session.bot_to_act:
                break
            try:
                frames = await self._bot_plays()
            except UserError as error:
                failure = error
                break
        self.busy = False
        self._take_input()
        if failure:
            self._refuse(failure)

    async def _bot_plays(self) -> list[Frame]:
        view = self.session.view
        self.show_view(view)
        command = await self.casino.background.quickly(bot_command, view)
        if view.phase != "bet":
            await self.playback.pause(_BOT_THINKING)
        return self.session.play(command)

    async def _wait_to_turn_card(self) -> None:
        self._card_to_turn = asyncio.Event()
        self.message_line.say([Span("Press Space, or click, for the dealer's card.", "bold ink")])
        self.update_keys()
        await self._card_to_turn.wait()
        self._card_to_turn = None
        self.playback.resume()
        self.update_keys()

    def _take_input(self) -> None:
        view = self.session.view
        self._legal = engine.legal(view)
        if self._bet is None and "bet" in self._legal:
            self._bet = BetEntry(view)
        self.show_view(view)
        self.check_size()
        self._prompt()
        self.update_keys()
        round_ended, self._round_shown = self._round_shown == view.round - 1, view.round
        quizzing = self.session.settings.counting == "quiz" and self.is_active
        if round_ended and quizzing and quiz_due(view):
            self.casino.action_open("quiz")

    def _prompt(self) -> None:
        view = self.session.view
        self.silence_coach()
        message: Line = [Span(situation(view), "bold ink")]
        if self._bet:
            self.message_line.say(self._bet.prompt(self.size.width), self._bet.limits())
        else:
            self.message_line.say(message)
        summary = [Span(round_summary(view), "dim")]
        self.note_line.say(summary)
        if self.session.settings.coach != "live":
            return
        if coach.is_decision(view):
            self.show_values(view, message)
        elif view.phase == "bet":
            self.begin("coach", self._show_next_edge, view, summary)

    async def _show_next_edge(self, view: View, summary: Line) -> None:
        await asyncio.sleep(_BEFORE_WORKING_OUT_AN_EDGE)
        edge = await self.casino.background.slowly(odds.house_edge, view.rules, view.unseen)
        words = [Span(f"Next round: {edge_words(edge)}", "bold win" if edge < 0 else "gold")]
        self.note_line.say(summary, words, keep_right=True)

    async def _catch_up(self) -> None:
        await asyncio.sleep(_BEFORE_WORKING_OUT_AN_EDGE)
        self.casino.background.work_out_edges()

    def _review(self, graded: tuple[decisions.Decision, coach.Grade]) -> None:
        decision, grade = graded
        if not (grade.mistake and self.session.settings.coach == "review" and self.felt.view):
            return
        if decisions.is_on_the_table(self.session.db, decision, self.session.view):
            several = sum(not seat.bot for seat in decision.view.seats) > 1
            self.felt.show_review(f"({decision.view.seat_to_act.name}) " * several + grade.review)

    def _read_edge(self) -> None:
        self._edge = decisions.open_game_edge(self.session.db)
        if self.felt.view:
            self._title(self.felt.view)

    def _title(self, view: View) -> None:
        parts = [
            count_words(view) if self.session.settings.counting == "shown" else "",
            f"round {view.round:,}",
            "" if self._edge is None else edge_words(self._edge),
            "" if self.session.db.path else "practice",
            "" if view.table.showdown else plural(view.rules.decks, "deck"),
        ]
        self.title_bar.show_title(title(view.table), [part for part in parts if part])

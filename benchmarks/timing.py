"""Timing the real program in a pseudo-terminal."""

import compileall
import shutil
import time
from contextlib import closing, contextmanager
from pathlib import Path

import tui_blackjack
from tests.terminal import PROGRAM, Terminal
from tui_blackjack import engine
from tui_blackjack.engine.commands import Command
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.store import games
from tui_blackjack.store.database import Database
from tui_blackjack.tables import load_table, with_rules
from tui_blackjack.tui.felt.moments import on_show
from tui_blackjack.tui.kit.launch import Launch

TABLE = with_rules(load_table(), {"bank": 10**7})
# The table ignores a play that comes before its hand has been seen.
BETWEEN_KEYS = Launch().glance + 0.05
_KEYS = {"bet": "\r", "hit": "h", "stay": "s", "decline": "n"}


def milliseconds_until(terminal, words, since):
    """Looks at the raw output: decoding the screen would cost more than what is measured."""
    terminal.output = b""
    while words.encode() not in terminal.output:
        assert time.perf_counter() - since < 30, f"{words!r} never appeared"
        terminal.read(1)
    return (time.perf_counter() - since) * 1000


def drain(terminal, seconds):
    deadline = time.perf_counter() + seconds
    while (left := deadline - time.perf_counter()) > 0:
        terminal.read(left)
    terminal.output = b""


def timed_key(terminal, key, words):
    since = time.perf_counter()
    terminal.child.send(key)
    return milliseconds_until(terminal, words, since)


def launch_time(command, words):
    since = time.perf_counter()
    with Terminal(command) as terminal:
        return milliseconds_until(terminal, words, since)


def simple_command(view):
    if view.awaits_play:
        return Command("hit" if view.total(view.hand_to_act).points < 17 else "stay")
    return Command("bet", 500) if view.awaits_bet else Command("decline")


def compile_like_an_install():
    """pip compiles what it installs, Textual included, but a checkout may have no bytecode."""
    compileall.compile_dir(Path(tui_blackjack.__file__).parent, quiet=1)


def new_save(path, people=4, **settings):
    """A game at classic, seeded so that a copy of the game can be followed alongside."""
    with closing(Database.open(path)) as db:
        session = Session(db)
        session.games.start(arrange(TABLE, people, seed=1))
        for key, value in settings.items():
            session.change_setting(key, value)
    return path


def play_command(path, speed="off"):
    return [*PROGRAM, "--db", path, "--speed", speed]


class Player:
    """Plays a saved game by key, knowing from its own copy what each key should paint."""

    def __init__(self, terminal, state):
        self.terminal, self.state, self._last_word = terminal, state, None

    def press(self):
        """Milliseconds until the counter shows the cards dealt; None if the key deals none."""
        before = self.state.view
        command = simple_command(before)
        if before.awaits_bet and on_show(before).shows_result and len(before.people) > 1:
            drain(self.terminal, Launch().double_click)
            self.terminal.child.send("\r")  # It only clears the result away.
            drain(self.terminal, BETWEEN_KEYS)
        if command.word == self._last_word != "bet":
            drain(self.terminal, Launch().double_click)  # Or it would be a doubled press.
        self.state, self._last_word = engine.decide(self.state, command)[0], command.word
        if self.state.view.cards_left == before.cards_left:
            self.terminal.child.send(_KEYS[command.word])
            self.terminal.read(30)  # The glance at the next hand begins only once it is drawn.
            return None
        return timed_key(self.terminal, _KEYS[command.word], f"{self.state.view.cards_left} left")

    def key_times(self, count):
        times = []
        while len(times) < count:
            times += filter(None, [self.press()])
            drain(self.terminal, BETWEEN_KEYS)
        return times


@contextmanager
def at_the_table(save, size=(80, 24), speed="off"):
    """Plays a copy, so that the save stays as it is."""
    copy = Path(shutil.copy(save, f"{save}.copy"))
    with closing(Database.open(copy)) as db:
        state = games.load(db, games.open_game_id(db))
    try:
        with Terminal(play_command(copy, speed), size) as terminal:
            milliseconds_until(terminal, " left", time.perf_counter())
            drain(terminal, 2)
            yield Player(terminal, state)
    finally:
        for leftover in copy.parent.glob(f"{copy.name}*"):
            leftover.unlink()

"""The one way a front end reaches the save. Nothing is returned until it is saved."""

from collections.abc import Callable
from functools import partial

from tui_blackjack import engine
from tui_blackjack.base.errors import UserError
from tui_blackjack.base.names import clean_name
from tui_blackjack.engine import State
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.events import DealBegan
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game import open_games
from tui_blackjack.game.betting import same_bet
from tui_blackjack.game.coaching import Coaching
from tui_blackjack.game.feats import Feats
from tui_blackjack.game.grading import Grading
from tui_blackjack.game.history import Records
from tui_blackjack.game.kinds.kind import Kind
from tui_blackjack.game.open_games import GameOnTable, OpenGames
from tui_blackjack.game.roster import Roster
from tui_blackjack.game.since_launch import SinceLaunch
from tui_blackjack.store import games
from tui_blackjack.store.database import Database
from tui_blackjack.store.settings import load_settings, remember
from tui_blackjack.strategy import coach
from tui_blackjack.strategy.bots import bot_command
from tui_blackjack.strategy.coach.match_tips import Tip
from tui_blackjack.strategy.coach.reasons import Advice


class Session:
    """It plays the game on the table itself, and has a part for each other job."""

    def __init__(self, db: Database) -> None:
        self.db = db
        """For the command line and for training. No screen or voice touches it."""
        self.settings = load_settings(db)
        """Launch options may stand in for some, for this run."""
        self.since_launch = SinceLaunch()
        self._on_table = GameOnTable(db, self.since_launch)
        self.games = OpenGames(self._on_table)
        self.players = Roster(self._on_table, self.games, self._give_up_lost_felt)
        self.records = Records(db)
        self.feats = Feats(db)
        self.coaching = Coaching(db, lambda: self.settings.count_system)
        self.grading = Grading(db, self.coaching.plan)
        for seat in self.view.people if self.has_game else ():
            self.coaching.profile(seat.name)  # Damage is best found now, and not at their turn.
        db.ensure_saved()

    @property
    def is_practice(self) -> bool:
        """Nothing outlasts the program."""
        return self.db.path is None

    @property
    def has_game(self) -> bool:
        return self._on_table.game is not None

    @property
    def game(self) -> Kind:
        """The one on the table."""
        assert self._on_table.game is not None
        return self._on_table.game

    @property
    def view(self) -> View:
        return self.game.view

    @property
    def view_if_any(self) -> View | None:
        return self.view if self.has_game else None

    @property
    def bot_to_act(self) -> bool:
        return self.view.turn is not None and self.view.seat_to_act.bot

    def play(self, command: Command) -> list[Frame]:
        """Carry out a command for the seat to act. Raises UserError and changes nothing if not."""
        if command.word == "rematch":
            return self._rematch(command)
        with self.db.transaction():
            state, frames = self._with_regulars(*self._saved(self._state, command))
        self._on_table.advance(state, frames)
        return frames

    def play_same_bets(self, first: Command | None = None) -> list[Frame]:
        """Every seat that has yet to bet does so, which deals the cards.

        `first` is the bet of the seat to act, if it has chosen a different one.
        """
        state, frames = self._state, list[Frame]()
        if not state.view.awaits_bet:
            raise UserError("No bets are being taken now.")
        with self.db.transaction():
            if first is not None:
                state, frames = self._saved(state, first)
            while not any(isinstance(frame.event, DealBegan) for frame in frames):
                state, latest = self._saved(state, same_bet(state.view))
                frames += latest
            state, frames = self._with_regulars(state, frames)
        self._on_table.advance(state, frames)
        return frames

    def tip(self) -> Callable[[], Tip]:
        """For the decision in hand. The work of wording it may be done on any thread."""
        if (view := self.view).turn is None:
            raise UserError("There is nothing to decide just now.")
        self.note_help()
        plan = self.coaching.plan(view.seat_to_act.name, view.table)
        return partial(coach.tip, view, plan, has_a_door=self.game.goal(view) is not None)

    def hint(self) -> Advice | None:
        self.note_help()
        return coach.advice(self.view)

    def note_help(self) -> None:
        """The decision in hand has had a tip, the odds or the chart."""
        if self.has_game:
            self.grading.note_help(self.view, is_scored=self.game.scores_help)

    def change_setting(self, key: str, value: str) -> None:
        remember(self.db, key, value)
        self.settings = self.settings._replace(**{key: value})

    @property
    def _state(self) -> State:
        assert self._on_table.state is not None
        return self._on_table.state

    def _saved(self, before: State, command: Command) -> tuple[State, list[Frame]]:
        if command.word == "join":
            newcomer = partial(self.game.newcomer, clean_name(command.name))
            command = command._replace(newcomer=newcomer)
        elif command.word == "leave":
            command = command._replace(stand_in=self.game.stand_in())
        after, frames = engine.decide(before, command)
        self.grading.note(before.view, command, frames)
        open_games.record(self.db, self.game, before, after, frames)
        return after, frames

    def _with_regulars(self, state: State, frames: list[Frame]) -> tuple[State, list[Frame]]:
        """A room's regulars act within the person's command, so that no key waits for them."""
        while state.view.room and state.view.turn and state.view.seat_to_act.bot:
            state, latest = self._saved(state, bot_command(state.view))
            frames = frames + latest
        return state, frames

    def _rematch(self, command: Command) -> list[Frame]:
        ended, (view, shoe) = self.game, self._state
        again = State(view._replace(terms=ended.rematch_terms()), shoe)
        state, frames = engine.decide(again, command)
        with self._on_table.changing():
            games.close(self.db, ended.id)
            ended.note_rematch(games.start(self.db, state))
        return frames

    def _give_up_lost_felt(self) -> None:
        if self.settings.felt not in ("plain", *map(str, self.records.looks_won())):
            self.change_setting("felt", "plain")

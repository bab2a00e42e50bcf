"""The one way a front end changes a game. Nothing is returned until it is saved."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from tui_blackjack import engine
from tui_blackjack.base import clock
from tui_blackjack.base.errors import UserError
from tui_blackjack.base.names import clean_name
from tui_blackjack.engine import State
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.events import DealBegan, Shuffled
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game import open_games
from tui_blackjack.game.betting import same_bet
from tui_blackjack.game.coaching import Coaching
from tui_blackjack.game.grading import Grading
from tui_blackjack.game.match import daily, tour
from tui_blackjack.game.match.result import MatchResult, TourStory, match_result, tour_story
from tui_blackjack.game.seating import Seating, seating_of
from tui_blackjack.game.visit import Visit
from tui_blackjack.game.words import narration
from tui_blackjack.game.words.podium import why_practice
from tui_blackjack.game.words.voices import Voices
from tui_blackjack.store import decisions, games, players
from tui_blackjack.store.database import Database
from tui_blackjack.store.players import Player
from tui_blackjack.store.settings import load_settings, remember
from tui_blackjack.strategy import coach
from tui_blackjack.strategy.coach.match_tips import Tip
from tui_blackjack.strategy.coach.reasons import Advice
from tui_blackjack.strategy.counting import Count

if TYPE_CHECKING:
    from tui_blackjack.store.training import Progress


class Session:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.settings = load_settings(db)
        """Launch options may stand in for some, for this run."""
        self.coaching = Coaching(db, lambda: self.count)
        self.grading = Grading(db, self.coaching.plan)
        self.visit, self.voices = Visit(), Voices(db)
        self.wound_up = ""
        """What the last change of game did to bets that were live, in words."""
        self._state = games.load(db)
        for seat in self._state.view.people if self._state else ():
            self.coaching.profile(seat.name)  # Damage is best found now, and not at their turn.
        db.ensure_saved()

    @property
    def is_practice(self) -> bool:
        """Nothing outlasts the program."""
        return self.db.path is None

    @property
    def count(self) -> Count:
        return self.settings.count_system

    @property
    def has_game(self) -> bool:
        return self._state is not None

    @property
    def has_own_game(self) -> bool:
        """On the table, or set aside for a tour stop or a day's shoe."""
        return games.own_game_id(self.db) is not None

    @property
    def view(self) -> View:
        assert self._state is not None
        return self._state.view

    @property
    def view_if_any(self) -> View | None:
        return self._state.view if self._state else None

    @property
    def bot_to_act(self) -> bool:
        return self.view.turn is not None and self.view.seat_to_act.bot

    def own_view(self) -> View | None:
        """The player's own game, even while it is set aside."""
        if self.has_game and not self.view.is_side_game:
            return self.view
        return games.own_view(self.db)

    def play(self, command: Command) -> list[Frame]:
        """Carry out a command for the seat to act. Raises UserError and changes nothing if not."""
        assert self._state is not None
        with self.db.transaction():
            state, frames = self._saved(self._state, command)
        return self._adopt(state, frames)

    def tip(self) -> Callable[[], Tip]:
        """For the decision in hand. The work of wording it may be done on any thread."""
        if (view := self.view).turn is None:
            raise UserError("There is nothing to decide just now.")
        self.note_help()
        return partial(coach.tip, view, self.coaching.plan(view.seat_to_act.name, view.table))

    def note_help(self) -> None:
        """The decision in hand has had a tip, the odds or the chart."""
        if self.has_game:
            self.grading.note_help(self.view)

    def hint(self) -> Advice | None:
        self.note_help()
        return coach.advice(self.view)

    def play_same_bets(self, first: Command | None = None) -> list[Frame]:
        """Every seat that has yet to bet does so, which deals the cards.

        `first` is the bet of the seat to act, if it has chosen a different one.
        """
        state, frames = self._state, list[Frame]()
        assert state is not None
        if not state.view.awaits_bet:
            raise UserError("No bets are being taken now.")
        with self.db.transaction():
            if first is not None:
                state, frames = self._saved(state, first)
            while not any(isinstance(frame.event, DealBegan) for frame in frames):
                state, latest = self._saved(state, same_bet(state.view))
                frames += latest
        return self._adopt(state, frames)

    def start(self, seating: Seating) -> list[Frame]:
        """Begin a game. It ends any unfinished match that it describes, and others wait."""
        with self.db.transaction():
            last_frames = open_games.make_way(self.db, self._state)
            if replaced := open_games.waiting_match(self.db, seating):
                games.close(self.db, replaced)
            state = open_games.begin(self.db, seating)
        self.wound_up = narration.wind_up_news(self._adopt(state, last_frames))
        return self._first_shuffle()

    def waiting_match(self, seating: Seating | None = None) -> View | None:
        """The unfinished match that this seating describes; with none, the latest."""
        game_id = open_games.waiting_match(self.db, seating)
        return games.view_of(self.db, game_id) if game_id else None

    def take_up(self, seating: Seating) -> list[Frame]:
        """Carry on with the unfinished match that this describes, or else begin the game."""
        if not (game_id := open_games.waiting_match(self.db, seating)):
            return self.start(seating)
        with self.db.transaction():
            if game_id == games.own_game_id(self.db):
                state, last_frames = open_games.own_game(self.db, self._state), []
            else:
                last_frames = open_games.make_way(self.db, self._state)
                state = games.take_up(self.db, game_id)
        self.wound_up = narration.wind_up_news(self._adopt(state, last_frames))
        return []

    def plan_news(self) -> str:
        """Words for when this table has changed since someone at it saved their plan."""
        view = self.view_if_any
        news = (self.coaching.news(seat.name, view.table) for seat in view.people) if view else ()
        return next(filter(None, news), "")

    def wind_up_warning(self) -> str:
        """What another game would do to people's own bets that are live. Empty if nothing."""
        return narration.wind_up_warning(self.own_view())

    def start_stop(self, number: int, name: str) -> list[Frame]:
        return self._start_side_game(tour.stop_numbered(number).seating(name))

    def start_daily(self, name: str, day: date | None = None) -> list[Frame]:
        return self._start_side_game(daily.seating(name, day or clock.today()))

    def return_to_own_game(self) -> bool:
        """False if there is none: an unfinished side game then stays on the table."""
        view = self.view_if_any
        if view and view.is_side_game and (view.is_over or self.has_own_game):
            with self.db.transaction():
                state = open_games.own_game(self.db, self._state)
            self._state = state
        return self.has_own_game

    def match_result(self) -> MatchResult:
        self.grading.catch_up()
        return match_result(self.db, open_games.game_on_table(self.db), self.view)

    def tour(self, name: str) -> tour.TourProgress:
        return tour.tour_progress(self.db, self._graded_player(name))

    def tour_story(self, name: str) -> TourStory:
        return tour_story(self.db, self._graded_player(name))

    def looks_won(self) -> list[int]:
        self.grading.catch_up()
        return tour.looks_won(self.db)

    def last_evening(self) -> View | None:
        """The latest match that players set up themselves, as it ended or was left."""
        return games.last_match(self.db)

    def practice_reason(self) -> str:
        """Why the day's shoe on the table will not be scored. Empty if it will, or it is none."""
        view = self.view
        if not (view.match and view.match.day) or view.is_over:
            return ""
        record = daily.DailyRecord(self.db, players.find_or_add(self.db, view.people[0].name).id)
        return why_practice(record, view.match.day)

    def daily_record(self, name: str) -> daily.DailyRecord:
        return daily.DailyRecord(self.db, self._graded_player(name))

    def change_setting(self, key: str, value: str) -> None:
        remember(self.db, key, value)
        self.settings = self.settings._replace(**{key: value})

    def known_players(self) -> list[Player]:
        return players.known_players(self.db)

    def last_known_player(self) -> Player | None:
        return players.last_known_player(self.db)

    def last_player(self) -> Player:
        """Whoever last trained or took the first seat, or else anyone, or else a newcomer."""
        return players.last_player(self.db)

    def choose_player(self, typed: str) -> Player:
        """The player of this name, known or new, who becomes the last player."""
        with self.db.transaction():
            player = players.find_or_add(self.db, clean_name(typed))
            players.set_last_player(self.db, player)
        return player

    def progress(self, player: Player) -> "Progress":
        """How far the player has come in the drills."""
        return decisions.progress_of(self.db, player.id)

    def is_seated(self, player: Player) -> bool:
        """In their own game, even while it is set aside."""
        view = self.own_view()
        return view is not None and player.name in seating_of(view).people

    def rename_player(self, player: Player, name: str) -> None:
        self.visit.rename(player.name, players.rename(self.db, player, name))
        self._state = games.load(self.db)

    def reset_player(self, player: Player) -> None:
        """If they are seated, the game is wound up and the same players begin a new one."""
        self._alter_player(player, players.reset, stays=True)

    def remove_player(self, player: Player) -> None:
        """If they are seated, the game is wound up, and the others begin anew if they can."""
        self._alter_player(player, players.remove, stays=False)

    def _saved(self, before: State, command: Command) -> tuple[State, list[Frame]]:
        if command.word == "join":
            newcomer = open_games.newcomer(self.db, before.view, clean_name(command.name))
            command = command._replace(newcomer=newcomer)
        after, frames = engine.decide(before, command)
        if command.word == "rematch":
            games.close(self.db, ended := open_games.game_on_table(self.db))
            games.start(self.db, after, rematch_of=ended)
        else:
            self.grading.note(before.view, command, frames)
            games.record(self.db, before, after, frames)
        return after, frames

    def _adopt(self, state: State | None, frames: list[Frame]) -> list[Frame]:
        self._state = state
        self.visit.note(frames)
        return frames

    def _first_shuffle(self) -> list[Frame]:
        return [Frame(Shuffled("shoe", self.view.cards_left), self.view)]

    def _start_side_game(self, seating: Seating) -> list[Frame]:
        """No frames when it takes up a match that was left unfinished."""
        with self.db.transaction():
            open_games.clear_table(self.db, self._state)
            unfinished = open_games.take_up_side_game(self.db, seating)
            state = unfinished or open_games.begin(self.db, seating)
        self._state, self.wound_up = state, ""
        return [] if unfinished else self._first_shuffle()

    def _graded_player(self, name: str) -> int:
        """0, which is nobody's id, for someone who has never played."""
        self.grading.catch_up()
        player = players.find(self.db, name)
        return player.id if player else 0

    def _alter_player(
        self, player: Player, alter: Callable[[Database, Player], None], *, stays: bool
    ) -> None:
        seated, seating, frames = self.is_seated(player), None, []
        with self.db.transaction():
            state = open_games.own_game(self.db, self._state)
            open_games.drop_waiting_matches(self.db, player)
            if state and seated:
                before = seating_of(state.view)
                seating = before if stays else before.without(player.name)
                frames, state = open_games.wind_up(self.db, state), None
            alter(self.db, player)
            if seating:
                state = open_games.begin(self.db, seating)
        self.wound_up = narration.wind_up_news(self._adopt(state, frames))
        self.visit.rename(player.name, None)
        if self.settings.felt not in ("plain", *map(str, self.looks_won())):
            self.change_setting("felt", "plain")

"""The games that are open, and changing which of them is on the table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from tui_blackjack import engine
from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import chips
from tui_blackjack.engine import State
from tui_blackjack.engine.events import DealBegan, RoundEnded, Shuffled
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game import feats
from tui_blackjack.game.kinds import KINDS, kind_of, open_games, own_game, saved_game
from tui_blackjack.game.kinds.doors import Party, party
from tui_blackjack.game.kinds.kind import Kind
from tui_blackjack.game.kinds.rooms import room_seating
from tui_blackjack.game.seating import Seating, seating_of
from tui_blackjack.game.since_launch import SinceLaunch
from tui_blackjack.game.words import narration
from tui_blackjack.game.words.match_words import where_it_stands
from tui_blackjack.store import games, players, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.strategy.bots import absent_players_command
from tui_blackjack.tables import Table, load_table


class GameChange(NamedTuple):
    """What a front end is to show when the game has been changed from outside the table."""

    frames: Sequence[Frame] = ()
    """A new game opens with a shuffle. One that is taken up has none."""
    news: str = ""
    """What became of bets that were live, or of a match that was replaced."""


class GameOnTable:
    """It is private to the session, since it holds the shoe."""

    def __init__(self, db: Database, since_launch: SinceLaunch) -> None:
        self.db, self.since_launch = db, since_launch
        self.state, self.game = self._load()

    def advance(self, state: State, frames: Sequence[Frame]) -> None:
        """Once a command is committed."""
        assert self.game is not None
        self.state, self.game.view = state, state.view
        self.since_launch.note(frames)

    @contextmanager
    def changing(self) -> Iterator[list[Frame]]:
        """One transaction that may leave another game here. Add whatever it plays to the list."""
        played: list[Frame] = []
        with self.db.transaction():
            yield played
            loaded = self._load()
        self.state, self.game = loaded
        self.since_launch.note(played)

    def _load(self) -> tuple[State | None, Kind | None]:
        if not (game_id := games.open_game_id(self.db)):
            return None, None
        state = games.load(self.db, game_id)
        return state, saved_game(self.db, game_id, state.view)


class OpenGames:
    """The players have one game of their own at a time. Matches and side games wait beside it."""

    def __init__(self, on_table: GameOnTable) -> None:
        self._on_table, self._db = on_table, on_table.db

    def all(self) -> Iterator[Kind]:
        """The last played first."""
        return open_games(self._db, self._on_table.game)

    def own(self) -> Kind | None:
        """The last that was played, even while it is set aside for a side game."""
        return own_game(self.all())

    def own_view(self) -> View | None:
        return own.view if (own := self.own()) else None

    def to_continue(self) -> Kind | None:
        """Their own game, unless it has ended, or is an undealt match that would hide another."""
        own = self.own()
        if own and own.is_game_night and not own.view.has_had_cards:
            return self.waiting_match()
        return own if own and not own.view.is_over else None

    def last_set_up(self) -> View | None:
        """Their own game as they chose it, so without a room's table or its regulars."""
        own = self.own()
        if own is None or own.has_chosen_table:
            return own.view if own else None
        return own.view._replace(table=self.chosen_table(), seats=tuple(own.view.people))

    def waiting_match(self) -> Kind | None:
        """Of those that people set up themselves."""
        matches = (game for game in self.all() if game.is_game_night)
        return _first_choice([match for match in matches if not match.view.is_over])

    def described_by(self, seating: Seating) -> Kind | None:
        """The game that `take_up` would carry on with. One that seats just them comes first."""
        described = [game for game in self.all() if game.is_described_by(seating)]
        named = set(seating.essentials().people)
        return _first_choice(sorted(described, key=lambda game: _people(game) != named))

    def ended_by(self, seating: Seating) -> Kind | None:
        """The game that `start` would replace. Nobody ends a match that they have left."""
        game = self.described_by(seating)
        return game if game and _people(game) >= set(seating.essentials().people) else None

    def last_evening(self) -> View | None:
        """The latest match that people set up themselves, as it ended or was left."""
        game_id = games.last_played(
            self._db, [k for k, kind in KINDS.items() if kind.is_game_night]
        )
        return games.last_view(self._db, game_id) if game_id else None

    def chosen_table(self) -> Table:
        """The last with a dealer that the last player chose to play at, or else classic."""
        kinds = [key for key, kind in KINDS.items() if kind.has_chosen_table]
        player = players.last_known_player(self._db)
        game_id = player and games.last_played(self._db, kinds, by=player.id, with_dealer=True)
        return rounds.saved_table(self._db, game_id) if game_id else load_table()

    def hand_in_the_way(self, taken_up: Seating | None = None) -> str:
        """What another game of their own, or that one, would do to live bets. Empty if nothing."""
        if not (own := self.own()) or (taken_up and own.is_described_by(taken_up)):
            return ""
        return narration.wind_up_warning(own.view)

    def party_of(self, name: str) -> Party:
        """Who would go to a room with this player: all those at their table of own chips."""
        own = self.own_view()
        seated = [seat.name for seat in own.people] if own and own.uses_own_chips else []
        return party(self._db, seated if name in seated else [name], own)

    def check_entry(self, seating: Seating) -> None:
        """Raises UserError if `start` would turn someone away."""
        kind_of(seating.terms).check_entry(self._db, seating, self.own_view())

    def move_to_room(self, number: int) -> GameChange:
        """With all the people at the table."""
        assert self._on_table.state is not None
        view, shoe = self._on_table.state
        # A seeded game stays repeatable, without the same shuffles again.
        seed = None if shoe.seed is None else shoe.seed + shoe.shuffles
        seating = room_seating(number, [seat.name for seat in view.people], seed)
        if not view.uses_own_chips:
            raise UserError("You can move to a room only from a game with your own chips.")
        if view.cards_out:
            raise UserError("The cards are out. Finish this round first.")
        if view.room == number:
            raise UserError(f"This is room {number} already.")
        back = (
            f"{s.name} takes back {chips(s.chips - s.bank)}."
            for s in view.people
            if s.stake or s.riding
        )
        return self.start(seating)._replace(news=" ".join(back))

    def start(self, seating: Seating) -> GameChange:
        """Begin a game. Unfinished matches wait, but for one that it is in place of."""
        self.check_entry(seating)
        replaced, news = self.ended_by(seating), ""
        if replaced and replaced.waits and replaced.view.has_had_cards:
            news = f"That ends the match that was under way. {where_it_stands(replaced.view)}"
        with self._on_table.changing() as played:
            played += self._make_way(kind_of(seating.terms))
            if replaced:
                games.close(self._db, replaced.id)
            view = begin(self._db, seating)
        shuffle = Frame(Shuffled("shoe", view.cards_left), view)
        return GameChange([shuffle], f"{narration.wind_up_news(played)} {news}".strip())

    def take_up(self, seating: Seating) -> GameChange:
        """Carry on with the game that this describes, or else begin it."""
        game = self.described_by(seating)
        return self.go_to(game) if game else self.start(seating)

    def go_to(self, game: Kind) -> GameChange:
        own = self.own()
        with self._on_table.changing() as played:
            if game.is_side_game:
                player = players.find_or_add(self._db, game.view.people[0].name)
                players.set_last_player(self._db, player)
            if game.id != games.open_game_id(self._db):
                played += self._make_way(type(game), keep_own=bool(own and own.id == game.id))
                games.take_up(self._db, game.id)
        return GameChange((), narration.wind_up_news(played))

    def resume(self) -> GameChange:
        """Back to their own game. With none, an unfinished side game stays on the table."""
        if game := self.to_continue() or self.own():
            return self.go_to(game)
        if (playing := self._on_table.game) and not playing.waits:
            with self._on_table.changing():
                clear_table(self._on_table)
        return GameChange()

    def _make_way(self, kind: type[Kind], *, keep_own: bool = False) -> list[Frame]:
        """Empty the table. Their own game ends, unless it waits or is only set aside."""
        own = self.own()
        clear_table(self._on_table)
        if own is None or own.waits or keep_own or kind.is_side_game:
            return []
        return wind_up(self._db, own)


def clear_table(on_table: GameOnTable) -> None:
    """The game is set aside, unless it is a side game that has ended."""
    if (game := on_table.game) and game.is_side_game and not game.waits:
        games.close(on_table.db, game.id)
    elif game:
        games.set_aside(on_table.db, game.id)


def begin(db: Database, seating: Seating) -> View:
    """At an empty table."""
    people = [kind_of(seating.terms).seat(db, seating.table, name) for name in seating.people]
    state = engine.new_game(
        seating.table, seating.seats(people), seating.seed, seating.stack, seating.terms
    )
    games.start(db, state)
    players.set_last_player(db, players.find_or_add(db, seating.people[0]))
    return state.view


def record(db: Database, game: Kind, before: State, after: State, frames: Sequence[Frame]) -> None:
    for event, view in frames:
        if isinstance(event, DealBegan):
            game.note_deal(view)
        elif isinstance(event, RoundEnded):
            game.note_result(view)
    with feats.noting(db, game.id, frames):
        games.record(db, game.id, before, after, frames)


def wind_up(db: Database, game: Kind) -> list[Frame]:
    """At an empty table, end a game for good. A round is played out with no further stake."""
    state, happened = games.take_up(db, game.id), []
    while True:
        before, ends = state, state.view.between_rounds
        if ends:
            state, frames = engine.wind_up(before)
        else:
            state, frames = engine.decide(before, absent_players_command(before.view))
        record(db, game, before, state, frames)
        happened += frames
        if ends:
            games.close(db, game.id)
            return happened


def _people(game: Kind) -> set[str]:
    return set(seating_of(game.view).essentials().people)


def _first_choice(candidates: Sequence[Kind]) -> Kind | None:
    """The last played, but a match with no card dealt never hides one that is under way."""
    under_way = (game for game in candidates if game.waits and game.view.has_had_cards)
    return next(under_way, next(iter(candidates), None))

"""Feats: rare or hard things that a person has done. They follow from what is saved."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import NamedTuple

from tui_blackjack.engine.events import RoundEnded
from tui_blackjack.engine.view import Frame
from tui_blackjack.game import grading
from tui_blackjack.game.feats.catalogue import FEATS, Dealt, Feat, feats_in, match_feats
from tui_blackjack.game.kinds.kind import Kind, News
from tui_blackjack.store import feats, players, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.store.feats import SeatsRound
from tui_blackjack.store.rounds import SavedRound

_HANDS_AT_A_TIME = 300


class Earned(NamedTuple):
    round_id: int
    """For a match's feat, its last."""
    day: date | None


class Feats:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._searched_to = 0
        self._runs = Counter[int]()
        self._found: dict[tuple[int, str], SeatsRound] = {}

    def of(self, name: str) -> dict[str, Earned]:
        """By key, in the shelf's order."""
        self.finish_search()
        grading.catch_up(self._db)
        if not (player := players.find(self._db, name)):
            return {}
        earned = feats.earned(self._db, player.id)
        for key, game_id in match_feats(self._db, player.id).items():
            earned[key] = rounds.last_settled_id(self._db, game_id)
        found = ((key, earned[key]) for key in FEATS if key in earned)
        return {key: Earned(id_, feats.day_of(self._db, id_)) for key, id_ in found}

    def round_of(self, earned: Earned) -> SavedRound:
        return rounds.load_round(self._db, earned.round_id)

    def round_news(self, game: Kind, *, may_wait: bool = False) -> list[News]:
        """Of the round just settled. While an older save is searched, a feat may not be new."""
        place = game.id, game.view.round - 1
        if may_wait and feats.earned_in(self._db, *place):
            self.finish_search()
        earned = [] if self.is_searching else feats.earned_in(self._db, *place)
        is_alone = len(game.view.people) == 1
        return [
            _news("" if is_alone else name, feat)
            for feat in reversed(FEATS.values())
            for name, key in earned
            if key == feat.key
        ]

    def ending_news(self, game: Kind) -> list[News]:
        """Of a match that is over."""
        ended = (match_feats(self._db, score.player_id) for score in game.ending.scores)
        keys = [key for own in ended for key, game_id in own.items() if game_id == game.id]
        return [_news("", feat) for feat in reversed(FEATS.values()) if feat.key in keys]

    @property
    def is_searching(self) -> bool:
        """The rounds that an older release saved are not all looked through yet."""
        return feats.last_hand_to_search(self._db) is not None

    def search_on(self) -> None:
        """For a millisecond or two. Nothing is saved until the end."""
        if (last := feats.last_hand_to_search(self._db)) is None:
            return
        some, self._searched_to = feats.after_hand(
            self._db, self._searched_to, last, _HANDS_AT_A_TIME
        )
        for seats_round in some:
            player_id = seats_round.player_id
            played, self._runs[player_id] = _played(self._db, seats_round, self._runs[player_id])
            for key in feats_in(played):
                self._found.setdefault((player_id, key), seats_round)
        if self._searched_to >= last:
            feats.finish_search(self._db, ((key, at) for (_, key), at in self._found.items()))

    def finish_search(self) -> None:
        while self.is_searching:
            self.search_on()


@contextmanager
def noting(db: Database, game_id: int, frames: Iterable[Frame]) -> Iterator[None]:
    """Around the saving of a command. A round that it settles has its feats saved with it."""
    people = [s for event, view in frames if isinstance(event, RoundEnded) for s in view.people]
    ids = [players.find_or_add(db, seat.name).id for seat in people]
    runs = {player_id: feats.winning_run(db, player_id) for player_id in ids}
    round_id = rounds.latest_id(db, game_id) if runs else 0
    yield
    for player_id, run in runs.items():
        for seats_round in feats.of_round(db, player_id, round_id):
            feats.add(db, seats_round, feats_in(_played(db, seats_round, run)[0]))


def _played(db: Database, seats_round: SeatsRound, run: int) -> tuple[Dealt, int]:
    """`run` is of hands won before it, and comes back as it is afterwards."""
    hands, longest = seats_round.hands, 0
    for hand in hands:
        run = run if hand.outcome == "push" else run + 1 if hand.won else 0
        longest = max(longest, run * hand.won)
    has_blackjack = any(hand.outcome == "blackjack" for hand in hands)
    is_second = has_blackjack and feats.follows_a_blackjack(db, seats_round)
    return Dealt(hands, longest, is_second), run


def _news(name: str, feat: Feat) -> News:
    lead, whose = (f"A feat for {name}", f", for {name}") if name else ("A new feat", "")
    return News(f"{lead}: {feat.in_words}.", None, "NEW FEAT", feat.name + whose)

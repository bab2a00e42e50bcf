"""How a match ended: its placings, and what is said of them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import chips
from tui_blackjack.engine.match import leaders, score_of
from tui_blackjack.engine.view import Seat, View
from tui_blackjack.game import grading
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.words.highlights import bests, how_it_was_won, quality_of_play
from tui_blackjack.game.words.match_words import Fact, score_words, verdict
from tui_blackjack.game.words.remarks import Occasion, occasion_line, spoken_by
from tui_blackjack.store import match_scores, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.store.rounds import SavedRound


class Placing(NamedTuple):
    rank: int
    """From 1. Equals share one."""
    seat: Seat
    score: int


class Ending:
    """That of a match between people's own choice of players. Other kinds extend it."""

    ways_on: Sequence[str] = ("rematch",)
    """The likeliest first. `next` is for `onward`."""
    offers_missed = False
    """Whether going through the mistakes is suggested. It can always be asked for."""
    crowns = False
    """It has made a champion, whose story follows."""

    def __init__(self, db: Database, game_id: int, view: View, title: str) -> None:
        grading.catch_up(db)
        self.game_id, self.view, self.title = game_id, view, title
        self._played = played = rounds.settled_rounds(db, game_id)
        self.placings = _placings(view, played)
        self.scores = scores = match_scores.of_match(db, game_id)
        """The people's."""
        self._meetings = match_scores.meetings(db)
        self._evening = match_scores.evening_wins(db, match_scores.evening_of(db, game_id))
        self._records = {} if scores[1:] else match_scores.head_to_heads(db, scores[0].player_id)

    @property
    def is_a_win(self) -> bool:
        """For a person."""
        if len(self.placings) == 1:
            return self.placings[0].seat.winnings > 0
        return any(rank == 1 and not seat.bot for rank, seat, _ in self.placings)

    @property
    def cheer(self) -> str:
        first, *others = self.placings
        if not others:
            return f"{chips(first.score)} chips"
        return "A tie!" if others[0].rank == 1 else f"{first.seat.name} wins{'!' * self.is_a_win}"

    def onward(self) -> Seating:
        raise UserError(NO_NEXT_STOP)

    def facts(self) -> Iterator[Fact]:
        """For the podium."""
        return self._facts()

    def last_words(self) -> list[tuple[Seat, str]]:
        """From each character who won outright, or came below the best of the people."""
        best = min(placing.rank for placing in self.placings if not placing.seat.bot)
        has_one_winner = [placing.rank for placing in self.placings].count(1) == 1
        said: list[tuple[Seat, str]] = []
        for rank, seat, _ in self.placings:
            if (key := seat.character) and (rank > best or (rank == 1 and has_one_winner)):
                occasion: Occasion = "loss" if rank > best else "win"
                earlier = self._meetings[key] - 1
                said.append((seat, occasion_line(key, occasion, earlier, self._records.get(key))))
        return said

    def sentences(self) -> Iterator[str]:
        """For line mode. The news comes first."""
        yield verdict(self.view)
        for rank, seat, score in (placing for placing in self.placings if placing.rank > 1):
            yield f"Place {rank}: {seat.name}, with {score_words(self.view, score)}."
        yield from self._fact_sentences()
        yield from (spoken_by(seat, line) for seat, line in self.last_words())

    def as_json(self) -> dict[str, object]:
        others = dict.fromkeys(("stars", "share", "rounds", "medal", "streak"))
        return {"text": "\n".join(self.sentences()), **others}

    def _fact_sentences(self) -> Iterator[str]:
        return (fact.sentence for fact in self._facts())

    def _facts(self) -> Iterator[Fact]:
        yield from self._outcome()
        played = self._played
        yield from filter(None, (how_it_was_won(played), bests(played)))
        # With one person left of several, "your" could be anyone's.
        if len(self.scores) > 1 or all(len(r.last_view.people) == 1 for r in played):
            yield from filter(None, [quality_of_play(self.scores)])

    def _outcome(self) -> Iterator[Fact]:
        if len(self.view.seats) > 1:
            yield Fact("Tonight", evening_score(self.view, self._evening), "bold gold")


NO_NEXT_STOP = "Type next once you have passed a stop of the tour, to go on."


def evening_score(view: View, wins: Mapping[str, int]) -> str:
    """'Dad 1, Mum 0'. A colon keeps a figure apart from a name that ends in one."""
    names = sorted((seat.name for seat in view.seats), key=lambda name: -wins.get(name, 0))
    gap = ": " if any(name[-1].isdigit() for name in names) else " "
    return ", ".join(f"{name}{gap}{wins.get(name, 0)}" for name in names)


def _placings(view: View, played: Sequence[SavedRound]) -> list[Placing]:
    """The winners, then those still in by score, then those who went out, the last first."""
    last_in = {s.name: r.opening.round for r in played for s in r.last_view.seats if s.hands}
    merits = [
        (n in leaders(view), not s.is_out, s.is_out and last_in.get(s.name, 0), score_of(view, s))
        for n, s in enumerate(view.seats)
    ]
    placings = [
        Placing(1 if merit[0] else 1 + sum(other > merit for other in merits), seat, merit[-1])
        for seat, merit in zip(view.seats, merits, strict=True)
    ]
    return sorted(placings, key=lambda placing: placing.rank)

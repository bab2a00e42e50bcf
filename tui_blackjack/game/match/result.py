"""How a match ended, as facts. `words/podium.py` has their sentences."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from tui_blackjack.base.money import Money
from tui_blackjack.engine.match import TOUR_STOPS, score_of
from tui_blackjack.engine.view import Seat, View
from tui_blackjack.game.match import daily, tour
from tui_blackjack.store import match_scores, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.store.match_scores import MatchScore
from tui_blackjack.store.rounds import SavedRound


class Placing(NamedTuple):
    rank: int
    """From 1. Equal scores share one."""
    seat: Seat
    score: int


class Highlight(NamedTuple):
    kind: Literal["win", "run", "care"]
    names: Collection[str]
    figure: int


class DayResult(NamedTuple):
    score: MatchScore
    record: daily.DailyRecord
    book_chips: Money
    """What basic strategy ends on, with the same cards and bets."""

    @property
    def is_scored(self) -> bool:
        return self.score in self.record.scores


class MatchResult(NamedTuple):
    view: View
    placings: Sequence[Placing]
    highlights: Sequence[Highlight]
    stars: tour.Stars | None = None
    day: DayResult | None = None

    @property
    def next_stop(self) -> int | None:
        stop = self.view.match and self.view.match.stop
        return stop + 1 if stop and stop < TOUR_STOPS and self.stars and self.stars.passed else None


def match_result(db: Database, game_id: int, view: View) -> MatchResult:
    """The decisions must have been graded."""
    assert view.match is not None
    played, scores = rounds.settled_rounds(db, game_id), match_scores.of_match(db, game_id)
    result = MatchResult(view, _placings(view), list(_highlights(view, played, scores)))
    if view.match.stop:
        return result._replace(stars=tour.stars_for(scores[0]))
    if view.match.day:
        record = daily.daily_record(db, scores[0].player_id)
        book = daily.basic_strategy_chips(played, view.match.day)
        return result._replace(day=DayResult(scores[0], record, book))
    return result


def _placings(view: View) -> list[Placing]:
    scores = [score_of(view, seat) for seat in view.seats]
    placings = [
        Placing(1 + sum(other > score for other in scores), seat, score)
        for seat, score in zip(view.seats, scores, strict=True)
    ]
    return sorted(placings, key=lambda placing: placing.rank)


def _highlights(
    view: View, played: Sequence[SavedRound], scores: Sequence[MatchScore]
) -> Iterator[Highlight]:
    seats = [seat for saved in played for seat in saved.last_view.seats]
    if (win := max(seat.net for seat in seats)) > 0:
        yield Highlight("win", {seat.name for seat in seats if seat.net == win}, win)
    if (run := max(seat.streak for seat in seats)) > 1:
        yield Highlight("run", {seat.name for seat in seats if seat.streak == run}, run)
    # A day's shoe tells its mistakes as a share of right plays.
    if view.match and not view.match.day and (judged := [s for s in scores if s.decisions]):
        fewest = min(score.mistakes for score in judged)
        yield Highlight("care", {s.name for s in judged if s.mistakes == fewest}, fewest)

"""How a match ended, and how a champion's tour went, as facts. `words/podium.py` words them."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tui_blackjack.base.money import Money
from tui_blackjack.engine.events import DealBegan
from tui_blackjack.engine.match import TOUR_STOPS, leaders, score_of
from tui_blackjack.engine.view import Seat, View
from tui_blackjack.game.match import daily, tour
from tui_blackjack.store import match_scores, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.store.match_scores import HeadToHead, MatchScore
from tui_blackjack.store.rounds import SavedRound

LEAST_DECISIONS = 5
"""With fewer, a clean record says little."""


class Placing(NamedTuple):
    rank: int
    """From 1. Equals share one."""
    seat: Seat
    score: int


class Best(NamedTuple):
    names: Collection[str]
    figure: int


class TurningPoint(NamedTuple):
    """The round in which the winner took the lead for good, and the seat that moved most."""

    round: int
    winner: str
    seat: Seat
    view: View


class MatchResult(NamedTuple):
    view: View
    placings: Sequence[Placing]
    scores: Sequence[MatchScore]
    """The people's."""
    helped: int
    """How many decisions were."""
    biggest_win: Best | None
    best_run: Best | None
    best_play: Best | None
    """The share of right decisions, in per cent, among several people."""
    turning_point: TurningPoint | None
    evening: Mapping[str, int]
    """The matches that each seat has won, over this one and those that it is a rematch of."""
    head_to_heads: Mapping[str, HeadToHead]
    """A lone person's record against each character, with this match."""
    stars: tour.Stars | None = None
    is_champion: bool = False
    day: daily.DayScore | None = None
    book_chips: Money = 0
    """What basic strategy ends on, with a day's shoe and the same bets."""

    @property
    def next_stop(self) -> int | None:
        stop = self.view.match and self.view.match.stop
        return stop + 1 if stop and stop < TOUR_STOPS and self.stars and self.stars.passed else None


class TourStory(NamedTuple):
    name: str
    matches: Sequence[MatchScore]
    days: int
    progress: tour.TourProgress
    final: TurningPoint | None


def match_result(db: Database, game_id: int, view: View) -> MatchResult:
    """The decisions must have been graded."""
    assert view.match is not None
    played, scores = rounds.settled_rounds(db, game_id), match_scores.of_match(db, game_id)
    seats = [seat for saved in played for seat in saved.last_view.seats]
    judged = [s for s in scores if s.decisions >= LEAST_DECISIONS and len(scores) > 1]
    result = MatchResult(
        view,
        _placings(view, played),
        scores,
        helped=sum(tips for _, tips in match_scores.round_marks(db, game_id)),
        biggest_win=_best([(seat.name, seat.net) for seat in seats], least=1),
        best_run=_best([(seat.name, seat.streak) for seat in seats], least=2),
        best_play=_best([(score.name, score.right_percent) for score in judged], least=0),
        turning_point=_turning_point(played),
        evening=match_scores.evening_wins(db, game_id),
        head_to_heads=match_scores.head_to_heads(db, scores[0].player_id)
        if len(scores) == 1
        else {},
    )
    if view.match.stop:
        # It is this match that crowns them, or else it is the final, won again.
        stars, progress = tour.stars_for(scores[0]), tour.tour_progress(db, scores[0].player_id)
        was = tour.tour_progress(db, scores[0].player_id, without=game_id).is_champion
        crowns = not was or (view.match.stop == TOUR_STOPS and stars.won)
        return result._replace(stars=stars, is_champion=progress.is_champion and crowns)
    if view.match.day:
        day = daily.DailyRecord(db, scores[0].player_id).marked(scores[0])
        return result._replace(day=day, book_chips=daily.basic_strategy_chips(played, day.day))
    return result


def tour_story(db: Database, player_id: int) -> TourStory:
    """Of a champion."""
    matches = match_scores.of_tour(db, player_id)
    final = next(m for m in matches if m.stop == TOUR_STOPS and tour.stars_for(m).won)
    return TourStory(
        final.name,
        matches,
        match_scores.days_on_tour(db, player_id),
        tour.tour_progress(db, player_id),
        _turning_point(rounds.settled_rounds(db, final.game_id)),
    )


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


def _best(figures: Sequence[tuple[str, int]], least: int) -> Best | None:
    top = max((figure for _, figure in figures), default=-1)
    names = dict.fromkeys(name for name, figure in figures if figure == top)
    return Best(list(names), top) if top >= least else None


def _turning_point(played: Sequence[SavedRound]) -> TurningPoint | None:
    def in_front(view: View) -> list[str]:
        return [view.seats[number].name for number in leaders(view)]

    winners = in_front(played[-1].last_view)
    if len(winners) > 1 or len(played[-1].last_view.seats) == 1:
        return None
    for saved in reversed(played):
        after = saved.last_view
        dealing = next(view for event, view in saved.frames if isinstance(event, DealBegan))
        if (before := in_front(dealing)) != winners:
            # The lead may have come from someone's leaving, and not from this round's cards.
            if in_front(after) != winners:
                return None
            movers = [seat for seat in after.seats if seat.name in before and seat.net < 0]
            winner = next(seat for seat in after.seats if seat.name in winners)
            mover = winner if winner.net > 0 or not movers else min(movers, key=lambda s: s.net)
            return TurningPoint(saved.opening.round, winner.name, mover, after)
    return None

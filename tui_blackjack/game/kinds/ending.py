"""How a match ended: its placings and highlights, and what is said of them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine.events import DealBegan
from tui_blackjack.engine.match import leaders, score_of
from tui_blackjack.engine.view import Seat, View
from tui_blackjack.game import grading
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.words.match_words import Fact, score_words, verdict
from tui_blackjack.game.words.remarks import occasion_line, spoken_by
from tui_blackjack.rules import hand_total
from tui_blackjack.store import match_scores, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.store.rounds import SavedRound
from tui_blackjack.store.seats import REMOVED_PLAYER
from tui_blackjack.strategy.words import pair_words, total_words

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

    @property
    def words(self) -> str:
        seat, view = self.seat, self.view
        if view.table.showdown or not seat.net:
            return f"{self.winner} took the lead for good"
        hand, did = seat.hands[0], ""
        if seat.has_split:
            did = f"split {pair_words(hand.values[0])} and "
        elif hand.doubled:
            did = f"doubled {total_words(hand_total(hand.values[:2], view.rules))} and "
        elif hand.outcome in ("blackjack", "bust", "surrender"):
            did = {"blackjack": "had blackjack and ", "bust": "bust and "}.get(
                hand.outcome, "gave up and "
            )
        return f"{seat.name} {did}{'won' if seat.net > 0 else 'lost'} {chips(abs(seat.net))}"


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
        self._helped = sum(tips for _, tips in match_scores.round_marks(db, game_id))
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
        """What each character says, by how they did against the best of the people."""
        best = min(placing.rank for placing in self.placings if not placing.seat.bot)
        return [
            (seat, occasion_line(key, "win" if rank < best else "loss", self._records.get(key)))
            for rank, seat, _ in self.placings
            if (key := seat.character)
        ]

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
        if point := turning_point(self._played):
            yield Fact("It turned", f"in round {point.round}, when {point.words}")
        yield from self._bests()
        yield from self._quality_of_play()

    def _outcome(self) -> Iterator[Fact]:
        if len(self.view.seats) > 1:
            yield Fact("Tonight", evening_score(self.view, self._evening), "bold gold")

    def _bests(self) -> Iterator[Fact]:
        seats, bests = [seat for saved in self._played for seat in saved.last_view.seats], []
        if win := _best([(seat.name, seat.net) for seat in seats], least=1):
            bests.append(f"win {chips(win.figure)}{self._whose(win)}")
        if run := _best([(seat.name, seat.streak) for seat in seats], least=2):
            bests.append(f"run {run.figure} in a row{self._whose(run)}")
        if bests:
            yield Fact("Best", "; ".join(bests))

    def _quality_of_play(self) -> Iterator[Fact]:
        scores = self.scores
        judged = [s for s in scores if s.decisions >= LEAST_DECISIONS and len(scores) > 1]
        tips = f"; {plural(self._helped, 'decision')} had help" if self._helped else ""
        if best := _best([(score.name, score.right_percent) for score in judged], least=0):
            yield Fact("Best play", f"{best.figure}% right{self._whose(best)}{tips}")
        elif len(scores) == 1 and (score := scores[0]).decisions:
            mistakes = plural(score.mistakes, "mistake") if score.mistakes else "no mistake"
            yield Fact("Your play", f"{mistakes} in {plural(score.decisions, 'decision')}{tips}")
        elif tips:
            yield Fact("Tips", tips.removeprefix("; "))

    def _whose(self, best: Best) -> str:
        seated = {seat.name for seat in self.view.seats}
        if len(seated) == 1:
            return ""
        is_everyone = set(best.names) == seated and len(seated) > 2
        return " (everyone)" if is_everyone else f" ({listed(best.names, 'and')})"


NO_NEXT_STOP = "Type next once you have passed a stop of the tour, to go on."


def evening_score(view: View, wins: Mapping[str, int]) -> str:
    """'Dad 1, Mum 0'."""
    names = sorted((seat.name for seat in view.seats), key=lambda name: -wins.get(name, 0))
    return ", ".join(f"{name} {wins.get(name, 0)}" for name in names)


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
    names = dict.fromkeys(n for n, figure in figures if figure == top and n != REMOVED_PLAYER)
    return Best(list(names), top) if names and top >= least else None


def turning_point(played: Sequence[SavedRound]) -> TurningPoint | None:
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
            point = TurningPoint(saved.opening.round, winner.name, mover, after)
            return None if mover.name == REMOVED_PLAYER else point
    return None

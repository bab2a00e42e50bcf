"""Today's shoe: a short solo match whose cards are the same for everyone that day."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count
from typing import Literal, NamedTuple

from tui_blackjack import engine
from tui_blackjack.base import clock
from tui_blackjack.base.money import Money, chips
from tui_blackjack.base.text import plural
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.engine.view import Match
from tui_blackjack.game.seating import Seating, arrange
from tui_blackjack.store import games, match_scores
from tui_blackjack.store.database import Database
from tui_blackjack.store.match_scores import MatchScore, RoundMark
from tui_blackjack.store.rounds import SavedRound
from tui_blackjack.strategy.bots import book_play
from tui_blackjack.tables import built_in, with_rules

ROUNDS = 20
ABOUT = f"{ROUNDS} rounds, with the same cards for everyone. Only your first go is scored."


Medal = Literal["gold", "silver", "bronze"]
_SLIPS_FOR_SILVER = 2
_SQUARES = {"right": "🟩", "helped": "🟨", "wrong": "🟥"}


class DayScore(NamedTuple):
    """A finish of a day's shoe."""

    day: date
    score: MatchScore
    rounds: Sequence[RoundMark]
    tips: int
    streak: int | None
    """The days in a row with a scored finish, ending with this one. None in practice."""

    @property
    def medal(self) -> Medal | None:
        if self.streak is None or len(self.rounds) < ROUNDS:
            return None
        slips = ROUNDS - self.rounds.count("right")
        return "bronze" if slips > _SLIPS_FOR_SILVER else "silver" if slips else "gold"

    @property
    def share(self) -> str:
        parts = [f"{chips(self.score.chips)} chips", f"{self.score.right_percent}% right plays"]
        parts += [f"{self.medal} medal"] if self.medal else []
        parts += [f"with {plural(self.tips, 'tip')}"] if self.tips else []
        return f"tui-blackjack {self.day}: {', '.join(parts)}{'' if self.streak else ' (practice)'}"

    @property
    def squares(self) -> str:
        return "".join(_SQUARES[mark] for mark in self.rounds)


class DailyRecord:
    def __init__(self, db: Database, player_id: int) -> None:
        self._db, self._player_id = db, player_id
        self.scores = {s.day: s for s in match_scores.of_days(db, player_id) if s.day}
        """The latest day first."""
        begun = {match.day for match in games.unfinished_side_games(db, player_id)}
        dealt = match_scores.days_dealt(db, player_id)
        self.unfinished = sorted(day for day in dealt if day in begun)
        """The days whose shoes were left after a card was dealt."""
        self.still_to_score = [day for day in self.unfinished if dealt[day]]

    def would_be_scored(self, day: date) -> bool:
        return match_scores.would_be_scored(self._db, self._player_id, day)

    def on(self, day: date) -> DayScore | None:
        return self.marked(self.scores[day]) if day in self.scores else None

    def marked(self, score: MatchScore) -> DayScore:
        assert score.day is not None
        marks = match_scores.round_marks(self._db, score.game_id)
        streak = self._streak_to(score.day) if self.scores.get(score.day) == score else None
        return DayScore(score.day, score, [m for m, _ in marks], sum(n for _, n in marks), streak)

    @property
    def streak(self) -> int:
        """It is alive until today has passed without a finish."""
        today = clock.today()
        return self._streak_to(today) or self._streak_to(today - timedelta(1))

    def _streak_to(self, day: date) -> int:
        return next(back for back in count() if day - timedelta(back) not in self.scores)


def seating(name: str, day: date) -> Seating:
    # A shuffle after every round makes the shuffle's number the round's, whatever was played.
    table = with_rules(built_in("classic"), {"penetration": 0})
    return arrange(table, [name])._replace(match=Match(ROUNDS, day=day))


def basic_strategy_chips(played: Sequence[SavedRound], day: date) -> Money:
    """What basic strategy makes of the same cards and bets."""
    total = played[0].opening.seats[0].chips
    for saved in played:
        view, bet = saved.opening, saved.last_view.seats[0].last_bets[0]
        shoe = Shoe(shuffles=view.round - 1, day=day).shuffled(view.rules.decks)
        state, _ = engine.decide(engine.State(view, shoe), Command("bet", bet))
        while state.view.cards_out:
            state, _ = engine.decide(state, Command(book_play(state.view)))
        total += state.view.seats[0].net
    return total

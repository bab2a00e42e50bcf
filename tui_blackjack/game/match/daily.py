"""Today's shoe: a short solo match whose cards are the same for everyone that day."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from tui_blackjack import engine
from tui_blackjack.base.money import Money, chips
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.engine.view import Match
from tui_blackjack.game.seating import Seating, arrange
from tui_blackjack.store import games, match_scores
from tui_blackjack.store.database import Database
from tui_blackjack.store.match_scores import MatchScore
from tui_blackjack.store.rounds import SavedRound
from tui_blackjack.strategy.bots import book_play
from tui_blackjack.tables import built_in, with_rules

ROUNDS = 20
ABOUT = f"{ROUNDS} rounds, with the same cards for everyone. Only your first finish is scored."


class DailyRecord(NamedTuple):
    scores: Sequence[MatchScore]
    """Newest first."""
    unfinished: Sequence[date] = ()
    """The days whose shoes were left in mid-match."""

    def on(self, day: date) -> MatchScore | None:
        return next((score for score in self.scores if score.day == day), None)

    @property
    def best_chips(self) -> MatchScore | None:
        """Of equal scores, the first to be made."""
        return max(reversed(self.scores), key=lambda score: score.chips, default=None)

    @property
    def best_play(self) -> MatchScore | None:
        return max(reversed(self.scores), key=lambda score: score.right_percent, default=None)


def daily_record(db: Database, player_id: int) -> DailyRecord:
    begun = games.unfinished_side_games(db, player_id)
    return DailyRecord(
        match_scores.of_days(db, player_id), [match.day for match in begun if match.day]
    )


def seating(name: str, day: date) -> Seating:
    # A shuffle after every round makes the shuffle's number the round's, whatever was played.
    table = with_rules(built_in("classic"), {"penetration": 0})
    return arrange(table, [name])._replace(match=Match(ROUNDS, day=day))


def share_line(score: MatchScore) -> str:
    return (
        f"tui-blackjack {score.day}: {chips(score.chips)} chips, {score.right_percent}% right plays"
    )


def basic_strategy_chips(played: Sequence[SavedRound], day: date) -> Money:
    """What basic strategy makes of the same cards and bets."""
    total = played[0].opening.seats[0].chips
    for saved in played:
        view, bet = saved.opening, saved.last_view.seats[0].last_bet
        shoe = Shoe(shuffles=view.round - 1, day=day).shuffled(view.rules.decks)
        state, _ = engine.decide(engine.State(view, shoe), Command("bet", bet))
        while state.view.cards_out:
            state, _ = engine.decide(state, Command(book_play(state.view)))
        total += state.view.seats[0].net
    return total

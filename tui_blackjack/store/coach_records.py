"""A player's record with the coach. `game_id` None means all time.

It is read from running totals, so it takes no longer as rounds pile up.
"""

from collections import Counter
from typing import NamedTuple

from tui_blackjack.base.money import Money
from tui_blackjack.store.database import Database
from tui_blackjack.store.edges import COUNTS_IN_WINNINGS
from tui_blackjack.strategy.coach.grades import Situation

ENOUGH_DECISIONS = 200
"""With fewer, one costly slip moves a player's own house edge by about a table's whole edge."""

_IN_SCOPE = "(?1 IS NULL OR game_id = ?1) AND player_id = ?2"


class Habit(NamedTuple):
    situation: Situation
    played: str
    wanted: str
    times: int
    cost: Money


class Winnings(NamedTuple):
    """Where a player's net winnings came from."""

    net: Money
    from_edge: Money
    """The table's edge off the top, on every opening bet."""
    from_shoes: Money
    """How much better the shoes that they bet on were than a full one."""
    from_mistakes: Money

    @property
    def from_play(self) -> Money:
        return self.from_edge + self.from_shoes + self.from_mistakes

    @property
    def from_luck(self) -> Money:
        return self.net - self.from_play


class OwnEdge(NamedTuple):
    table: float
    """The edge off the top. Over several tables, their average by chips bet."""
    player: float
    """That, with the cost of the player's mistakes for each chip bet."""
    one_table: bool


class CoachRecord(NamedTuple):
    name: str
    decisions: int
    mistakes: int
    judged_bets: int
    missed_bets: int
    habits: list[Habit]
    """The costliest first."""
    own_edge: OwnEdge | None
    """None until every game's edge is worked out and a round is settled."""
    winnings: Winnings | None
    """None until the edges of the games and of their shoes are worked out."""

    @property
    def cost(self) -> Money:
        return sum(habit.cost for habit in self.habits)

    def costliest_hands(self, most: int) -> list[tuple[Habit, int, Money]]:
        """Each hand's worst habit, and the times and cost of all the mistakes with that hand."""
        worst: dict[Situation, Habit] = {}
        times, costs = Counter[Situation](), Counter[Situation]()
        for habit in self.habits:
            worst.setdefault(habit.situation, habit)
            times[habit.situation] += habit.times
            costs[habit.situation] += habit.cost
        return [(worst[hand], times[hand], cost) for hand, cost in costs.most_common(most)]


def coach_record(db: Database, player_id: int, game_id: int | None) -> CoachRecord:
    scope = (game_id, player_id)
    ((name, *counts),) = db.rows(
        "SELECT name, total(decisions), total(mistakes), total(judged_bets), total(missed_bets) "
        f"FROM players LEFT JOIN standings ON id = player_id AND {_IN_SCOPE} WHERE id = ?2",
        *scope,
    )
    decisions, mistakes, judged_bets, missed_bets = map(int, counts)
    habits = [
        Habit(Situation(section, row, up_card), *rest)
        for section, row, up_card, *rest in db.rows(
            "SELECT section, chart_row, up_card, played, wanted, sum(times), "
            f"sum(cost_hundredths) AS cost FROM habits WHERE {_IN_SCOPE} "
            "GROUP BY 1, 2, 3, 4, 5 ORDER BY cost DESC",
            *scope,
        )
    ]
    own_edge = _own_edge(db, scope, sum(habit.cost for habit in habits))
    return CoachRecord(
        name, decisions, mistakes, judged_bets, missed_bets, habits, own_edge, _winnings(db, scope)
    )


def _own_edge(db: Database, scope: tuple[int | None, int], mistakes: Money) -> OwnEdge | None:
    ((bet, taken, tables, unknown),) = db.rows(
        "SELECT total(opening_bets_hundredths), total(house_edge * opening_bets_hundredths), "
        "count(DISTINCT house_edge), count(*) - count(house_edge) FROM standings "
        f"JOIN games ON id = game_id WHERE {_IN_SCOPE} AND opening_bets_hundredths",
        *scope,
    )
    if unknown or not bet:
        return None
    return OwnEdge(taken / bet, (taken + mistakes) / bet, one_table=tables == 1)


def _winnings(db: Database, scope: tuple[int | None, int]) -> Winnings | None:
    chosen = f"WHERE {COUNTS_IN_WINNINGS} AND player_id = ?2"
    played = f"JOIN games ON id = game_id {chosen}"
    ((net, taken, unknown_games),) = db.rows(
        "SELECT total(net_hundredths), total(house_edge * opening_bets_hundredths), "
        f"count(*) - count(house_edge) FROM standings {played} AND opening_bets_hundredths",
        *scope,
    )
    ((shoes, unknown_shoes),) = db.rows(
        "SELECT total(removed * shoe.house_edge), count(*) - count(shoe.house_edge) "
        "FROM bet_shoes JOIN games ON id = game_id "
        f"LEFT JOIN removal_edges AS shoe USING (rules, card) {chosen}",
        *scope,
    )
    if unknown_games or unknown_shoes:
        return None
    mistakes = db.value(f"SELECT total(cost_hundredths) FROM habits {played}", *scope)
    return Winnings(int(net), -round(taken), -round(shoes), -int(mistakes))

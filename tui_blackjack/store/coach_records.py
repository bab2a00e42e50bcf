"""A player's record with the coach, and the house edges that price it. `game_id` None is all time.

It is read from running totals, so it takes no longer as rounds pile up.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tui_blackjack.base.money import Money
from tui_blackjack.rules import CARD_VALUES, Rules
from tui_blackjack.store import games, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.strategy.coach.grades import Situation
from tui_blackjack.strategy.counting.indices import IndexPlay

COUNTS_IN_WINNINGS = "(game_id = ?1 OR ?1 IS NULL AND match_rounds IS NULL)"
"""For one game, or for all time, which leaves match chips out as the standings do."""


def game_without_edge(db: Database) -> tuple[int, Rules] | None:
    game_id = db.value("SELECT max(id) FROM games WHERE house_edge IS NULL AND NOT is_showdown")
    return (game_id, rounds.saved_table(db, game_id).rules) if game_id else None


def record_edge(db: Database, game_id: int, edge: float) -> None:
    db.run("UPDATE games SET house_edge = ? WHERE id = ?", edge, game_id)


def open_game_edge(db: Database) -> float | None:
    edge: float | None = db.value(
        "SELECT house_edge FROM games WHERE id = ?", games.open_game_id(db)
    )
    return edge


def note_shoe(db: Database, player_id: int, bet: Money, removed: Sequence[float]) -> None:
    game_id = games.open_game_id(db)
    db.run_many(
        "INSERT INTO bet_shoes VALUES (?, ?, ?, ?) ON CONFLICT (player_id, game_id, card) "
        "DO UPDATE SET removed = removed + excluded.removed",
        [
            (player_id, game_id, card, bet * cards)
            for card, cards in zip(CARD_VALUES, removed, strict=True)
        ],
    )


def missing_removal_edge(db: Database, scope: int | None) -> tuple[int, Rules, int] | None:
    """A game, its rules and a card, where a bet's shoe cannot be valued without that edge."""
    for game_id, card in db.rows(
        "SELECT game_id, card FROM bet_shoes JOIN games ON id = game_id "
        "LEFT JOIN removal_edges USING (rules, card) WHERE removal_edges.house_edge IS NULL "
        f"AND {COUNTS_IN_WINNINGS} ORDER BY game_id DESC LIMIT 1",
        scope,
    ):
        return game_id, rounds.saved_table(db, game_id).rules, card
    return None


def record_removal_edge(db: Database, game_id: int, card: int, edge: float) -> None:
    db.run(
        "INSERT OR REPLACE INTO removal_edges SELECT rules, ?, ? FROM games WHERE id = ?",
        card,
        edge,
        game_id,
    )


ENOUGH_DECISIONS = 200
"""With fewer, one costly slip moves a player's own house edge by about a table's whole edge."""

_IN_SCOPE = "(?1 IS NULL OR game_id = ?1) AND player_id = ?2"


class Habit(NamedTuple):
    situation: Situation
    played: str
    wanted: str
    times: int
    cost: Money


class MissedBet(NamedTuple):
    true_count: int
    wanted: Money
    placed: Money
    """On average."""
    times: int
    cost: Money | None
    """Below 0 where more was bet with the advantage. None until the edges are worked out."""


class MissedIndex(NamedTuple):
    play: IndexPlay
    rules: Rules
    """Of the last game that it was missed in."""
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
    from_departures: Money = 0
    """From basic strategy, as index plays are. Before any mistakes."""
    has_bets: bool = True
    leaves_out_matches: bool = False
    """Over all time it is of own chips alone, though the player has had match chips too."""

    @property
    def from_play(self) -> Money:
        return self.from_edge + self.from_shoes + self.from_departures + self.from_mistakes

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
    wrong_bets: Sequence[MissedBet] = ()
    missed_indices: Sequence[MissedIndex] = ()
    """Both with the costliest first."""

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
    priced = _winnings(db, scope), _missed_bets(db, scope), _missed_indices(db, scope)
    return CoachRecord(
        name, decisions, mistakes, judged_bets, missed_bets, habits, own_edge, *priced
    )


def _missed_bets(db: Database, scope: tuple[int | None, int]) -> list[MissedBet]:
    """The chips too many or too few, times the edge of their shoes."""
    rows = db.rows(
        "SELECT true_count, wanted_hundredths, sum(times * (card = 1)), "
        "sum(extra_hundredths * (card = 1)), count(*) - count(shoe.house_edge + games.house_edge), "
        "total(extra_hundredths * (card = 1) * games.house_edge + removed * shoe.house_edge) "
        "AS cost FROM missed_bets JOIN games ON id = game_id "
        "LEFT JOIN removal_edges AS shoe USING (rules, card) "
        f"WHERE {COUNTS_IN_WINNINGS} AND player_id = ?2 GROUP BY 1, 2, is_over ORDER BY cost DESC",
        *scope,
    )
    with rounds.decoding(db):
        return [
            MissedBet(
                int(true), wanted, wanted + extra // times, times, None if unknown else round(cost)
            )
            for true, wanted, times, extra, unknown, cost in rows
            if times
        ]


def _missed_indices(db: Database, scope: tuple[int | None, int]) -> list[MissedIndex]:
    rows = db.rows(
        "SELECT section, chart_row, up_card, play, comparison, count, max(game_id), sum(times), "
        f"sum(cost_hundredths) AS cost FROM missed_indices WHERE {_IN_SCOPE} "
        "GROUP BY 1, 2, 3, 4, 5, 6 ORDER BY cost DESC",
        *scope,
    )
    return [
        MissedIndex(IndexPlay(*index), rounds.saved_table(db, game_id).rules, times, cost)
        for *index, game_id, times, cost in rows
    ]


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
    ((counted, net, taken, departures, unknown_games),) = db.rows(
        "SELECT count(*), total(net_hundredths), total(house_edge * opening_bets_hundredths), "
        "total(departures_hundredths), "
        f"count(*) - count(house_edge) FROM standings {played} AND opening_bets_hundredths",
        *scope,
    )
    ((shoes, unknown_shoes),) = db.rows(
        "SELECT total(removed * shoe.house_edge), count(*) - count(shoe.house_edge) "
        "FROM bet_shoes JOIN games ON id = game_id "
        f"LEFT JOIN removal_edges AS shoe USING (rules, card) {chosen}",
        *scope,
    )
    if unknown_games or unknown_shoes or db.value("SELECT 1 FROM unpriced_decisions LIMIT 1"):
        return None
    mistakes = db.value(f"SELECT total(cost_hundredths) FROM habits {played}", *scope)
    in_matches = scope[0] is None and db.value(
        "SELECT count(*) FROM standings JOIN games ON id = game_id "
        "WHERE player_id = ? AND match_rounds AND decisions",
        scope[1],
    )
    parts = int(net), -round(taken), -round(shoes), -int(mistakes), int(departures)
    return Winnings(*parts, has_bets=bool(counted), leaves_out_matches=bool(in_matches))

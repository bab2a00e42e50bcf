"""The tour: eight short matches against characters, at different tables and rising stakes."""

from collections.abc import Mapping
from typing import NamedTuple

from tui_blackjack.base.errors import UserError
from tui_blackjack.engine.view import Match
from tui_blackjack.game.seating import Seating, arrange
from tui_blackjack.store import games, match_scores, players
from tui_blackjack.store.database import Database
from tui_blackjack.tables import Table, built_in, with_rules

MISTAKES_ALLOWED = 1
STAR_WORDS = ("win the match", "make at most one mistake", "finish ahead")
HOW_TO_PASS = "To pass, win the match, or last it with at most one mistake."


class Stop(NamedTuple):
    number: int
    name: str
    table_name: str
    min_bet: int
    rounds: int
    rivals: tuple[str, ...]
    difference: str

    @property
    def table(self) -> Table:
        stakes = {"min_bet": self.min_bet, "max_bet": 50 * self.min_bet, "bank": 100 * self.min_bet}
        return with_rules(built_in(self.table_name), stakes)

    def seating(self, name: str) -> Seating:
        seating = arrange(self.table, [name], characters=self.rivals)
        return seating._replace(match=Match(self.rounds, stop=self.number))


STOPS = (
    Stop(
        1, "The Corner Club", "classic", 5, 6, ("timid",),
        "The usual: blackjack pays 3 to 2, and the dealer stands on 17.",
    ),
    Stop(
        2, "The Kitchen Table", "home", 10, 6, ("bold",),
        "An ace is 1, except with a 10 or a face card, and a tied bet rides on the next hand.",
    ),
    Stop(
        3, "The Boardwalk", "atlantic", 15, 8, ("hunch",),
        "You may surrender: give up a bad hand and keep half your bet.",
    ),
    Stop(
        4, "The Party Pit", "six-five", 25, 8, ("bold", "hunch"),
        "One deck, but blackjack pays only 6 to 5, and the dealer hits soft 17.",
    ),
    Stop(
        5, "The Riviera", "european", 50, 8, ("book",),
        "No hole card: a dealer blackjack takes doubles and splits too. Double on 9 to 11 only.",
    ),
    Stop(
        6, "The Harbour", "macau", 100, 10, ("hunch", "book"),
        "No hole card, but a dealer blackjack takes only your first bet. "
        "You may surrender, though not against an ace.",
    ),
    Stop(
        7, "Downtown", "downtown", 200, 10, ("counter",),
        "Two decks, so the cards that have gone matter, and the dealer hits soft 17.",
    ),
    Stop(
        8, "The Strip", "strip", 500, 12, ("bold", "book", "counter"),
        "The dealer hits soft 17, and you may surrender and split aces again.",
    ),
)  # fmt: skip


class Stars(NamedTuple):
    won: bool = False
    careful: bool = False
    ahead: bool = False

    @property
    def earned(self) -> int:
        return sum(self)

    @property
    def passed(self) -> bool:
        return self.won or self.careful


class TourProgress(NamedTuple):
    stars: Mapping[int, Stars]
    """For every stop, each star that some visit to it has earned."""
    unfinished: int | None = None
    """The stop that was last left in mid-match."""

    @property
    def next_stop(self) -> int:
        """The first that is not passed, or else the last."""
        return next((n for n, stars in self.stars.items() if not stars.passed), len(STOPS))

    @property
    def star_count(self) -> int:
        return sum(stars.earned for stars in self.stars.values())

    @property
    def is_champion(self) -> bool:
        return all(stars.passed for stars in self.stars.values()) and self.stars[len(STOPS)].won

    def is_open(self, number: int) -> bool:
        return number <= self.next_stop or self.stars[number].passed or number == self.unfinished


def stop_numbered(number: int) -> Stop:
    if not 1 <= number <= len(STOPS):
        raise UserError(f"The tour has stops 1 to {len(STOPS)}, not {number}.")
    return STOPS[number - 1]


def stars_for(result: match_scores.MatchScore) -> Stars:
    if result.went_broke:
        return Stars()  # Or fewer hands would be an easy way to few mistakes.
    return Stars(bool(result.won), result.mistakes <= MISTAKES_ALLOWED, result.net > 0)


def tour_progress(db: Database, player_id: int, without: int | None = None) -> TourProgress:
    """`without` is a game to leave out."""
    stars = {stop.number: Stars() for stop in STOPS}
    for result in match_scores.of_tour(db, player_id):
        assert result.stop is not None
        if result.game_id != without:
            stars[result.stop] = Stars(*map(max, stars[result.stop], stars_for(result)))
    begun = [match.stop for match in games.unfinished_side_games(db, player_id) if match.stop]
    return TourProgress(stars, begun[-1] if begun else None)


def looks_won(db: Database) -> list[int]:
    """The stops that anyone in the save has won."""
    tours = [tour_progress(db, player.id) for player in players.known_players(db)]
    return [stop.number for stop in STOPS if any(tour.stars[stop.number].won for tour in tours)]

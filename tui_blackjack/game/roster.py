"""The people whom a save knows: choosing, renaming, resetting and removing them."""

from collections.abc import Callable, Sequence

from tui_blackjack.base.names import clean_name
from tui_blackjack.game.kinds.kind import Kind
from tui_blackjack.game.open_games import (
    GameChange,
    GameOnTable,
    OpenGames,
    begin,
    clear_table,
    wind_up,
)
from tui_blackjack.game.words import narration
from tui_blackjack.store import games, players
from tui_blackjack.store.database import Database
from tui_blackjack.store.players import Player


class Roster:
    """`erased` is called once a player's record has gone."""

    def __init__(
        self, on_table: GameOnTable, open_games: OpenGames, erased: Callable[[], None]
    ) -> None:
        self._on_table, self._db = on_table, on_table.db
        self._games, self._erased = open_games, erased

    def known(self) -> list[Player]:
        return players.known_players(self._db)

    def last_known(self) -> Player | None:
        """Whoever last trained or took the first seat, or else anyone."""
        return players.last_known_player(self._db)

    def last(self) -> Player:
        """In a save with no players, it adds a newcomer."""
        return players.last_player(self._db)

    def choose(self, typed: str) -> Player:
        """The player of this name, known or new, who becomes the last player."""
        with self._db.transaction():
            player = players.find_or_add(self._db, clean_name(typed))
            players.set_last_player(self._db, player)
            players.give_faces(self._db, [player.name])
        return player

    def faces(self, names: Sequence[str]) -> dict[str, int]:
        """For people who are, or will be, at one table."""
        return players.faces_of(names, self.known())

    def set_face(self, name: str, face: int) -> None:
        with self._db.transaction():
            players.set_face(self._db, players.find_or_add(self._db, clean_name(name)).id, face)

    def is_seated(self, player: Player) -> bool:
        """In their own game, even while it is set aside."""
        return bool((own := self._games.own()) and _sits_in(own, player))

    def unfinished_games(self, player: Player) -> list[Kind]:
        """Those that they sit in now, which a reset or a removal ends."""
        return [g for g in self._games.all() if _sits_in(g, player) and not g.view.is_over]

    def rename(self, player: Player, typed: str) -> None:
        with self._on_table.changing():
            name = players.rename(self._db, player, typed)
        self._on_table.since_launch.rename(player.name, name)

    def reset(self, player: Player) -> GameChange:
        """Their matches end. A game with no end is wound up, and the same players begin anew."""
        return self._erase(player, players.reset, stays=True)

    def remove(self, player: Player) -> GameChange:
        """Their matches end. A game with no end is wound up, and the others begin anew."""
        return self._erase(player, players.remove, stays=False)

    def _erase(
        self, player: Player, erase: Callable[[Database, Player], None], *, stays: bool
    ) -> GameChange:
        db, own = self._db, self._games.own()
        theirs = [game for game in self._games.all() if _sits_in(game, player)]
        # A match is only closed: playing out its round could give it a winner that nobody saw.
        carried_on = own if own and _sits_in(own, player) and own.carries_on_anew else None
        seating = carried_on.begun_anew(player.name, stays=stays) if carried_on else None
        with self._on_table.changing() as played:
            clear_table(self._on_table)
            played += wind_up(db, carried_on) if carried_on else []
            for game in theirs:
                games.close(db, game.id)
            erase(db, player)
            if seating:
                begin(db, seating)
            elif left := self._games.own():
                games.take_up(db, left.id)
        self._on_table.since_launch.rename(player.name, None)
        self._erased()
        return GameChange((), narration.wind_up_news(played))


def _sits_in(game: Kind, player: Player) -> bool:
    return any(seat.name == player.name for seat in game.view.people)

"""What is said at the table of a saved game, which depends on what has gone before."""

from collections import Counter

from tui_blackjack.base.money import chips
from tui_blackjack.base.text import plural
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.words.podium import evening_score
from tui_blackjack.game.words.remarks import Occasion, Remark, occasion_line, remark
from tui_blackjack.store import games, match_scores, players, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.store.match_scores import HeadToHead


class Voices:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._game_id: int | None = None
        self._said: set[str] = set()

    def remark(self, frame: Frame) -> Remark | None:
        """In a match, none is made twice."""
        said = remark(frame)
        if said is None or not frame.view.match:
            return said
        if (game_id := games.open_game_id(self._db)) and game_id != self._game_id:
            earlier = rounds.settled_rounds(self._db, game_id)[: frame.view.round - 1]
            made = (remark(old) for saved in earlier for old in saved.frames)
            self._game_id, self._said = game_id, {one.text for one in made if one}
        if said.text in self._said:
            return None
        self._said.add(said.text)
        return said

    def opening_remarks(self, view: View) -> list[Remark]:
        """As a match or a rematch begins."""
        if not view.match:
            return []
        records = self.head_to_heads(view.people[0].name) if len(view.people) == 1 else {}
        occasion: Occasion = "rematch" if self._evening_wins() else "greeting"
        return [
            Remark(number, occasion_line(seat.character, occasion, records.get(seat.character)))
            for number, seat in enumerate(view.seats)
            if seat.character
        ]

    def evening(self, view: View) -> str:
        """The score in matches so far, in a rematch."""
        wins = self._evening_wins() if len(view.seats) > 1 and not view.is_side_game else None
        return evening_score(view, wins) if wins else ""

    def head_to_heads(self, name: str) -> dict[str, HeadToHead]:
        player = players.find(self._db, name)
        return match_scores.head_to_heads(self._db, player.id) if player else {}

    def bank_news(self, view: View) -> str:
        """For someone who plays alone: a new best bank, or how long an empty one lasted."""
        if not (view.uses_own_chips and view.awaits_bet and len(view.people) == 1):
            return ""
        (seat,) = view.people
        best, beaten, played = players.bank_record(self._db, seat.name)
        if not seat.spots and not bet_range(view, seat).is_open:
            lasted = f" Your bank lasted {plural(played, 'round')}." if played else ""
            return f"Out of chips.{lasted}" + (f" Your best is {chips(best)}." if best else "")
        passed = seat.net > 0 and beaten is not None and seat.chips == best > beaten
        return f"Your best bank yet: {chips(best)}!" if passed else ""

    def _evening_wins(self) -> Counter[str]:
        return match_scores.evening_wins(self._db, games.open_game_id(self._db) or 0)

"""Matches, which start level and have a winner; and the two that people set up themselves."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import ClassVar, NamedTuple

from tui_blackjack import engine
from tui_blackjack.base import clock
from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine.match import LONGEST_MATCH, score_of
from tui_blackjack.engine.view import Frame, Seat, Terms, View
from tui_blackjack.game.kinds.ending import Ending, evening_score
from tui_blackjack.game.kinds.kind import Kind, TitleWords
from tui_blackjack.game.seating import Seating, seating_of
from tui_blackjack.game.words.match_words import progress, progress_on_felt, who_leads
from tui_blackjack.game.words.remarks import Occasion, Remark, occasion_line, remark
from tui_blackjack.store import match_scores, players, rounds, seats
from tui_blackjack.store.database import Database
from tui_blackjack.tables import Table
from tui_blackjack.tables.words import title

_FIRST_BETS_IN_THE_CHIPS = 20
_SECONDS_BETWEEN_AN_EVENINGS_MATCHES = 6 * 60 * 60


class MatchChoice(NamedTuple):
    """A match that people are setting up."""

    kind: "type[PlainMatch]"
    length: int

    @property
    def terms(self) -> Terms:
        return self.kind.terms(self.length)

    def about(self, table: Table) -> str:
        return self.kind.about(table, self.length)


class Match(Kind):
    needs: ClassVar[tuple[str, ...]] = ("rounds",)
    carries_on_anew = False
    scores_help = True
    reviews_in_company = False
    _said: set[str] | None = None

    @classmethod
    def terms(cls, length: int) -> Terms:
        if not 1 <= length <= LONGEST_MATCH:
            raise UserError(f"A match is 1 to {LONGEST_MATCH} rounds, not {length}.")
        return Terms(cls.key, length, has_open_seats=False, has_rebuys=False)

    @classmethod
    def about(cls, table: Table, length: int) -> str:
        if table.showdown:
            return f"The first to {plural(length, 'win')} takes the match."
        return f"{plural(length, 'round')} from {table.rules.bank:,} chips; the most chips wins."

    @property
    def length(self) -> int:
        assert self._terms.rounds is not None
        return self._terms.rounds

    @classmethod
    def seat(cls, db: Database, table: Table, name: str) -> Seat:
        return Seat(players.find_or_add(db, name).name, engine.starting_bank(table))

    @classmethod
    def first_bet(cls, view: View) -> Money:
        step = view.rules.min_bet * CHIP
        return round(view.seat_to_act.chips / _FIRST_BETS_IN_THE_CHIPS / step) * step

    @property
    def waits(self) -> bool:
        return self.view.has_begun and not self.view.is_over

    def is_described_by(self, seating: Seating) -> bool:
        """By those in it now, or until it is over by those it began with, in any order."""
        if seating.terms.kind != self.key:
            return False
        views = [self.view] + [rounds.first_view(self._db, self.id)] * (not self.view.is_over)
        return _in_any_order(seating) in (_in_any_order(seating_of(view)) for view in views)

    def note_rematch(self, game_id: int) -> None:
        match_scores.set_evening(self._db, game_id, match_scores.evening_of(self._db, self.id))

    @cached_property
    def ending(self) -> Ending:
        return self._ending()

    def _ending(self) -> Ending:
        return Ending(self._db, self.id, self.view, self.title)

    @property
    def title(self) -> str:
        return "Game night"

    @property
    def summary(self) -> str:
        people = listed([seat.name for seat in self.view.people], "and")
        return f"{self.title}: {people}. {progress(self.view)}"

    def heading(self, view: View, count: str, practice: str, edge: str) -> TitleWords:
        details = [who_leads(view), count, self.title, practice, title(view.table), edge]
        return TitleWords(progress_on_felt(view), details)

    def introduction(self) -> Iterator[str]:
        yield self.about(self.view.table, self.length)

    def opening_remarks(self) -> list[Remark]:
        people, met = self.view.people, self._wins_so_far
        player = players.find(self._db, people[0].name) if len(people) == 1 else None
        records = match_scores.head_to_heads(self._db, player.id) if player else {}
        meetings = match_scores.meetings(self._db)

        def line(seat: Seat) -> str:
            occasion: Occasion = "rematch" if seat.name in met else "greeting"
            key = seat.character
            return occasion_line(key, occasion, meetings[key], records.get(key))

        return [Remark(n, line(seat)) for n, seat in enumerate(self.view.seats) if seat.character]

    def remark(self, frame: Frame) -> Remark | None:
        """None is made twice."""
        if (said := remark(frame)) is None:
            return None
        if self._said is None:
            earlier = rounds.settled_rounds(self._db, self.id)[: frame.view.round - 1]
            made = (remark(old) for saved in earlier for old in saved.frames)
            self._said = {one.text for one in made if one}
        if said.text in self._said:
            return None
        self._said.add(said.text)
        return said

    @cached_property
    def _wins_so_far(self) -> Mapping[str, int]:
        """In the matches that this one follows on from."""
        return match_scores.evening_wins(self._db, self._evening())

    def _evening(self) -> int:
        return match_scores.evening_of(self._db, self.id)


class PlainMatch(Match):
    """It is part of an evening, whose score goes on from match to match."""

    key = "match"
    is_game_night = True

    @classmethod
    def in_brief(cls, table: Table) -> str:
        return "Nobody joins or leaves."

    def note_deal(self, view: View) -> None:
        """The first card settles which evening it is part of, since it may have waited for one."""
        if view.round == 1:
            match_scores.set_evening(self._db, self.id, self._evening())

    def heading(self, view: View, count: str, practice: str, edge: str) -> TitleWords:
        name, (leader, *rest) = super().heading(view, count, practice, edge)
        return TitleWords(name, [(view.round == 1 and self._score()) or leader, *rest])

    def opening_news(self) -> str:
        return f"{score}." if (score := self._score()) else ""

    def _score(self) -> str:
        seated, wins = self.view.seats, self._wins_so_far
        has_score = len(seated) > 1 and any(wins.get(seat.name) for seat in seated)
        return f"Tonight: {evening_score(self.view, wins)}" if has_score else ""

    def _evening(self) -> int:
        db = self._db
        if match_scores.saved_evening(db, self.id) or self.view.has_had_cards:
            return super()._evening()
        since = clock.utc_text(_SECONDS_BETWEEN_AN_EVENINGS_MATCHES)
        before = match_scores.match_before(db, self.id, (PlainMatch.key, FriendlyMatch.key), since)
        return match_scores.evening_of(db, before or self.id)


class FriendlyMatch(PlainMatch):
    """Bets are capped, nobody goes out, and people come and go between rounds."""

    key = "friendly"
    invites_latecomers = True

    @classmethod
    def terms(cls, length: int) -> Terms:
        return super().terms(length)._replace(has_open_seats=True, caps_bets=True, tops_up=True)

    @classmethod
    def about(cls, table: Table, length: int) -> str:
        more = "Anyone" if table.showdown else "Bets start small, and anyone"
        return f"{super().about(table, length)} {more} can join late."

    @classmethod
    def in_brief(cls, table: Table) -> str:
        return f"{'Anyone' if table.showdown else 'Bets start small; anyone'} can join late."

    def newcomer(self, name: str) -> Seat:
        """Level with the last, unless they come back to a score of their own."""
        view, seat = self.view, super().newcomer(name)
        left_with = seats.left_with(self._db, self.id, name)
        least = min(score_of(view, other) for other in view.seats if not other.is_out)
        if view.table.showdown:
            return seat._replace(wins=least if left_with is None else left_with)
        return seat._replace(bank=min(least, seat.bank) if left_with is None else left_with)

    def rematch_terms(self) -> Terms:
        """An older save may hold a friendly match that somebody could go out of."""
        return self.terms(self.length)


class SideGame(Match):
    """A match for one person, at a table that the game chooses. Their own game waits meanwhile."""

    is_side_game = True
    has_chosen_table = False

    @property
    def waits(self) -> bool:
        return not self.view.is_over

    def is_described_by(self, seating: Seating) -> bool:
        """Whatever its rules were when it began."""
        if seating.terms != self._terms or self.view.is_over:
            return False
        return seating.essentials().people == seating_of(self.view).essentials().people

    @property
    def _player_id(self) -> int:
        return players.find_or_add(self._db, self.view.people[0].name).id


def _in_any_order(seating: Seating) -> Seating:
    same = seating.essentials()
    return same._replace(
        people=tuple(sorted(same.people)), characters=tuple(sorted(same.characters)), first_seat=1
    )

"""The answer to `record`: one person's standing, best room, feats and record with the coach."""

from collections.abc import Iterator

from tui_blackjack.base.money import chips, chips_number
from tui_blackjack.base.text import listed, plural
from tui_blackjack.game.feats.catalogue import FEATS
from tui_blackjack.game.session import Session
from tui_blackjack.store.board import Standing
from tui_blackjack.store.coach_records import CoachRecord

_HABITS_SAID = 3


class PersonsRecord:
    """Of the person to act, or else the first."""

    def __init__(self, session: Session) -> None:
        view, self._session = session.view, session
        to_act = view.seat_to_act if view.turn else view.people[0]
        self._name = name = (view.people[0] if to_act.bot else to_act).name
        self._feats, self._best = session.feats.of(name), session.records.best_bank(name)

    def as_json(self) -> dict[str, object]:
        best = self._best.chips
        return {
            "name": self._name,
            "best_bank": None if best is None else chips_number(best),
            "best_room": self._best.room.number,
            "feats": list(self._feats),
        }

    def sentences(self) -> Iterator[str]:
        session, name, room = self._session, self._name, self._best.room
        standings = session.records.history(all_time=True).standings()
        for standing in (row for row in standings if row.name == name):
            yield from _standing(standing, session.games.party_of(name).chips[name])
        if (best := self._best.chips) is not None:
            opens = f"room {room.number}, {room.name}"
            yield f"The best bank after a round is {chips(best)}, which opens {opens}."
        earned = [FEATS[key].name for key in self._feats]
        names = f": {listed(earned, 'and')}" if earned else ""
        yield f"Feats, {len(earned)} of {len(FEATS)}{names}."
        for record in (one for one in session.grading.records(None) if one.name == name):
            yield from _with_the_coach(record)
        yield "Type feats for the whole list."

    def feat_sentences(self) -> Iterator[str]:
        for key, feat in FEATS.items():
            yield f"{'Earned' if key in self._feats else 'To earn'}: {feat.in_words}."


def _standing(standing: Standing, own_chips: int) -> Iterator[str]:
    name, net = standing.name, standing.net
    if standing.bank is None:
        yield f"{name} has no bank yet."
    else:
        change = f"{'up' if net > 0 else 'down'} {chips(abs(net))}" if net else "even"
        rebuys = f", after {plural(standing.rebuys, 'rebuy')}" * bool(standing.rebuys)
        yield f"{name} has {chips(own_chips)} in the bank, and is {change} in all{rebuys}."
    yield f"Hands: {standing.won:,} won, {standing.pushed:,} tied and {standing.lost:,} lost."
    if standing.matches:
        yield f"Matches: {standing.matches_won:,} won of {standing.matches:,}."
    if standing.showdown_wins:
        yield f"Showdowns: {standing.showdown_wins:,} won."


def _with_the_coach(record: CoachRecord) -> Iterator[str]:
    if not record.decisions:
        yield "The coach has no decisions to look at yet."
        return
    right = record.decisions - record.mistakes
    yield f"The coach found {right:,} of {plural(record.decisions, 'decision')} right."
    for habit, times, cost in record.costliest_hands(_HABITS_SAID):
        yield (
            f"{habit.situation.words.capitalize()}: {habit.wanted}, not {habit.played}. "
            f"It was missed {plural(times, 'time')}, which cost {chips(cost)} on average."
        )

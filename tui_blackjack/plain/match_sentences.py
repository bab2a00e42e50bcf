"""What line mode says before, during and after a match."""

from collections.abc import Iterator

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import Money, chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine.match import is_last_round, is_the_decider, rounds_left
from tui_blackjack.engine.view import Seat, View
from tui_blackjack.game.match import daily, tour
from tui_blackjack.game.match.daily import DayScore
from tui_blackjack.game.match.result import MatchResult
from tui_blackjack.game.session import Session
from tui_blackjack.game.words import match_words
from tui_blackjack.game.words import podium as words
from tui_blackjack.game.words.remarks import last_words


def introduction(session: Session) -> Iterator[str]:
    view = session.view
    if not view.match:
        return
    name, (_, stop, day, _) = view.people[0].name, view.match
    if day:
        yield f"{match_words.match_title(view)}: {daily.ABOUT}"
        record = session.daily_record(name)
        if score := record.on(day):
            yield score.share
        elif record.streak and record.would_be_scored(day):
            yield f"Your streak is {plural(record.streak, 'day')}."
        for earlier in (other for other in record.still_to_score if other != day):
            yield f"An earlier shoe is half played, and still scores: run daily --date {earlier}."
        return
    if stop:
        yield f"This is stop {stop} of the tour. {tour.stop_numbered(stop).difference}"
    yield match_words.terms(view.table, view.match)
    if stop:
        yield tour.HOW_TO_PASS
        if session.tour(name).is_champion:
            yield "You are the champion. Type ending to hear your story."


def opening(session: Session) -> Iterator[str]:
    """As a match or a rematch begins."""
    view = session.view
    yield session.practice_reason()
    if view.match and (evening := session.voices.evening(view)):
        yield f"Tonight: {evening}."
    for seat, text in session.voices.opening_remarks(view):
        yield spoken_by(view.seats[seat], text)


def spoken_by(seat: Seat, text: str) -> str:
    return f'{seat.name} says: "{text}"'


def standing(view: View) -> Iterator[str]:
    """Said before each round. Showdown has its tally instead."""
    if not rounds_left(view):
        return
    if is_the_decider(view) and view.round > 1:
        yield f"Chips: {', '.join(f'{seat.name} {chips(seat.chips)}' for seat in view.seats)}."
    if view.round > 1 and (leader := match_words.who_leads(view)):
        yield f"{leader}."
    yield "This is the last round!" if is_last_round(view) else f"{match_words.progress(view)}."


def podium(session: Session, result: MatchResult) -> Iterator[str]:
    """The news comes first."""
    if result.day:
        yield from _day(result.day, result.book_chips)
        return
    yield match_words.verdict(result.view)
    for rank, seat, score in (placing for placing in result.placings if placing.rank > 1):
        yield f"Place {rank}: {seat.name}, with {match_words.score_words(result.view, score)}."
    yield from (fact.sentence for fact in words.match_facts(result))
    if (stars := result.stars) and stars.passed and not all(stars):
        yield f"That earns {plural(stars.earned, 'star')}. For more, {words.stars_to_win(stars)}."
    yield from (spoken_by(seat, line) for seat, line in last_words(result))
    if result.is_champion:
        yield from ending(session)


def ending(session: Session) -> Iterator[str]:
    name = session.view.people[0].name
    if not session.tour(name).is_champion:
        raise UserError(
            "The ending is for a champion: pass every stop of the tour, and win the last."
        )
    yield from (fact.sentence for fact in words.story_facts(session.tour_story(name)))


def missed_hands(session: Session) -> Iterator[str]:
    if not session.view.is_over:
        raise UserError("Type missed once a match is over, to go through its mistakes.")
    game_id = session.match_result().scores[0].game_id
    mistakes = session.grading.mistakes(game_id)
    for _, (made, grade) in mistakes:
        who = f", {made.view.seat_to_act.name}" if len(made.view.people) > 1 else ""
        yield f"Round {made.view.round}{who}: {grade.verdict.words}"
    if not mistakes:
        yield "No hand was missed."


def _day(day: DayScore, book_chips: Money) -> Iterator[str]:
    streak = f" {words.streak_words(day.streak)}." if day.streak else ""
    yield f"{words.day_headline(day)}.{streak}"
    for mark, what in (("wrong", "A mistake"), ("helped", "Help")):
        if numbers := [n for n, made in enumerate(day.rounds, start=1) if made == mark]:
            yield f"{what} in round{'s' * (len(numbers) > 1)} {listed(numbers, 'and')}."
    yield from (fact.sentence for fact in words.day_facts(day, book_chips))
    yield "A line to share:"
    yield day.share

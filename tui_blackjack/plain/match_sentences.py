"""What line mode says before, during and after a match."""

from collections.abc import Iterator

from tui_blackjack.base.money import chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine.match import is_last_round, rounds_left
from tui_blackjack.engine.view import View
from tui_blackjack.game.match import daily, tour
from tui_blackjack.game.match.result import MatchResult
from tui_blackjack.game.session import Session
from tui_blackjack.game.words import match_words
from tui_blackjack.game.words import podium as words


def introduction(session: Session) -> Iterator[str]:
    view = session.view
    if not view.match:
        return
    length, stop, day = view.match
    if day:
        yield f"{match_words.match_title(view)}: {daily.ABOUT}"
        if score := session.daily_record(view.people[0].name).on(day):
            yield f"Your score stands, so this is practice. {daily.share_line(score)}"
        return
    if stop:
        yield f"{match_words.match_title(view)}. {tour.stop_numbered(stop).difference}"
    if rounds_left(view) is None:
        yield f"The first to {plural(length, 'win')} takes the match."
    else:
        yield (
            f"This is a match of {plural(length, 'round')}. Everyone starts with "
            f"{view.rules.bank:,} match chips, and the most chips win."
        )
    if stop:
        yield tour.HOW_TO_PASS


def standing(view: View) -> Iterator[str]:
    """Said before each round. Showdown has its tally instead."""
    if not rounds_left(view):
        return
    if is_last_round(view) and view.round > 1 and len(view.seats) > 1:
        yield f"Chips: {', '.join(f'{seat.name} {chips(seat.chips)}' for seat in view.seats)}."
    if view.round > 1 and (leader := match_words.who_leads(view)):
        yield f"{leader}."
    yield "This is the last round!" if is_last_round(view) else f"{match_words.progress(view)}."


def podium(result: MatchResult) -> Iterator[str]:
    for rank, seat, score in result.placings if len(result.placings) > 1 else ():
        yield f"Place {rank}: {seat.name}, with {match_words.score_words(result.view, score)}."
    for label, names, figure in words.highlights(result):
        yield f"{label}: {names}, {figure}."
    yield from words.notes(result)
    if result.stars and result.stars.passed and result.stars.earned < len(result.stars):
        missed = [aim for aim, star in zip(tour.STAR_WORDS, result.stars, strict=True) if not star]
        yield f"For more stars, {listed(missed)}."
    if result.day:
        yield "A line to share:"
        yield words.share(result)

"""The sentences of a match's result."""

from collections.abc import Iterator

from tui_blackjack.base.money import chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.game.match import daily, tour
from tui_blackjack.game.match.result import MatchResult


def highlights(result: MatchResult) -> Iterator[tuple[str, str, str]]:
    """A label, who earned it, and the figure."""
    seats = result.view.seats
    for kind, names, figure in result.highlights:
        who = listed([seat.name for seat in seats if seat.name in names], "and")
        who = "Everyone" if len(names) == len(seats) > 2 else who
        if kind == "win":
            yield "Biggest win", who, chips(figure)
        elif kind == "run":
            yield "Best run", who, f"{figure} in a row"
        else:
            label = "Fewest mistakes" if len(result.view.people) > 1 else "Mistakes"
            yield label, who, str(figure or "none")


def notes(result: MatchResult) -> Iterator[str]:
    if (stars := result.stars) and not stars.passed:
        yield f"Not passed this time. {tour.HOW_TO_PASS}"
    elif stars:
        yield f"Passed, with {plural(stars.earned, 'star')} of {len(stars)}."
        following = result.next_stop and f"Next is {tour.stop_numbered(result.next_stop).name}."
        yield following or "That was the last stop of the tour!"
    if result.day:
        score, record, book = result.day
        right = score.decisions - score.mistakes
        yield f"Right plays: {right} of {score.decisions}, or {score.right_percent}%."
        yield f"Basic strategy ends on {chips(book)} with the same cards and bets."
        if not result.day.is_scored:
            yield "This is not scored: only your first finish of today's shoe is."
        elif len(record.scores) > 1:
            bests = {"chips": record.best_chips, "right plays": record.best_play}
            yield from (f"A personal best for {what}!" for what in bests if bests[what] == score)


def share(result: MatchResult) -> str:
    if not result.day:
        return ""
    return daily.share_line(result.day.score) + ("" if result.day.is_scored else " (practice)")

"""What to say of a match while it is being played. Each is empty outside a match."""

from collections.abc import Iterable
from datetime import date

from tui_blackjack.base.money import chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine.view import View
from tui_blackjack.game.tour import stop_numbered


def match_title(view: View) -> str:
    if not view.match:
        return ""
    _, stop, day = view.match
    if stop:
        return f"Tour, stop {stop}: {stop_numbered(stop).name}"
    if day:
        return "Today's shoe" if day == date.today() else f"The shoe of {day}"
    return "Game night"


def progress(view: View) -> str:
    if not view.match:
        return ""
    if view.is_over:
        return "Match over"
    if view.rounds_left is None:
        return f"First to {view.match.rounds}"
    return "Last round!" if view.is_last_round else f"Round {view.round} of {view.match.rounds}"


def leader(view: View) -> str:
    """Empty for a lone player too."""
    if not view.match or len(view.seats) == 1:
        return ""
    if len(view.leaders) == len(view.seats):
        return "All level"
    best, second, *_ = sorted(set(map(view.score, view.seats)), reverse=True)
    verb = "win" if view.is_over else "lead"
    verb += "s" if len(view.leaders) == 1 else ""
    return f"{names(view, view.leaders)} {verb} by {score_words(view, best - second)}"


def where_it_stands(view: View) -> str:
    """'Round 4 of 10: Ann 1,020, Bo 980.'"""
    scores = ", ".join(f"{seat.name} {score_words(view, view.score(seat))}" for seat in view.seats)
    return f"{progress(view).removesuffix('!')}: {scores}."


def verdict(view: View) -> str:
    """Who won a match that is over."""
    who, score = (
        names(view, view.leaders),
        score_words(view, view.score(view.seats[view.leaders[0]])),
    )
    if len(view.seats) == 1:
        return f"{who} finishes with {score}."
    return f"{who} {'takes' if len(view.leaders) == 1 else 'share'} the match with {score}."


def score_words(view: View, score: int) -> str:
    return plural(score, "win") if view.table.showdown else chips(score)


def names(view: View, seats: Iterable[int]) -> str:
    return listed([view.seats[number].name for number in seats], "and")

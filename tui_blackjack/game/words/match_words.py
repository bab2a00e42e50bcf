"""What to say of a match while it is being played. Each is empty outside a match."""

from collections.abc import Iterable

from tui_blackjack.base import clock
from tui_blackjack.base.money import chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine.match import is_last_round, leaders, rounds_left, score_of
from tui_blackjack.engine.view import Match, View
from tui_blackjack.game.match.tour import stop_numbered
from tui_blackjack.tables import Table


def match_title(view: View) -> str:
    if not view.match:
        return ""
    _, stop, day, _ = view.match
    if stop:
        return f"Tour, stop {stop}: {stop_numbered(stop).name}"
    if day:
        return "Today's shoe" if day == clock.today() else f"The shoe of {day}"
    return "Game night"


def progress(view: View) -> str:
    if not view.match:
        return ""
    if view.is_over:
        return "Match over"
    if rounds_left(view) is None:
        return f"First to {plural(view.match.rounds, 'win')}"
    return "Last round!" if is_last_round(view) else f"Round {view.round} of {view.match.rounds}"


def who_leads(view: View) -> str:
    """Empty for a lone player too."""
    if not view.match or len(view.seats) == 1:
        return ""
    if len(leaders(view)) == len(view.seats):
        return "All level"
    best, second, *_ = sorted({score_of(view, seat) for seat in view.seats}, reverse=True)
    verb = "win" if view.is_over else "lead"
    verb += "s" if len(leaders(view)) == 1 else ""
    return f"{names(view, leaders(view))} {verb} by {score_words(view, best - second)}"


def where_it_stands(view: View) -> str:
    """'Round 4 of 10: Ann 1,020, Bo 980.'"""
    scores = ", ".join(
        f"{seat.name} {score_words(view, score_of(view, seat))}" for seat in view.seats
    )
    return f"{progress(view).removesuffix('!')}: {scores}."


def terms(table: Table, match: Match) -> str:
    """What a match is, in a sentence or two."""
    if table.showdown:
        aim = f"The first to {plural(match.rounds, 'win')} takes the match."
        return aim + " Anyone can join late." * match.friendly
    aim = f"{plural(match.rounds, 'round')} from {table.rules.bank:,} chips; the most chips wins."
    return aim + " Bets start small, and anyone can join late." * match.friendly


def verdict(view: View) -> str:
    """Who won a match that is over."""
    who, score = (
        names(view, leaders(view)),
        score_words(view, score_of(view, view.seats[leaders(view)[0]])),
    )
    if len(view.seats) == 1:
        return f"{who} finishes with {score}."
    return f"{who} {'takes' if len(leaders(view)) == 1 else 'share'} the match with {score}."


def score_words(view: View, score: int) -> str:
    return plural(score, "win") if view.table.showdown else chips(score)


def names(view: View, seats: Iterable[int]) -> str:
    return listed([view.seats[number].name for number in seats], "and")

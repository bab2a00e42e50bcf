"""The sentences of a match's result, of a day's shoe and of a champion's tour."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from tui_blackjack.base import clock
from tui_blackjack.base.money import Money, chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine.view import View
from tui_blackjack.game.match import tour
from tui_blackjack.game.match.daily import DailyRecord, DayScore
from tui_blackjack.game.match.result import Best, MatchResult, TourStory, TurningPoint
from tui_blackjack.rules import hand_total
from tui_blackjack.store.match_scores import MatchScore, right_percent
from tui_blackjack.strategy.wording import pair_words, total_words


class Fact(NamedTuple):
    label: str
    text: str
    ink: str = "ink"

    @property
    def sentence(self) -> str:
        text = self.text if self.text[-1] in '.!"' else f"{self.text}."
        return f"{self.label}: {text}" if self.label else text


def match_facts(result: MatchResult) -> Iterator[Fact]:
    view = result.view
    if result.stars:
        yield Fact("", _stop_verdict(result, result.stars), "bold gold")
    elif len(view.seats) > 1:
        yield Fact("Tonight", evening_score(view, result.evening), "bold gold")
    if point := result.turning_point:
        yield Fact("It turned", f"in round {point.round}, when {_what_turned_it(point)}")
    bests = []
    if win := result.biggest_win:
        bests.append(f"win {chips(win.figure)}{_whose(view, win)}")
    if run := result.best_run:
        bests.append(f"run {run.figure} in a row{_whose(view, run)}")
    if bests:
        yield Fact("Best", "; ".join(bests))
    tips = f"; {plural(result.helped, 'decision')} had help" if result.helped else ""
    if best := result.best_play:
        yield Fact("Best play", f"{best.figure}% right{_whose(view, best)}{tips}")
    elif len(result.scores) == 1 and (score := result.scores[0]).decisions:
        mistakes = plural(score.mistakes, "mistake") if score.mistakes else "no mistake"
        yield Fact("Your play", f"{mistakes} in {plural(score.decisions, 'decision')}{tips}")
    elif tips:
        yield Fact("Tips", tips.removeprefix("; "))


def evening_score(view: View, wins: Mapping[str, int]) -> str:
    """'Dad 1, Mum 0'."""
    names = sorted((seat.name for seat in view.seats), key=lambda name: -wins.get(name, 0))
    return ", ".join(f"{name} {wins.get(name, 0)}" for name in names)


def _whose(view: View, best: Best) -> str:
    if len(view.seats) == 1:
        return ""
    return (
        " (everyone)"
        if len(best.names) == len(view.seats) > 2
        else f" ({listed(best.names, 'and')})"
    )


def _what_turned_it(point: TurningPoint) -> str:
    seat, view = point.seat, point.view
    if view.table.showdown or not seat.net:
        return f"{point.winner} took the lead for good"
    hand, did = seat.hands[0], ""
    if seat.has_split:
        did = f"split {pair_words(hand.values[0])} and "
    elif hand.doubled:
        did = f"doubled {total_words(hand_total(hand.values[:2], view.rules))} and "
    elif hand.outcome in ("blackjack", "bust", "surrender"):
        did = {"blackjack": "had blackjack and ", "bust": "bust and "}.get(
            hand.outcome, "gave up and "
        )
    return f"{seat.name} {did}{'won' if seat.net > 0 else 'lost'} {chips(abs(seat.net))}"


def _stop_verdict(result: MatchResult, stars: tour.Stars) -> str:
    if result.scores[0].went_broke:
        return "You went broke, which earns no stars."
    if not stars.passed:
        return f"Not passed this time. {tour.HOW_TO_PASS}"
    if result.is_champion:
        return "You are the champion of the tour!"
    if not stars.won:
        return "You did not win, but careful play passes the stop. Win it for its felt."
    following = result.next_stop and f" Next is {tour.stop_numbered(result.next_stop).name}."
    return f"Won! Its felt and cards are yours, in Settings.{following or ''}"


def stars_to_win(stars: tour.Stars) -> str:
    aims = [aim for aim, earned in zip(tour.STAR_WORDS, stars, strict=True) if not earned]
    return listed(aims, "and")


def day_name(day: date) -> str:
    """To follow "the shoe of"."""
    return f"{day:%A} {day.day} {day:%B %Y}"


def day_headline(day: DayScore) -> str:
    if day.streak is None:
        return "Practice"
    return f"{day.medal.capitalize()} medal" if day.medal else "Out of chips"


def streak_words(days: int) -> str:
    return f"{days} days in a row" if days > 1 else "Day 1 of a streak"


def day_facts(day: DayScore, book_chips: Money | None = None) -> Iterator[Fact]:
    score = day.score
    tips = f", with {plural(day.tips, 'tip')}" if day.tips else ""
    right = f"{score.decisions - score.mistakes} of {score.decisions} right{tips}"
    yield Fact("Your plays", right, "bold ink")
    book = f"; basic strategy makes {chips(book_chips)} of the same bets" if book_chips else ""
    yield Fact("Chips", chips(score.chips) + book)
    if day.medal in ("silver", "bronze"):
        yield MEDALS


MEDALS = Fact("Medals", "Gold is every round right without help; silver, all but two.", "dim")


def why_practice(record: DailyRecord, day: date) -> str:
    """Empty if the shoe will be scored."""
    if record.would_be_scored(day):
        return ""
    if day in record.scores:
        return "Your score for this shoe stands, so this is practice."
    if day == clock.today():
        return "You have already been dealt some of these cards, so this is practice."
    if day > clock.today():
        return "This is practice, and once you see its cards it cannot be scored on its day."
    return "This is another day's shoe, so it is practice."


def story_facts(story: TourStory) -> Iterator[Fact]:
    def right(matches: Sequence[MatchScore]) -> int:
        return right_percent(sum(m.decisions for m in matches), sum(m.mistakes for m in matches))

    matches, won = story.matches, sum(tour.stars_for(match).won for match in story.matches)
    span = f"over {story.days} days" if story.days > 1 else "in one day"
    yield Fact("The road", f"{len(matches)} matches, {won} won, {span}")
    overall, at_first = right(matches), right([match for match in matches if match.stop == 1])
    since = f"; it was {at_first}% at the first stop" if at_first != overall else ""
    yield Fact("Your play", f"{overall}% right{since}")
    if story.final:
        yield Fact(
            "The final", f"turned in round {story.final.round}: {_what_turned_it(story.final)}"
        )
    left = [stop.name for stop in tour.STOPS if not story.progress.stars[stop.number].won]
    if len(left) > 3:
        yield Fact("Still to win", f"{len(left)} stops, starting with {left[0]}")
    else:
        yield Fact("Still to win", listed(left, "and") or "nothing: every stop is yours")

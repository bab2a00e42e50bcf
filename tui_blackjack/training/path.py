"""The path from a first visit to the casino test, and how far along it a player is."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tui_blackjack.training.marking import Result
from tui_blackjack.training.practice import Mastery
from tui_blackjack.training.scores import Score

_SHARE_TO_KNOW = 0.9
_RIGHT_TO_PASS = 9
_FURTHEST_WITHOUT_PASSING = 0.9


class Stage(NamedTuple):
    along: float | None
    """From 0 to 1, which is done. None with nothing to learn."""
    note: str
    due: int = 0


def visit_step(read: int, parts: int) -> Stage:
    if not read:
        return Stage(0, "about ten minutes")
    return Stage(1, "done") if read >= parts else Stage(read / parts, f"{read} of {parts} parts")


def scheduled_step(standing: Mastery) -> Stage:
    questions, known, due = standing
    if not questions:
        return Stage(None, "none at this table")
    return Stage(min(1, known / ceil(_SHARE_TO_KNOW * questions)), standing.words, due)


def scored_step(score: Score) -> Stage:
    if not score.recent:
        return Stage(0, "not tried yet")
    note = f"{score.right_lately} of the last {len(score.recent)} right"
    return Stage(min(1, score.right_lately / _RIGHT_TO_PASS), note)


def final_step(results: Sequence[Result]) -> Stage:
    if not results:
        return Stage(0, "not taken yet")
    best = max(result.share_right for result in results)
    if any(result.passed for result in results):
        return Stage(1, f"passed, best {best:.0%}")
    return Stage(min(best, _FURTHEST_WITHOUT_PASSING), f"best {best:.0%}")


def next_step(steps: Sequence[Stage]) -> int:
    """The first that is unfinished or has questions due. After them all, the last again."""
    waiting = (
        n for n, step in enumerate(steps) if step.along is not None and (step.along < 1 or step.due)
    )
    return next(waiting, len(steps) - 1)

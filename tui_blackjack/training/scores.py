"""The scores of the drills that have no schedule, and the names that they are saved under."""

from typing import NamedTuple

RUNNING_COUNT, TRUE_COUNT, COUNT_QUIZ = "running-count", "true-count", "count-quiz"
FIRST_VISIT = "first-visit"
"""Its attempts are the parts that have been read."""
COUNTDOWNS = {"1": "countdown-1", "2": "countdown-2", "3": "countdown-3"}
"""By the cards shown at a time."""
RECENT = 10


class Score(NamedTuple):
    attempts: int = 0
    correct: int = 0
    best_seconds: float | None = None
    recent: str = ""
    """The last few answers, oldest first: 1 for right, 0 for wrong."""

    @property
    def right_lately(self) -> int:
        return self.recent.count("1")

    def after(self, *, right: bool, seconds: float | None = None) -> "Score":
        """A time counts as a best only with the right answer."""
        best = self.best_seconds
        if right and seconds is not None and (best is None or seconds < best):
            best = seconds
        recent = f"{self.recent}{right:d}"[-RECENT:]
        return Score(self.attempts + 1, self.correct + right, best, recent)

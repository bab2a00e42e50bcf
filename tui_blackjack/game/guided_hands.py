"""A set of lessons, played a step at a time in a game that is never saved."""

from tui_blackjack.base.money import CHIP
from tui_blackjack.cards import parse_cards
from tui_blackjack.engine.commands import Command
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.store.database import Database
from tui_blackjack.tables import built_in, with_rules
from tui_blackjack.training.lessons import BET, STAKE, TEMPTING, LessonSet, LessonStep


class GuidedHands:
    def __init__(self, taught: LessonSet) -> None:
        self.taught = taught
        table = with_rules(built_in("classic"), {"min_bet": STAKE, "insurance": taught.insurance})
        stack = parse_cards(" ".join(lesson.cards for lesson in taught.lessons))
        self.session = Session(Database.scratch())
        self.session.start(arrange(table, ["You"], stack=stack))
        self._steps = [(0, LessonStep(taught.welcome, BET))] + [
            (number, step) for number, lesson in enumerate(taught.lessons) for step in lesson.steps
        ]
        self.place = 0

    @property
    def step(self) -> LessonStep:
        return self._steps[self.place][1]

    @property
    def heading(self) -> tuple[str, str]:
        """Which hand this is, and what it teaches."""
        number, lessons = self._steps[self.place][0], self.taught.lessons
        return f"hand {number + 1} of {len(lessons)}", lessons[number].title

    @property
    def command(self) -> Command:
        """For a step that wants a bet or a play."""
        wants = self.step.wants
        return Command("bet", STAKE * CHIP) if wants == BET else Command(wants)

    def why_not(self, word: str) -> str:
        is_on_offer = (word == "insure") == self.session.view.awaits_insurance
        return self.step.if_not if word in TEMPTING and is_on_offer else ""

    def advance(self) -> None:
        self.place += 1

    def close(self) -> None:
        self.session.db.close()

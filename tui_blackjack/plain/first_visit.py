"""Your first visit in sentences, a part at a time."""

from collections.abc import Iterator
from functools import partial

from tui_blackjack.game.first_visit import as_visitor, write_card
from tui_blackjack.game.hand_sitting import HandSitting
from tui_blackjack.game.trainee import Trainee
from tui_blackjack.plain.asking import Asks, answer_to, refuse, tell
from tui_blackjack.plain.drills import HAND_HELP, drill_hands
from tui_blackjack.plain.learn import teach
from tui_blackjack.training.first_visit import ACTIVITIES, PARTS
from tui_blackjack.training.lessons import INSURANCE_HANDS
from tui_blackjack.training.ten_rules import quiz
from tui_blackjack.training.visit_costs import visit_costs

_HELP = "Between parts, you can also type again, back, skip or quit."
_CHOICES = ("", "next", "back", "skip")


def run_first_visit(trainee: Trainee) -> None:
    visitor, number = as_visitor(trainee), trainee.visit_part()
    table = visitor.plan.table
    tell(_HELP)
    while number < len(PARTS):
        then, is_last = PARTS[number].then, number == len(PARTS) - 1
        tell(*_part(number))
        question = f"Press Enter for {ACTIVITIES[then]}." if then else "Press Enter to go on."
        if is_last:
            visitor.note_part_read(number)
            question = "Type card to write a strategy card to print, or press Enter to finish."
        asks: Asks = {
            "help": lambda: [_HELP],
            "again": partial(_part, number),
            "card": partial(write_card, visitor),
        }
        choice = answer_to(question, _read_choice, asks)
        if choice == "back":
            number = max(0, number - 1)
            continue
        visitor.note_part_read(number)
        number += 1
        if then == "hands" and choice != "skip":
            teach(INSURANCE_HANDS)
        elif then == "quiz" and choice != "skip":
            tell(HAND_HELP)
            drill_hands(visitor, HandSitting(visitor, quiz(table.rules, visitor.rng), is_quiz=True))
    tell(f"To practise the evening, run tui-blackjack --plain --table {table.name}.")


def _part(number: int) -> Iterator[str]:
    yield f"Part {number + 1} of {len(PARTS)}: {PARTS[number].title.lower()}."
    for heading, words in PARTS[number].words(visit_costs()).items():
        yield f"Rule {heading}: {words}" if heading.isdecimal() else words


def _read_choice(line: str) -> str:
    if line not in _CHOICES:
        raise refuse(line, "a choice here")
    return line

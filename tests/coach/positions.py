from tests.helpers import play, seated
from tui_blackjack.strategy import coach
from tui_blackjack.strategy.coach import grades
from tui_blackjack.strategy.counting.plan import Plan

NAMES = ("aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens")


def facing(stack, commands="bet 20", **options):
    session = seated(stack, **options)
    play(session, commands)
    return session.view


def after_seeing(view, **cards):
    """The view once more cards have been shown, as in `fives=8`."""
    unseen = tuple(left - cards.get(name, 0) for name, left in zip(NAMES, view.unseen, strict=True))
    return view._replace(unseen=unseen, cards_left=sum(unseen))


def held_to(standard, ramp=None, **more):
    """A plan for whichever table it is used at."""
    return Plan(None, ramp, standard=standard, **more)


BASIC, COUNTER, EXACT = map(held_to, ("basic", "counter", "exact"))


def grade(view, played, plan=BASIC):
    return grades.grade(view, played, plan._replace(table=view.table))


def tip(view, plan=BASIC):
    return coach.tip(view, plan._replace(table=view.table)).words

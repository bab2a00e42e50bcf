"""Computer players with a name and a style. Like a person, each sees only the view."""

from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from tui_blackjack import engine
from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.engine.view import View
from tui_blackjack.strategy.counting import USUAL_COUNT
from tui_blackjack.strategy.counting.indices import PUBLISHED_18, counted_play
from tui_blackjack.strategy.counting.plan import Plan
from tui_blackjack.strategy.counting.ramp import usual_ramp


class Character(NamedTuple):
    key: str
    """Saved with a game, so it never changes."""
    name: str
    in_brief: str
    style: str
    usual_bet: Callable[[View], Money]
    wishes: Callable[[View], list[str]]
    """The plays it would like, best first. Failing those, it plays by the book."""
    chases_from: int
    """How many rounds from the end of a match it starts to bet on the scores."""
    pronoun: str
    knows_the_chances: bool = False
    """In a match's last round, it bets and plays its best for the match."""


def whim(view: View, seat: int, choices: int) -> int:
    """As good as random, but the same for the same table, so a seeded game repeats."""
    return crc32(repr((view.round, seat, view.unseen)).encode()) % choices


def _own_whim(view: View, choices: int) -> int:
    assert view.turn is not None
    return whim(view, view.turn.seat, choices)


def _minimums(count: int) -> Callable[[View], Money]:
    return lambda view: count * view.rules.min_bet * CHIP


def _bold_bet(view: View) -> Money:
    step = view.rules.min_bet * CHIP
    return view.seat_to_act.chips // 8 // step * step


def _hunch_bet(view: View) -> Money:
    return _minimums(2 + 4 * view.seat_to_act.streak + _own_whim(view, 5))(view)


def _counted_bet(view: View) -> Money:
    return 2 * CHIP * usual_ramp(view.rules).bet(USUAL_COUNT.reading(view.unseen).true)


def _timid(view: View) -> list[str]:
    return [
        "insure",
        "hit" if sum(view.hand_to_act.values) <= 11 and _points(view) < 17 else "stay",
    ]


def _bold(view: View) -> list[str]:
    if _points(view) >= 17:
        return []
    return ["split", "double", "hit"] if 9 <= _points(view) <= 11 else ["split", "hit"]


def _hunch(view: View) -> list[str]:
    if not 12 <= _points(view) <= 17 and not view.awaits_insurance:
        return []
    return [["insure", "hit"], ["insure", "stay"], [], []][_own_whim(view, 4)]


def _counted(view: View) -> list[str]:
    """At her own places she goes by published numbers, so that nobody waits for them."""
    if not view.faces_dealer:
        return []
    indices = PUBLISHED_18 if view.place else Plan(view.table).index_plays()
    hand, reading = view.hand_to_act.values, USUAL_COUNT.reading(view.unseen)
    return [counted_play(view.rules, indices, hand, view.up_card, engine.legal(view), reading).play]


def _points(view: View) -> int:
    return view.total(view.hand_to_act).points


# Weakest first, as benchmarks/characters.py measures them.
_ALL = (
    Character(
        "timid",
        "Tilly",
        "plays it safe",
        "bets small, and never risks a bust",
        _minimums(1),
        _timid,
        1,
        "she",
    ),
    Character(
        "bold", "Bruno", "bets big", "bets big, and never stays under 17", _bold_bet, _bold, 2, "he"
    ),
    Character(
        "hunch",
        "Hattie",
        "plays hunches",
        "follows her hunches and rides a streak",
        _hunch_bet,
        _hunch,
        2,
        "she",
    ),
    Character(
        "book",
        "Booker",
        "by the book",
        "plays by the book",
        _minimums(4),
        lambda _: [],
        3,
        "he",
        True,
    ),
    Character(
        "counter",
        "Connie",
        "counts cards",
        "counts the cards",
        _counted_bet,
        _counted,
        3,
        "she",
        True,
    ),
)
CHARACTERS = {character.key: character for character in _ALL}

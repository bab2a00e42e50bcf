"""When each question comes back: soon if missed or slow, and ever later once it is known."""

from typing import NamedTuple

_MINUTE, _DAY = 60, 24 * 60 * 60
_WAITS = (0, 2 * _MINUTE, _DAY, 3 * _DAY, 7 * _DAY, 30 * _DAY)
_LEVELS = ("missed", "learning", "known", "known", "mastered", "mastered")
BOXES = range(len(_WAITS))
_LEARNING_BOX, _FIRST_KNOWN_BOX = 1, 2


class Memory(NamedTuple):
    box: int
    due: float
    wrong: str | None = None
    """The player's last wrong answer, which says what not knowing this costs them."""

    @property
    def is_known(self) -> bool:
        return self.box >= _FIRST_KNOWN_BOX


def level(memory: Memory | None) -> str:
    return _LEVELS[memory.box] if memory else "new"


def missed(wrong: str | None) -> Memory:
    return Memory(0, 0, wrong)


def after_right(memory: Memory | None, *, slow: bool, now: float) -> Memory:
    if slow:
        box = _LEARNING_BOX
    elif memory is None:
        box = _FIRST_KNOWN_BOX
    elif now < memory.due:
        return memory  # Answering again before it is due shows nothing new.
    else:
        box = min(memory.box + 1, len(_WAITS) - 1)
    return Memory(box, now + _WAITS[box], memory.wrong if memory else None)

"""A question in line mode, put again until it has an answer."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import whole_number
from tui_blackjack.base.text import listed, quoted
from tui_blackjack.cards import Card
from tui_blackjack.engine.commands import parse_command
from tui_blackjack.plain.lines import QUIT, ask, read_line, say

Answer = TypeVar("Answer")
Asks = Mapping[str, Callable[[], Iterable[str]]]
"""What can be typed that is no answer, and what it says."""
_YES_AND_NO = {"y": "insure", "yes": "insure", "n": "decline", "no": "decline"}


class Stopped(Exception):
    """The player has quit, or the input has ended."""


def answer_to(question: str, read: Callable[[str], Answer], asks: Asks) -> Answer:
    """`read` is given the line in small letters, and refuses it by raising UserError."""
    while True:
        ask(question)
        with reporting():
            line = read_line()
            if line is None or (line := line.lower()) in QUIT:
                raise Stopped
            if asked := asks.get("help" if line == "?" else line):
                tell(*asked())
            else:
                return read(line)


def tell(*lines: str) -> None:
    for line in filter(None, lines):
        say(line)


@contextmanager
def reporting() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        tell(str(error))


def refuse(line: str, wanted: str) -> UserError:
    """An empty line only brings the question again."""
    return UserError(f"{quoted(line)} is not {wanted}." if line else "")


def read_number(line: str) -> int:
    if (number := whole_number(line.replace("minus ", "-").removeprefix("plus "))) is None:
        raise refuse(line, "a whole number")
    return number


def read_play(line: str) -> str:
    """The word of a game's command, or the key that the screen has for it."""
    if word := {**_YES_AND_NO, "r": "surrender"}.get(line):
        return word
    try:
        return parse_command(line).word
    except UserError:
        raise refuse(line, "a play") from None


def card_words(cards: Iterable[Card]) -> str:
    """Suits never matter, and would double what there is to hear."""
    names = [card.rank_name.lower() for card in cards]
    if len(names) == 2 and names[0] == names[1]:
        return f"a pair of {names[0]}s"
    return listed([f"{'an' if name in ('ace', '8') else 'a'} {name}" for name in names], "and")

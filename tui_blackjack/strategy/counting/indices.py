"""Index plays, and what a player who knows some does with a hand."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from tui_blackjack.rules import ACE, Play, Rules, hand_total
from tui_blackjack.strategy import basic
from tui_blackjack.strategy.counting import Reading, signed
from tui_blackjack.strategy.words import card_label

INDEX_REACH = 10
"""No index is further from 0."""
INDEX_NUMBERS = range(-INDEX_REACH, INDEX_REACH + 1)
QUESTIONS: tuple[Play, ...] = ("surrender", "split", "double", "stay")
"""In the order that they are asked. No to them all is a hit."""


class Topic(NamedTuple):
    """The question that an index play answers: shall I do this, with that hand, against that?"""

    section: str
    """A section of the chart, or "insurance"."""
    row: int
    up_card: int
    play: str


INSURANCE = Topic("insurance", 0, ACE, "insure")
ILLUSTRIOUS_18 = (
    INSURANCE,
    *(Topic("hard", 16, up, "stay") for up in (9, 10)),
    Topic("hard", 15, 10, "stay"),
    *(Topic("hard", 13, up, "stay") for up in (2, 3)),
    *(Topic("hard", 12, up, "stay") for up in (2, 3, 4, 5, 6)),
    Topic("hard", 11, ACE, "double"),
    *(Topic("hard", 10, up, "double") for up in (10, ACE)),
    *(Topic("hard", 9, up, "double") for up in (2, 7)),
    *(Topic("pairs", 10, up, "split") for up in (5, 6)),
)
FAB_4 = (
    Topic("hard", 14, 10, "surrender"),
    *(Topic("hard", 15, up, "surrender") for up in (9, 10, ACE)),
)


@dataclass(frozen=True)
class IndexPlay:
    section: str
    row: int
    up_card: int
    play: str
    when: Literal[">=", "<="]
    count: int
    gain: float = 0.0
    """In minimum bets a round, with the usual spread."""
    gains: tuple[float, ...] = field(default=(), compare=False, repr=False)
    """What it would gain with each of `INDEX_NUMBERS`."""

    def renumbered(self, count: int) -> "IndexPlay":
        return replace(self, count=count, gain=self.gains[INDEX_NUMBERS.index(count)])

    @property
    def topic(self) -> Topic:
        return Topic(self.section, self.row, self.up_card, self.play)

    @property
    def hand(self) -> str:
        if self.section == "insurance":
            return self.section
        return f"{'pair' if self.section == 'pairs' else self.section} {card_label(self.row)}"

    @property
    def counts_in_words(self) -> str:
        return f"{signed(self.count)} or {'more' if self.when == '>=' else 'less'}"

    def says_yes(self, reading: Reading) -> bool:
        count = reading.true if self.count else reading.running
        return count >= self.count if self.when == ">=" else count <= self.count

    def as_json(self) -> dict[str, object]:
        return {
            "hand": self.hand,
            "up": card_label(self.up_card),
            "play": self.play,
            "when": self.when,
            "count": self.count,
            "gain": self.gain,
        }


_PUBLISHED_NUMBERS = (3, 5, 0, 4, -1, -2, 3, 2, 0, -2, -1, 1, 4, 4, 1, 3, 5, 4)
PUBLISHED_18 = tuple(
    IndexPlay(*topic, ">=", count)
    for topic, count in zip(ILLUSTRIOUS_18, _PUBLISHED_NUMBERS, strict=True)
)
"""The Illustrious 18 with Don Schlesinger's numbers for a shoe, from Blackjack Attack."""


@dataclass(frozen=True)
class Answer:
    play: str
    index: IndexPlay | None = None
    """The index play that overruled basic strategy, or else the last that was asked."""


def counted_play(
    rules: Rules,
    indices: Sequence[IndexPlay],
    values: Sequence[int],
    up_card: int,
    legal: Collection[str],
    reading: Reading,
) -> Answer:
    """Basic strategy with these index plays. `legal` is the plays on offer, or insurance's two."""
    if "insure" in legal:
        index = _index_on(INSURANCE, indices)
        return Answer("insure" if index and index.says_yes(reading) else "decline", index)
    cell = basic.cell(rules, values, up_card)
    left = [play for play in (*QUESTIONS, "hit") if play in legal]
    overruling = asked = None
    while len(left) > 1:
        yes = basic.first_legal(cell, left) == left[0]
        if index := _index_on(topic_of(rules, values, up_card, left[0]), indices):
            asked = index
            if index.says_yes(reading) != yes:
                yes, overruling = not yes, index
        if yes:
            break
        del left[0]
    return Answer(left[0], overruling or asked)


def topic_of(rules: Rules, values: Sequence[int], up_card: int, play: str) -> Topic | None:
    """A pair that is not split goes by its total. The rows near a Charlie have no index plays."""
    row = basic.row_of(values, rules)
    if row.short:
        return None
    if play == "split" or (play == "surrender" and "split" in basic.cell(rules, values, up_card)):
        return Topic(row.section, row.number, up_card, play)
    points, soft = hand_total(values, rules)
    return Topic("soft" if soft else "hard", points, up_card, play)


def _index_on(topic: Topic | None, indices: Sequence[IndexPlay]) -> IndexPlay | None:
    if topic is None:
        return None
    return next((i for i in indices if i.row == topic.row and i.topic == topic), None)

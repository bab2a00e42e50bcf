"""Each rule's allowed values and plain explanation, and the checking of values against them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import whole_number
from tui_blackjack.base.text import listed, nearest, quoted

RuleValue = bool | int | float | str


class RuleError(UserError):
    """A wrong value. `key` lets a form explain it beside its field."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


class Field(NamedTuple):
    group: str
    label: str
    explanation: str
    choices: tuple[RuleValue, ...] = ()
    least: int = 1
    most: int = 1
    whole: bool = True

    @property
    def allowed(self) -> str:
        if self.choices:
            return listed(map(spelled, self.choices))
        kind = "whole number" if self.whole else "number"
        return f"a {kind} from {self.least:,} to {self.most:,}"


_YES_NO = (True, False)
_SHORT_KEYS = {"h17": "dealer_hits_soft_17", "das": "double_after_split", "rsa": "resplit_aces"}

_WINNING, _DEALER, _PLAYS, _SHOE = "Winning", "The dealer", "Your plays", "Cards and chips"

FIELDS = {
    "blackjack_pays": Field(
        _WINNING,
        "Blackjack pays",
        "On a bet of 10, 3 to 2 wins 15.",
        ("3:2", "7:5", "6:5", "1:1", "2:1"),
    ),
    "push": Field(
        _WINNING, "Tied bets", "A tie is also called a push.", ("return", "house", "ride")
    ),
    "aces": Field(_WINNING, "Aces count", "In a blackjack an ace is always 11.", ("soft", "hard")),
    "charlie": Field(
        _WINNING, "Long hands win", "A Charlie: so many cards without a bust.", (0, 5, 6, 7)
    ),
    "dealer_hits_soft_17": Field(
        _DEALER, "Dealer hits soft 17", "Draws on a 17 that has an ace as 11.", _YES_NO
    ),
    "peek": Field(_DEALER, "Dealer peeks", "Checks for blackjack before you play.", _YES_NO),
    "original_bets_only": Field(
        _DEALER, "Original bets only", "A late blackjack takes only your first bet.", _YES_NO
    ),
    "insurance": Field(_DEALER, "Insurance", "A side bet that the dealer has blackjack.", _YES_NO),
    "double": Field(
        _PLAYS,
        "Double on",
        "Twice the bet, for just one more card.",
        ("any", "9-11", "10-11", "none"),
    ),
    "split_hands": Field(
        _PLAYS, "Split pairs into", "Each card of a pair starts its own hand.", most=4
    ),
    "double_after_split": Field(
        _PLAYS, "Double after split", "A hand from a split may be doubled.", _YES_NO
    ),
    "resplit_aces": Field(
        _PLAYS, "Split aces again", "When a split ace is dealt another ace.", _YES_NO
    ),
    "hit_split_aces": Field(_PLAYS, "Hit split aces", "If not, they get one card each.", _YES_NO),
    "surrender": Field(_PLAYS, "Surrender", "Give up at once, and keep half your bet.", _YES_NO),
    "surrender_against_ace": Field(
        _PLAYS, "Surrender to an ace", "Even when the dealer shows an ace.", _YES_NO
    ),
    "decks": Field(_SHOE, "Decks", "How many decks are shuffled together.", most=8),
    "max_decks": Field(_SHOE, "Most decks", "The most that this table may use.", most=8),
    "penetration": Field(
        _SHOE, "Shuffle after", "How much is dealt first: the penetration.", least=0, whole=False
    ),
    "min_bet": Field(_SHOE, "Minimum bet", "The smallest bet, in whole chips.", most=1_000_000),
    "max_bet": Field(_SHOE, "Maximum bet", "The largest bet, in whole chips.", most=1_000_000),
    "bank": Field(_SHOE, "Starting chips", "For a new player, and for each rebuy.", most=10**9),
}


def spelled(value: object) -> str:
    """A value as it is typed after --rule."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def rule_key(typed: str, other_keys: tuple[str, ...] = ()) -> str:
    key = "_".join(typed.lower().replace("-", " ").split())
    key = _SHORT_KEYS.get(key, key)
    keys = [*other_keys, *FIELDS]
    if key not in keys and key in ("seats", "pace"):
        raise UserError(f"{key} is not a rule of the table. In a plan, give it as --{key}.")
    if key not in keys:
        raise UserError(
            f"There is no rule {quoted(typed.strip())}.{nearest(key, keys)} "
            f"Allowed: {listed(keys)}."
        )
    return key


def rule_value(key: str, given: object) -> RuleValue:
    """The value of a rule from a table file or from typed text."""
    field, text = FIELDS[key], spelled(given).strip().lower()
    choices = {spelled(choice): choice for choice in field.choices}
    if choices:
        value = choices.get("".join(text.split()))
    else:
        number = whole_number(text) if field.whole else _fraction(text)
        value = number if number is not None and field.least <= number <= field.most else None
    if value is None:
        raise RuleError(
            key,
            f"{key} cannot be {quoted(spelled(given))}.{nearest(text, choices)} "
            f"Use {field.allowed}.",
        )
    return value


def _fraction(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None


def conflicts(values: Mapping[str, Any]) -> list[RuleError]:
    """The rules whose values are each allowed, but not together."""
    found = []
    if not 1 <= values["decks"] <= values["max_decks"]:
        most = values["max_decks"]
        takes = f"1 to {most} decks" if most > 1 else "1 deck"
        found.append(RuleError("decks", f"This table takes {takes}, not {values['decks']}."))
    for key in ("max_bet", "bank"):
        if values[key] < values["min_bet"]:
            message = f"{key} ({values[key]:,}) must be at least min_bet ({values['min_bet']:,})."
            found.append(RuleError(key, message))
    return found

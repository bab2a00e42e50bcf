"""The words under a hand: its total, its result and its bet, as fully as the room allows."""

from collections.abc import Iterator
from typing import NamedTuple

from tui_blackjack import rules
from tui_blackjack.base.money import chips, short_chips, signed_chips
from tui_blackjack.engine.view import Hand, View
from tui_blackjack.tables import Table
from tui_blackjack.tui.kit.paint.canvas import Line, Span, width_of

_SHORT_AMOUNT = 4
_PLAIN, _QUIET = "bold ink on well", "dim on well"
_WIN, _LOSS, _PRIZE = "bold on-fill on win", "bold on-fill on loss", "bold card-black on prize"


class Captioned(NamedTuple):
    hand: Hand
    table: Table
    acting: bool = False
    with_bet: bool = True
    with_total: bool = True


class Caption(NamedTuple):
    lines: list[Line]
    terse: bool
    """Words or digits had to be left out."""


class _Standing(NamedTuple):
    points: str
    word: str
    ink: str


def total_badge(values: list[int], table: Table) -> Span:
    """The dealer's."""
    if rules.is_natural(values):
        return Span(" BLACKJACK ", _PRIZE)
    if rules.hand_total(values, table.rules).points > 21:
        return Span(f" {_points(values, table)} BUST ", _LOSS)
    return Span(f" {_points(values, table)} ", _PLAIN)


def hand_caption(view: View, hand: Hand) -> Line:
    return next(_captions(Captioned(hand, view.table))).lines[0]


def fullest_caption(subject: Captioned, width: int, rows: int) -> Caption:
    caption = Caption([], terse=True)
    for caption in _captions(subject):
        if len(caption.lines) <= rows and all(width_of(line) <= width for line in caption.lines):
            break
    return caption


def _captions(subject: Captioned) -> Iterator[Caption]:
    """From the fullest to the shortest."""
    hand = subject.hand
    standing = _in_showdown if subject.table.showdown else _against_the_dealer
    points, word, ink = standing(hand, subject.table)
    net = signed_chips(hand.net) if hand.net else ""
    total, result = _total(subject, points), Span(f"{word} {net}".strip(), ink)
    bet = Span(f"bet {chips(hand.bet)}" if subject.with_bet and hand.bet else "", "ink on well")
    if subject.table.showdown:
        # The sum that counts is the loud one.
        rest = [str(n) for n in rules.possible_sums(hand.values) if str(n) != points]
        for others in (f"or {', '.join(rest)}", ",".join(rest)) if rest else ():
            quiet = Span(others, _QUIET)
            for padded in (True, False):
                yield Caption([_row(padded, total, quiet, result)], terse=False)
                yield Caption([_row(padded, total, quiet), _row(padded, result)], terse=False)
    for padded in (True, False):
        yield Caption([_row(padded, total, result, bet)], terse=False)
        if bet.text:
            yield Caption([_row(padded, total, result), _row(padded, bet)], terse=False)
    yield Caption([_row(False, total, bet), _row(False, result)], terse=False)
    total = _total(subject, points, short=True)
    result = Span(net or word if points else f"BJ {net}".strip(), ink)
    yield Caption([_row(False, total, result, bet)], terse=True)
    yield Caption([_row(False, total, result), _row(False, bet)], terse=True)
    if net:
        result = Span(short_chips(hand.net, _SHORT_AMOUNT + 1, signed=True), ink)
    if bet.text:
        bet = bet._replace(text=f"bet {short_chips(hand.bet, _SHORT_AMOUNT)}")
    yield Caption([_row(False, total, result), _row(False, bet)], terse=True)
    yield Caption([_row(False, total, result, bet)], terse=True)
    result, bet = (
        result._replace(text=result.text[:5]),
        bet._replace(text=bet.text.replace("bet ", "●")),
    )
    yield Caption([_row(False, total, result, bet)], terse=True)


def _row(padded: bool, *parts: Span) -> Line:
    spans = [part for part in parts if part.text]
    if padded:
        return [span._replace(text=f" {span.text} ") for span in spans]
    return [*spans[:1], *(part for span in spans[1:] for part in (Span(" ", _PLAIN), span))]


def _points(values: list[int], table: Table) -> str:
    points, soft = rules.hand_total(values, table.rules)
    return f"soft {points}" if soft and 11 < points < 21 else str(points)


def _total(subject: Captioned, points: str, *, short: bool = False) -> Span:
    if not (subject.hand.cards and subject.with_total):
        points = ""
    if short:
        points = points.replace("soft ", "s")
    if subject.acting:
        return Span(f"▶{points}" if short else f"▶ {points}".strip(), _PRIZE)
    return Span(points, _PLAIN)


def _in_showdown(hand: Hand, table: Table) -> _Standing:
    sums = _points(hand.values, table).removeprefix("soft ")
    if rules.hand_total(hand.values, table.rules).points > 21:
        return _Standing(sums, "BUST", _LOSS)
    if hand.outcome:
        return _Standing(sums, "★ WINNER", _PRIZE) if hand.won else _Standing(sums, "LOSES", _QUIET)
    return _Standing(sums, "STAYS" if hand.done else "", _QUIET)


def _against_the_dealer(hand: Hand, table: Table) -> _Standing:
    points = "" if hand.is_blackjack else _points(hand.values, table)
    return _Standing(points, *_status(hand, table))


def _status(hand: Hand, table: Table) -> tuple[str, str]:
    if rules.hand_total(hand.values, table.rules).points > 21:
        return "BUST", _LOSS
    if hand.surrendered:
        return "GAVE UP", _LOSS
    if hand.outcome == "push":
        word = "RIDES" if table.rules.push == "ride" else "PUSH"
        return word, _LOSS if hand.net else "bold ink on button"
    if hand.outcome and not hand.won:
        return "LOSE", _LOSS
    earned = _PRIZE if hand.won else "bold gold on well"  # Quieter while others still play.
    if hand.is_blackjack:
        return "★ BLACKJACK", earned
    if rules.is_charlie(hand.values, table.rules):
        return "CHARLIE", earned
    return "WIN" if hand.won else "", _WIN

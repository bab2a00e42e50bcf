"""Events as JSON objects, and as the short lines in which they are saved."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, NamedTuple, get_args

from tui_blackjack.base.money import Money, chips_number
from tui_blackjack.cards import BY_CODE, Card
from tui_blackjack.engine import events as ev
from tui_blackjack.rules import Outcome, Play

# These names are in bots' code and in saves, so they never change, whatever a class is called.
EVENT_TYPES: Mapping[str, type[ev.Event]] = {
    "bet_placed": ev.BetPlaced,
    "sat_out": ev.SatOut,
    "rebought": ev.Rebought,
    "deal_began": ev.DealBegan,
    "card_dealt": ev.CardDealt,
    "turn_began": ev.TurnBegan,
    "insured": ev.Insured,
    "declined": ev.Declined,
    "peeked": ev.Peeked,
    "played": ev.Played,
    "hand_closed": ev.HandClosed,
    "hole_turned": ev.HoleTurned,
    "insurance_settled": ev.InsuranceSettled,
    "hand_settled": ev.HandSettled,
    "shuffled": ev.Shuffled,
    "round_ended": ev.RoundEnded,
    "chips_returned": ev.ChipsReturned,
    "bet_undone": ev.BetUndone,
    "joined": ev.Joined,
    "left": ev.Left,
    "match_ended": ev.MatchEnded,
}
_TYPE_NAMES = {kind: name for name, kind in EVENT_TYPES.items()}


class _Codec(NamedTuple):
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str
    as_json: Callable[[Any], object] = lambda value: value


def card_code(card: Card | None) -> str:
    return card.code if card else "??"


def _optional(codec: _Codec) -> _Codec:
    return codec._replace(
        read=lambda word: None if word == "-" else codec.read(word),
        write=lambda value: "-" if value is None else codec.write(value),
    )


_CARD = _Codec(BY_CODE.__getitem__, card_code, card_code)
_BY_TYPE: Mapping[object, _Codec] = {
    int: _Codec(int),
    int | None: _optional(_Codec(int)),
    Money: _Codec(int, as_json=chips_number),
    str: _Codec(str),
    str | None: _optional(_Codec(str)),
    bool: _Codec({"yes": True, "no": False}.__getitem__, lambda value: "yes" if value else "no"),
    Card: _CARD,
    Card | None: _optional(_CARD),
    ev.Phase: _Codec(ev.Phase),
    **{
        words: _Codec({word: word for word in get_args(words)}.__getitem__)
        for words in (Play, Outcome, ev.ShuffleKind)
    },
}


_CODECS = {
    kind: {field.name: _BY_TYPE[field.type] for field in fields(kind)} for kind in _TYPE_NAMES
}


def event_json(event: ev.Event) -> dict[str, object]:
    codecs = _CODECS[type(event)]
    described = {name: codecs[name].as_json(value) for name, value in vars(event).items()}
    described.pop("character", None)  # Its key is private, and the seat says that it is a bot.
    return {"type": _TYPE_NAMES[type(event)], **described}


def event_line(event: ev.Event) -> str:
    """The type and then each field in order: `card_dealt 0 0 10H`. A name must be one word."""
    codecs = _CODECS[type(event)]
    words = (codecs[name].write(value) for name, value in vars(event).items())
    return " ".join([_TYPE_NAMES[type(event)], *words])


def parse_event(line: str) -> ev.Event:
    """Fields missing from the end take their defaults, so that older lines can be read.

    Raises KeyError, TypeError or ValueError on a line that `event_line` did not write.
    """
    name, *words = line.split()
    codecs = list(_CODECS[EVENT_TYPES[name]].values())[: len(words)]
    return EVENT_TYPES[name](*(codec.read(w) for codec, w in zip(codecs, words, strict=True)))

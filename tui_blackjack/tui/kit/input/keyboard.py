"""One name for each key, whichever way the terminal sends it."""

from textual.events import Key
from textual.message import Message

# The kitty keyboard protocol gives the keypad's keys names of their own, and often no character.
_KEYPAD = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "decimal": ".",
    "separator": ",",
    "equal": "=",
}


def as_typed(event: Key) -> Key:
    """A keypad sign becomes the ordinary key."""
    if event.key in _KEYPAD and not event.is_printable:
        event.character = _KEYPAD[event.key]
    return event


def typed_character(event: Key) -> str:
    """Empty for a key that types nothing, or that is held with Ctrl or Alt."""
    held = event.key.split("+")[:-1]
    return event.character or "" if event.is_printable and set(held) <= {"shift"} else ""


def key_name(event: Key) -> str:
    """As an action declares it. Letters are small, so that Caps Lock changes nothing."""
    character = typed_character(event)
    return "space" if character == " " else character.lower() or event.key


def input_clock() -> float:
    """The time now, by the clock that stamps each key as it arrives."""
    return Message().time

"""What characters say, now and then. A frame always gets the same remark, so replays agree."""

from typing import NamedTuple

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.strategy.characters import whim
from tui_blackjack.strategy.counting import USUAL_COUNT

_ONE_IN = 5

# For each character, what they may say at each kind of moment.
LINES: dict[str, dict[str, tuple[str, ...]]] = {
    "timid": {
        "stay": ("That's plenty for me.", "Better safe than sorry."),
        "insure": ("Just in case.", "One can't be too careful."),
        "win": ("Oh! Is that mine?", "My heart is pounding."),
        "lose": ("I knew it.", "At least it was small."),
    },
    "bold": {
        "double": ("Double it. Why not?", "Now we're playing!"),
        "split": ("Two hands, twice the fun!",),
        "win": ("Fortune loves the brave!", "Too easy."),
        "bust": ("Worth it.", "No regrets!"),
    },
    "hunch": {
        "hit": ("I feel a small one coming.", "My elbow says hit."),
        "insure": ("That ace looks shifty.",),
        "win": ("I dreamt this last night.", "The stars are with me."),
        "lose": ("Wrong socks today.", "I'm due a win now."),
    },
    "book": {
        "double": ("The chart says double.",),
        "split": ("A textbook split.",),
        "win": ("As calculated.",),
        "lose": ("Right play, wrong card.", "It evens out in the end."),
        "bust": ("Still the right play.",),
    },
    "counter": {
        "rich shoe": ("I like this shoe.", "Plenty of tens to come."),
        "insure": ("The tens are in there.",),
        "win": ("Just lucky, I suppose.", "Counting? Me?"),
        "lose": ("Patience.",),
    },
}


class Remark(NamedTuple):
    seat: int
    text: str


def remark(frame: Frame) -> Remark | None:
    event, view = frame
    moment = _moment(event, view)
    if moment is None:
        return None
    seat, kind = moment
    lines = LINES.get(view.seats[seat].character, {}).get(kind, ())
    choice = whim(view, seat, _ONE_IN * len(lines)) if lines else 0
    return Remark(seat, lines[choice]) if choice < len(lines) else None


def _moment(event: ev.Event, view: View) -> tuple[int, str] | None:
    match event:
        case ev.BetPlaced(seat) if USUAL_COUNT.reading(view.unseen).true >= 2:
            return seat, "rich shoe"
        case ev.Insured(seat):
            return seat, "insure"
        case ev.Played(seat, _, "hit" | "stay" as play):
            # Only a close decision is worth a word.
            close = 12 <= view.total(view.seats[seat].hands[event.hand]).points <= 16
            return (seat, play) if close else None
        case ev.Played(seat, _, play):
            return seat, play
        case ev.HandSettled(seat, 0, outcome):
            return seat, "win" if outcome == "blackjack" else outcome
    return None

"""What characters say: before and after a match, and now and then at the table."""

from typing import Literal, NamedTuple

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.view import Frame, Seat, View
from tui_blackjack.store.match_scores import HeadToHead
from tui_blackjack.strategy.characters import CHARACTERS, whim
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


Occasion = Literal["greeting", "rematch", "win", "loss"]
# For when the record is level, when they lead it, and when they trail. Their figure comes first.
OCCASIONS: dict[str, dict[Occasion, tuple[str, str, str]]] = {
    "timid": {
        "greeting": (
            "Oh dear. Do go gently.",
            "I lead {}? Surely not.",
            "{} down. I'll bet small.",
        ),
        "rematch": ("Again? If you insist.", "At {}, I'd rather stop.", "{}... one more, then."),
        "win": ("I won? Oh, I am sorry!", "That's {} to me. Fancy!", "Only {}, but I won one!"),
        "loss": ("I did say I'd lose.", "Still {} to me, I think.", "{}. I need some tea."),
    },
    "bold": {
        "greeting": ("Small bets? Never met one.", "{} to me. Brought more?", "{}? Warming up!"),
        "rematch": ("Double or nothing!", "{}, and you want more?", "{} won't stand. Deal!"),
        "win": ("Ha! Drinks on me!", "{}! Frame it!", "{}. Here I come!"),
        "loss": ("Bah! Too small a table.", "Pah. Still {} to me.", "{}! Who shuffled?"),
    },
    "hunch": {
        "greeting": (
            "I dreamt you lost, dear.",
            "{}, as the tea leaves said.",
            "{}. Mercury, dear.",
        ),
        "rematch": ("New socks, new luck.", "I feel my {} growing.", "{}, so I am due."),
        "win": ("My elbow is never wrong.", "{}. It was written.", "{}. The moon has turned."),
        "loss": ("You have a lucky aura.", "A cloud on my {}.", "{}. I blame the cat."),
    },
    "book": {
        "greeting": ("I have read up on you.", "My notes say {} to me.", "{} is a small sample."),
        "rematch": ("Let us repeat the trial.", "{}. Shall we confirm it?", "{}. I have revised."),
        "win": ("Page one, chapter one.", "{}, as predicted.", "{}. The mean returns."),
        "loss": ("Not in any book of mine.", "An outlier. Still {}.", "{}. I must reread."),
    },
    "counter": {
        "greeting": (
            "Don't mind me. Just watching.",
            "{}. I keep count.",
            "{}. I've not forgotten.",
        ),
        "rematch": ("Fresh shoe. Fresh count.", "{}. Sit down, then.", "{}. I know your bets now."),
        "win": ("The cards told me.", "{}. It adds up.", "{}. Patience pays."),
        "loss": ("I did not see that coming.", "Well played. Still {}.", "{}. Teach me that."),
    },
}


FAREWELLS = {"bold": "Again! Again!", "counter": "Well counted."}
"""To a champion."""


def occasion_line(character: str, occasion: Occasion, record: HeadToHead | None) -> str:
    """`record` is the person's against them."""
    theirs, yours = (record.losses, record.wins) if record else (0, 0)
    level, leading, trailing = OCCASIONS[character][occasion]
    return (level if theirs == yours else leading if theirs > yours else trailing).format(
        f"{theirs}-{yours}"
    )


def record_words(character: str, record: HeadToHead | None) -> str:
    wins, losses = record or (0, 0)
    if wins == losses:
        return f"Level at {wins}-{losses}" if wins else "First meeting"
    if wins > losses:
        return f"You lead {wins}-{losses}"
    return f"{CHARACTERS[character].pronoun.capitalize()} leads {losses}-{wins}"


def spoken_by(seat: Seat, text: str) -> str:
    return f'{seat.name} says: "{text}"'


class Remark(NamedTuple):
    seat: int
    text: str


def remark(frame: Frame) -> Remark | None:
    """A frame always gets the same one, so replays agree."""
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

"""What characters say: before and after a match, and now and then at the table."""

from typing import Literal, NamedTuple

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.match import is_the_decider
from tui_blackjack.engine.view import Frame, Seat, View
from tui_blackjack.store.match_scores import HeadToHead
from tui_blackjack.strategy.characters import CHARACTERS, whim
from tui_blackjack.strategy.counting import USUAL_COUNT

_ONE_IN = 5

# For each character, what they may say at each kind of moment.
LINES: dict[str, dict[str, tuple[str, ...]]] = {
    "timid": {
        "stay": ("That's plenty for me.", "Better safe than sorry.", "No more, thank you."),
        "insure": ("Just in case.", "One can't be too careful."),
        "win": ("Oh! Is that mine?", "My heart is pounding.", "That will buy some wool."),
        "lose": ("I knew it.", "Oh, my poor chips.", "Well, it is only a game."),
    },
    "bold": {
        "double": ("Double it. Why not?", "Now we're playing!"),
        "split": ("Two hands, twice the fun!",),
        "win": ("Bravo, Bruno!", "Too easy.", "Pile them up here!"),
        "bust": ("Worth it.", "No regrets!", "What a way to go!"),
        "lose": ("Bah!", "No sense of drama, that dealer."),
    },
    "hunch": {
        "hit": ("I feel a small one coming.", "My elbow says hit."),
        "insure": ("That ace looks shifty.",),
        "win": ("I dreamt this last night.", "The stars are with me.", "Thank you, elbow."),
        "lose": ("Wrong socks today.", "Somebody whistled indoors."),
    },
    "book": {
        "double": ("The chart says double.",),
        "split": ("A textbook split.",),
        "win": ("As calculated.", "Within expectations.", "Chapter three, that one."),
        "lose": ("Right play, wrong card.", "I shall make a note."),
        "bust": ("Still the right play.",),
    },
    "counter": {
        "rich shoe": ("I like this shoe.", "Plenty of tens to come."),
        "insure": ("The tens are in there.",),
        "win": ("Just lucky, I suppose.", "Counting? Me?", "Oh, did I win?"),
        "lose": ("Patience.", "It happens.", "Hm."),
    },
}


Occasion = Literal["greeting", "rematch", "win", "loss"]
# Four lines that suit any record, which take turns. Then one for when the character leads the
# record and one for when they trail, to stand in for the second. Their figure comes first.
OCCASIONS: dict[str, dict[Occasion, tuple[str, ...]]] = {
    "timid": {
        "greeting": ("Oh dear. Do go gently.", "Is this seat safe?", "I only came to watch.",
            "I brought my own cushion.", "I lead {}? Surely not.", "{} down. I'll bet small."),
        "rematch": ("Again? If you insist.", "Just a little one, then.", "My tea will go cold.",
            "Is it not getting late?", "At {}, I'd rather stop.", "{}... one more, then."),
        "win": ("I won? Oh, I am sorry!", "Slow and steady, you see.", "Wait till my sister hears.",
            "I feel quite faint.", "That's {} to me. Fancy!", "Only {}, but I won this one!"),
        "loss": ("I did say I'd lose.", "Well, that was exciting.", "That was brave of you.",
            "Never mind. Biscuit?", "Still {} to me, I think.", "{}. I need some tea."),
    },
    "bold": {
        "greeting": ("Small bets? Never met one.", "Stand back. Bruno's here.",
            "Is that all the chips?", "Deal! I'm not getting younger.",
            "{} to me. Brought more?", "{}? Warming up!"),
        "rematch": ("Double or nothing!", "Again, and louder!", "Sleeves up this time.",
            "Who needs sleep?", "{}, and you want more?", "{} won't stand. Deal!"),
        "win": ("Ha! Drinks on me!", "Somebody fetch a trumpet!", "Go big, I always say.",
            "Carry me out shoulder high!", "{}! Frame it!", "{}. Here I come!"),
        "loss": ("Bah! Too small a table.", "A glorious defeat!", "I should have bet more.",
            "My moustache is ashamed.", "Pah. Still {} to me.", "{}! Who shuffled?"),
    },
    "hunch": {
        "greeting": ("I dreamt you lost, dear.", "I saw two magpies today.",
            "This chair feels lucky.", "My left ear is tingling.",
            "{}, as the tea leaves said.", "{}. Mercury, dear."),
        "rematch": ("New socks, new luck.", "Let me turn round thrice.", "The wind has changed.",
            "I've swapped my rings over.", "I feel my {} growing.", "{}, so I am due."),
        "win": ("My elbow is never wrong.", "The magpies knew.", "It was in my horoscope.",
            "These socks are staying on.", "{}. It was written.", "{}. The moon has turned."),
        "loss": ("You have a lucky aura.", "I blame the cat.", "Somebody spilt the salt.",
            "I misread the tea leaves.", "A cloud on my {}.", "{}. I blame the cat."),
    },
    "book": {
        "greeting": ("I have read up on you.", "I have sharpened my pencil.",
            "There is a chapter on this.", "Shall we be methodical?",
            "My notes say {} to me.", "{} is a small sample."),
        "rematch": ("Let us repeat the trial.", "More data. Splendid.", "I'll start a fresh page.",
            "Once more, for the appendix.", "{}. Shall we confirm it?", "{}. I have revised."),
        "win": ("Page one, chapter one.", "Reading pays, you know.", "I shall write this up.",
            "Quite within the margins.", "{}, as predicted.", "{}. The mean returns."),
        "loss": ("Not in any book of mine.", "Variance, pure variance.", "That will be a footnote.",
            "I suspect a misprint.", "An outlier. Still {}.", "{}. I must reread."),
    },
    "counter": {
        "greeting": ("Don't mind me. Just watching.", "I'm only here for the music.",
            "You never saw me.", "Deal them slowly, please.",
            "{}. I keep count.", "{}. I've not forgotten."),
        "rematch": ("Fresh shoe. Fresh count.", "From zero, then.", "I have all night.",
            "Nobody is watching. Deal.", "{}. Sit down, then.", "{}. I know your bets now."),
        "win": ("The cards told me.", "I'll leave by the back door.", "Call it luck. Please.",
            "Quietly does it.", "{}. It adds up.", "{}. Patience pays."),
        "loss": ("I did not see that coming.", "One night proves nothing.", "Noted.",
            "I'll remember that face.", "Well played. Still {}.", "{}. Teach me that."),
    },
}  # fmt: skip


FAREWELLS = {"bold": "Again! Again!", "counter": "Well counted."}
"""To a champion."""


def occasion_line(
    character: str, occasion: Occasion, earlier: int, record: HeadToHead | None
) -> str:
    """`earlier` is how many matches they had finished before this; `record` is the person's."""
    theirs, yours = (record.losses, record.wins) if record else (0, 0)
    *lines, leading, trailing = OCCASIONS[character][occasion]
    if theirs != yours:
        lines[1] = (leading if theirs > yours else trailing).format(f"{theirs}-{yours}")
    return lines[earlier % len(lines)]


def record_words(character: str, record: HeadToHead | None) -> str:
    wins, losses = record or (0, 0)
    if wins == losses:
        return f"Level at {wins}-{losses}" if wins else "First match"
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
    """None comes in a match's last round, where they play for the scores and not in character."""
    if is_the_decider(view):
        return None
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
        case ev.HandSettled(seat, 0, outcome) if not view.seats[seat].has_split:
            return seat, "win" if outcome == "blackjack" else outcome
    return None

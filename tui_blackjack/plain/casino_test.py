"""The casino test in sentences: every card is said, and no total, count or advice."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import chips
from tui_blackjack.base.text import listed, plural
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.commands import parse_command
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.casino_test import MARKS_IN_A_TEST, Candidate, CasinoTest, Report
from tui_blackjack.game.tray_quizzes import ramp_sentence
from tui_blackjack.game.words import narration
from tui_blackjack.plain import table_sentences
from tui_blackjack.plain.asking import Asks, Stopped, answer_to, card_words, read_number, tell
from tui_blackjack.plain.drills import played_words
from tui_blackjack.strategy.bots import bot_command
from tui_blackjack.training.marking import PARTS, PASS_MARK

_HELP = "Play as in a game. Type table to hear the cards again, or rules, or quit."
_NO_HELP = "There are no tips, odds or counts in the casino test."


def run_casino_test(candidate: Candidate) -> None:
    with closing(candidate.sit_down()) as test:
        tell(*_briefing(candidate))
        try:
            _play_shoe(test)
        except Stopped:
            tell("You have left the test, so it is not marked.")
            return
        tell("The test is over.")
        work, save = test.marking()
        report = work()
        tell(*_marks(report))
        save(report)


def _briefing(candidate: Candidate) -> Iterator[str]:
    plan = candidate.plan
    decks = plural(plan.table.rules.decks, "deck")
    yield f"Casino test for {candidate.player.name}, at the {plan.table.name} table, with {decks}."
    yield candidate.news
    yield f"Play from the last seat, with no totals, for about {MARKS_IN_A_TEST} marks."
    yield f"{PASS_MARK:.0%} right is a pass."
    yield ramp_sentence(plan.ramp, is_own=candidate.has_plan)
    yield f"Index plays: {plan.indices.words.lower()}."
    yield f"True count: {plan.counting.method}"
    yield _HELP


def _play_shoe(test: CasinoTest) -> None:
    session, frames = test.session, list[Frame]()
    asks: Asks = {
        **dict.fromkeys(("tip", "hint", "count"), lambda: [_NO_HELP]),
        "help": lambda: [_HELP],
        "table": lambda: _table(session.view) if session.view.cards_out else ["No cards are out."],
        "rules": lambda: table_sentences.rules(session.view),
        "last": lambda: ["A casino does not go over the last round, and nor does the test."],
    }

    def play(line: str) -> list[Frame]:
        if not line:
            raise UserError("")
        command = parse_command(line, (*asks, "quit"))
        if command.word in ("join", "leave"):
            raise UserError("The seats do not change during the test.")
        return session.play(command)

    while True:
        while session.bot_to_act and not test.is_over:
            frames += session.play(bot_command(session.view))
        tell(*_told(frames))
        if test.is_over:
            return
        if test.asks_count:
            test.answer_count(answer_to("What is the running count?", read_number, asks))
            if test.is_over:
                return
        frames = answer_to(_question(session.view), play, asks)


def _question(view: View) -> str:
    choices = table_sentences.spoken_commands(view)
    if view.awaits_bet:
        tray = played_words(view.rules.shoe_size - view.cards_left, view.rules.decks)
        return f"{'' if view.shoe_is_full else tray} Type {', or '.join(choices)}.".strip()
    if view.awaits_insurance or not view.turn:
        return f"Type {listed(choices)}."
    who = f"Your hand {view.turn.hand + 1}" if view.seat_to_act.hands[1:] else "Your hand"
    return f"{who} is against {card_words(filter(None, view.dealer[:1]))}. Type {listed(choices)}."


def _table(view: View) -> Iterator[str]:
    yield f"The dealer shows {card_words(filter(None, view.dealer))}."
    for seat in view.seats:
        for number, hand in enumerate(seat.hands):
            yield f"{narration.holder(seat, number)} has {card_words(hand.cards)}."


def _told(frames: Sequence[Frame]) -> Iterator[str]:
    """The first two cards are said a hand at a time, once they are all out."""
    dealt: View | None = None
    for frame in frames:
        event, view = frame
        if isinstance(event, ev.DealBegan) or (dealt and isinstance(event, ev.CardDealt)):
            dealt = view
            continue
        if dealt:
            yield from _table(dealt)
            dealt = None
        yield _sentence(frame)


def _sentence(frame: Frame) -> str:
    """Of the other players, only the cards matter."""
    event, view = frame
    match event:
        case ev.CardDealt(seat=None, card=card) if card:
            return f"The dealer draws {card_words([card])}."
        case ev.CardDealt(seat=int(seat), hand=hand, card=card) if card:
            return f"{narration.holder(view.seats[seat], hand)} gets {card_words([card])}."
        case ev.HoleTurned(card):
            return f"The dealer turns over {card_words([card])}."
        case ev.Played(seat, _, "split" | "surrender") if view.seats[seat].bot:
            return narration.sentence(frame)
        case ev.HandSettled(seat, number) if not view.seats[seat].bot:
            who, net = (
                narration.holder(view.seats[seat], number),
                view.seats[seat].hands[number].net,
            )
            result = f"{'wins' if net > 0 else 'loses'} {chips(abs(net))}" if net else "pushes"
            return f"{who} {result}."
        case ev.InsuranceSettled(seat) | ev.Rebought(seat) if not view.seats[seat].bot:
            return narration.sentence(frame)
        case ev.Shuffled():
            return narration.sentence(frame)
    return ""


def _marks(report: Report) -> Iterator[str]:
    result, errors = report
    share = f"{int(100 * result.share_right)}% right"
    yield f"You passed, with {share}." if result.passed else f"Not a pass yet: {share}."
    for part, label in PARTS.items():
        tally = result.tallies[part]
        yield f"{label}: {f'{tally.right} of {tally.asked}' if tally.asked else 'none came up'}."
    yield report.summary
    for error in errors:
        yield f"Round {error.round.opening.round}. {error.mark.summary}"

"""The drills in sentences, a question a line; and draw practice. No answer is ever slow."""

from collections.abc import Iterator

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import listed, plural
from tui_blackjack.game.words.narration import card_words
from tui_blackjack.plain.lines import (
    answer_to,
    ask,
    read_line,
    read_number,
    read_play,
    reporting,
    say,
    tell,
)
from tui_blackjack.rules import hand_total
from tui_blackjack.strategy.counting import DECK, HI_LO, Count, signed, verdict
from tui_blackjack.strategy.words import total_words
from tui_blackjack.training.drills import CountSitting, HandSitting, TrayQuiz
from tui_blackjack.training.practice_deck import PracticeDeck, parse_count
from tui_blackjack.training.trainee import Trainee
from tui_blackjack.training.trays import Tray

_AGAIN = "An empty line asks the question again, and quit stops."
HAND_HELP = "Type a play or its letter, total to hear your hand's total, or quit to stop."
_LETTERS = "The letters h, s, d, p and r mean hit, stay, double, split and surrender."


def drill_hands(trainee: Trainee, sitting: HandSitting) -> None:
    def total() -> list[str]:
        return [f"You have {total_words(hand_total(posed.values, trainee.plan.table.rules))}."]

    def read(line: str) -> str:
        if refusal := sitting.refusal(play := read_play(line)):
            raise UserError(refusal)
        return play

    asks = {"help": lambda: [HAND_HELP, _LETTERS], "total": total}
    while not sitting.is_over:
        posed = sitting.pose()
        count = f"{posed.reading}. " if posed.reading else ""
        cards = f"You have {card_words(posed.hand)}, against {card_words([posed.up_card])}."
        play = answer_to(f"{count}{cards} {listed(posed.legal).capitalize()}?", read, asks)
        with reporting():
            sitting.answer(play)
        if play == posed.right:
            tell("Right.")
        else:
            tell(posed.verdict(play), sitting.question.lesson(posed, play))
    tell(f"{sitting.standing}.")


def drill_running_count(trainee: Trainee) -> None:
    sitting = CountSitting(trainee)
    tell(HI_LO, _AGAIN)
    while True:
        run = sitting.run
        cards = ", ".join(card.rank_name.lower() for card in run.cards)
        question = f"{run.opening} The cards are {cards}. What is the running count?"
        given = answer_to(question, read_number, {"help": lambda: [HI_LO, _AGAIN]})
        with reporting():
            sitting.answer(given)
        tell("Right." if given == run.answer else verdict(given, run.answer))


def drill_trays(quiz: TrayQuiz) -> None:
    work, keep = quiz.preparation()
    keep(work())
    tell(quiz.lesson(), _AGAIN)
    asks = {"help": lambda: [quiz.lesson(), _AGAIN]}
    while True:
        tray, wanted = quiz.pose()
        question = f"{' '.join(_tray(tray))} What is the {quiz.what}?"
        given = answer_to(question, _read_bet if quiz.choices else read_number, asks)
        with reporting():
            quiz.record(given, wanted)
        if given == wanted:
            tell("Right.")
        else:
            left, exact = _decks(tray.decks_left), tray.running / tray.decks_left
            working = f"{signed(tray.running)} divided by the {left} left is {exact:+.1f}."
            tell(quiz.verdict(tray, given), working)


def played_words(discarded: int, decks: int, count: Count) -> str:
    """The tray as a good eye sees it: to the nearest half deck, or quarter."""
    played = round(discarded / count.step_by_eye) * count.step_by_eye / DECK
    held = f"about {_decks(played)}" if played else "a few cards"
    return f"The tray holds {held}, out of {plural(decks, 'deck')}."


def _tray(tray: Tray) -> Iterator[str]:
    yield played_words(tray.discarded, tray.decks, tray.count)
    if tray.needs_the_figure:
        yield f"{tray.cards_left} cards are left."
    yield f"The running count is {signed(tray.running)}."


def _decks(decks: float) -> str:
    if part := {0.25: "a quarter", 0.5: "a half", 0.75: "three quarters"}.get(decks % 1):
        less_than_one = "half a deck" if decks == 0.5 else f"{part} of a deck"
        return f"{int(decks)} and {part} decks" if decks > 1 else less_than_one
    return "1 deck" if decks == 1 else f"{decks:.3g} decks"


def _read_bet(line: str) -> int:
    """As a number, or as a game takes it: bet 40 40 is 80, and pass is 0."""
    if line in ("pass", "sit out"):
        return 0
    bets = [read_number(bet) for bet in line.removeprefix("bet ").split() or [""]]
    if min(bets) < 0:
        raise UserError("A bet is a number of chips, or 0 to sit out.")
    return sum(bets)


def run_draw(seed: int | None) -> None:
    deck = PracticeDeck(seed)
    say("A shuffled deck of 52 cards is ready.")
    while True:
        ask(f"[{len(deck)} cards left in deck] How many cards to draw (0 to quit)?")
        try:
            typed = read_line()
            count = 0 if typed is None else parse_count(typed)
        except UserError as error:
            say(str(error))
            continue
        if not count:
            return
        for card, opened_deck in deck.draw(count):
            if opened_deck:
                say("[--Opened a new deck--]")
            say(str(card))

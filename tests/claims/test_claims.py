"""Every headline, tip and podium line of seeded matches is true, by a referee's own record."""

import os
import random
import re
from statistics import fmean

import pytest

from tests.claims import meanings
from tests.claims.meanings import check
from tests.claims.referee import Referee
from tests.helpers import random_command, random_table, table
from tui_blackjack import engine
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.match import is_the_decider, rounds_left
from tui_blackjack.engine.view import Seat
from tui_blackjack.game.kinds.match import FriendlyMatch, PlainMatch
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.game.words import highlights
from tui_blackjack.game.words.headline import headline
from tui_blackjack.game.words.match_words import verdict
from tui_blackjack.store.database import Database
from tui_blackjack.store.rounds import SavedRound
from tui_blackjack.strategy import coach
from tui_blackjack.strategy.bots import book_play, bot_command
from tui_blackjack.strategy.coach.match_tips import early_bet_tip, last_bet_tip

NAMES = ["Ann", "Bo", "Cy", "Di"]
QUICK_MATCHES, SAVED_MATCHES = 3000, int(os.environ.get("CLAIM_MATCHES", "24"))


def check_result(ref, view, met):
    if any(name in ref.last.hands for name in ref.people):
        said = headline(view)
        for words in (said.word, f"{said.text} {said.streak}"):
            check(words, meanings.of_a_result(ref), met)


def check_bet(ref, view, words, bet, met):
    check(words, meanings.of_a_bet(ref, view.seat_to_act.name, bet, rounds_left(view)), met)


def change_of_seats(view, rng):
    away = [name for name in NAMES if name not in (seat.name for seat in view.seats)]
    if away and rng.random() < 0.5:
        newcomer = Seat(away[0], min(seat.chips for seat in view.seats))
        return Command("join", newcomer=lambda: newcomer)
    return Command("leave", name=view.people[-1].name) if view.people[2:] else None


def quick_match(rng, met):
    """With no save and no odds: a last bet's reason is asked for a bet at random."""
    chosen = table("showdown") if rng.random() < 0.1 else random_table(rng)
    kind, count = rng.choice([PlainMatch, FriendlyMatch]), rng.randint(2, 4)
    people = NAMES[: rng.randint(1, count)]
    bank = engine.starting_bank(chosen)
    seats = [Seat(name, bank, bot=name not in people) for name in NAMES[:count]]
    state = engine.new_game(chosen, seats, rng.randrange(10**9), (), kind.terms(rng.randint(1, 6)))
    ref, played = Referee(chosen, NAMES[:count], people, kind is FriendlyMatch), []
    opening, frames = state.view, []
    while not (view := state.view).is_over:
        command = random_command(view, rng)
        if view.awaits_bet:
            tip = early_bet_tip(view)
            if is_the_decider(view):
                tip = last_bet_tip(view, command.amount, {command.amount: 0.5})
            check_bet(ref, view, tip.words, *tip.bets, met)
        if kind is FriendlyMatch and view.between_rounds and rng.random() < 0.05:
            command = change_of_seats(view, rng) or command
        state, latest = engine.decide(state, command)
        for frame in latest:
            ref.follow([frame.event])
            frames.append(frame)
            if isinstance(frame.event, ev.RoundEnded):
                check_result(ref, frame.view, met)
                played.append(SavedRound(0, opening, frames))
                opening, frames = frame.view, []
    facts = filter(None, (highlights.how_it_was_won(played), highlights.bests(played)))
    for said in (verdict(state.view), *(fact.sentence for fact in facts)):
        check(said, meanings.of_a_podium(ref), met)
    return ref


def test_thousands_of_matches_say_nothing_untrue_and_between_them_say_everything():
    met = set()
    for seed in range(QUICK_MATCHES):
        ref = quick_match(random.Random(seed), met)
    known = meanings.of_a_result(ref) | meanings.of_a_podium(ref)
    known |= meanings.of_a_bet(ref, next(iter(ref.scores)), 0, 1)
    needs_odds_or_a_save = "no bet is likely|Winning|A bigger|Best play|Your play"
    assert [p for p in known if p not in met and not re.match(needs_odds_or_a_save, p)] == []


def first_places(state, name, word, rng, deals=30):
    """When the rest of the shoe is shuffled again, and after that play all go by the book."""
    (view, shoe), found = state, []
    for _ in range(deals):
        rest = rng.sample(shoe.order[shoe.dealt :], shoe.cards_left)
        state = engine.State(view, shoe._replace(order=(*shoe.order[: shoe.dealt], *rest)))
        state, _ = engine.decide(state, Command(word))
        while not state.view.is_over:
            state, _ = engine.decide(state, Command(book_play(state.view)))
        top = max(seat.bank for seat in state.view.seats)
        firsts = [seat.name for seat in state.view.seats if seat.bank == top]
        found.append(len(firsts) if name in firsts else 0)
    return found


def of_a_last_play(state, play, rng):
    view = state.view
    name, others = view.seat_to_act.name, [word for word in engine.legal(view) if word != play]
    # After any other play, the claim is about playing on for the match, and not by the book.
    is_final = play in ("stay", "double", "surrender")

    def never(words):
        return not any(any(first_places(state, name, word, rng)) for word in words)

    def is_rare(happenings):
        return fmean(map(bool, happenings)) <= 0.1

    def seldom(words):
        return all(is_rare(first_places(state, name, word, rng)) for word in words)

    def is_better(chance, other):
        return (int(chance), play) > (int(other or 0), "")

    return {
        f"{play.capitalize()}:": lambda: True,
        "that makes sure of the match": lambda: (
            not is_final or set(first_places(state, name, play, rng)) == {1}
        ),
        "that makes sure of first place, alone or shared": lambda: (
            not is_final or all(first_places(state, name, play, rng))
        ),
        "that all but makes sure of (?:the match|first place, alone or shared)": lambda: (
            not is_final or is_rare(not place for place in first_places(state, name, play, rng))
        ),
        "the match is all but out of reach": lambda: seldom([play, *others]),
        "nothing else is likely to win the match": lambda: seldom(others),
        "the match is out of reach": lambda: never([play, *others]),
        "nothing else can win the match": lambda: never(others),
        ", if the others play by the book": lambda: any(
            not hand.done for seat in view.seats if seat.name != name for hand in seat.hands
        ),
        r"your chance of the match is then [a-z ]*(\d+)%(?:, and \w+ing gives [a-z ]*(\d*)%?)?": (
            is_better
        ),
    }


def check_tip(session, ref, rng):
    view, tip = session.view, session.tip()()
    if view.awaits_bet:
        check_bet(ref, view, tip.words, *tip.bets, set())
    elif is_the_decider(view):
        play = tip.words.partition(":")[0].lower()
        check(tip.words, of_a_last_play(session._state, play, rng), set())
    return tip


@pytest.mark.parametrize("seed", range(SAVED_MATCHES))
def test_a_saved_match_with_tips_and_rivals_says_nothing_untrue(seed):
    rng, session = random.Random(seed), Session(Database.scratch())
    chosen = table(rng.choice(["classic", "home", "strip", "european"]))
    people = NAMES[: rng.randint(1, 3)]
    rivals = rng.sample(["timid", "bold", "hunch"], rng.randint(len(people) == 1, 1))
    terms = rng.choice([PlainMatch, FriendlyMatch]).terms(rng.randint(3, 6))
    session.games.start(arrange(chosen, people, 0, seed, characters=rivals, terms=terms))
    ref = Referee(chosen, [seat.name for seat in session.view.seats], people, terms.tops_up)
    decisions, asks = {name: [] for name in people}, {n: rng.choice([0, 0.4]) for n in people}
    while not (view := session.view).is_over:
        name = view.seat_to_act.name
        command = bot_command(view) if session.bot_to_act else random_command(view, rng)
        if not session.bot_to_act:
            has_tip = rng.random() < asks[name] or (is_the_decider(view) and rng.random() < 0.7)
            if has_tip:
                tip = check_tip(session, ref, rng)
            if view.awaits_bet and is_the_decider(view):
                least = bet_range(view).least
                check_bet(ref, view, warning := coach.bet_warning(view, least), least, set())
                assert not (warning and has_tip and tip.bets == (least,))
            elif view.cards_out:
                command = Command(book_play(view)) if rng.random() < 0.7 else command
                decisions[name].append((not session.grading.review(view, command).mistake, has_tip))
        for event, after in session.play(command):
            ref.follow([event])
            if isinstance(event, ev.RoundEnded):
                check_result(ref, after, set())
    for fact in session.game.ending.facts():
        if fact.label != "Tonight":
            check(fact.sentence, meanings.of_a_podium(ref, decisions), set())

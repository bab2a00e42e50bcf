"""Seeded random games under random rules."""

import random
from collections import Counter

import pytest

from tests.helpers import frames_from, random_command, random_game
from tui_blackjack import engine
from tui_blackjack.base.errors import UserError
from tui_blackjack.cards import FULL_DECK
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.commands import WORDS, Command
from tui_blackjack.engine.notation import event_line, parse_event
from tui_blackjack.game.words.narration import sentence
from tui_blackjack.plain.json_voice import view_json
from tui_blackjack.rules import is_natural
from tui_blackjack.strategy.counting import USUAL_COUNT

SEEDS = range(40)


def steps(seed, count=200):
    """(before, command, after, frames) for each command of a random game."""
    rng = random.Random(seed)
    state = random_game(rng)
    for _ in range(count):
        command = random_command(state.view, rng, with_spots=True)
        after, frames = engine.decide(state, command)
        yield state, command, after, frames
        state = after


@pytest.mark.parametrize("seed", SEEDS)
def test_chips_change_hands_only_by_settling_or_rebuying(seed):
    for before, _, _, frames in steps(seed):
        owned = [seat.chips for seat in before.view.seats]
        for event, view in frames:
            if isinstance(event, ev.HandSettled | ev.InsuranceSettled):
                owned[event.seat] += event.net
            elif isinstance(event, ev.Rebought):
                owned[event.seat] += event.amount
            assert [seat.chips for seat in view.seats] == owned
            assert all(seat.bank >= 0 for seat in view.seats)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_in_two_places_and_none_is_lost(seed):
    for _, _, (view, shoe), _ in steps(seed):
        assert Counter(shoe.order) == Counter(FULL_DECK * (len(shoe.order) // 52))
        assert view.cards_left == shoe.cards_left
        hidden = Counter(shoe.on_table)
        if view.cards_out:
            hidden.subtract(view.shown_cards)
            assert sorted(filter(None, hidden.values())) == [1] * (None in view.dealer)
        unseen = Counter(card.value for card in [*shoe.order[shoe.dealt :], *hidden.elements()])
        assert view.unseen == tuple(unseen[value] for value in range(1, 11))


@pytest.mark.parametrize("seed", SEEDS)
def test_every_offered_command_is_accepted_and_every_other_refused(seed):
    for state, _, _, _ in steps(seed, 80):
        least, *_ = bet_range(state.view)
        accepted = []
        for word in WORDS:
            try:
                engine.decide(state, Command(word, least))
            except UserError:
                continue
            accepted.append(word)
        assert accepted == engine.legal(state.view) != []


@pytest.mark.parametrize("seed", SEEDS)
def test_swapping_the_hole_card_changes_nothing_that_is_visible(seed):
    rng = random.Random(seed)
    for before, command, after, frames in steps(seed):
        dealing = before.view.awaits_bet and None in after.view.dealer
        if not dealing or after.shoe.shuffles != before.shoe.shuffles or not after.shoe.cards_left:
            continue
        order, hole = list(before.shoe.order), after.shoe.dealt - 1
        other = rng.randrange(hole + 1, len(order))
        order[hole], order[other] = order[other], order[hole]
        if is_natural([after.view.dealer_values[0], order[hole].value]):
            continue
        swapped = before._replace(shoe=before.shoe._replace(order=tuple(order)))
        swapped_after, swapped_frames = engine.decide(swapped, command)
        assert swapped_frames == frames
        assert view_json(swapped_after.view) == view_json(after.view)


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_the_saved_lines_alone_rebuild_every_frame_and_each_can_be_said(seed):
    for before, _, _, frames in steps(seed):
        events = [parse_event(event_line(frame.event)) for frame in frames]
        assert list(frames_from(before.view, events)) == frames
        assert all(sentence(frame).isascii() for frame in frames)


def test_the_count_is_of_shown_cards_across_both_kinds_of_shuffle():
    kinds = set()
    for seed in SEEDS:
        shown = []
        for _, _, _, frames in steps(seed):
            for event, view in frames:
                if isinstance(event, ev.CardDealt | ev.HoleTurned) and event.card:
                    shown.append(event.card)
                elif isinstance(event, ev.Shuffled) and event.kind != "new_deck":
                    kinds.add(event.kind)
                    shown = [] if event.kind == "shoe" else view.shown_cards
                assert USUAL_COUNT.running(view.unseen) == USUAL_COUNT.of(
                    card.value for card in shown
                )
    assert kinds == {"shoe", "discards"}


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_leaving_at_any_moment_clears_the_table_of_chips(seed):
    for state, _, _, _ in steps(seed, 60):
        ended = state
        while ended.view.cards_out:
            ended, _ = engine.decide(ended, Command(engine.legal(ended.view)[1]))
        left = engine.wind_up(ended)[0].view
        assert [seat.bank for seat in left.seats] == [seat.chips for seat in left.seats]
        if state.view.awaits_bet:
            assert [seat.bank for seat in left.seats] == [seat.chips for seat in state.view.seats]

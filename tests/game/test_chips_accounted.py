"""Seeded evenings of joins, leaves, undos, matches, side games and restarts."""

import random
from collections import Counter
from datetime import date

import pytest

from tests.helpers import random_command, random_table, table
from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import CHIP
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.commands import Command
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.game.words.headline import headline
from tui_blackjack.game.words.narration import sentence, situation
from tui_blackjack.store import board, games, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.tables import with_rules

NAMES = ["Ann", "Bo", "Cy", "Di", "Bot 1"]
BANK = 60
DAY = date(2026, 12, 25)


def random_seating(rng):
    chosen = random_table(rng)
    chosen = with_rules(chosen, {"bank": BANK})
    people = rng.sample(NAMES, rng.randint(1, 3))
    bots = rng.randint(len(people) == 1, 4 - len(people))
    return arrange(
        table("showdown") if rng.random() < 0.15 else chosen,
        people,
        bots,
        seed=rng.randrange(1000),
        first_seat=rng.randint(1, bots + 1),
        match_rounds=rng.choice([None, None, 1, 3]),
        friendly=rng.random() < 0.5,
    )


def random_act(session, rng):
    view, name, luck = session.view, rng.choice(NAMES), rng.random()
    if luck < 0.03:
        return session.start(random_seating(rng))
    if luck < 0.04:
        return session.start_daily(name, DAY) if rng.random() < 0.5 else session.start_stop(2, name)
    if luck < 0.2 and view.is_side_game:
        session.return_to_own_game()
        return []
    if luck < 0.4 and view.between_rounds:
        return session.play(Command(rng.choice(["join", "leave", "undo"]), name=name))
    if luck < 0.45:
        return session.play_same_bets()
    return session.play(random_command(view, rng, with_spots=True))


def evening(seed):
    """The session, and the frames, after each thing that was done. A refusal changes nothing."""
    rng, session = random.Random(seed), Session(Database.scratch())
    session.start(random_seating(rng))
    for _ in range(250):
        before, known = session.view, session.known_players()
        try:
            yield session, random_act(session, rng)
        except UserError:
            assert (session.view, session.known_players()) == (before, known)


@pytest.mark.parametrize("seed", range(10))
def test_every_chip_is_accounted_for_and_every_moment_resumes(seed):
    for session, frames in evening(seed):
        assert Session(session.db).view == session.view
        assert all(sentence(frame).isascii() for frame in frames)
        assert situation(session.view)
        assert bool(headline(session.view)) == session.view.shows_result
        own = session.own_view()
        staked = {seat.name: seat.chips - seat.bank for seat in own.people if own.uses_own_chips}
        won = Counter()
        for hand in board.every_hand(session.db):
            if not (hand["match"] or hand["computer"]):
                won[hand["player"]] += round((hand["net"] + hand["insurance_net"]) * CHIP)
        for row in board.standings(session.db, None):
            assert row.net == won[row.name]
            if row.bank is not None:
                bought = (1 + row.rebuys) * BANK * CHIP
                assert row.bank + staked.get(row.name, 0) == bought + row.net
        if (view := session.view).match and not view.match.friendly:
            bank = 0 if view.table.showdown else view.rules.bank * CHIP
            assert all(seat.chips == bank + seat.winnings for seat in view.seats)
    for row in board.standings(session.db, None):
        line = board.winnings_over_time(session.db, row.player_id, None, points=5)
        assert (line[-1][1] if line else 0) == row.net


def test_replays_show_what_was_seen_and_the_evenings_hold_every_change():
    seen = set()
    for seed in range(10, 14):
        for session, frames in evening(seed):
            seen |= {type(frame.event) for frame in frames}
            for event, view in frames:
                if isinstance(event, ev.RoundEnded):
                    game_id = games.open_game_id(session.db)
                    assert rounds.settled_rounds(session.db, game_id)[-1].last_view == view
    assert seen >= {ev.Joined, ev.Left, ev.BetUndone, ev.MatchEnded, ev.Rebought, ev.ChipsReturned}

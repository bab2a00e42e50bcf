"""Random keys, clicks and resizes, starting from each screen."""

import asyncio
import random

import pytest

from tests.helpers import seated
from tests.tui.pilot import playing
from tui_blackjack.game.open_games import GameChange
from tui_blackjack.game.session import Session
from tui_blackjack.tui.kit.launch import Place

KEYS = [
    *"hsdprynxbcwmgatzk019?",
    *("enter", "s", "h") * 4,
    *("space", "escape", "tab", "shift+tab", "up", "down", "left", "right", "home", "end"),
    *("backspace", "minus", "plus", "pagedown", "f2", "f3", "["),
]
STEPS = 40
SIZES = [(80, 24), (80, 24), (100, 30), (140, 45), (64, 18), (40, 17), (20, 5), (1, 1)]
PLACES = [place for place in Place if place != Place.PODIUM]


def unexplained_chips(session):
    """Each person's chips, less what the history says they were given and won."""
    view = session.games.own_view()
    seats = view.people if view and view.uses_own_chips else ()
    on_table = {seat.name: seat.chips - seat.bank for seat in seats}
    rows = session.db.rows(
        """
        SELECT name, bank_hundredths
            - (SELECT total(net_hundredths + insurance_net_hundredths) FROM history
               JOIN rounds ON rounds.id = round_id JOIN games ON games.id = game_id
               WHERE player_id = players.id AND match_rounds IS NULL)
            - (SELECT total(rebuys * 100 * coalesce(rebuy, json_extract(rules, '$.bank')))
                FROM standings
               JOIN games ON games.id = game_id WHERE player_id = players.id)
        FROM players WHERE id <= 2
        """
    )
    return [chips + on_table.get(name, 0) for name, chips in rows]


@pytest.mark.parametrize(("seed", "place"), list(enumerate(PLACES)))
async def test_no_crash_no_hang_and_no_chip_out_of_place(seed, place, monkeypatch):
    rng = random.Random(seed)
    session = seated(
        name=rng.choice(["classic", "home", "strip"]), people=2, bots=seed % 3, seed=seed
    )
    # Erasing a player removes chips on purpose, and quitting would end the run.
    for erase in ("reset", "remove"):
        monkeypatch.setattr(session.players, erase, lambda player: GameChange())
    for rounds in ("screen._ROUNDS", "compare_screen.USUAL_ROUNDS"):
        monkeypatch.setattr(f"tui_blackjack.tui.plan.{rounds}", 1000)
    async with asyncio.timeout(300), playing(session, speed=("off", "fast")[seed % 2]) as monkey:
        app, pilot = monkey.app, monkey.pilot
        monkeypatch.setattr(app, "exit", lambda: None)
        app.open(place)
        await pilot.pause()
        for _ in range(STEPS):
            roll = rng.random()
            if roll < 0.04:
                await pilot.resize_terminal(*rng.choice(SIZES))
            elif roll < 0.25:
                monkey.post_click(*map(rng.randrange, app.size))
                await monkey.burst("")
            else:
                await monkey.burst(" ".join(rng.choices(KEYS, k=rng.choice([1, 1, 4]))))
            assert unexplained_chips(session) == [1000_00, 1000_00]
        assert app.is_running
        monkeypatch.delattr(app, "exit")
    assert Session(session.db).view_if_any == session.view_if_any

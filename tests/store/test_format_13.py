"""What the upgrade to format 13 makes of a saved plan."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict

import pytest

from tests.helpers import FIXTURES, table
from tui_blackjack.game.session import Session
from tui_blackjack.store.database import Database
from tui_blackjack.strategy.counting.plan import Trip
from tui_blackjack.strategy.counting.ramp import Ramp

STRIP = table("strip")
PLAN = {
    "table": STRIP.name,
    "description": STRIP.description,
    "rules": asdict(STRIP.rules),
    "bets": [10, 30, 90],
    "sit_out": -2,
    "indices": 18,
}


def upgraded(tmp_path, saved):
    save = shutil.copyfile(FIXTURES / "save-1.2.db", tmp_path / "save.db")
    with closing(sqlite3.connect(save)) as connection, connection:
        player, name = connection.execute("SELECT id, name FROM players").fetchone()
        connection.execute("INSERT INTO plans VALUES (1, ?, ?)", (player, json.dumps(saved)))
    with closing(Database.open(save)) as db:
        return Session(db).coaching.plan(name)


@pytest.mark.parametrize(
    ("saved", "opened"),
    [((1, 100), (3, None)), ((1, 60), (1, 60)), ((2, 100), (2, 100)), ((3, 100), (3, 100))],
)
def test_only_the_old_default_seats_and_pace_give_way_to_the_new(tmp_path, saved, opened):
    trip = Trip(7500, 8, saved[1], 0.02, 8, 10)
    plan = upgraded(tmp_path, PLAN | {"seats": saved[0], "trip": trip})
    assert (plan.seats, plan.trip) == (opened[0], trip._replace(pace=opened[1]))
    assert plan.ramp == Ramp((10, 30, 90), sit_out=-2)


def test_a_plan_from_before_seats_and_trips_were_saved_has_the_new_defaults(tmp_path):
    plan = upgraded(tmp_path, PLAN)
    assert (plan.seats, plan.trip) == (3, Trip(STRIP.rules.bank))
    assert plan.ramp == Ramp((10, 30, 90), sit_out=-2)

"""A save written by release 1.0, with every kind of event in it, opens whole."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.helpers import FIXTURES, replies, within
from tui_blackjack.engine.notation import event_line
from tui_blackjack.store import board, rounds
from tui_blackjack.store.coach_records import coach_record
from tui_blackjack.store.database import Database
from tui_blackjack.store.file import formats


@pytest.fixture
def save(tmp_path):
    return shutil.copyfile(FIXTURES / "save-1.0.db", tmp_path / "save.db")


def test_it_resumes_in_mid_split(cli, save):
    released = json.loads((FIXTURES / "save-1.0-resumed.json").read_text())
    (reply,) = replies(cli("--json", "--db", save))
    assert within(reply, released) == released


def test_it_exports_the_same_hands(cli, save):
    cli("--json", "--db", save)
    released = (FIXTURES / "save-1.0-hands.csv").read_text(encoding="utf-8")
    now = cli("history", "--db", save, "--csv").out
    before, after = (list(csv.DictReader(text.splitlines())) for text in (released, now))
    assert within(after, before) == before


def test_every_event_of_every_round_is_read_back(save):
    with closing(sqlite3.connect(f"{save.as_uri()}?immutable=1", uri=True)) as connection:
        released = dict(connection.execute("SELECT id, events FROM rounds"))
    assert len({line.split()[0] for text in released.values() for line in text.splitlines()}) == 17
    with closing(Database.open(save)) as db:
        for round_id, text in released.items():
            frames = rounds.load_round(db, round_id).frames
            for frame, line in zip(frames, text.splitlines(), strict=True):
                assert f"{event_line(frame.event)} ".startswith(f"{line} ")


def test_habits_and_showdown_wins_are_kept(save):
    with closing(Database.open(save)) as db:
        ann = next(row for row in board.standings(db, None) if row.name == "Ann")
        habits = coach_record(db, ann.player_id, None).habits
    assert habits == [
        (("insurance", 0, 1), "insure", "decline", 2, 74),
        (("soft", 18, 9), "stay", "hit", 1, 46),
        (("pairs", 8, 1), "split", "surrender", 1, 16),
    ]
    assert ann.showdown_wins == 1


def test_the_released_steps_still_give_the_released_schema(save):
    tables = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with closing(sqlite3.connect(":memory:")) as built, closing(sqlite3.connect(save)) as released:
        built.executescript("".join(step.read_text("utf-8") for step in formats.STEPS[:3]))
        assert built.execute(tables).fetchall() == released.execute(tables).fetchall()

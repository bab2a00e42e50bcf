"""What a player learned under release 1.0 is still theirs."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.helpers import FIXTURES, table
from tui_blackjack.store import players
from tui_blackjack.store.database import Database
from tui_blackjack.store.training import COUNTDOWNS, RUNNING_COUNT, TRUE_COUNT, Progress, chart_key


@pytest.fixture
def save(tmp_path):
    return shutil.copyfile(FIXTURES / "save-1.0.db", tmp_path / "save.db")


def test_drill_progress_and_scores_are_kept(save):
    with closing(sqlite3.connect(save)) as old:
        before = sorted(old.execute("SELECT player_id, box, due_at FROM drill_progress"))
    with closing(Database.open(save)) as db:
        assert sorted(db.rows("SELECT player_id, box, due_at FROM drill_memories")) == before
        ann = Progress(db, players.find_or_add(db, "Ann").id)
        memories = ann.memories()
        asked = [((10, 6), 10), ((1, 3, 4), 3), ((1, 1), 1)]
        assert [memories[chart_key(table().rules, *hand)].box for hand in asked] == [4, 2, 5]
        assert ann.score(RUNNING_COUNT) == (3, 2, None, "011")
        assert ann.score(TRUE_COUNT) == (3, 2, None, "011")
        assert ann.score(COUNTDOWNS["2"]) == (3, 2, 33.25, "011")

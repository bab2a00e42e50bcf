"""A save in a release's own format, with as many rounds as are wanted."""

import shutil
import sqlite3
from contextlib import closing

from tests.helpers import FIXTURES

_BY_GAME = ("games", "seats", "standings", "rounds")
_BY_ROUND = ("history", "decisions", "winnings")


def enlarged(release, path, rounds):
    """The save that it wrote, with its games played over and over again as closed ones.

    Most of the copies count as played with people's own chips, which an upgrade has most to do for.
    """
    shutil.copyfile(FIXTURES / f"save-{release}.db", path)
    with closing(sqlite3.connect(path)) as db, db:
        last = {
            t: db.execute(f"SELECT max(id) FROM {t}").fetchone()[0] for t in ("games", "rounds")
        }
        db.execute("CREATE TEMP TABLE copies (copy)")
        db.executemany("INSERT INTO copies VALUES (?)", zip(range(1, -(-rounds // last["rounds"]))))
        for table in (*_BY_GAME, *_BY_ROUND):
            moved = {
                "game_id": f"game_id + copy * {last['games']}",
                "round_id": f"round_id + copy * {last['rounds']}",
                "id": f"id + copy * {last[table]}" if table in last else "NULL",
                "is_open": "0",
            }
            for name in ("match_rounds", "tour_stop", "shoe_day"):
                moved[name] = f"CASE WHEN copy % 4 = 0 THEN {name} END"
            names = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
            if names:
                values = ", ".join(moved.get(name, name) for name in names)
                db.execute(f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table}")
    return path

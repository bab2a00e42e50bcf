import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from tests.helpers import NEXT_COMMAND, play, replies, seated
from tests.store.processes import COMMAND
from tui_blackjack.base.errors import UserError
from tui_blackjack.game.session import Session
from tui_blackjack.store.database import Database


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


NONSENSE = [
    *(
        f"UPDATE rounds SET events = events || '{event}' || char(10)"
        for event in (
            "card_dealt 9 0 AS",
            "card_dealt 0 0 AS",
            "card_dealt 0 0 -",
            "turn_began play 0 3",
            "hand_closed 0 0",
            "bet_undone 0",
            "rebought 0 -999999",
            "left 0 0",
        )
    ),
    *(
        f"UPDATE games SET rules = json_set(rules, {rule})"
        for rule in ("'$.decks', 99999", "'$.push', 'x'", "'$.min_bet', 0", "'$.max_bet', 1")
    ),
    "UPDATE rounds SET opening = json_set(opening, '$.unseen', json('[1, 2]'))",
    "UPDATE rounds SET opening = json_set(opening, '$.seats[0][0]', -5)",
    "UPDATE games SET match_rounds = 5, tour_stop = 99",
    "UPDATE games SET cards_dealt = 0",
    "UPDATE games SET is_showdown = 1",
    "UPDATE players SET name = char(27)",
    "UPDATE standings SET net_hundredths = 'lots'",
    "INSERT INTO coaching VALUES (1, 'psychic', 1)",
    "INSERT INTO plans VALUES (1, 1, '{', 0)",
    "UPDATE seats SET character = 'nobody'",
]


def another_programs(path):
    path.unlink()
    sql(path, "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")


def scribbled_on(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: path.write_text("Dear diary"), "not a tui-blackjack save"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (scribbled_on, "damaged"),
        (lambda path: sql(path, "UPDATE rounds SET events = 'nonsense'"), "damaged"),
        (lambda path: sql(path, "DELETE FROM game_deck WHERE position = 9"), "damaged"),
        (lambda path: sql(path, "DROP TABLE settings"), "damaged"),
        (lambda path: sql(path, "DELETE FROM stamp"), "damaged"),
        *((partial(sql, script=script), "damaged") for script in NONSENSE),
        (another_programs, "another program's"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_left_untouched(cli, tmp_path, spoil, said):
    path = tmp_path / "game.db"
    cli("--db", path, "--stack", "10H 9S 6D 8C", typed="bet 5\n")
    spoil(path)
    before = path.read_bytes()
    status, out, err = cli("--db", path, typed="stay\n")
    assert (status, out) == (2, "")
    assert all(words in err for words in (str(path), said, "--db"))
    assert path.read_bytes() == before


def test_a_place_where_no_file_can_be_made_is_explained(cli, tmp_path):
    (tmp_path / "file").touch()
    unnameable = tmp_path / ("a?.db" if sys.platform == "win32" else "a" * 300)
    for path in (tmp_path, tmp_path / "file" / "game.db", os.devnull, unnameable):
        status, _, err = cli("--db", path)
        assert (status, str(path) in err, "read-only" in err) == (2, True, False)


def test_a_second_copy_is_told_that_the_file_is_in_use(tmp_path):
    path = tmp_path / "game.db"
    with closing(Database.open(path)):
        second = subprocess.run([*COMMAND, "--db", path], input="", capture_output=True, text=True)
    assert second.returncode == 2
    assert "in use" in second.stderr
    assert subprocess.run([*COMMAND, "--db", path], input=b"", capture_output=True).returncode == 0


def test_on_a_full_disk_the_game_does_not_run_ahead_of_the_file(tmp_path):
    with closing(Database.open(tmp_path / "game.db")) as db:
        session = seated(db=db)
        db.rows("PRAGMA max_page_count = 1")
        problem = None
        while problem is None:
            before = session.view
            command = NEXT_COMMAND[before.phase]
            try:
                play(session, command)
            except UserError as error:
                problem = str(error)
        assert "disk is full" in problem
        assert session.view == before == Session(db).view
        db.rows("PRAGMA max_page_count = 100000")
        play(session, command)
        assert session.view == Session(db).view != before


def test_a_read_only_save_changes_nothing():
    session = seated()
    before = session.view
    session.db.rows("PRAGMA query_only = ON")
    with pytest.raises(UserError, match="read-only"):
        play(session, "bet 5")
    assert session.view == before


def state(reply):
    return {
        key: value
        for key, value in reply.items()
        if key not in ("events", "error", "rules", "text")
    }


def test_a_kill_at_any_moment_loses_nothing_shown_and_pays_nothing_twice(cli, tmp_path):
    options = ["--json", "--players", "2", "--seed", "7", "--decks", "1"]
    script = ["bet 10", "bet 25", "decline", "decline", "hit", "stay", "stay"] * 400
    unbroken = list(map(state, replies(cli(*options, typed="\n".join(script)))))
    path, rng, done = tmp_path / "game.db", random.Random(1), 0
    cli(*options, "--db", path)
    for _ in range(10):
        with subprocess.Popen(
            [*COMMAND, "--json", "--db", path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as game:
            game.stdin.write("".join(f"{line}\n" for line in script[done : done + 250]).encode())
            game.stdin.flush()
            shown = b"".join(game.stdout.readline() for _ in range(rng.randint(1, 40)))
            time.sleep(rng.random() / 200)
            game.kill()
            shown = (shown + game.stdout.read()).split(os.linesep.encode())[:-1]
        said = [state(json.loads(line)) for line in shown]
        assert said == unbroken[done : done + len(said)]
        done += len(said) - 1
        # The command in hand may or may not have been saved, but never in part.
        (resumed,) = map(state, replies(cli("--json", "--db", path)))
        assert resumed in unbroken[done : done + 2]
        done += resumed != unbroken[done]
    hands = json.loads(cli("history", "--json", "--db", path).out)
    for number, seat in enumerate(resumed["seats"]):
        won = sum(hand["net"] for hand in hands if hand["seat"] == number)
        assert seat["bank"] + seat["stake"] == 1000 + won
    assert len(hands) == 2 * (resumed["round"] - 1) > 10


@pytest.mark.parametrize("seed", range(3))
def test_a_save_with_jumbled_events_is_refused_or_plays_on(cli, tmp_path, seed):
    rng, path, statuses = random.Random(seed), tmp_path / "game.db", set()
    script = "bet 5\nbet 5\ndecline\nsplit\nstay\nstay\nstay\n"
    cli("--db", path, "--players", 2, "--seed", seed, typed=f"{script}bet 5\nbet 5\n")
    whole = path.read_bytes()
    for _ in range(40):
        with closing(sqlite3.connect(path)) as connection, connection:
            number, events = rng.choice(
                connection.execute("SELECT id, events FROM rounds").fetchall()
            )
            lines = events.splitlines() or ["deal_began"]
            place, other = rng.randrange(len(lines)), rng.choice(lines)
            changed = lines[place].replace("0", rng.choice(["1", "7", "-", "-1"]), 1)
            lines[place : place + 1] = rng.choice([[], [other], [other, lines[place]], [changed]])
            jumbled = "".join(f"{line}\n" for line in lines)
            connection.execute("UPDATE rounds SET events = ? WHERE id = ?", (jumbled, number))
        statuses.add(cli("--db", path, typed=f"help\nhint\n{script * 2}").status)
        path.write_bytes(whole)
    assert 2 in statuses <= {0, 2}


def test_a_commit_waits_for_the_disk(tmp_path):
    with closing(Database.open(tmp_path / "game.db")) as db:
        assert db.value("PRAGMA synchronous") == 2  # FULL


def test_no_journal_is_left_where_sqlite_ignores_turning_it_off(monkeypatch, tmp_path):
    def as_on_macos(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.set_authorizer(
            lambda _, *asked: sqlite3.SQLITE_IGNORE if asked[:2] == ("journal_mode", "OFF") else 0
        )
        return connection

    monkeypatch.setattr(sqlite3, "connect", as_on_macos)
    with closing(Database.open(tmp_path / "game.db")):
        assert {path.name for path in tmp_path.iterdir()} == {"game.db", "game.db.lock"}


def test_a_full_temporary_folder_is_not_blamed_on_the_save(cli, monkeypatch, tmp_path):
    def with_no_room(name, connect=sqlite3.connect, **options):
        connection = connect(name, **options)
        if not name:
            connection.execute("PRAGMA max_page_count = 2")
        return connection

    cli(typed="bet 5\n")
    monkeypatch.setattr(sqlite3, "connect", with_no_room)
    status, _, err = cli("history")
    assert (status, "temporary folder" in err, "cannot be saved" in err) == (2, True, False)

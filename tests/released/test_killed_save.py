"""Release 1.0, killed, left its newest rounds in a write-ahead log beside the save.

The fixture holds saves that it wrote, with the hands that it exported from each: `first` was killed
in its first run, `killed` in its third, and `riding` just after a new game returned riding chips.
`older` is `killed` after one run, and `other` is somebody else's save.
"""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from tests.helpers import FIXTURES, replies, within
from tests.store.processes import contents, hands, run_unprivileged, unix_only


@pytest.fixture
def folder(tmp_path):
    with ZipFile(FIXTURES / "saves-1.0-killed.zip") as saves:
        saves.extractall(tmp_path / "saves")
    for path in (tmp_path / "saves").iterdir():
        os.utime(path, (2e9, 2e9))
    return tmp_path / "saves"


def assert_opens_as(cli, save, name):
    exported = json.loads(save.with_name(f"{name}.json").read_text())
    before = contents(save.parent)
    assert within(hands(cli, save), exported) == exported
    assert contents(save.parent) == before
    replies(cli("--json", "--db", save))
    assert not save.with_name(f"{save.name}-wal").exists()
    assert within(hands(cli, shutil.copy(save, save.with_name("copy"))), exported) == exported


@pytest.mark.parametrize("name", ["first", "killed", "riding"])
def test_it_opens_with_every_round_and_becomes_one_file_beside_the_old(cli, folder, name):
    assert_opens_as(cli, folder / f"{name}.db", name)
    assert sorted(file for file in contents(folder) if f"{name}.db" in file) == [
        f"{name}.db{ending}" for ending in ("", "-format-3", "-format-3-wal")
    ]


def test_it_opens_if_the_kill_came_as_the_log_was_being_written_into_it(cli, folder):
    save, log = folder / "killed.db", (folder / "killed.db-wal").read_bytes()
    with save.open("r+b") as file:
        for start in range(32, len(log) // 2, 24 + 4096):
            file.seek((int.from_bytes(log[start : start + 4]) - 1) * 4096)
            file.write(log[start + 24 : start + 24 + 4096])
    assert_opens_as(cli, save, "killed")


@pytest.mark.parametrize(
    ("name", "backup"), [("killed", "older"), ("killed", "other"), ("first", "other")]
)
@pytest.mark.parametrize("upgraded", [False, True])
def test_its_log_is_never_applied_to_a_restored_backup(cli, folder, name, backup, upgraded):
    if upgraded:
        cli("--json", "--db", folder / f"{backup}.db")
    log = (folder / f"{name}.db-wal").read_bytes()
    assert_opens_as(cli, shutil.copy(folder / f"{backup}.db", folder / f"{name}.db"), backup)
    assert (folder / f"{name}.db-stray-log-1").read_bytes() == log


def test_a_backup_from_just_before_the_killed_run_is_told_by_its_date(cli, folder):
    os.utime(folder / "first.db", (2e9 + 60, 2e9 + 60))
    assert hands(cli, folder / "first.db") == []


def test_deleting_it_forgets_its_players(cli, folder):
    (folder / "killed.db").unlink()
    for _ in range(2):
        (reply,) = replies(cli("--json", "--db", folder / "killed.db"))
        assert reply["seats"][0]["name"] == "Player 1"
    assert [file for file in contents(folder) if "killed.db" in file] == ["killed.db"]


@unix_only
def test_read_only_side_files_block_neither_history_nor_play(folder):
    for ending in ("-wal", "-shm"):
        (folder / f"first.db{ending}").chmod(0o444)
    folder.chmod(0o555)
    assert "Ann" in run_unprivileged("history", "--db", folder / "first.db").stdout
    folder.chmod(0o755)
    assert "Welcome back" in run_unprivileged("--db", folder / "first.db").stdout


@pytest.mark.parametrize("damage", ["UPDATE rounds SET events = 'nonsense'", "DELETE FROM players"])
def test_a_damaged_one_is_neither_checkpointed_nor_upgraded(cli, folder, damage):
    with closing(sqlite3.connect(folder / "other.db", isolation_level=None)) as connection:
        connection.execute(damage)
    with (folder / "killed.db").open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)
    before = contents(folder)
    for name in ("other.db", "killed.db"):
        assert "damaged" in cli("--db", folder / name).err
    assert contents(folder) == before


def test_its_log_is_not_applied_to_a_save_with_the_same_rounds_that_it_would_break(cli, folder):
    twin = shutil.copy(folder / "killed.db", folder / "twin.db")
    with closing(sqlite3.connect(twin, isolation_level=None)) as connection:
        connection.execute("UPDATE players SET id = 2")
        for table in ("seats", "history", "standings", "decisions", "habits", "drill_progress"):
            connection.execute(f"UPDATE {table} SET player_id = 2")
    played = hands(cli, twin)
    assert hands(cli, shutil.copy(twin, folder / "killed.db")) == played


def test_it_is_kept_with_its_log_and_the_two_still_belong_together(cli, folder):
    before = contents(folder)
    cli("--db", folder / "killed.db")
    for ending in ("", "-wal"):
        assert (folder / f"killed.db-format-3{ending}").read_bytes() == before[f"killed.db{ending}"]
    assert hands(cli, folder / "killed.db-format-3") == hands(cli, folder / "killed.db")

"""The save can be copied, deleted and restored, however the last run ended."""

import json
import shutil
import subprocess
from contextlib import closing

import pytest

from tests.helpers import NEXT_COMMAND, play, replies, seated
from tests.store.processes import (
    COMMAND,
    Game,
    contents,
    hands,
    open_files_can_go,
    run_unprivileged,
    unable_to_grow,
    unix_only,
    without_news,
)
from tui_blackjack.base.errors import UserError
from tui_blackjack.game.session import Session
from tui_blackjack.store.database import Database

ROUNDS = "bet 5\ndecline\nstay\n"


@pytest.fixture
def save(cli, tmp_path):
    path = tmp_path / "saves #1 100%" / "save.db"
    cli("--db", path, "--players", "Ann", "--seed", 1, "--rule", "bank=99999", typed=ROUNDS * 3)
    return path


def resumed(cli, path):
    (reply,) = replies(cli("--json", "--db", path))
    return without_news(reply)


def killed_between_commands(path):
    with Game(path) as game:
        return game.play(6)


def killed_in_mid_commit(path):
    with Game(path) as game:
        game.play(6)
        game.freeze_in_mid_commit()


def killed_with_the_file_half_written(path):
    with Game(path, command=unable_to_grow(path, and_die=True)) as game:
        with pytest.raises(json.JSONDecodeError):
            game.play(5000)
        assert int.from_bytes(path.read_bytes()[28:32]) * 4096 > path.stat().st_size
        return game.reply


ENDINGS = [killed_between_commands, pytest.param(killed_in_mid_commit, marks=unix_only)]


def test_a_copy_made_after_a_kill_has_everything_that_was_shown(cli, save, tmp_path):
    shown = killed_between_commands(save)
    assert list(contents(save.parent)) == ["save.db"]
    assert resumed(cli, shutil.copy(save, tmp_path / "copy.db")) == without_news(shown)


@unix_only
def test_a_half_written_save_is_mended_from_its_journal(cli, save):
    shown = killed_with_the_file_half_written(save)
    before = contents(save.parent)
    assert len(hands(cli, save)) == shown["round"] - 1
    assert contents(save.parent) == before
    assert resumed(cli, save) == without_news(shown)
    assert list(contents(save.parent)) == ["save.db"]


@pytest.mark.parametrize("end", ENDINGS)
def test_deleting_the_save_forgets_its_players(cli, save, end, monkeypatch):
    end(save)
    save.unlink()
    monkeypatch.setenv("TUI_BLACKJACK_DB", str(save))
    assert cli("history").out == "No games have been played yet.\n"
    for _ in range(2):
        assert [seat["name"] for seat in resumed(cli, save)["seats"]] == ["Player 1"]
    assert hands(cli, save) == []


@pytest.mark.parametrize("end", ENDINGS)
def test_a_restored_backup_is_exactly_the_backup(cli, save, end):
    backup, then, played = save.read_bytes(), resumed(cli, save), hands(cli, save)
    end(save)
    save.write_bytes(backup)
    assert hands(cli, save) == played
    assert save.read_bytes() == backup
    assert resumed(cli, save) == then
    assert contents(save.parent) == {"save.db": backup}


@unix_only
def test_a_damaged_save_and_its_journal_are_left_untouched(cli, save):
    killed_in_mid_commit(save)
    with save.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)
    before = contents(save.parent)
    for command in ((), ("history",)):
        status, _, err = cli(*command, "--db", save)
        assert (status, "damaged" in err) == (2, True)
    assert contents(save.parent) == before


@pytest.mark.parametrize("locked", ["file", "folder"])
@unix_only
def test_history_reads_what_cannot_be_written_and_leaves_nothing(cli, save, locked):
    killed_in_mid_commit(save)
    before, path = contents(save.parent), save if locked == "file" else save.parent
    path.chmod(0o555)
    assert "Ann" in run_unprivileged("history", "--db", save).stdout
    assert "read-only" in run_unprivileged("--db", save).stderr
    assert contents(save.parent) == before
    path.chmod(0o750)
    assert "Ann" in run_unprivileged("--db", save).stdout
    assert path.stat().st_mode & 0o777 == 0o750


def test_an_export_into_a_stalled_pipe_neither_waits_for_play_nor_holds_it_up(cli, save):
    with closing(Database.open(save)) as db, db.transaction():
        session = Session(db)
        for _ in range(900):
            play(session, NEXT_COMMAND[session.view.phase])
        db.run("DELETE FROM decisions")  # Or the game would first grade them all.
    played = hands(cli, save)
    export = [*COMMAND, "history", "--json", "--db", save]
    with Game(save) as game, subprocess.Popen(export, stdout=subprocess.PIPE) as exporting:
        first = exporting.stdout.read(1)
        assert game.play(4)["error"] is None
        assert exporting.poll() is None
        assert json.loads(first + exporting.stdout.read()) == played


@unix_only
def test_a_full_disk_refuses_the_command_and_loses_nothing(cli, save):
    with Game(save, command=unable_to_grow(save)) as game:
        while not game.reply["error"]:
            shown = game.reply
            game.play(1)
    assert "disk is full" in game.reply["error"]
    assert without_news(game.reply) == without_news(shown) == resumed(cli, save)


@pytest.mark.parametrize("delete", [lambda path: path.unlink(), lambda p: shutil.rmtree(p.parent)])
@open_files_can_go
def test_a_save_deleted_in_mid_game_is_written_again_whole(cli, save, delete):
    with Game(save) as game:
        delete(save)
        shown = game.play(3)
        assert "in use" in cli("--db", save).err
    assert resumed(cli, save) == without_news(shown)
    assert len(hands(cli, save)) == shown["round"] - 1


@pytest.mark.parametrize(
    ("replace", "kept"),
    [(shutil.copy, False), pytest.param(shutil.move, True, marks=open_files_can_go)],
)
def test_a_file_put_in_place_of_a_save_in_use_is_never_written_to(cli, tmp_path, replace, kept):
    save, other = tmp_path / "save.db", tmp_path / "other.db"
    with closing(Database.open(other)) as db:
        seated(db=db, people=["Bo"])
    put_there = other.read_bytes()
    with closing(Database.open(save)) as db:
        session = seated(db=db)
        replace(other, save)
        for attempt in (lambda: play(session, "bet 5"), db.ensure_saved, session.players.known):
            with pytest.raises(UserError, match="was replaced") as refusal:
                attempt()
    assert save.read_bytes() == put_there
    assert ("save.db-rescued-1" in str(refusal.value)) == kept
    if kept:
        assert resumed(cli, tmp_path / "save.db-rescued-1")["seats"][0]["name"] == "Ann"


@pytest.mark.parametrize(
    ("change", "status"),
    [
        pytest.param(lambda path: path.unlink(), 0, marks=open_files_can_go),
        (lambda path: path.write_text(""), 2),
    ],
)
def test_quitting_says_that_the_game_is_saved_only_if_it_is(cli, save, change, status):
    played = hands(cli, save)
    with subprocess.Popen([*COMMAND, "--db", save], stdin=-1, stdout=-1, stderr=-1) as game:
        game.stdout.readline()
        change(save)
        out, err = game.communicate(b"quit\n")
    assert game.returncode == status
    assert (b"is saved in" in out, b"was replaced" in err) == (not status, bool(status))
    assert hands(cli, save) == ([] if status else played)


def test_a_transaction_that_changes_nothing_writes_nothing(save):
    before = save.read_bytes()
    with closing(Database.open(save)) as db:
        db.run("DELETE FROM players WHERE name = 'Nobody'")
        assert save.read_bytes() == before
        play(Session(db), "bet 5")
    assert save.read_bytes() != before


def test_a_copy_that_is_one_command_ahead_is_not_taken_for_the_running_game(cli, save, tmp_path):
    ahead = shutil.copy(save, tmp_path / "ahead.db")
    with closing(Database.open(ahead)) as db:
        play(Session(db), "bet 500")
    with closing(Database.open(save)) as db:
        session = Session(db)
        shutil.copyfile(ahead, save)
        with pytest.raises(UserError, match="was replaced"):
            play(session, "bet 5")
    assert save.read_bytes() == ahead.read_bytes()

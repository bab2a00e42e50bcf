"""An upgrade keeps the older save, says so, takes time in proportion, and can be stopped."""

import shutil
import signal
import sqlite3
import sys
import time
from _thread import interrupt_main
from collections import defaultdict
from contextlib import closing
from threading import Timer

import pytest

from tests.helpers import FIXTURES, play, seated
from tests.released.enlarged import enlarged
from tests.store.processes import contents, hands
from tests.tui.pilot import first_launch, playing
from tui_blackjack.cli.options import session
from tui_blackjack.store import board, players
from tui_blackjack.store.database import Database
from tui_blackjack.store.file import files, formats, save_file

FORMATS = {"1.0": 3, "1.1": 7, "1.2": 9}
every_release = pytest.mark.parametrize("release", FORMATS)
# The meaning of two columns of format 8, in the plainest way.
BANK_RECORDS = """
WITH own AS (
    SELECT player_id, round_id, bank_hundredths AS bank,
        bank_hundredths < 100 * json_extract(rules, '$.min_bet') AS is_broke
    FROM history JOIN rounds ON rounds.id = round_id JOIN games ON games.id = game_id
    WHERE bank_hundredths NOT NULL AND match_rounds IS NULL AND hand = 0
)
SELECT (SELECT max(bank) FROM own WHERE player_id = players.id), (
    SELECT count(*) FROM own WHERE player_id = players.id AND round_id > (
        SELECT coalesce(max(round_id), 0) FROM own WHERE player_id = players.id AND is_broke
    )
) FROM players ORDER BY id
"""


@pytest.fixture
def release():
    return "1.1"


@pytest.fixture
def save(tmp_path, release):
    (tmp_path / "saves").mkdir()
    return shutil.copyfile(FIXTURES / f"save-{release}.db", tmp_path / "saves" / "save.db")


@every_release
@pytest.mark.parametrize("command", [[], ["--json"], ["daily"], ["train", "--drill", "count"]])
def test_the_older_save_is_kept_byte_for_byte_and_one_line_says_so(cli, save, release, command):
    original, kept = save.read_bytes(), save.with_name(f"save.db-format-{FORMATS[release]}")
    status, _, said = cli(*command, "--db", save, typed="quit\n")
    assert (status, said.count("\n"), said.endswith(f"{kept}.\n")) == (0, 1, True)
    assert (sorted(contents(save.parent)), kept.read_bytes()) == (["save.db", kept.name], original)
    assert files.read_header(save).version == formats.VERSION
    assert cli("--db", save).err == ""
    assert len(contents(save.parent)) == 2


@pytest.mark.parametrize("taken", ["save.db-format-7", "save.db-format-7-journal"])
def test_a_name_that_is_taken_gets_a_number(cli, save, taken):
    original = save.read_bytes()
    save.with_name(taken).write_text("mine")
    for number in (2, 3):
        save.write_bytes(original)
        assert f"save.db-format-7-{number}." in cli("--db", save).err
        assert save.with_name(f"save.db-format-7-{number}").read_bytes() == original
    assert save.with_name(taken).read_text() == "mine"


def test_its_journal_is_kept_with_it(cli, save):
    save.with_name("save.db-journal").write_bytes(bytes(512))
    cli("--db", save)
    assert contents(save.parent)["save.db-format-7-journal"] == bytes(512)


def test_reading_it_changes_nothing_and_keeps_no_copy(cli, save):
    before = contents(save.parent)
    assert hands(cli, save)
    assert (cli("history", "--db", save).err, contents(save.parent)) == ("", before)


async def test_the_full_screen_says_so_too():
    async with playing(first_launch(), news="The old one is [/]save.db-format-7.") as ann:
        await ann.sees("[/]save.db-format-7")


async def test_at_the_table_it_says_so_without_covering_a_card():
    play(session := seated("10S 9C 6H 8C"), "bet 5")
    async with playing(session) as ann:
        await ann.sees("16")
        dealer = ann.text.splitlines()[:7]
    async with playing(session, news="The old one is [/]save.db-format-7.") as ann:
        await ann.sees("[/]save.db-format-7")
        assert ann.text.splitlines()[:7] == dealer


async def test_the_live_coach_does_not_hide_it_and_a_play_clears_it():
    play(session := seated("5S 9C 6H 8C 2D"), "bet 5")
    async with playing(session) as ann:
        await ann.press("c")
        await ann.sees("Chips won on average")
    async with playing(session, news="The old one is save.db-format-7.") as ann:
        await ann.settle()
        assert "save.db-format-7" in ann.text
        await ann.press("h")
        await ann.sees("Chips won on average")
        assert "save.db-format-7" not in ann.text


@pytest.mark.parametrize("command", [[], ["history"]])
def test_a_slow_upgrade_says_that_it_is_working(cli, save, monkeypatch, command):
    upgrade = formats.upgrade
    monkeypatch.setattr(session, "_SECONDS_OF_SILENCE", 0)
    monkeypatch.setattr(formats, "upgrade", lambda *given: (time.sleep(0.2), upgrade(*given)))
    assert cli(*command, "--db", save).err.startswith(f"Working on {save}, ")


def test_ctrl_c_stops_the_statement_that_is_running_and_nothing_has_changed(cli, save, monkeypatch):
    step = save.parent.parent / "endless.sql"
    step.write_text("WITH n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n;")
    monkeypatch.setattr(formats, "STEPS", [*formats.STEPS, step])
    before, ctrl_c = contents(save.parent), Timer(0.3, interrupt_main)
    ctrl_c.start()
    assert (cli("--db", save).status, contents(save.parent)) == (130, before)


@pytest.mark.parametrize("failure", [KeyboardInterrupt, OSError(28, "No space left on device")])
def test_stopping_after_the_copy_is_made_leaves_no_copy(cli, save, monkeypatch, failure):
    def stop(*_):
        assert "save.db-format-7" in contents(save.parent)
        raise failure

    before = contents(save.parent)
    monkeypatch.setattr(save_file, "copy_pages", stop)
    assert cli("--db", save).status in (2, 130)
    assert contents(save.parent) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a program without asking it")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_being_told_to_end_leaves_no_file_behind(cli, save, monkeypatch, name):
    stop, before = signal.Signals[name], contents(save.parent)
    usual = signal.signal(stop, signal.SIG_DFL)
    # The handler is called by hand, since without one the signal would end the tests.
    monkeypatch.setattr(save_file, "copy_pages", lambda *_: signal.getsignal(stop)(stop, None))
    assert (cli("--db", save).status, contents(save.parent)) == (130, before)
    assert signal.signal(stop, usual) == signal.SIG_DFL


@every_release
def test_ten_times_the_rounds_take_at_most_fifteen_times_the_work(tmp_path, release):
    def work(rounds):
        steps, path = [], enlarged(release, tmp_path / f"{rounds}.db", rounds)
        script = "".join(step.read_text("utf-8") for step in formats.STEPS[FORMATS[release] :])
        with closing(sqlite3.connect(path)) as connection:
            connection.set_progress_handler(lambda: steps.append(1), 100)
            connection.executescript(f"BEGIN; {script} COMMIT")
        return len(steps)

    assert work(3000) <= 15 * work(300)


@pytest.mark.parametrize("release", ["1.0", "1.1"])
@pytest.mark.parametrize("broke_every", [7, 97, 10**6])
def test_the_best_bank_and_the_rounds_since_going_broke_are_found(tmp_path, release, broke_every):
    path = enlarged(release, tmp_path / "save.db", 400)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(
            "UPDATE history SET bank_hundredths = (round_id % ? > 0) * (10000 + id * 7919 % 9973) "
            "WHERE bank_hundredths NOT NULL",
            [broke_every],
        )
        connection.execute("INSERT INTO players (name, name_key) VALUES ('New', 'new')")
    with closing(Database.open_to_read(path)) as db:
        found = db.rows("SELECT best_bank_hundredths, rounds_since_rebuy FROM players ORDER BY id")
        assert (found, found[-1]) == (db.rows(BANK_RECORDS), (None, 0))
        assert any(rounds for _, rounds in found)


def test_a_commit_reaches_the_drive_itself_on_macos(save):
    with closing(Database.open(save)) as db:
        db.ensure_saved()
        assert db.rows("PRAGMA fullfsync") + db.rows("PRAGMA synchronous") == [(1,), (2,)]


@every_release
def test_the_climb_under_way_and_the_best_before_it_are_found(tmp_path, release):
    path = enlarged(release, tmp_path / "save.db", 400)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(
            "UPDATE history SET bank_hundredths = (round_id % 97 > 0) * (10000 + round_id * 7919 "
            "% 9973) WHERE bank_hundredths NOT NULL"
        )
    with closing(Database.open_to_read(path)) as db:
        for player in players.known_players(db):
            highs = defaultdict(int)
            for hand in board.every_hand(db):
                if hand["player"] == player.name and hand["bank"] is not None and not hand["match"]:
                    at = hand["game"], hand["round"], hand["bank"]
                    highs[at] += hand["net"] + hand["insurance_net"]
            peaks = [round(100 * max(bank, bank - net)) for (*_, bank), net in highs.items()]
            rounds, peak, _, earlier = players.climb(db, player.name)
            start = max(0, len(peaks) - rounds)
            assert (peak, earlier) == (max(peaks[start:], default=0), max(peaks[:start], default=0))


@every_release
def test_everyone_in_an_older_save_has_a_face_of_their_own(save):
    with closing(Database.open(save)) as db:
        faces = [player.face for player in players.known_players(db)]
    assert sorted(faces) == list(range(len(faces)))

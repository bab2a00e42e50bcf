"""Outputs that are closed, full, unread, or unable to hold Unicode."""

import locale
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.store.processes import COMMAND, unix_only
from tui_blackjack.base.streams import prepare_streams
from tui_blackjack.tui.launch import can_draw

REPORTS = [
    ["chart"],
    ["edge"],
    ["odds", "10 6", "--dealer", "10"],
    ["history"],
    ["history", "--csv"],
]


@pytest.fixture
def played(cli):
    cli("--players", "Zoe", typed="bet 5\ndecline\nstay\n")


@pytest.fixture
def unread_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.usefixtures("played")
@pytest.mark.parametrize(
    "arguments", [*REPORTS, ["--help"], ["--json"], ["draw"], ["tour"]], ids=" ".join
)
def test_a_reader_that_has_gone_is_no_error(arguments, unread_pipe):
    ran = subprocess.run([*COMMAND, *arguments], input=b"", stdout=unread_pipe, stderr=-1)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("redirected", "status"), [("edge >&-", 0), ("<&- >&-", 0), ("nonsense 2>&-", 2)]
)
@unix_only
def test_closed_streams(redirected, status):
    ran = subprocess.run(["sh", "-c", f'"$@" {redirected}', "sh", *COMMAND], capture_output=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (status, b"", b"")


def export_that_fails(failure, stdout):
    program = (
        "import errno, sys\nfrom tui_blackjack.cli import main\n"
        "from tui_blackjack.cli.commands import history\n"
        f"def fail(db): print('['); {failure}\n"
        "history.print_json = fail\nsys.exit(main(['history', '--json']))"
    )
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    return subprocess.run([sys.executable, "-c", program], stdout=stdout, stderr=-1, env=buffered)


@pytest.mark.parametrize("failure", ["1 / 0", "sys.exit(1)"])
def test_a_crash_is_not_hidden_by_a_reader_that_has_gone(failure, unread_pipe):
    assert export_that_fails(failure, unread_pipe).returncode != 0


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 1)])
def test_einval_means_a_closed_pipe_on_windows_alone(platform, status):
    failure = f"sys.platform = {platform!r}; raise OSError(errno.EINVAL, 'Invalid argument')"
    assert export_that_fails(failure, subprocess.DEVNULL).returncode == status


def test_pipes_are_utf_8_whatever_the_system_says(tmp_path):
    def run(*arguments, typed=""):
        environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
        command = [*COMMAND, *arguments]
        ran = subprocess.run(command, input=typed.encode(), capture_output=True, env=environment)
        return (ran.stdout + ran.stderr).decode()

    assert "李明 joins" in run("--players", "Юля", typed="join 李明\n")
    assert "Юля" in run("history")
    assert "'Юля' is taken" in run("--players", "Юля,Юля")


def test_with_its_streams_on_the_null_device_it_ends():
    with open(os.devnull, "r+b") as null:  # noqa: PTH123
        assert subprocess.run(COMMAND, stdin=null, stdout=null, timeout=120).returncode == 0


@unix_only
@pytest.mark.parametrize(
    ("named", "draws"), [("ISO-8859-1", False), ("UTF-8", True), ("ascii", True)]
)
def test_a_terminal_has_its_locales_encoding_even_in_utf_8_mode(monkeypatch, named, draws):
    with ExitStack() as opened:
        for name, end in zip(("stdin", "stdout"), os.openpty(), strict=True):
            monkeypatch.setattr(sys, name, opened.enter_context(open(end, "w", encoding="utf-8")))  # noqa: PTH123
        monkeypatch.setattr(locale, "getencoding", lambda: named)
        prepare_streams()
        assert can_draw() == draws
        monkeypatch.undo()

"""The program as a process, in a pseudo-terminal and in pipes."""

import os
import signal
import subprocess
import sys

import psutil
import pytest

pytest.importorskip("pty", reason="needs a Unix pseudo-terminal", exc_type=ImportError)

from tests.terminal import LEFT_THE_FULL_SCREEN, PROGRAM, Terminal

CURSOR_SHOWN = b"\x1b[?25h"


def test_four_seats_play_a_split_then_quit_and_resume(tmp_path):
    saved = [*PROGRAM, "--db", tmp_path / "game.db", "--speed", "off"]
    stack = "8H 10D KS 9D 6S 8D 9C QS 9H 10C 10S 10H KD"
    with Terminal([*saved, "--players", "Ann,Bo,Cy,Di", "--stack", stack]) as terminal:
        terminal.wait_for("Ann, your bet")
        terminal.press("\r\r\r\r", "a pair of 8s, 16, against a 6")
        terminal.play("p", "hand 1 of 2")
    with Terminal(saved) as terminal:
        terminal.wait_for("hand 1 of 2")
        for then in ("hand 2 of 2", "Bo, you", "Cy, you", "Di, you", "1,010"):
            terminal.play("s", then)
        terminal.child.send("q")
        assert terminal.finish() == 0
    summary = terminal.output.rpartition(LEFT_THE_FULL_SCREEN)[2].decode()
    assert all(said in summary for said in ("1 round.", "Ann has 1,010 (+10).", "is saved"))


@pytest.mark.parametrize("stop", ["ctrl-c", "sigterm"])
def test_the_terminal_is_restored(stop):
    with Terminal([*PROGRAM, "--seed", "1"]) as terminal:
        terminal.wait_for("your bet")
        terminal.child.send("\r")
        if stop == "ctrl-c":
            terminal.child.send("\x03")
        else:
            terminal.child.kill(signal.SIGTERM)
        assert terminal.finish() == 0
    assert CURSOR_SHOWN in terminal.output.rpartition(LEFT_THE_FULL_SCREEN)[2]
    assert b"Traceback" not in terminal.output


@pytest.mark.parametrize("before", ["", "trap '' HUP;"])
def test_a_closed_terminal_leaves_no_process_and_no_traceback(tmp_path, before):
    errors = tmp_path / "errors"
    shell = ["/bin/sh", "-c", f'{before} exec "$@" 2>"{errors}"', "sh", *PROGRAM, "--seed", "1"]
    terminal = Terminal(shell)
    terminal.wait_for("your bet")
    process = psutil.Process(terminal.child.pid)
    terminal.child.ptyproc.fileobj.close()
    try:
        process.wait(timeout=20)
    finally:
        if process.is_running():
            process.kill()
        terminal.child.ptyproc.closed = terminal.child.closed = True
    assert errors.read_text() == ""


def test_a_dumb_terminal_gets_line_mode():
    with Terminal([*PROGRAM, "--seed", "1"], TERM="dumb") as terminal:
        terminal.wait_for("Type bet")
        terminal.child.send("\x03")
        assert terminal.finish() == 130
    assert b"\x1b" not in terminal.output
    assert b"Traceback" not in terminal.output


def test_sixteen_colours_get_the_terminals_own():
    with Terminal([*PROGRAM, "--seed", "1"], TERM="xterm", COLORTERM="") as terminal:
        terminal.wait_for("your bet")
        assert terminal.screen.buffer[8][0].bg == "default"


@pytest.mark.parametrize(
    "arguments", [["--json"], ["--seed", "1"], ["draw"], ["chart"], ["--help"]]
)
def test_a_closed_pipe_prints_no_traceback(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run(
        [*PROGRAM, *arguments], input=b"5\n", stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert ran.stderr == b""


def test_an_export_cut_short_prints_no_traceback(cli, tmp_path):
    cli("--bots", 3, "--seed", 1, "--db", tmp_path / "game.db", typed="pass\n" * 400)
    command = [*PROGRAM, "history", "--json", "--db", tmp_path / "game.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as export:
        export.stdout.readline()
        export.stdout.close()
        assert export.stderr.read() == b""


def test_without_animations_the_table_is_instant():
    with Terminal([*PROGRAM, "--stack", "10H 9S 10D 8C"], TEXTUAL_ANIMATIONS="none") as terminal:
        terminal.wait_for("your bet")
        terminal.press("\rs", "WIN +5")


def test_the_way_to_the_table_imports_nothing_unix_only_or_slow():
    missing = ["fcntl", "termios", "tty", "pty", "pwd", "resource", "numpy", "numba"]
    script = (
        f"import sys; sys.modules.update(dict.fromkeys({missing})); "
        "import tui_blackjack.cli.commands, tui_blackjack.tui.app"
    )
    subprocess.run([sys.executable, "-c", script], check=True)

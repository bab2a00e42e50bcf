"""The real program in line mode, to be killed, starved of disk or denied permission."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from tests.helpers import NEXT_COMMAND

COMMAND = [sys.executable, "-m", "tui_blackjack"]
JOURNAL_IS_HOT = bytes.fromhex("d9d505f920a163d7")


unix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows has no such signal, limit, shell or permission"
)
open_files_can_go = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows lets no open file be deleted or moved over"
)


class Game:
    def __init__(self, path, *options, command=COMMAND):
        self.path = path
        self.process = subprocess.Popen(
            [*command, "--json", "--db", path, *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.reply = json.loads(self.process.stdout.readline())

    def __enter__(self):
        return self

    def __exit__(self, *error):
        """As `kill -9` does."""
        self.process.kill()
        self.process.__exit__(*error)

    def send(self):
        print(NEXT_COMMAND[self.reply["phase"]], file=self.process.stdin, flush=True)

    def play(self, commands):
        for _ in range(commands):
            self.send()
            self.reply = json.loads(self.process.stdout.readline())
        return self.reply

    def freeze_in_mid_commit(self):
        journal = self.path.with_name(f"{self.path.name}-journal")
        self.process.stdin.write("bet 5\ndecline\nstay\n" * 500)
        self.process.stdin.flush()
        os.set_blocking(self.process.stdout.fileno(), False)
        deadline = time.monotonic() + 60
        while True:
            assert time.monotonic() < deadline, "it was never caught in mid-commit"
            self.process.stdout.buffer.read()
            self.process.send_signal(signal.SIGSTOP)
            os.waitpid(self.process.pid, os.WUNTRACED)
            if journal.exists() and journal.read_bytes().startswith(JOURNAL_IS_HOT):
                return
            self.process.send_signal(signal.SIGCONT)
            time.sleep(0.001)


def unable_to_grow(path, *, and_die=False):
    """The command, with no file allowed to pass this one's size: the write that tries fails."""
    return [
        sys.executable,
        "-Bc",
        "import resource, signal, sys; from tui_blackjack.cli import main;"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({path.stat().st_size},) * 2);"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0));"
        f"signal.signal(signal.SIGXFSZ, signal.{'SIG_DFL' if and_die else 'SIG_IGN'});"
        "sys.exit(main())",
    ]


def run_unprivileged(*arguments):
    """File permissions bind this run, even when the tests are root's."""
    drop = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
    if drop and not shutil.which("setpriv"):
        pytest.skip("root ignores permissions, and there is no setpriv to give that up")
    return subprocess.run([*drop, *COMMAND, *arguments], input="", capture_output=True, text=True)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


def hands(cli, path):
    status, out, err = cli("history", "--json", "--db", path)
    assert (status, err) == (0, "")
    return json.loads(out)


def without_news(reply):
    return {
        key: value
        for key, value in reply.items()
        if key not in ("events", "error", "rules", "text")
    }

"""Play an installed program, away from the checkout: python -m scripts.check_install PROGRAM"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.terminal import Terminal

STACK = "8H 10D KS 9D 6S 8D 9C QS 9H 10C 10S 10H KD"
# The key in the menu, and something that only that screen shows.
SCREENS = {"n": "House rules", "w": "Standings", "c": "Pairs", "r": "first visit", "d": "How many"}


def play_a_round(program, folder):
    options = ["--players", "Ann,Bo,Cy,Di", "--stack", STACK, "--speed", "off"]
    with Terminal([program, "--db", "save.db", *options], cwd=folder) as terminal:
        terminal.wait_for("Ann, your bet")
        terminal.press("a", "a pair of 8s, 16")
        terminal.play("p", "hand 1 of 2")
        for then in ("hand 2 of 2", "Bo, you", "Cy, you", "Di, you", "1,010"):
            terminal.play("s", then)
        for key, words in SCREENS.items():
            terminal.press("m", "Back to the table")
            terminal.press(key, words)
            terminal.press("\x1b", "Next round")
        terminal.play("\r", "Ann, your bet")
        terminal.press("?", "The aim")
        terminal.press("\x1b[Z", "Purpose")
        terminal.child.send("\x03")
        assert terminal.finish() == 0


def check(program, folder):
    def printed(*arguments):
        command = [program, *arguments]
        return subprocess.run(
            command, input=b"", stdout=subprocess.PIPE, cwd=folder, check=True
        ).stdout

    play_a_round(program, folder)
    resumed = json.loads(printed("--db", "save.db", "--json"))
    assert [seat["bank"] for seat in resumed["seats"]] == [1010, 1005, 1005, 1005]
    assert b"<style>" in printed("chart", "--html", "--db", "save.db")
    assert json.loads(printed("plan", "--rounds", "100000", "--json"))["rounds"] == 100_000
    print(
        f"{program} played a four-seat round with a split, resumed it, and made a card and a plan."
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        check(str(Path(sys.argv[1]).absolute()), scratch)

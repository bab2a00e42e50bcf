"""Play an installed program, away from the checkout: python -m scripts.check_install PROGRAM"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.terminal import Terminal

STACK = "8H 10D KS 9D 6S 8D 9C QS 9H 10C 10S 10H KD"
# The key in the menu, and something that only that screen shows.
SCREENS = {"n": "House edge", "w": "Standings", "c": "Pairs", "r": "known", "d": "How many"}


def check(program, folder):
    saved = [program, "--db", Path(folder) / "save.db"]
    options = ["--players", "Ann,Bo,Cy,Di", "--stack", STACK, "--speed", "off"]
    with Terminal([*saved, *options], cwd=folder) as terminal:
        terminal.wait_for("Ann, your bet")
        terminal.press("\r\r\r\rp", "hand 1 of 2")
        terminal.press("sssss", "Ann +10, Bo +5, Cy +5, Di +5")
        for key, words in SCREENS.items():
            terminal.press("m", "Back to the table")
            terminal.press(key, words)
            terminal.press("\x1b", "Ann, your bet")
        terminal.press("?", "The aim")
        terminal.press("\t\t\t", "Architecture")
        terminal.child.send("\x03")
        assert terminal.finish() == 0
    resumed = subprocess.run(
        [*saved, "--json"], input=b"", capture_output=True, cwd=folder, check=True
    )
    assert [seat["bank"] for seat in json.loads(resumed.stdout)["seats"]] == [
        1010,
        1005,
        1005,
        1005,
    ]
    print(f"{program} played a four-seat round with a split, full screen, and resumed it.")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        check(str(Path(sys.argv[1]).absolute()), scratch)

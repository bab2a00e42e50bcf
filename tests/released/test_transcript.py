"""A bot written for an earlier release still gets every field that it got then."""

import json

import pytest

from tests.helpers import FIXTURES, replies, within

GAMES = [
    json.loads(line)
    for transcript in sorted(FIXTURES.glob("transcript-*.jsonl"))
    for line in transcript.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["about"])
def test_the_same_commands_get_the_same_replies(cli, game):
    now = replies(cli("--json", *game["options"], typed="\n".join(game["commands"])))
    for reply, released in zip(now, game["replies"], strict=True):
        assert within(reply, released) == released

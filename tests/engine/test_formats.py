"""The names and fields that bots and saves depend on."""

import json
import re
import shutil
from contextlib import closing
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

from tests.helpers import FIXTURES, play, replies, seated
from tui_blackjack.engine import apply
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.notation import EVENT_TYPES, parse_event
from tui_blackjack.engine.view import OWN_CHIPS
from tui_blackjack.game.session import Session
from tui_blackjack.store import board, games
from tui_blackjack.store.database import Database
from tui_blackjack.store.file.problems import SaveError

PAGE = (Path(__file__).parents[2] / "docs" / "line-mode.md").read_text(encoding="utf-8")


def table_under(heading):
    rows = PAGE.split(heading)[1].split("\n#")[0]
    cells = [
        line.split("|")[1:3] for line in rows.split("---|\n")[1].splitlines() if line[:1] == "|"
    ]
    return [[re.findall(r"`(\w+)`", cell) for cell in row] for row in cells]


def test_the_docs_list_every_event_with_its_fields_in_order():
    documented = {name: held for names, held in table_under("### Events") for name in names}
    assert documented == {
        name: [field.name for field in fields(kind) if field.name != "character"]
        for name, kind in EVENT_TYPES.items()
    }
    assert set(EVENT_TYPES.values()) == set(get_args(ev.Event))


def test_the_docs_list_every_field_of_a_reply(cli):
    said = replies(cli("--json", "--match", 1, "--stack", "AH 9S KD 9C", typed="bet 5\nhelp\n"))
    documented = {name for names, _ in table_under("## JSON") for name in names}
    assert documented == {name for reply in said for name in reply}


def test_fields_missing_from_the_end_of_a_line_take_their_defaults():
    assert parse_event("joined 1 2 500") == ev.Joined(1, "2", 500, net=0, wins=0)


@pytest.mark.parametrize(
    "line", ["played 0 0 fold", "played 0 0", "sat_out 0 0", "sat_out x", "hole_turned 1S", "what"]
)
def test_a_line_that_does_not_parse_is_damage(line):
    session = seated()
    session.db.run("UPDATE rounds SET events = ?", line)
    with pytest.raises(SaveError, match="damaged"):
        Session(session.db)


def test_a_fault_in_the_program_is_not_called_damage(monkeypatch):
    session = seated("10H 9S 6D 8C")
    play(session, "bet 5")
    monkeypatch.setattr(apply, "_card_dealt", lambda view, event: view.seats[9])
    with pytest.raises(IndexError):
        Session(session.db)


def test_a_released_save_gains_new_rules_and_its_winnings(tmp_path):
    with closing(Database.open(shutil.copyfile(FIXTURES / "save-1.0.db", tmp_path / "s"))) as db:
        view = Session(db).view
        assert "charlie" not in json.loads(db.value("SELECT rules FROM games"))
        assert (view.rules.charlie, view.terms) == (0, OWN_CHIPS)
        for scope in (None, games.open_game_id(db)):
            for row in board.standings(db, scope):
                line = board.winnings_over_time(db, row.player_id, scope)
                assert (line[-1][1] if line else 0) == row.net
        assert any(row.net and row.rebuys for row in board.standings(db, None))


def test_a_game_saved_without_winnings_takes_them_from_its_standings():
    session = seated("10H 9S QD 8C  10S 9H KD 8D")
    play(session, "bet 10, stay, bet 20, stay")
    for round_id, opening in session.db.rows("SELECT id, opening FROM rounds"):
        saved = json.loads(opening)
        released = {"unseen": saved["unseen"], "seats": [seat[:4] for seat in saved["seats"]]}
        session.db.run("UPDATE rounds SET opening = ? WHERE id = ?", json.dumps(released), round_id)
    assert Session(session.db).view.seats[0].winnings == 30_00

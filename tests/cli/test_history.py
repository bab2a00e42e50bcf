import csv
import io
import json

import pytest

from tui_blackjack.store.database import Database


@pytest.fixture
def saved(cli, tmp_path):
    db = tmp_path / "game.db"
    options = ["--players", "=1+1,[/]", "--bots", 1, "--stack", "AS 9H KH 10S KD 9D QH 9C"]
    cli("--db", db, *options, typed="bet 25\nbet 10\nstay\n")
    return db


def test_standings_show_people_as_typed_and_no_computer_players(cli, saved):
    lines = [line.split() for line in cli("history", "--db", saved).out.splitlines()]
    assert ["=1+1", "1,037.50", "+37.50", "1", "0", "0", "1", "37.50", "1", "0", "0"] in lines
    assert ["[/]", "990", "-10", "0", "0", "1", "0", "0", "0", "0", "0"] in lines
    assert not any("Bot" in line for line in lines)


def test_exports_hold_every_hand_and_a_formula_stays_text(cli, saved):
    hands = json.loads(cli("history", "--db", saved, "--json").out)
    assert [(h["player"], h["computer"], h["cards"], h["net"]) for h in hands] == [
        ("=1+1", False, "AS KD", 37.5),
        ("[/]", False, "9H 9D", -10),
        ("Bot 1", True, "KH QH", 5),
    ]
    rows = list(csv.DictReader(io.StringIO(cli("history", "--db", saved, "--csv").out)))
    assert [(row["player"], row["net"]) for row in rows[:2]] == [("'=1+1", "37.5"), ("[/]", "-10")]


def test_history_works_while_a_game_is_open(cli, saved):
    game = Database.open(saved)
    with game.transaction():
        assert "=1+1" in cli("history", "--db", saved).out
    game.close()


def test_history_before_any_game_creates_nothing(cli, tmp_path):
    assert cli("history").out == "No games have been played yet.\n"
    assert json.loads(cli("history", "--json").out) == []
    assert not list(tmp_path.iterdir())

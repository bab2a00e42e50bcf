"""The `chart` command: for people, as JSON, and as a card to print."""

import json
import re
from contextlib import closing
from html.parser import HTMLParser

import pytest

from tests.helpers import table
from tui_blackjack.store import coaching, players
from tui_blackjack.store.database import Database
from tui_blackjack.strategy.counting.plan import IndexChoice, Plan
from tui_blackjack.strategy.counting.ramp import Ramp


@pytest.fixture
def chart(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setenv("TUI_BLACKJACK_DB", str(tmp_path / "save.db"))
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments, status=0):
        ran = cli("chart", *arguments)
        assert ran.status == status
        return ran.err if status else ran.out

    return run


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)
        self.words = " ".join(self.texts)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.texts += text.split()


def lines_of(out):
    return [" ".join(line.split()) for line in out.splitlines()]


def test_cells_show_their_second_choice_and_the_legend_only_what_is_used(chart):
    lines = lines_of(chart("--table", "strip"))
    assert "A,7 Ds Ds Ds Ds Ds S S H H H" in lines
    assert "8,8 P P P P P P P P P Rp" in lines
    assert "Rs surrender, or else stay" in lines
    assert "surrender" not in chart()


def test_a_charlie_adds_rows(chart):
    lines = lines_of(chart("--rule", "charlie=5"))
    four_cards = lines[lines.index("Hard, 4 cards 2 3 4 5 6 7 8 9 10 A") :]
    assert "14 H H H H H H H H H H" in four_cards


def test_json_has_the_order_and_index_plays_only_when_asked(chart):
    plain = json.loads(chart("--json"))
    assert plain["order"]["soft"]["18"]["3"] == ["double", "stay"]
    assert "indices" not in plain
    first, second = json.loads(chart("--json", "--indices", 2))["indices"]
    assert first.pop("gain") > second["gain"] > 0
    assert first == {"hand": "insurance", "up": "A", "play": "insure", "when": ">=", "count": 3}
    assert json.loads(chart("--json", "--indices", 0))["indices"] == []
    assert 40 < len(json.loads(chart("--json", "--indices", 9999))["indices"]) < 200


def test_the_first_index_plays_are_given_their_share_of_the_gain(chart):
    gains = [index["gain"] for index in json.loads(chart("--json", "--indices", 999))["indices"]]
    six, twelve, eighteen = (f"{sum(gains[:first]) / sum(gains):.0%}" for first in (6, 12, 18))
    said = f"first 6 give {six}, 12 give {twelve} and 18 give {eighteen} of what all {len(gains)}"
    assert said in chart("--indices", 1)


def test_the_rounding_reaches_the_indices(chart):
    assert any("13 v 3 stay -1 or more" in line for line in lines_of(chart("--indices", 50)))
    floored = lines_of(chart("--indices", 50, "--rounding", "FLOOR"))
    assert any("13 v 3 stay -2 or more" in line for line in floored)


def test_a_continuous_shuffler_has_no_index_plays(chart):
    assert "shuffles after every round" in chart("--rule", "penetration=0", "--indices", 5)


def test_the_card_has_the_chart_the_index_plays_and_the_ramp(chart, tmp_path):
    words = Page(chart("--html", "--ramp", "10,20,80")).words
    assert "A,7 S Ds Ds Ds Ds S S H H H" in words
    assert "2 16 v 10 stay 0 or more" in words
    assert "0 or less 10 +1 20 +2 or more 80" in words
    assert not (tmp_path / "save.db").exists()


def test_the_card_takes_the_saved_plan_and_names_stay_text(chart, tmp_path):
    name = "<i>Zoë&amp;"
    hostile = table()._replace(name="<script>x", description="</p><img src=x>")
    with closing(Database.open(tmp_path / "save.db")) as db:
        plan = Plan(hostile, Ramp((15, 45), sit_out=-2), IndexChoice(1))
        player = players.find_or_add(db, name)
        coaching.add_plan(db, player.id, plan)
    html = chart("--html", "--player", name.upper().replace("AMP", "amp"))
    page = Page(html)
    assert html.isascii()
    assert not page.tags & {"i", "script", "img", "link"}
    assert f"<script>x {name} </p><img src=x>" in page.words
    assert "-2 or less sit out -1 to 0 15 +1 or more 45" in page.words
    assert "Insurance" in page.words
    assert "16 v 10" not in page.words
    assert "sit out" not in chart("--html", "--table", "strip", "--indices", 0)


def test_an_index_says_when_it_applies(chart):
    strip = ("--table", "strip", "--indices", "illustrious")
    assert any(
        re.fullmatch(r"\d+ 16 v 10 stay 0 or more [\d.]+ if you cannot surrender", line)
        for line in lines_of(chart(*strip))
    )
    assert "16 v 10 stay 0 or more if you cannot surrender" in Page(chart(*strip, "--html")).words
    assert "cannot surrender" not in chart("--indices", 18)


def test_the_card_sits_out_and_plays_two_spots_and_goes_to_a_file(chart, tmp_path):
    bets = ("--ramp", "10,20,80", "--sit-out", "0", "--two-spots", "3")
    assert chart("--html", *bets, "--output", tmp_path / "card.html") == ""
    words = Page((tmp_path / "card.html").read_text()).words
    assert "0 or less sit out +1 20 +2 80 +3 or more two spots of 80" in words


def test_plain_is_a_sentence_for_each_row_and_index_play(chart):
    out = chart("--plain", "--table", "strip", "--indices", 2)
    lines = out.splitlines()
    assert out.isascii()
    assert all(line.endswith(".") for line in lines)
    assert "Hard 12: hit against a 2, a 3 or a 7 to an ace; stay against a 4 to a 6." in lines
    assert "Hard 11: always double, or else hit." in lines
    assert "Stay at a running count of 0 or more, if you cannot surrender." in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--indices", "-1"], "0 or more"),
        (["--indices", "six"], "a whole number of 0 or more"),
        (["--rounding", "up"], "floor"),
        (["--estimate", "x"], "whole"),
        (["--html", "--json"], "not allowed with"),
        (["--ramp", "5,10"], "add --html"),
        (["--sit-out", "0"], "--sit-out is for the printed card"),
        (["--html", "--two-spots", "40"], "--two-spots"),
        (["--html", "--two-spots", "2", "--rule", "push=ride"], "--two-spots"),
        (["--html", "--plain"], "--plain"),
        (["--html", "--ramp", "1,10"], "from 5 to 500"),
        (["--html", "--player", "Nobody"], "no player called 'Nobody'"),
        (["--table", "showdown"], "no dealer"),
    ],
)
def test_a_bad_option_is_named(chart, arguments, message):
    assert message in chart(*arguments, status=2)

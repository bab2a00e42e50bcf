import errno
import os
import unicodedata
from dataclasses import asdict
from pathlib import Path

import pytest

from tests.helpers import table
from tui_blackjack.base.errors import UserError
from tui_blackjack.odds import house_edge
from tui_blackjack.tables import (
    BUILT_IN,
    all_tables,
    built_in,
    grouped,
    load_table,
    save_table,
    with_rules,
)
from tui_blackjack.tables.fields import FIELDS
from tui_blackjack.tables.files import user_files
from tui_blackjack.tables.words import felt_lettering, rule_sentences, rules_in_force

ONE_DECK_HARD = {"decks": 1, "aces": "hard", "insurance": False, "penetration": 1}
SIX_DECKS = {"decks": 6, "max_decks": 8}
H17_CASINO = {"max_decks": 8, "dealer_hits_soft_17": True}
FAMILY = 'description = "Ours"\nbased_on = "strip"\npush = "ride"\ndecks = 2\n'


@pytest.mark.parametrize(
    ("name", "differences"),
    [
        ("takecharge", ONE_DECK_HARD | {"push": "house"}),
        ("home", ONE_DECK_HARD | {"push": "ride"}),
        (
            "strip",
            SIX_DECKS | dict.fromkeys(["dealer_hits_soft_17", "resplit_aces", "surrender"], True),
        ),
        ("vegas", H17_CASINO | {"decks": 6, "blackjack_pays": "6:5", "min_bet": 15}),
        ("downtown", H17_CASINO | {"decks": 2, "penetration": 0.65}),
        ("six-five", H17_CASINO | {"decks": 1, "blackjack_pays": "6:5", "penetration": 0.5}),
        ("atlantic", {"decks": 8, "max_decks": 8, "surrender": True}),
        (
            "macau",
            SIX_DECKS
            | {"peek": False, "original_bets_only": True, "penetration": 0}
            | {"surrender": True, "surrender_against_ace": False},
        ),
        ("european", SIX_DECKS | {"double": "9-11", "split_hands": 2, "peek": False}),
    ],
)
def test_built_in_tables_differ_from_classic_only_as_documented(name, differences):
    assert asdict(load_table(name).rules) == asdict(load_table().rules) | differences


@pytest.mark.parametrize(
    "saved",
    [
        FAMILY.encode(),
        FAMILY.replace("\n", "\r\n").encode("utf-8-sig"),
        b'Description = "Ours"\n\n  BASED_ON=" Strip "\nPush = "RIDE" \ndecks = "2"',
    ],
)
def test_a_table_file_reads_the_same_however_it_was_saved(tables_folder, saved):
    (tables_folder / "Family.toml").write_bytes(saved)
    expected = table("strip", push="ride", decks=2)._replace(name="Family", description="Ours")
    assert load_table("family") == load_table(str(tables_folder / "Family.toml")) == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("surender = true", ["'surender'", "Did you mean 'surrender'", "Allowed:"]),
        ('push = "hous"', ["push", "Did you mean 'house'", "return, house or ride"]),
        ("decks = true", ["decks", "whole number"]),
        ("", ["empty"]),
        ("peek = 1", ["peek", "true or false"]),
        ("penetration = nan", ["penetration", "0 to 1"]),
        ("min_bet = 600", ["max_bet", "min_bet"]),
        ('based_on = "strp"', ["based_on", "Did you mean 'strip'"]),
        ('based_on = "bad"', ["based on itself"]),
        ('description = "\\u001b[2J"', ["description"]),
        ("push = house", ["not valid TOML", "line 1"]),
        ("peek = true\nPEEK = false", ["twice"]),
        ('based_on = "showdown"\npush = "house"', ["push", "no meaning"]),
        ("charlie = 4", ["charlie", "0, 5, 6 or 7"]),
        ("h17 = true\ndealer_hits_soft_17 = true", ["twice"]),
        ("decks" + ".a" * 1200 + " = 1", ["Line 1", "one rule a line"]),
        ("\n[decks" + ".a" * 32_000 + "]", ["Line 2", "one rule a line"]),
        ("[decks" + ".a" * 240 + "]\nb" + ".b" * 240 + " = 1", ["'decks'", "one rule a line"]),
        ("description = " + "[" * 5000 + "]" * 5000, ["one rule a line"]),
        ("decks = [0x" + "f" * 5000 + "]", ["'decks'", "one rule a line"]),
        ("decks = 0x" + "f" * 5000, ["'decks'", "too large"]),
        ("based_on = 0b" + "1" * 20_000, ["'based_on'", "too large"]),
        ("bank = " + "9" * 5000, ["too large"]),
        ("#" * 65_537, ["64 KiB"]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_broken_file_is_explained_and_hides_no_other(tables_folder, text, said):
    (tables_folder / "bad.toml").write_text(text)
    (tables_folder / "good.toml").write_text(FAMILY)
    tables, (problem,) = all_tables()
    assert [found.name for found in tables] == [*BUILT_IN, "good"]
    for words in ["bad.toml", *said]:
        assert words in problem


def test_a_saved_table_comes_back_and_is_never_overwritten():
    rules = table("european", blackjack_pays="6:5", penetration=0.6).rules
    save_table(" Ours ", rules)
    for name in (
        "ours",
        "Strip",
        "macau",
        "../up",
        "",
        "a.b",
        "\u0301a",
        "con",
        "NUL",
        "Com1",
        "lpt²",
    ):
        with pytest.raises(UserError):
            save_table(name, load_table().rules)
    assert load_table("OURS").rules == rules


@pytest.mark.parametrize("name", ["हिन्दी", "เกมไทย", "می\u200cخواهم", "Zoe\u0308's", "console"])
def test_a_table_may_be_named_in_any_script(name):
    save_table(name, table(decks=2).rules)
    assert load_table(unicodedata.normalize("NFD", name)).rules.decks == 2


def test_a_full_disk_leaves_no_file_and_the_name_free(tables_folder, monkeypatch):
    def disk_full(path, *_, **__):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_text", disk_full)
        with pytest.raises(UserError, match="No space left"):
            save_table("ours", table(decks=2).rules)
    assert not list(tables_folder.iterdir())
    assert save_table("ours", table(decks=2).rules).rules.decks == 2


def test_an_empty_file_does_not_hold_a_name(tables_folder):
    (tables_folder / "Ours.toml").touch()
    save_table("ours", table(decks=2).rules)
    assert (load_table("ours").rules.decks, all_tables()[1]) == (2, [])


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_in_the_tables_folder_is_not_waited_for(tables_folder):
    os.mkfifo(tables_folder / "pipe.toml")
    assert user_files() == {}


def test_a_long_chain_of_tables_is_refused(tables_folder):
    for number in range(600):
        (tables_folder / f"t{number}.toml").write_text(f'based_on = "t{number + 1}"')
    with pytest.raises(UserError, match="20 deep"):
        load_table("t0")


def test_a_users_table_wins_over_a_newer_built_in_one(tables_folder):
    (tables_folder / "Macau.toml").write_text("decks = 2")
    (tables_folder / "atlantic.toml").write_text('based_on = "atlantic"\nmin_bet = 25')
    (tables_folder / "trip.toml").write_text('based_on = "macau"')
    assert load_table("macau").rules == load_table("trip").rules == table(decks=2).rules
    assert load_table("atlantic").rules == with_rules(built_in("atlantic"), {"min_bet": 25}).rules
    tables, problems = all_tables()
    names = {heading: [each.name for each in group] for heading, group in grouped(tables).items()}
    assert not problems
    assert names == {
        "Casino games": ["classic", "vegas", "strip", "downtown", "european", "six-five"],
        "Home games": ["takecharge", "home", "showdown"],
        "Your own": ["atlantic", "Macau", "trip"],
    }


def test_the_usual_short_names_of_rules_are_understood():
    assert table(H17=True, das=False, rsa="true") == table(
        dealer_hits_soft_17=True, double_after_split=False, resplit_aces=True
    )


@pytest.mark.parametrize(
    "described", [felt_lettering, rule_sentences, lambda table: rules_in_force(table.rules)]
)
def test_early_surrender_and_a_continuous_shuffler_are_named(described):
    macau, strip = (" ".join(described(table(name))).lower() for name in ("macau", "strip"))
    for words in ("early surrender", "continuous shuffler", "original bet", "against an ace"):
        assert words in macau
    assert "early" not in strip
    assert "charlie" in " ".join(described(table(charlie=6))).lower()


@pytest.mark.parametrize("key", [key for key in FIELDS if key != "max_decks"])
def test_changing_any_rule_changes_the_rules_as_written(key):
    base = {"surrender": True, "peek": False}
    others = FIELDS[key].choices or {"penetration": [0.5], "bank": [70], "max_bet": [70]}.get(
        key, [2]
    )
    for value in others:
        if value != getattr(table(**base).rules, key):
            assert rule_sentences(table(**base | {key: value})) != rule_sentences(table(**base))


def test_the_felt_is_lettered_with_the_tables_own_rules():
    assert "TIES GO TO THE HOUSE" in felt_lettering(table("takecharge"))
    assert felt_lettering(table("strip", blackjack_pays="6:5"))[:2] == [
        "BLACKJACK PAYS 6 TO 5",
        "DEALER HITS SOFT 17",
    ]


def test_own_tables_are_in_one_order_everywhere_and_hidden_files_are_not_tables(tables_folder):
    for name in ("Zed", "mine", "._mine", "Bay"):
        (tables_folder / f"{name}.toml").write_text("decks = 2")
    tables, problems = all_tables()
    assert ([table.name for table in tables[len(BUILT_IN) :]], problems) == (
        ["Bay", "mine", "Zed"],
        [],
    )


def test_vegas_has_its_edge_until_a_users_own_table_takes_the_name(tables_folder):
    assert house_edge(load_table("vegas").rules) == pytest.approx(0.01975, abs=5e-6)
    (tables_folder / "Vegas.toml").write_text('based_on = "vegas"\nmin_bet = 25')
    assert load_table("vegas").rules.min_bet == 25
    assert [each.name for each in grouped(all_tables()[0])["Your own"]] == ["Vegas"]

"""Ctrl works on any keyboard layout, and a name can hold any whole emoji."""

import pytest
from textual import _xterm_parser, events
from textual._xterm_parser import XTermParser

from tests.helpers import seated, table
from tests.tui.pilot import first_launch, playing
from tui_blackjack.base.errors import UserError
from tui_blackjack.base.names import clean_name
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.launch import take_long_sequences


def tags(code):
    return "".join(chr(0xE0000 + ord(letter)) for letter in code)


WALES = f"🏴{tags('gbwls')}\U000e007f"
FAMILY = "👩\u200d👩\u200d👧\u200d👦"
KISS = "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿"
WHOLE = [WALES, FAMILY, KISS, "🇺🇦", "1\ufe0f\u20e3", "👍🏽", "e\u0301\u0323", "कि", "각"]


async def send(user, sequence):
    for event in XTermParser().feed(sequence):
        user.app.post_message(event)
    await user.burst("")


@pytest.mark.parametrize("letter", "сψבؤ")
async def test_ctrl_c_quits_under_the_kitty_protocol_on_other_layouts(letter):
    async with playing(seated()) as ann:
        await send(ann, f"\x1b[{ord(letter)};5u")
        assert ann.app.return_code == 0


async def test_ctrl_s_works_too_and_the_letter_alone_does_not_quit():
    async with playing(seated(), place=Place.NEW_GAME) as ann:
        await send(ann, "\x1b[1089u\x1b[1099;5u")
        await ann.sees("Save these rules")


@pytest.mark.parametrize("character", WHOLE)
def test_a_name_is_as_long_as_a_person_would_count_it(character):
    assert clean_name(character * 16) == character * 16
    with pytest.raises(UserError, match="too long"):
        clean_name(character * 17)


@pytest.mark.parametrize(
    "name",
    [
        "Ann\u202eX",
        "Ann\u2067",
        "Ann\u200f1",
        "A\x1b[2J",
        f"Ann{tags('hidden')}",
        WALES[:-1],
        f"🏴{tags('a hidden message')}\U000e007f",
        "e" + "\u0301" * 500,
    ],
)
def test_controls_changes_of_direction_and_hidden_text_stay_out(name):
    with pytest.raises(UserError) as refusal:
        clean_name(name)
    assert str(refusal.value).isprintable()


def test_a_flag_is_saved_exported_and_quoted_whole(cli, tmp_path):
    save, name = ("--db", tmp_path / "s.db"), f"Siân {WALES}"
    assert f"{name} bets 5." in cli("--players", name, *save, typed="bet 5\nn\ndecline\nstay").out
    assert name in cli("history", "--csv", *save).out
    assert f"'{name}' is taken" in cli("--players", f"{name},{name}").err


@pytest.mark.parametrize("emoji", [WALES, FAMILY])
async def test_game_night_takes_one_that_is_typed_and_erases_it_whole(emoji):
    session = first_launch()
    async with playing(session, place=Place.GAME_NIGHT) as user:
        await send(user, f"Al{emoji}{emoji}")
        await user.press("backspace enter enter")
        await user.sees(f"Al{emoji}, your bet")
    assert Session(session.db).view.people[0].name == f"Al{emoji}"


@pytest.mark.parametrize("is_pasted", [False, True])
async def test_a_text_field_takes_one(is_pasted):
    (session := first_launch()).games.start(arrange(table(), ["Ann"]))
    async with playing(session) as user:
        await user.press("m j")
        if is_pasted:
            user.app.post_message(events.Paste(WALES * 16))
        await send(user, "" if is_pasted else WALES * 16)
        await user.press("enter")
    assert session.view.seats[1].name == WALES * 16


@pytest.mark.parametrize("whole", [WALES, FAMILY, "🇺🇦"])
@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("backspace", "A{0}"),
        ("left x", "A{0}x{0}"),
        ("home right delete", "A{0}"),
        ("home right right x", "A{0}x{0}"),
        ("shift+left x", "A{0}x"),
    ],
)
async def test_a_text_field_moves_over_one_and_erases_it_whole(whole, keys, name):
    async with playing(session := seated()) as user:
        await user.press("m j")
        await send(user, f"A{whole}{whole}")
        await user.press(f"{keys} enter")
    assert session.view.seats[1].name == name.format(whole)


def test_composed_text_under_the_kitty_protocol_is_typed_whole(monkeypatch):
    monkeypatch.setattr(_xterm_parser, "_MAX_SEQUENCE_SEARCH_THRESHOLD", 32)
    take_long_sequences()
    for text in (WALES, KISS, "やまだたろう", "あ" * 16):
        sent = f"\x1b[0;;{':'.join(str(ord(char)) for char in text)}u"
        assert "".join(key.character for key in XTermParser().feed(sent)) == text

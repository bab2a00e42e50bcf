import pytest

from tests.helpers import table
from tui_blackjack import engine
from tui_blackjack.cards import parse_cards
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.view import Seat
from tui_blackjack.game.kinds.match import PlainMatch
from tui_blackjack.game.words.remarks import LINES, remark
from tui_blackjack.strategy.bots import book_play, bot_command
from tui_blackjack.strategy.characters import CHARACTERS

RICH_SHOE = (16, 8, 8, 8, 8, 8, 16, 16, 16, 64)


def facing(character, stack):
    seat = Seat("X", 1000_00, bot=True, character=character)
    state = engine.new_game(table(), [seat], 1, parse_cards(stack))
    return engine.decide(state, Command("bet", 10_00))[0].view


@pytest.mark.parametrize(
    ("stack", "timid", "bold", "book"),
    [
        ("10H KS 3D 7C", "stay", "hit", "hit"),
        ("10H 6S 6D 7C", "stay", "hit", "stay"),
        ("5H KS 4D 7C", "hit", "double", "hit"),
        ("5H 6S 5D 7C", "hit", "split", "double"),
        ("AH 9S 5D 7C", "hit", "hit", "hit"),
        ("10H AS 9D 7C", "insure", "decline", "decline"),
    ],
)
def test_a_style_shows_in_the_play(stack, timid, bold, book):
    made = [bot_command(facing(key, stack)).word for key in ("timid", "bold", "book")]
    assert made == [timid, bold, book]


def test_the_counter_insures_and_bets_more_in_a_rich_shoe():
    view = facing("counter", "10H AS 9D 7C")
    assert (bot_command(view).word, bot_command(view._replace(unseen=RICH_SHOE)).word) == (
        "decline",
        "insure",
    )
    view = engine.new_game(table(), [Seat("X", 1000_00, bot=True, character="counter")]).view
    assert [bot_command(v).amount for v in (view, view._replace(unseen=RICH_SHOE))] == [
        10_00,
        120_00,
    ]


@pytest.mark.parametrize(
    ("bank", "round_number", "bet"), [(900, 1, 20), (900, 7, 155), (1100, 7, 50), (100, 7, 100)]
)
def test_late_in_a_match_it_bets_to_overtake_or_to_keep_its_lead(bank, round_number, bet):
    seats = [Seat("Ann", 1000_00), Seat("X", bank * 100, bot=True, character="book")]
    view = engine.new_game(table(), seats, terms=PlainMatch.terms(8)).view
    ann = seats[0]._replace(bank=950_00, spots=(50_00,))
    view = view._replace(round=round_number, seats=(ann, seats[1]), turn=view.turn._replace(seat=1))
    assert bot_command(view) == Command("bet", bet * 100)


@pytest.mark.parametrize("name", ["home", "macau", "showdown"])
def test_characters_play_legally_and_speak_only_now_and_then(name):
    keys = ["timid", "bold", "hunch"]
    seats = [Seat(key, 100_00, bot=True, character=key) for key in keys]
    state, remarks, off_book = engine.new_game(table(name), seats, seed=3), 0, set()
    while (view := state.view).round <= 60:
        command = Command("deal") if view.awaits_deal else bot_command(view)
        if view.cards_out and command.word != book_play(view):
            off_book.add(view.seat_to_act.character)
        state, frames = engine.decide(state, command)
        remarks += sum(remark(frame) is not None for frame in frames)
    assert off_book >= {"timid", "hunch"}
    assert 10 < remarks < 50


def test_every_character_has_short_things_to_say():
    assert set(LINES) == set(CHARACTERS)
    lines = [line for said in LINES.values() for some in said.values() for line in some]
    assert all(line.isascii() and len(line) <= 32 for line in lines)

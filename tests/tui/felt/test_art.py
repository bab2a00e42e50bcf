"""Chips, cards and colours are read back from what is drawn."""

import random
from itertools import pairwise
from unicodedata import normalize

import pytest
from textual.geometry import Region, Size

from tests.helpers import play, seated
from tests.tui.felt.drawing import CASINO, LOOKS, felt_size, scene_of
from tui_blackjack.base.money import CHIP, chips
from tui_blackjack.cards import FULL_DECK, parse_cards
from tui_blackjack.store.players import Player
from tui_blackjack.tui.art.cards import HUGE, SIZES, card_picture, index_width
from tui_blackjack.tui.art.chips import DENOMINATIONS, draw_bank, draw_chips
from tui_blackjack.tui.art.letters import draw_cheer, draw_letters
from tui_blackjack.tui.art.players import player_inks
from tui_blackjack.tui.art.spread import draw_cards, spread
from tui_blackjack.tui.kit.paint.canvas import Canvas

WORTH_BY_COLOUR = {
    CASINO.colour(f"chip-{chip}{shade}"): chip for chip in DENOMINATIONS for shade in ("", "*")
}


def pixel_rows(canvas):
    """The colour of the upper and the lower half of each cell."""
    for strip in canvas.strips():
        cells = [(cell, style) for text, style, _ in strip for cell in text]
        for half in "▀▄":
            yield [style.color if cell == half else style.bgcolor for cell, style in cells]


def chips_in(canvas):
    """A chip that lies flat has its worth on it. One in a stack is known by its first pixel."""
    total, room, ring = 0, CASINO.colour("room"), CASINO.colour("felt-line")
    for y, strip in enumerate(canvas.strips()):
        x = 0
        for text, style, _ in strip:
            if text.strip().isdigit() and style.bgcolor in WORTH_BY_COLOUR:
                assert WORTH_BY_COLOUR[style.bgcolor] == int(text)
                total += int(text)
                canvas = canvas.copy(Region(0, 0, canvas.width, canvas.height))
                canvas.fill(Region(x, y - 1, len(text), 3), " ", "ink on room")
            x += len(text)
    for row in pixel_rows(canvas):
        starts = [now for before, now in pairwise([room, *row]) if before in (room, ring)]
        total += sum(WORTH_BY_COLOUR.get(colour, 0) for colour in starts)
    return total


def test_a_bets_chips_add_up_to_it():
    rng = random.Random(1)
    for bet in [*range(1, 501), *(rng.randint(501, 2_000_000) for _ in range(200))]:
        room = Size(13, 2 + bet % 2) if bet <= 500 else Size(rng.randint(9, 21), rng.randint(2, 4))
        canvas = Canvas(*room, CASINO)
        draw_chips(canvas, room.region, bet * CHIP, flat=bet % 3 == 0)
        if bet <= 500 or chips_in(canvas):
            assert chips_in(canvas) == bet
        else:
            assert chips(bet * CHIP) in canvas.text()[-1]


@pytest.mark.parametrize("window", [(80, 24), (132, 42)])
@pytest.mark.parametrize(("stack", "settled"), [("10H 9S 10D 8C", 270), ("10H 9S 7D KC", 0)])
def test_a_spot_holds_the_bet_and_then_what_is_left_of_it_and_any_winnings(window, stack, settled):
    session = seated(stack)
    for command, held in (("bet 135", 135), ("stay", settled)):
        play(session, command)
        scene = scene_of(session.view)
        spot = scene.layout(felt_size(window)).seats[0].spot
        canvas = Canvas(*felt_size(window), CASINO)
        next(piece for piece in scene.pieces(felt_size(window)) if piece.room == spot).draw(canvas)
        assert chips_in(canvas) == held


def pile_size(bank, room, look):
    canvas = Canvas(*room, look)
    draw_bank(canvas, room.region, bank * CHIP, 1000 * CHIP)
    eighths = {"▀": 8, "_": 2, "-": 4, "=": 6, "#": 8, "█": 8, " ": 0}
    eighths |= {block: n for n, block in enumerate("▁▂▃▄▅▆▇", start=1)}
    return sum(eighths[cell] for cell in "".join(canvas.text()))


@pytest.mark.parametrize("room", [Size(5, 1), Size(8, 2), Size(14, 3)])
@pytest.mark.parametrize("look", LOOKS)
def test_a_richer_bank_is_a_bigger_pile(room, look):
    sizes = [pile_size(bank, room, look) for bank in (*range(0, 5000, 37), 10**5, 10**9)]
    assert sizes == sorted(sizes)
    far_apart = [pile_size(bank, room, look) for bank in (0, 100, 905, 2752, 100_000)]
    assert far_apart == sorted(set(far_apart))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("look", LOOKS[:2])
def test_a_covered_card_is_known_by_its_index_and_has_nothing_else(size, look):
    indexes, index = set(), Region(0, 0, index_width(size), size.height)
    for card in FULL_DECK:
        picture = card_picture(card, size, look, covered=True).copy(size.region)
        indexes.add(tuple(picture.copy(index).text()))
        picture.fill(index, " ", "ink on card")
        assert {
            picture.background(x, y) for x in range(size.width) for y in range(size.height)
        } == {"card"}
        assert not "".join(picture.text()).strip(), card
    assert len(indexes) == 52


def test_overlapping_cards_have_an_edge_between_them():
    cards = parse_cards("4H 2H 4H")
    for width in range(9, 60):
        canvas = Canvas(width, 12, CASINO)
        laid = spread(3, Region(0, 0, width, 12), HUGE)
        draw_cards(canvas, cards, laid)
        for (x, y), (next_x, next_y) in pairwise(laid.spots):
            touching = y == next_y and next_x - x <= laid.size.width
            assert (canvas.text()[next_y][next_x] == "▎") == touching


@pytest.mark.parametrize(("text", "width"), [("王小明", 40), ("Blackjack", 20)])
def test_what_block_letters_cannot_show_is_written_plainly(text, width):
    canvas = Canvas(width, 3, CASINO)
    draw_letters(canvas, 0, text, "gold")
    assert "".join(canvas.text()).replace(" ", "") == text.upper()


def test_a_player_keeps_their_colour_in_any_company():
    known = [Player(number, name, None) for number, name in enumerate("ABCDEFGHI", start=1)]
    together = player_inks("ABC", known)
    assert player_inks(["Bot 1", "C"], known)["C"] == together["C"]
    assert player_inks("CA", known)["A"] == together["A"]
    assert len(set(player_inks(["I", "A", "G", "Bot 1"], known).values())) == 4


def cheer(text):
    canvas = Canvas(76, 6, CASINO)
    return draw_cheer(canvas, 2, text, Region(0, 0, 76, 6)), canvas.text()


@pytest.mark.parametrize(
    "name", ["Zoë", "Zoe\u0308", "José", "Søren", "Łucja", "Çağ", "Ştefan", "Пётр", "Ζωή"]
)
def test_accents_are_in_the_big_type(name):
    plain = "".join(filter(str.isascii, normalize("NFD", name)))
    _, rows = cheer(f"{name} wins!")
    assert not any(map(str.isalpha, "".join(rows)))
    assert rows != cheer(f"{plain} wins!")[1]


@pytest.mark.parametrize("name", ["王小明", "مريم", "Nguyễn", "🙂"])
def test_any_other_name_has_a_plaque_as_tall_as_the_big_type(name):
    room, rows = cheer(f"{name} wins!")
    assert (room.height, f"★  {name.upper()}  ★" in rows[3]) == (3, True)
    assert "WINS" not in "".join(rows)
    assert all(row[-30:].strip() for row in rows[2:5])


def test_a_long_cheer_is_cut_down_to_stay_in_the_big_type():
    assert cheer("Mary-Elizabeth wins!") == cheer("Mary-Elizabeth")
    assert not any(map(str.isalpha, "".join(cheer("Mary-Elizabeth")[1])))
    assert cheer("Annabel leads by 1 win") == cheer("Annabel leads")

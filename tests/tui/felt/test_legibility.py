"""Whatever the hands and the window, every total, bet, result and bank can be read."""

import random
import re

import pytest
from rich.cells import cell_len

from tests.helpers import play, random_command, random_game, seated, table
from tests.tui.felt.drawing import CASINO, LOOKS, drawn, felt_size, look, scene_of, text_in
from tests.tui.pilot import NAMES, SETTLED, SPLIT, contrast, crowded
from tui_blackjack import engine
from tui_blackjack.base.money import chips, signed_chips
from tui_blackjack.cards import parse_cards
from tui_blackjack.engine.view import Hand
from tui_blackjack.game.words.headline import headline
from tui_blackjack.tui.art.cards import TAG, card_picture, index_width
from tui_blackjack.tui.felt.banner import result_banner
from tui_blackjack.tui.felt.layout import layout, smallest_screen
from tui_blackjack.tui.felt.lettering import Speech
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.paint.themes import PLAYER_INKS

WINDOWS = [(80, 24), (81, 25), (100, 30), (132, 42), (200, 55), (250, 24), (80, 70), None]
TEN_CARDS = tuple(parse_cards("2S 2H 2D 2C 3S 3H AS AH AD AC"))


def random_window(rng, seats):
    least = smallest_screen(seats)
    usual = rng.choice(WINDOWS) or least
    return rng.choice([usual, (rng.randint(least.width, 220), rng.randint(least.height, 62))])


def random_views(rng, count):
    for _ in range(count // 10):
        state = random_game(rng)
        for _ in range(10):
            for _ in range(rng.randint(1, 4)):
                state, _ = engine.decide(state, random_command(state.view, rng))
            yield state.view


def with_hands(seats, hands):
    session = seated("10H 10S 10D 10C 9S 9H 9D 9C 8S 8H", people=NAMES[:seats])
    play(session, ",".join(["bet 5"] * seats))
    first, *others = session.view.seats
    return session.view._replace(seats=(first._replace(hands=tuple(hands)), *others))


def has_figure(text, figure):
    return re.search(rf"(?<![\d,.]){re.escape(figure)}(?![\d,.])", text)


def assert_whole_index_shows(canvas, cards, laid):
    for number, card in enumerate(cards):
        width = TAG.width if laid.size == TAG else index_width(laid.size)
        index = laid.region(number)._replace(width=width).shrink((0, 0, 0, 1))
        on_its_own = index.translate(-laid.spots[number])
        faces = [card_picture(card, laid.size, canvas.look, covered) for covered in (False, True)]
        assert text_in(canvas, index) in [text_in(face, on_its_own) for face in faces]


def test_every_figure_of_random_games_is_on_show():
    rng, results = random.Random(1), 0
    for view in random_views(rng, 250):
        window = random_window(rng, len(view.seats))
        scene = scene_of(view)
        canvas, laid = drawn(scene, window, rng.choice(LOOKS)), scene.layout(felt_size(window))
        cleared = any(seat.has_acted for seat in view.people) and view.awaits_bet
        for seat, room in zip(view.seats, laid.seats, strict=True):
            assert has_figure(text_in(canvas, room.plate), chips(seat.bank))
            assert seat.name in text_in(canvas, room.plate)
            text = text_in(canvas, room.hands.union(room.spot))
            wanted = [chips(seat.placed)] if seat.placed else []
            for hand in () if cleared else seat.hands:
                wanted += [chips(hand.bet), *([signed_chips(hand.net)] if hand.net else [])]
                wanted += (
                    [str(view.total(hand).points)] if hand.cards and not hand.is_blackjack else []
                )
            assert all(has_figure(text, figure) for figure in wanted), (window, wanted, text)
        if view.shows_result and not cleared:
            results += 1
            words = text_in(canvas, laid.band).split()
            assert all(word in words for word in headline(view).text.split()), window
    assert results > 15


def test_no_piece_overlaps_another_or_is_cut_off():
    rng = random.Random(2)
    speech = Speech("Coach", "Stay: the dealer often busts with a 3.")
    for view in random_views(rng, 100):
        size = felt_size(random_window(rng, len(view.seats)))
        pieces = scene_of(view, offered=(25_00,), speech=rng.choice([None, speech])).pieces(size)
        for number, piece in enumerate(pieces):
            assert size.region.contains_region(piece.room), (size, piece)
            assert not any(piece.room.intersection(other.room) for other in pieces[:number]), size
            canvas = Canvas(*size, CASINO)
            piece.draw(canvas)
            canvas.fill(piece.room, " ", "ink")
            assert not "".join(canvas.text()).strip(), (size, piece)


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_four_split_hands_with_ten_cards_in_play(window, seats):
    window = window or smallest_screen(seats)
    for acting, chosen in zip(range(4), LOOKS, strict=True):
        nineteen = Hand(tuple(parse_cards("2S 10H 7C")), 500_00, is_split=True)
        hands = [nineteen._replace(done=number < acting) for number in range(4)]
        hands[acting] = nineteen._replace(cards=TEN_CARDS)
        view = with_hands(seats, hands)
        scene = scene_of(view._replace(turn=view.turn._replace(hand=acting)))
        canvas, piece = (
            drawn(scene, window, chosen),
            scene.hands(scene.layout(felt_size(window)), 0),
        )
        text = text_in(canvas, piece.room)
        assert [text.count(words) for words in ("bet 500", "19", "▶")] == [4, 3, 1], text
        assert re.search(r"▶ ?18", text)
        assert_whole_index_shows(canvas, TEN_CARDS, piece.placed()[acting].cards)


@pytest.mark.parametrize(
    ("bet", "written"), [(5, "5"), (500, "500"), (999_999, "999k"), (2_000_000, "2M")]
)
def test_four_settled_hands_are_labelled_at_80_by_24(bet, written):
    cards = tuple(parse_cards("8S 3H 9C"))
    hand = Hand(cards, bet * 100, done=True, outcome="lose", net=-bet * 100, is_split=True)
    scene = scene_of(with_hands(4, [hand] * 4)._replace(turn=None))
    text = text_in(drawn(scene), scene.hands(scene.layout(felt_size((80, 24))), 0).room)
    assert len(re.findall(rf"8♠ +3♥ +9♣.*\n.*20.* -{written} +bet {written}", text)) == 4, text


@pytest.mark.parametrize("window", WINDOWS)
def test_showdown_shows_every_sum_the_winner_and_the_wins(window):
    session = seated("AS 9D KH 5C AH 7C QD 5D 5S", "showdown", NAMES)
    play(session, "deal, hit, stay, stay, stay, stay")
    text = "\n".join(drawn(scene_of(session.view), window or smallest_screen(4)).text())
    assert re.search("17 +(or )?7, ?27", text)
    assert [text.count(words) for words in ("WINNER", "1 win", "0 wins", "bet ")] == [1, 1, 3, 0]


def test_words_that_are_cut_short_end_in_an_ellipsis():
    speech = Speech("Coach", "Stay: the dealer often busts with a 3. " * 4)
    assert "…" in "".join(drawn(scene_of(seated().view, speech=speech), (40, 17)).text())


def test_cards_grow_with_the_window():
    for seats in (1, 2, 4):
        heights = [layout(felt_size(window), seats).card.height for window in WINDOWS[:5]]
        assert heights == sorted(heights)
        assert heights[-1] >= 2 * heights[0]


def test_the_last_round_goes_when_a_person_bets_but_not_when_a_computer_does():
    session = seated("10H 10S 9D 10C 10D 8C", people=("Ann", "Bo"))
    play(session, "bet 5, bet 5, stay, stay")
    assert "WIN +5" in "".join(drawn(scene_of(session.view)).text())
    play(session, "bet 30")
    text = "".join(drawn(scene_of(session.view)).text())
    assert "bet 30" in text
    assert not re.search("WIN|win|[♠♥♦♣]", text)
    ann, bo = session.view.seats
    text = "".join(
        drawn(scene_of(session.view._replace(seats=(ann._replace(bot=True), bo)))).text()
    )
    assert re.findall(r"bet \d+", text) == ["bet 5", "bet 5"]
    assert "WIN +5" in text


@pytest.mark.parametrize(
    ("stack", "commands", "word"),
    [
        ("10H 9S 10D 8C  10H 9S 10D 8C", "bet 50, stay, bet 10, stay", "WIN +10"),
        ("AH 9S 10D 8C", "bet 10", "BLACKJACK +15"),
        ("10H 9S 6D 8C KS", "bet 10, hit", "YOU BUST"),
        ("10H 9S 7D 8C", "bet 10, stay", "PUSH"),
        ("10H 9S 6D 8C", "bet 10, stay", "YOU LOSE"),
    ],
)
def test_the_word_in_block_letters(stack, commands, word):
    session = seated(stack)
    play(session, commands)
    assert result_banner(session.view, with_reason=True).word == word


@pytest.mark.parametrize("window", [(60, 17), (80, 24), (132, 42)])
def test_insurance_is_on_the_plate(window):
    session = seated("10H 10S 10D 10C AS 9S 9H 9D 9C KH", people=NAMES)
    play(session, "bet 25, bet 5, bet 5, bet 5")
    for commands, figure in (("insure", "12.50"), ("decline, decline, decline", "+25")):
        play(session, commands)
        scene = scene_of(session.view)
        plate = text_in(drawn(scene, window), scene.layout(felt_size(window)).seats[0].plate)
        assert re.search(rf"ins(ured)? {re.escape(figure)}", plate), plate


def test_without_aids_no_total_is_given_away():
    session = seated("10H 9S 7D 5C 4H")
    for command in ("bet 5", "stay"):
        play(session, command)
        shown, hidden = (
            "\n".join(drawn(scene_of(session.view, with_totals=totals)).text())
            for totals in (True, False)
        )
        assert "17" in shown.replace("stands on 17", "")
        assert not re.search("17|18", hidden.replace("stands on 17", ""))


@pytest.mark.parametrize("theme", ["casino", "midnight", "daylight"])
def test_all_words_stand_out_from_their_ground(theme):
    chosen, rng = look(theme, four_colour=True), random.Random(3)
    views = [crowded(SPLIT).view, crowded(SETTLED).view, *random_views(rng, 20)]
    views.append(engine.new_game(table("showdown"), views[0].seats, seed=1).view)
    for view in views:
        scene = scene_of(
            view, offered=(25_00,), speech=rng.choice([None, Speech("Coach", "Stay.")])
        )
        for strip in drawn(scene, rng.choice([(80, 24), (132, 42)]), chosen).strips():
            for text, style, _ in strip:
                if any(map(str.isalnum, text)):
                    assert contrast(style.color, style.bgcolor) >= 4.5, (text, style)
    for ink in (*PLAYER_INKS, "ink", "dim", "gold", "win", "loss"):
        for ground in ("room", "bar", "well", "on-fill"):
            assert contrast(chosen.colour(ink), chosen.colour(ground)) >= 4.5, (ink, ground)


@pytest.mark.parametrize("name", ["王小明王小明王小明", "e\u0301e\u0301", "👩‍🚀 Ann", "[/]"])
def test_any_name_keeps_the_columns_straight(name):
    for x in (0, 1, 9):
        canvas = Canvas(12, 1, CASINO)
        canvas.write(x, 0, [Span(name)])
        assert cell_len(canvas.text()[0]) == 12
    session = seated("10H 10S 9D 10C 5D 8C", people=(name, "Bo"))
    play(session, "bet 5, bet 5, stay, stay")
    for window in WINDOWS[:5]:
        assert {cell_len(row) for row in drawn(scene_of(session.view), window).text()} == {
            window[0]
        }

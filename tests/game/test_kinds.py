"""Where a kind of game meets another feature: training, resuming, removals, evenings, the board."""

import ast
import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

import tui_blackjack
from tests.helpers import FIXTURES, play, replies, seated, table
from tests.tui.pilot import playing
from tui_blackjack.base import clock
from tui_blackjack.base.errors import UserError
from tui_blackjack.cards import parse_cards
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.view import Terms
from tui_blackjack.game.kinds import KINDS
from tui_blackjack.game.kinds.daily import days_seating
from tui_blackjack.game.kinds.match import FriendlyMatch, PlainMatch
from tui_blackjack.game.kinds.own_chips import OwnChips
from tui_blackjack.game.kinds.tour import stop_numbered
from tui_blackjack.game.open_games import GameChange
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.store import board, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.strategy.bots import book_play, bot_command
from tui_blackjack.strategy.last_round import seat_chances
from tui_blackjack.tui.kit.launch import Place

SOURCE = Path(tui_blackjack.__file__).parent
FIRST_WINS, SHOWDOWN = "10H 10D 9S QH 7D 9C", "10H 9S KD 9C"
A_ROUND = "bet 5\nbet 5\ndecline\ndecline\nstay\nstay\n"
HOUR = 3600


def match(people="Ann Bo", length=1, stack=FIRST_WINS, at=None, kind=FriendlyMatch, **more):
    cards, terms = parse_cards(stack), kind.terms(length)
    return arrange(at or table(), people.split(), 0, 1, cards, terms=terms, **more)


def won_by_the_first(session, people="Ann Bo", **more):
    session.games.start(match(people, **more))
    is_showdown = session.view.table.showdown
    play(session, "deal, stay, stay" if is_showdown else "bet 5, bet 5, stay, stay")
    return next(fact.text for fact in session.game.ending.facts() if fact.label == "Tonight")


def by_the_book(session, before_each=lambda: None):
    while not (view := session.view).is_over:
        if view.awaits_bet or session.bot_to_act:
            session.play(bot_command(view))
        else:
            before_each()
            session.play(Command(book_play(view)))


@pytest.fixture
def hours_pass(monkeypatch):
    now = [datetime(2026, 12, 25, 9).timestamp()]
    monkeypatch.setattr(clock, "now", lambda: now[0])
    return lambda hours: now.__setitem__(0, now[0] + hours * HOUR)


def attributes_read(path):
    tree = ast.parse(path.read_bytes())
    return {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}


def test_only_the_engine_the_kinds_and_the_store_read_a_games_terms():
    fields = {"kind", "has_open_seats", "has_rebuys", "caps_bets", "tops_up", "rounds", "day"}
    readers = {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in fields
        if ast.unparse(node.value).endswith("terms")
    }
    outside = {name for name in readers if not name.startswith(("engine/", "game/kinds/"))}
    assert outside == {"game/seating.py", "store/games.py"}


def test_no_front_end_touches_the_save_itself():
    front_ends = [*(SOURCE / "tui").rglob("*.py"), *(SOURCE / "plain").rglob("*.py")]
    assert [path.name for path in front_ends if {"db", "_db"} & attributes_read(path)] == []


@pytest.mark.parametrize(
    "damage", ["kind = 'poker'", "kind = 'tour'", "kind = 'own'", "shoe_day = '2026-12-25'"]
)
def test_terms_that_do_not_fit_their_kind_are_damage(damage):
    (session := seated()).games.start(match())
    session.db.run(f"UPDATE games SET {damage} WHERE is_open")
    with pytest.raises(UserError, match="damaged"):
        Session(session.db)


class BackRoom(OwnChips):
    """All that a new kind needs, by the recipe in the architecture."""

    key, needs, has_chosen_table, place = "back room", ("place",), False, "the back room"

    @classmethod
    def seat(cls, db, table, name):
        if (seat := super().seat(db, table, name)).bank < 1200_00:
            raise UserError(f"{name} needs 1,200.")
        return seat


async def test_a_new_kind_needs_only_its_own_class(monkeypatch):
    monkeypatch.setitem(KINDS, BackRoom.key, BackRoom)
    room = arrange(table("strip"), ["Ann"], terms=Terms(BackRoom.key, place=3))
    session = seated("10H 9S KH 9C")
    with pytest.raises(UserError, match="Ann needs 1,200"):
        session.games.take_up(room)
    play(session, "bet 200, stay")
    session.games.take_up(room)
    with pytest.raises(UserError, match="Bo needs 1,200"):
        play(session, "join Bo")
    session = Session(session.db)
    assert session.games.take_up(room) == GameChange()
    assert (session.game.place, session.games.chosen_table()) == ("the back room", table())
    async with playing(session) as ann:
        await ann.sees("Bank 1,200")
        assert ann.app.screen.game.display.felt.tour_stop == 3


def test_the_keys_in_saves_never_change():
    assert list(KINDS) == ["own", "play", "room", "match", "friendly", "tour", "daily"]


@pytest.mark.parametrize("side_game", [["daily"], ["tour", "--stop", 2]])
@pytest.mark.parametrize("chosen", ["classic", "strip"])
def test_train_follows_the_table_that_was_chosen_and_not_a_side_games(cli, side_game, chosen):
    if chosen != "classic":
        cli("--table", chosen)
        cli("--table", "showdown")
    cli(*side_game, typed="bet 10\n")
    status, out, _ = cli("train", "--drill", "bets")
    assert (status, out.splitlines()[0]) == (0, f"Bets for Player 1, at the {chosen} table.")


def test_each_player_trains_for_their_own_last_table_or_else_classic():
    session = seated(name="strip")
    session.games.start(arrange(table("macau"), ["Bo"]))
    found = [(session.players.choose(n), session.games.chosen_table()) for n in ("Ann", "Bo", "Cy")]
    assert [chosen.name for _, chosen in found] == ["strip", "macau", "classic"]


@pytest.mark.parametrize(
    ("keys", "name"),
    [("m c", "home"), ("?", "home"), ("m s ?", "home"), ("m r", "strip"), ("m l m c", "strip")],
)
async def test_the_chart_and_help_follow_the_table_they_are_opened_at(keys, name):
    session = seated(name="strip")
    session.games.take_up(stop_numbered(2).seating("Ann"))
    async with playing(session) as ann:
        await ann.press(keys)
        assert ann.app.screen.table.name == name


@pytest.mark.parametrize("people", ["Ann,Bo", "bo,Cy,Ann"])
def test_a_match_is_taken_up_by_those_it_began_with_or_those_in_it_now(cli, tmp_path, people):
    def opened(names, typed=""):
        options = "--players", names, "--match", 10, "--friendly"
        return replies(cli("--json", "--db", tmp_path / "s.db", *options, typed=typed))[-1]

    left = opened("Ann,Bo", f"{A_ROUND}join Cy")
    again = opened(people)
    assert (again["round"], again["seats"], len(again["seats"])) == (2, left["seats"], 3)


def handed_on(session, people, joins, leaves):
    """An unfinished match that no longer has the people that it began with."""
    seating = arrange(table(), people.split(), terms=FriendlyMatch.terms(9))
    session.games.start(seating._replace(stack=tuple(parse_cards("10S 10H 10D 10C KS KH KD KC"))))
    session.play_same_bets()
    while session.view.cards_out:
        play(session, "stay")
    for name in joins.split():
        play(session, f"join {name}")
    for name in leaves.split():
        play(session, f"leave {name}")
    return session.game.id, seating


def test_a_match_that_seats_just_those_people_comes_before_one_that_began_with_them():
    theirs, _ = handed_on(session := seated(), "Ann Bo Cy", "", "Cy")
    _, ann_and_bo = handed_on(session, "Ann Bo", "Cy", "Ann")
    assert session.games.described_by(ann_and_bo).id == theirs


@pytest.mark.parametrize(("leaves", "ends"), [("", True), ("Ann", False)])
def test_starting_anew_says_what_it_ends_and_ends_no_match_that_one_has_left(leaves, ends):
    earlier, ann_and_bo = handed_on(session := seated(), "Ann Bo", "Cy", leaves)
    news = session.games.start(ann_and_bo).news
    is_gone = earlier not in [game.id for game in session.games.all()]
    assert (is_gone, "under way. Round 2 of 9: Ann" in news) == (ends, ends)


async def test_train_follows_each_player_to_their_table_until_one_is_picked():
    (session := seated(name="strip")).games.start(arrange(table("macau", decks=4), ["Bo"]))
    async with playing(session, place=Place.TRAIN) as user:
        seen = []
        for key in "pptp":
            await user.press(key)
            seen.append(user.app.screen.table)
    assert seen[:2] == [table("strip"), table("macau", decks=4)]
    assert seen[2] == seen[3] not in seen[:2]


async def test_a_long_question_scrolls_and_keeps_its_answers():
    session = seated()
    for length in range(2, 14):
        session.games.start(match(length=length))
        play(session, "bet 5, bet 5")
    async with playing(session, (40, 17), place=Place.PLAYERS) as ann:
        await ann.press("x")
        await ann.sees("Remove Ann?", "y Yes")
        await ann.press("end")
        await ann.sees("of 2", "y Yes")


async def test_the_table_names_everyone_who_is_topped_up():
    (session := seated()).games.start(
        match(length=3, stack="10H 10D 9S 7H 7D KC", at=table(bank=5))
    )
    async with playing(session) as ann:
        await ann.press("enter enter s s")
        await ann.sees("The house gives Ann and Bo enough to play on.")


async def test_a_match_with_no_card_dealt_hides_none_that_is_under_way():
    session = seated()
    session.games.start(match(length=5))
    play(session, "bet 5, bet 5, stay, stay")
    session.games.start(match("Cy Di", 9))
    async with playing(session, place=Place.LOBBY) as ann:
        await ann.sees("Game night: Ann and Bo. Round 2 of 5")
        await ann.press("g")
        await ann.sees("Unfinished: Round 2 of 5")
        await ann.press("escape enter enter")
        await ann.sees("Bo, your bet")


def test_nobody_joins_a_match_that_everyone_has_lost():
    (session := seated()).games.start(match(stack="10H 10D 9S 7H 7D KC", at=table(bank=5)))
    play(session, "bet 5, bet 5, stay, stay")
    with pytest.raises(UserError, match="The match is over"):
        play(session, "join Cy")
    assert [player.name for player in session.players.known()] == ["Ann", "Bo"]


def with_a_guest_who_has_left():
    (session := seated()).games.start(match("Ann Bo Cy", 2, "10H 10D 10C 9S QH 7D QD 9C"))
    play(session, "bet 5, bet 5, bet 50, stay, stay, stay, leave Cy")
    waiting = session.game
    session.games.start(arrange(table(), ["Di"]))
    return session, waiting


@pytest.mark.parametrize("erase", ["remove", "reset"])
def test_erasing_a_guest_who_has_left_leaves_the_match_to_the_others(erase):
    session, waiting = with_a_guest_who_has_left()
    guest = session.players.choose("Cy")
    assert session.players.unfinished_games(guest) == []
    getattr(session.players, erase)(guest)
    session.games.go_to(session.games.waiting_match())
    assert (session.game.id, session.view.round) == (waiting.id, 2)
    by_the_book(session)
    assert "removed" not in " ".join(session.game.ending.sentences())


async def test_the_question_names_each_game_that_it_ends():
    session, _ = with_a_guest_who_has_left()
    session.games.take_up(stop_numbered(1).seating("Ann"))
    async with playing(session, place=Place.PLAYERS) as ann:
        await ann.press("x")
        await ann.sees("these games", "Game night: Ann and Bo. Last", "stop 1: The Corner Club")
        assert "Di at" not in ann.text
        await ann.press("y")
    assert [game.summary for game in session.games.all()] == ["Di at the Classic table."]


def test_a_match_that_a_reset_ends_in_its_last_round_has_no_winner():
    (session := seated()).games.start(match())
    play(session, "bet 5, bet 5")
    session.players.reset(session.players.choose("Bo"))
    assert [row.matches for row in board.standings(session.db, None)] == [0]
    assert not session.has_game


def after_a_lost_double(length):
    session = seated()
    session.games.start(match(length=length, stack="5S 10H 10D 6S 9H 10C 2C", at=table(bank=12)))
    return session, play(session, "bet 5, bet 5, double, stay")


def test_a_top_up_is_no_rebuy_and_touches_no_bank():
    session, frames = after_a_lost_double(2)
    assert [frame.event for frame in frames[-2:]] == [ev.RoundEnded(), ev.Rebought(0, 3_00)]
    assert [(r.bank, r.rebuys) for r in board.standings(session.db, None)] == [
        (1000_00, 0),
        (None, 0),
    ]
    assert not any("Ann" in line for line in session.since_launch.summary(None))
    assert sum(seat_chances(frames[-2].view)) == pytest.approx(1)
    assert seat_chances(frames[-2].view) == seat_chances(session.view)


def test_nothing_is_given_after_the_last_round_and_nobody_is_out():
    session, _ = after_a_lost_double(1)
    assert [(seat.chips, seat.is_out) for seat in session.view.seats] == [
        (2_00, False),
        (7_00, False),
    ]


def test_a_top_up_has_a_kind_word_before_the_chips_are_read_out(cli):
    options = "--players", "Ann,Bo", "--match", 2, "--friendly", "--rule", "bank=12"
    out = cli(*options, "--stack", "5S 10H 10D 6S 9H 10C 2C", typed="bet 5\nbet 5\nd\ns\n").out
    assert "The house gives Ann 3 to play on. Good luck!\nChips: Ann 5, Bo 7.\n" in out


async def test_the_table_shows_a_top_up():
    (session := seated()).games.start(
        match(length=2, stack="5S 10H 10D 6S 9H 10C 2C", at=table(bank=12))
    )
    async with playing(session) as ann:
        await ann.press("enter enter d s")
        await ann.sees("The house gives Ann 3 to play on.")


def test_friendly_matches_of_release_1_2_replay_and_go_on(tmp_path):
    """Ann has gone out of the first. Nobody has gone out of Di and Ed's."""
    path = shutil.copyfile(FIXTURES / "save-1.2-friendly.db", tmp_path / "save.db")
    with closing(Database.open(path)) as db:
        session = Session(db)
        frames = play(session, "bet 5, bet 5, stay, stay")
        assert [frame.event for frame in frames][-1] == ev.Rebought(0, 5_00)
        session.games.go_to(list(session.games.all())[1])
        assert [seat.is_out for seat in session.view.seats] == [True, False, False]
        by_the_book(session)
        assert len(rounds.settled_rounds(db, session.game.id)) == session.view.round - 1
        play(session, "rematch")
        assert session.view.terms == FriendlyMatch.terms(3)


def test_an_evening_goes_on_through_other_games_and_other_company(hours_pass):
    session = seated()
    assert won_by_the_first(session) == "Ann 1, Bo 0"
    hours_pass(5.9)
    assert won_by_the_first(session, at=table("showdown"), stack=SHOWDOWN) == "Ann 2, Bo 0"
    session.games.take_up(days_seating("Ann"))
    assert won_by_the_first(session, "Di Ed") == "Di 1, Ed 0"
    hours_pass(5.9)
    assert won_by_the_first(session, "Cy Ann", kind=PlainMatch) == "Ann 2, Cy 1"
    session.games.start(match("Bo Cy"))
    assert session.game.opening_news() == "Tonight: Cy 1, Bo 0."


def test_an_evening_ends_after_six_hours_unless_there_is_a_rematch(hours_pass):
    session = seated()
    won_by_the_first(session)
    hours_pass(30)
    play(session, "rematch")
    assert session.game.opening_news() == "Tonight: Ann 1, Bo 0."
    by_the_book(session)
    hours_pass(6.1)
    assert won_by_the_first(session, "Bo Ann") == "Bo 1, Ann 0"


def test_a_match_that_waits_a_day_for_its_first_card_is_of_the_new_evening(hours_pass):
    session = seated()
    won_by_the_first(session)
    session.games.start(match("Bo Ann"))
    hours_pass(24)
    play(session := Session(session.db), "bet 5, bet 5, stay, stay")
    assert next(session.game.ending.facts()).text == "Bo 1, Ann 0"


def test_neither_the_tour_nor_a_match_alone_scores_for_the_evening():
    session = seated()
    session.games.start(match("Ann", stack="10H 9S QH 9C"))
    play(session, "bet 5, stay")
    session.games.take_up(stop_numbered(1)._replace(rounds=1).seating("Ann"))
    by_the_book(session)
    assert won_by_the_first(session, "Bo Ann") == "Bo 1, Ann 0"


def test_a_rival_who_is_new_to_the_evening_says_hello():
    session = seated()
    session.games.start(match("Ann", characters=["timid"]))
    by_the_book(session)
    session.games.start(match("Ann", characters=["timid", "bold"]))
    tilly, bruno = (text for _, text in session.game.opening_remarks())
    assert (tilly[-15:], bruno) == ("one more, then.", "Small bets? Never met one.")


@pytest.mark.parametrize(("tips", "is_careful"), [(1, True), (2, False)])
def test_the_careful_star_counts_help_with_mistakes(tips, is_careful):
    session, asked = seated(), iter(range(tips))
    session.games.take_up(stop_numbered(1).seating("Ann"))
    by_the_book(session, lambda: next(asked, None) is None or session.tip())
    assert (session.game.ending.stars.careful, next(asked, None)) == (is_careful, None)


def test_a_days_shoe_is_not_a_match_that_was_lost(cli):
    cli("daily", typed="bet 5\ndecline\nstay\n" * 20)
    assert "atches" not in cli("history", "--plain").out + cli("history").out


@pytest.mark.parametrize("has_own_chips", [False, True])
async def test_the_coachs_page_does_not_price_a_matchs_mistakes_at_nothing(has_own_chips):
    session = seated("10H 9S KH 9C")
    if has_own_chips:
        play(session, "bet 5, stay")
    session.games.start(match("Ann", stack="5H 9S 4H 9C"))
    play(session, "bet 5, stay")
    async with playing(session, place=Place.BOARD) as ann:
        await ann.press("g left")
        await ann.sees("hit, not stay")
        await ann.settle()
        said = "With your own chips, leaving matches out:" in ann.text, "mistakes 0" in ann.text
        assert said == (has_own_chips, has_own_chips)

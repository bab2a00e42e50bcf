import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.coach.counters import play_to_plan
from tests.helpers import FIXTURES, play, seated, table
from tui_blackjack import odds
from tui_blackjack.cards import parse_cards
from tui_blackjack.cli.options.session import opened_session
from tui_blackjack.cli.parser import parse
from tui_blackjack.game.kinds.match import PlainMatch
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.store import decisions
from tui_blackjack.store.coach_records import CoachRecord, Habit, coach_record
from tui_blackjack.store.database import Database
from tui_blackjack.store.training import Progress
from tui_blackjack.strategy.coach.grades import Situation
from tui_blackjack.strategy.counting import Count
from tui_blackjack.strategy.counting.plan import IndexChoice, Plan
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.training.casino_test import Candidate
from tui_blackjack.training.trainee import Trainee

SIXTEEN = "10H 10S 6D 8C "
TEXTBOOK_HIT = "4H 10S 5D 8C 7C KD "


def record(session):
    grading = session.grading
    for jobs in (grading.grades(), grading.edges(), grading.removal_effects(None)):
        for work, save in jobs:
            save(work())
    return grading.records(None)[0]


def test_a_player_who_follows_their_plan_makes_no_mistake():
    run = play_to_plan(150, error_rate=0)
    assert run.departures > 3
    assert (run.record.mistakes, run.record.judged_bets, run.record.missed_bets) == (0, 150, 0)


def test_each_planted_error_is_caught():
    run = play_to_plan(100, error_rate=0.15)
    assert min(run.planted_plays, run.planted_bets) > 5
    assert (run.record.mistakes, run.record.missed_bets) == (run.planted_plays, run.planted_bets)


def test_grades_missed_by_a_quit_are_filled_in_once_and_feed_the_drill(cli, tmp_path):
    with closing(Database.open(tmp_path / "game.db")) as db:
        session = seated(SIXTEEN * 2, db=db)
        play(session, "bet 20, stay, bet 20, stay")
        graded = next(session.grading.grades()).work()
    cli("--db", db.path, typed="help\n")
    with closing(Database.open(db.path)) as db:
        session = Session(db)
        assert not list(session.grading.grades())
        decisions.record_grade(db, *graded)
        (ann,) = session.grading.records(None)
        cost = db.value("SELECT sum(cost_hundredths) FROM decisions")
        assert (ann.decisions, ann.mistakes) == (2, 2)
        assert ann.habits == [(("hard", 16, 10), "stay", "hit", 2, cost)]
        (memory,) = Progress(session.db, session.players.last().id).memories().values()
        assert (memory.box, memory.wrong) == (0, "stay")


def test_a_missed_index_play_and_a_wrong_bet_come_up_in_their_drills():
    session = seated("2H 3S 4D 5C 6H 6S 5D 4C 7H 3C 5H 8C 9C")
    play(session, "bet 5, hit, hit, stay")
    session.grading.catch_up()
    progress = Progress(session.db, session.players.last().id)
    before = set(progress.memories())
    session.coaching.override(ramp=Ramp((5, 50)))
    play(session, "bet 5, hit")
    session.grading.catch_up()
    bet, index = sorted(set(progress.memories()) - before)
    assert (bet.startswith("bet"), index.startswith("index")) == (True, True)


def test_a_decision_is_graded_by_the_standard_in_force_when_it_was_made():
    session = seated(TEXTBOOK_HIT * 2)
    play(session, "bet 20, hit, hit")
    session.coaching.set_standard("Ann", "exact")
    play(session, "bet 20, hit, hit")
    session.coaching.set_standard("Ann", "basic")
    session.grading.catch_up()
    marks = session.db.rows("SELECT is_mistake FROM decisions ORDER BY round_id, step")
    assert marks == [(0,), (0,), (0,), (1,)]


def test_a_decision_keeps_the_count_and_index_plays_of_its_time():
    session = seated(SIXTEEN)
    session.coaching.adopt("Ann", Plan(table(), Ramp((5,)), IndexChoice(6)))
    session.change_setting("rounding", "floor")
    play(session, "bet 5, stay")
    session.change_setting("rounding", "truncate")
    decision = decisions.newest_ungraded(session.db)
    assert decision.plan == Plan(table(), None, IndexChoice(6), Count("floor"), "counter")


def test_a_plan_is_one_players_own_and_outlasts_an_override():
    session, plan = (
        seated(people=("Ann", "Bo")),
        Plan(table("strip"), Ramp((10, 20), -2), IndexChoice(12)),
    )
    session.coaching.adopt("Ann", plan)
    session.coaching.adopt("Bo", Plan(table(), Ramp((10,)), IndexChoice(0)))
    session.coaching.override("exact")
    assert session.coaching.plan("Ann").standard == "exact"
    coaching = Session(session.db).coaching
    assert coaching.profile("ann") == ("counter", "on")
    assert coaching.plan("Ann") == plan._replace(standard="counter", own_trip=plan.trip)
    assert coaching.plan("Bo").standard == "basic"


def test_a_players_own_edge_adds_their_mistakes_to_the_tables():
    session = seated(SIXTEEN + "10C 9S 10D 8H", penetration=0)
    play(session, "bet 20, stay")
    ann, edge = record(session), odds.house_edge(session.view.rules)
    assert ann.own_edge == (pytest.approx(edge), pytest.approx(edge + 18 / 2000), True)
    assert ann.winnings[:4] == (-20_00, -7, 0, -18)
    assert ann.winnings.from_luck == -19_75


def test_a_big_bet_on_a_rich_shoe_is_credited_with_that_shoes_edge():
    session = seated("2H 3S 4D 5C 6H 6S 5D 4C 2S", decks=2, split_hands=1)
    play(session, "bet 5, hit, hit, stay")
    rules, rich = session.view.rules, session.view.unseen
    play(session, "bet 500")
    while session.view.cards_out:
        play(session, "decline" if session.view.awaits_insurance else "stay")
    assert session.grading.records(None)[0].winnings is None
    winnings = record(session).winnings
    exact = -500_00 * odds.house_edge(rules, rich) - 5_00 * odds.house_edge(rules)
    assert exact > 5_00
    assert winnings.from_edge + winnings.from_shoes == pytest.approx(exact, rel=0.15)
    session.players.reset(session.players.last())
    assert record(session).winnings[:4] == (0, 0, 0, 0)


def test_every_wording_of_release_1_0_becomes_a_hand(tmp_path):
    ups = {"an ace": 1, "an 8": 8} | {f"a {n}": n for n in (2, 3, 4, 5, 6, 7, 9, 10)}
    hands = {str(n): ("hard", n) for n in range(2, 21)} | {"aces": ("pairs", 1)}
    hands |= {f"soft {n}": ("soft", n) for n in range(12, 21)}
    hands |= {f"{n}-{n}": ("pairs", n) for n in range(2, 11)}
    worded = {f"{hand} against {up}": (*hands[hand], ups[up]) for hand in hands for up in ups}
    worded["against an ace"] = ("insurance", 0, 1)
    save = shutil.copyfile(FIXTURES / "save-1.0.db", tmp_path / "save.db")
    with closing(sqlite3.connect(save)) as connection, connection:
        connection.execute("DELETE FROM habits")
        connection.executemany(
            "INSERT INTO habits VALUES (1, 1, ?, 'hit', 'stay', 1, ?)",
            [(words, -cost) for cost, words in enumerate(worded)],
        )
    with closing(Database.open(save)) as db:
        habits = coach_record(db, 1, None).habits
    assert [habit.situation for habit in habits] == list(worded.values())


def test_a_decision_is_on_the_table_until_the_next_deal_of_its_own_game():
    session = seated(SIXTEEN * 2)
    play(session, "bet 5, stay")
    decision, on_the_table = decisions.newest_ungraded(session.db), session.grading.is_on_the_table
    assert on_the_table(decision, session.view)
    play(session, "bet 5")
    assert not on_the_table(decision, session.view)
    session.games.start(arrange(table(), ["Ann"]))
    assert not on_the_table(decision, session.view)


def test_a_match_counts_for_accuracy_but_its_chips_only_in_its_own_game():
    session = Session(Database.scratch())
    session.games.start(
        arrange(table(), ["Ann"], stack=parse_cards(SIXTEEN), terms=PlainMatch.terms(1))
    )
    play(session, "bet 20, stay")
    all_time, (own,) = record(session), session.grading.records(1)
    assert (all_time.mistakes, all_time.winnings.has_bets) == (1, False)
    assert own.winnings[:4] == (-20_00, -7, 0, -18)


def test_the_costliest_hands_add_up_their_different_mistakes():
    sixteen, eleven = Situation("hard", 16, 10), Situation("hard", 11, 6)
    habits = [
        Habit(eleven, "hit", "double", 1, 50),
        Habit(sixteen, "double", "hit", 1, 40),
        Habit(sixteen, "stay", "hit", 3, 30),
    ]
    ann = CoachRecord("Ann", 9, 5, 0, 0, habits, None, None)
    assert ann.costliest_hands(1) == [(habits[1], 4, 70)]


def test_launch_options_reach_everything_that_follows_a_plan(tmp_path):
    _, chosen = parse(["--rounding", "floor", "--ramp", "10,50", "--db", str(tmp_path / "s.db")])
    with opened_session(chosen) as session:
        session.players.choose("Ann")
        tested = Candidate(Trainee.of(session, table())).plan
        for plan in (tested, session.coaching.plan("Ann", table())):
            assert (plan.counting, plan.ramp.bets) == (Count("floor"), (10, 50))
        session.change_setting("estimate", "whole")
        assert session.settings.count_system == Count("floor", "whole")


def test_a_computer_players_decisions_are_not_graded():
    session = seated("10H 10D 9S 9H 6D 8C", bots=1)
    play(session, "bet 5, bet 5, stay, stay")
    assert session.db.value("SELECT count(*) FROM decisions") == 1

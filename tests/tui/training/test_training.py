"""The drills, answered from what is on the screen."""

import re
from contextlib import asynccontextmanager
from unittest.mock import patch

from tests.helpers import seated, table
from tests.tui.pilot import first_launch, playing
from tui_blackjack.store.training import COUNTDOWNS, TRUE_COUNT, Progress
from tui_blackjack.strategy.counting.plan import IndexChoice, Plan
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.tui.art.card_scene import CardScene
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.training.count_drills import TrayPicture


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@asynccontextmanager
async def training_for(session, clock=None, **launch):
    with patch("tui_blackjack.base.clock.now", clock or Clock()):
        async with playing(session, place=Place.TRAIN, seed=1, **launch) as user:
            yield user


async def counting(user, drill):
    await user.click("Card counting")
    await user.click(drill)


def progress(session):
    return Progress(session.db, session.players.last().id)


def cards_shown(user):
    groups = user.app.screen.query_one(CardScene).subject.groups
    return [card.value for group in groups for card in group.cards if card]


async def give(user, number):
    await user.press(" ".join(str(number)).replace("-", "minus") + " enter")


async def count_the_run(user, each_key=lambda: None):
    count = 0
    while "What is the running count?" not in user.text:
        each_key()
        await user.press("space")
        count += sum((value in range(2, 7)) - (value in (1, 10)) for value in cards_shown(user))
    return count


def true_count_shown(user):
    tray = user.app.screen.query_one(TrayPicture).subject
    running = int(re.search(r"Running count (\S+)", user.text)[1])
    return int(running / (round((52 * tray.decks - tray.discarded) / 26) / 2))


async def test_a_missed_hand_is_explained_and_comes_back_even_on_another_day():
    session, clock = seated(), Clock()
    before = session.view
    progress(session).note_mistake(table().rules, (8, 8), 6, "hit")
    async with training_for(session, clock) as ann:
        await ann.sees("1 due")
        await ann.press("2")
        await ann.sees("What is the play?")
        assert cards_shown(ann) == [8, 8, 6]
        assert "16" not in ann.text.replace("of 5", "")
        await ann.press("o r")
        await ann.sees("Your hand: 16", "does not allow surrender")
        await ann.press("s")
        await ann.sees("No: split with a pair of 8s against a 6.", "in every 100 bet", "▶P")
        await ann.press("p enter")
        await ann.sees("0 of 1 right")
        assert cards_shown(ann) != [8, 8, 6]
        await ann.press("escape")
        await ann.click("Charts")
        await ann.click("Mastery map")
        await ann.sees("mastered", "P!")
    clock.now += 3600 * 30
    async with training_for(session, clock) as ann:
        await ann.press("2")
        await ann.sees("Your hand: 16")
        await ann.click("Split")
        await ann.sees("Right: split with a pair of 8s against a 6.", "1 of 1 right")
    assert session.view == before


async def test_only_the_hands_that_differ_at_another_table_are_asked():
    async with training_for(seated(), table=table("atlantic")) as ann:
        await ann.click("Charts")
        await ann.click("Another table")
        await ann.sees("Coming from classic", "What is the play?")
        for answered in (1, 2, 3):
            await ann.burst("r r")
            await ann.sees(f"{answered} of {answered} right")
        await ann.press("tab")
        await ann.sees("Coming from takecharge")


async def test_a_beginner_sees_four_choices_and_counting_is_within_one():
    async with training_for(seated()) as ann:
        await ann.sees("1 Your first visit", "ten minutes  ◀ next", "4 Card counting")
        assert "True count" not in ann.text
        await ann.press("4 2")
        await ann.sees("Running count", "What is the true count?")
        await ann.press("escape")
        await ann.sees("5 Casino test")
        await ann.press("escape up enter")
        await ann.sees("Mastery map")


async def test_a_drill_named_at_launch_opens_once():
    async with training_for(seated(), drill="true") as ann:
        await ann.sees("What is the true count?")
        await ann.press("escape")
        await ann.sees("2 True count")


async def test_index_plays_turn_on_the_count_and_each_player_has_their_own_progress():
    session = seated()
    session.coaching.adopt("Ann", Plan(table(), Ramp((5,)), IndexChoice(1)))
    async with training_for(session) as ann:
        await counting(ann, "Index plays")
        await ann.sees("Insurance?")
        await ann.press("y" if "True count +3" in ann.text else "n")
        await ann.sees("1 of 1 right")
        await ann.press("n" if "True count +3" in ann.text else "y")
        await ann.sees("1 of 2 right", "Insure at a true count of +3 or more.")
        await ann.press("escape")
        await ann.sees("1 of 2 known, 1 due")
        await ann.press("n B o enter")
        await ann.sees("Bo", "0 of 36 known")


async def test_the_running_count_stops_to_ask():
    session = seated()
    async with training_for(session) as ann:
        await counting(ann, "Running count")
        await ann.press("a a")
        count = await count_the_run(ann)
        await give(ann, count)
        await ann.sees("Right", "The same shoe: carry on from", "1 of 1 right")
        await give(ann, count + await count_the_run(ann))
        await ann.sees("2 of 2 right")
        await ann.press("escape")
        await ann.sees("2 of the last 2 right")


async def test_a_countdown_keeps_the_best_time_of_right_answers():
    session, clock = seated(), Clock()
    async with training_for(session, clock) as ann:
        await counting(ann, "Deck countdown")
        await ann.press("a a")
        for seconds, error, said in ((2, 0, "A personal best"), (1, 1, "Your best is 34.0")):
            count = await count_the_run(ann, lambda s=seconds: setattr(clock, "now", clock.now + s))
            await give(ann, count + error)
            await ann.sees(said, "held back")
    assert progress(session).score(COUNTDOWNS["3"]) == (2, 1, 34, "10")


async def test_a_countdowns_clock_stops_under_help():
    session, clock = seated(), Clock()
    async with training_for(session, clock) as ann:
        await counting(ann, "Deck countdown")
        await ann.press("space")
        clock.now += 2
        await ann.press("?")
        await ann.sees("Basics")
        clock.now += 500
        await ann.press("escape")
        clock.now += 1
        await ann.press("space")
        await ann.sees(" 3.0 s")


async def test_the_true_count_is_marked_against_the_tray():
    session = seated()
    async with training_for(session) as ann:
        await counting(ann, "True count")
        await ann.sees("Round towards zero", "A full tray is 4 decks.")
        for answered in range(1, 6):
            await give(ann, true_count_shown(ann))
            await ann.sees(f"{answered} of {answered} right")
            await ann.press("enter")
        await give(ann, 99)
        await ann.sees("not +99", "Decks left: ", "Round towards zero")
    assert progress(session).score(TRUE_COUNT) == (6, 5, None, "111110")


async def test_bets_are_held_to_the_players_plan():
    session = seated()
    session.coaching.adopt("Ann", Plan(table(), Ramp((15, 45, 135)), IndexChoice(0)))
    async with training_for(session) as ann:
        await counting(ann, "Bets")
        await ann.sees("Your plan bets 15 at 0 or less, 45 at +1, 135 at +2 or more.")
        for answered in range(1, 4):
            await give(ann, (15, 45, 135)[min(max(true_count_shown(ann), 0), 2)])
            await ann.sees(f"{answered} of {answered} right")
            await ann.press("enter")
        await ann.click(" 15 " if true_count_shown(ann) > 0 else " 135 ")
        await ann.sees("No: true ", "3 of 4 right")
        await ann.press("escape")
        await ann.sees("3 of 5 known, 1 due")


async def test_a_save_that_cannot_be_written_is_reported_and_the_drill_goes_on():
    session = seated()
    session.db.run("PRAGMA query_only = ON")
    async with training_for(session) as ann:
        await counting(ann, "True count")
        await ann.sees("What is the true count?")
        await give(ann, true_count_shown(ann))
        await ann.sees("cannot be")
        await ann.sees("1 of 1 right")


async def test_a_first_player_who_cannot_be_saved_is_no_crash():
    session = first_launch()
    session.db.run("PRAGMA query_only = ON")
    async with training_for(session) as user:
        await user.sees("Training needs a save")
        await user.press("enter p t")
        await user.sees("Training needs a save", "Table")

from contextlib import closing

import pytest

from tests.helpers import play, seated, table
from tui_blackjack import engine, odds
from tui_blackjack.base import clock
from tui_blackjack.base.errors import UserError
from tui_blackjack.engine.commands import Command
from tui_blackjack.game.casino_test import Candidate
from tui_blackjack.strategy.bots import bot_command
from tui_blackjack.strategy.standards import planned_answer, planned_bets
from tui_blackjack.training.marking import PartScore, Result


def candidate_at(session, name="downtown"):
    return Candidate(session, session.last_player(), table(name))


def take(candidate, slip=lambda view, right: right, miscount=0, seed=3):
    """The report, and the views on which the player was asked for a command or the count."""
    asked, counted, plan = [], [], candidate.plan
    with closing(candidate.sit_down(seed)) as test:
        while not test.is_over:
            view = test.session.view
            if test.session.bot_to_act:
                test.session.play(bot_command(view))
            elif test.asks_count:
                counted.append(view)
                test.answer_count(plan.counting.reading(view.unseen).running + miscount)
            else:
                asked.append(view)
                bet = view.awaits_bet and Command("bet", sum(planned_bets(view, plan)))
                test.session.play(slip(view, bet or Command(planned_answer(view, plan).play)))
        work, save = test.marking()
        save(report := work())
    return report, asked, counted


def test_a_faultless_shoe_passes_and_leaves_the_players_game_alone():
    session = seated("10H 10S 6D 8C")
    play(session, "bet 20")
    before, candidate = session.view, candidate_at(session)
    (result, errors), asked, counted = take(candidate, seed=2)
    bets = sum(view.awaits_bet for view in asked)
    assert (errors, result.passed, result.cost) == ([], True, 0)
    assert result.tallies["bets"] == (bets, bets)
    assert result.tallies["counts"] == (len(counted), len(counted)) != (0, 0)
    assert result.tallies["plays"].asked + result.tallies["index_plays"].asked == len(asked) - bets
    assert result.tallies["index_plays"] == (2, 2)
    assert {view.turn.seat for view in asked} == {3}
    assert [view.cards_left for view in asked] == sorted(
        (v.cards_left for v in asked), reverse=True
    )
    assert candidate.results() == [result]
    assert (session.view, session.last_player().bank) == (before, 980_00)


def test_each_error_is_priced_and_found_again_in_its_round():
    def slip(view, right):
        if view.awaits_bet:
            return Command("bet", 200_00) if view.round == 1 else right
        return Command("double") if view.round == 1 and "double" in engine.legal(view) else right

    (result, errors), asked, counted = take(candidate_at(seated()), slip, miscount=1)
    bet, double, *counts = errors
    assert bet.mark.words == "True 0 calls for 5; you bet 200."
    assert bet.mark.cost == round(195_00 * odds.house_edge(table("downtown").rules))
    assert double.mark.summary == "18 against a 7: stay, not double."
    assert double.mark.cost > 300_00
    assert double.round.view_before(double.step).unseen == asked[1].unseen
    assert [count.round.view_before(count.step).unseen for count in counts] == [
        view.unseen for view in counted
    ]
    assert (result.cost, result.passed) == (bet.mark.cost + double.mark.cost, False)
    assert result.tallies["counts"] == (0, len(counted))


@pytest.mark.parametrize("name", ["macau", "showdown"])
def test_a_table_with_nothing_to_count_is_refused(name):
    with pytest.raises(UserError, match="nothing to count"):
        candidate_at(seated(), name).sit_down()


@pytest.mark.parametrize(("right", "passed"), [(19, True), (18, False)])
def test_the_pass_mark(right, passed):
    assert Result(clock.today(), "strip", {"bets": PartScore(right, 20)}, 0).passed == passed

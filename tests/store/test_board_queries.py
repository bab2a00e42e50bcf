from tests.helpers import NEXT_COMMAND, play, seated
from tui_blackjack.game.session import Session
from tui_blackjack.store import board, games


def play_to_round(session, number):
    while (view := session.view).round < number:
        play(session, NEXT_COMMAND[view.phase])


def sqlite_steps(session):
    steps = []
    session.db._connection.set_progress_handler(lambda: steps.append(1), 1)
    for scope in (None, games.open_game_id(session.db)):
        board.standings(session.db, scope)
        assert len(board.winnings_over_time(session.db, 1, scope, points=5)) == 6
        (newest,) = board.recent_rounds(session.db, scope, 1)
        board.recent_rounds(session.db, scope, 1, before=3)
        assert newest.opening.round == session.view.round - 1
    Session(session.db).records.tour("Nobody")
    session.db._connection.set_progress_handler(None, 1)
    return len(steps)


def test_the_board_and_resuming_do_no_more_work_as_rounds_pile_up():
    session = seated(bank=10_000)
    session.grading.note = lambda *_: None
    play_to_round(session, 26)
    early = sqlite_steps(session)
    play_to_round(session, 301)
    assert sqlite_steps(session) < early + 100

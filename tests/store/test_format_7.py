"""A save with a row in every table: a tour stop on the table, and a game set aside in mid-hand."""

import shutil
from contextlib import closing
from datetime import date

from tests.helpers import FIXTURES, play
from tui_blackjack.game.history import History
from tui_blackjack.game.session import Session
from tui_blackjack.store.database import Database


def test_it_opens_whole(tmp_path):
    save = shutil.copyfile(FIXTURES / "save-v7.db", tmp_path / "save.db")
    with closing(Database.open(save)) as db:
        session = Session(db)
        assert (session.view.match.stop, session.settings.rounding) == (1, "floor")
        (score,) = session.daily_record("Ann").scores.values()
        assert (score.day, score.chips, score.mistakes) == (date(2026, 12, 25), 960_00, 12)
        progress = session.progress(session.choose_player("Ann"))
        assert progress.memories()["hard 16 v 10: hit"].wrong == "stay"
        assert [result.cost for result in progress.test_results()] == [150]
        assert session.coaching.plan("Cy").ramp.bets == (5, 10, 20)

        assert session.return_to_own_game()
        play(session, "stay")
        assert [(seat.name, seat.bank) for seat in session.view.seats] == [
            ("Ann", 985_00),
            ("Cy", 990_00),
        ]
        rounds = History.of(session).rounds(9)
        assert [saved.last_view.seats[1].name for saved in rounds] == ["Cy", "王小明"]
        assert all(record.winnings for record in session.grading.records(None))

"""A save with a row in every table: a tour stop on the table, and a game set aside in mid-hand."""

import shutil
from contextlib import closing
from datetime import date

from tests.helpers import FIXTURES, play
from tui_blackjack.game.session import Session
from tui_blackjack.store.database import Database
from tui_blackjack.store.training import Progress


def test_it_opens_whole(tmp_path):
    save = shutil.copyfile(FIXTURES / "save-v7.db", tmp_path / "save.db")
    with closing(Database.open(save)) as db:
        session = Session(db)
        assert (session.view.place, session.settings.rounding) == (1, "floor")
        (score,) = session.records.daily("Ann").scores.values()
        assert (score.day, score.chips, score.mistakes) == (date(2026, 12, 25), 960_00, 12)
        progress = Progress(session.db, session.players.choose("Ann").id)
        assert progress.memories()["hard 16 v 10: hit"].wrong == "stay"
        assert [result.cost for result in progress.test_results()] == [150]
        assert session.coaching.plan("Cy").ramp.bets == (5, 10, 20)

        assert session.games.resume()
        play(session, "stay")
        assert [(seat.name, seat.bank) for seat in session.view.seats] == [
            ("Ann", 985_00),
            ("Cy", 990_00),
        ]
        rounds = session.records.history().rounds(9)
        assert [saved.last_view.seats[1].name for saved in rounds] == ["Cy", "王小明"]
        for work, keep in session.grading.departures():
            keep(work())
        assert all(record.winnings for record in session.grading.records(None))

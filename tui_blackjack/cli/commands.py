"""Wiring each command to the parts that carry it out."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, suppress

from tui_blackjack.cli.options import chosen_seating, chosen_table, names_a_table
from tui_blackjack.errors import UserError
from tui_blackjack.paths import save_file
from tui_blackjack.seating import arrange
from tui_blackjack.session import Session
from tui_blackjack.store.database import Database
from tui_blackjack.store.problems import SaveError
from tui_blackjack.store.settings import load_settings, remember
from tui_blackjack.tables import load_table


def _has_screen() -> bool:
    terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return terminal and os.environ.get("TERM") != "dumb"


def _practice_save(*, full_screen: bool) -> Database:
    """Nothing is kept, but on screen the player's theme and speed still apply."""
    db = Database.scratch()
    if full_screen:
        with suppress(UserError), closing(Database.open_to_read(save_file())) as saved:
            for key, value in load_settings(saved)._asdict().items():
                remember(db, key, value)
    return db


def play(chosen: Namespace) -> None:
    seating = chosen_seating(chosen)
    full_screen = _has_screen() and not (chosen.plain or chosen.json)
    practice = chosen.seed is not None or chosen.stack is not None or chosen.json
    if practice and not chosen.db:
        db = _practice_save(full_screen=full_screen)
    else:
        db = Database.open(chosen.db or save_file())
    with closing(db):
        session = Session(db)
        resume = session.has_game and not chosen.new
        resume = resume and (seating is None or seating.describes(session.view))
        ask = full_screen and not resume and seating is None
        opening = [] if resume or ask else session.start(seating or arrange(load_table()))
        if full_screen:
            from tui_blackjack.tui.launch import Launch, run

            run(session, Launch("new_game" if ask else "table", chosen.ascii, chosen.speed))
        else:
            from tui_blackjack.plain import dialogue, json_voice, sentences

            voice = json_voice.JsonVoice() if chosen.json else sentences.SentenceVoice()
            dialogue.converse(session, voice, opening)
        if session.has_game and not chosen.json:
            print(*session.visit.summary(db.path), sep="\n")


def draw(chosen: Namespace) -> None:
    if chosen.plain or not _has_screen():
        from tui_blackjack.plain.draw import run_draw

        run_draw(chosen.seed)
        return
    from tui_blackjack.tui.launch import Launch, run

    with closing(_practice_save(full_screen=True)) as db:
        run(Session(db), Launch("draw", chosen.ascii, seed=chosen.seed))


def train(chosen: Namespace) -> None:
    table = chosen_table(chosen) if names_a_table(chosen) else None
    if table and table.showdown:
        raise UserError("The drills are for a table with a dealer, and showdown has none.")
    if not _has_screen():
        raise UserError("The drills need a full terminal. Without one, try: tui-blackjack chart")
    from tui_blackjack.tui.launch import Launch, run

    with closing(Database.open(chosen.db or save_file())) as db:
        run(Session(db), Launch("train", chosen.ascii, table=table))


def history(chosen: Namespace) -> None:
    from tui_blackjack.cli import history_reports as reports

    if chosen.db and not chosen.db.exists():
        raise SaveError(chosen.db, "does not exist. Check the name given to --db.")
    report = reports.print_csv if chosen.csv else reports.print_standings
    with closing(Database.open_to_read(chosen.db or save_file())) as db:
        (reports.print_json if chosen.json else report)(db)


def odds(chosen: Namespace) -> None:
    from tui_blackjack.cli.odds_reports import print_odds

    print_odds(chosen_table(chosen), chosen.hand, chosen.dealer, chosen.seen, as_json=chosen.json)


def chart(chosen: Namespace) -> None:
    from tui_blackjack.cli.odds_reports import print_chart

    print_chart(chosen_table(chosen), as_json=chosen.json)


def edge(chosen: Namespace) -> None:
    from tui_blackjack.cli.odds_reports import print_edge

    print_edge(chosen_table(chosen), as_json=chosen.json)


COMMANDS: dict[str, Callable[[Namespace], None]] = {
    command.__name__: command for command in (play, draw, train, history, odds, chart, edge)
}

"""The commands for today's shoe and the tour."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import whole_number
from tui_blackjack.base.names import clean_name
from tui_blackjack.base.text import quoted
from tui_blackjack.cli.options import Subcommand, number
from tui_blackjack.cli.options.session import (
    add_session_options,
    opened_session,
    run_lines,
    run_screen,
    wants_screen,
)
from tui_blackjack.game.match.tour import STOPS, stop_numbered
from tui_blackjack.tui.kit.launch import Launch, Place


def daily(chosen: Namespace) -> None:
    name = _one_name(chosen)
    with opened_session(chosen) as session:
        player = session.choose_player(name) if name else session.last_player()
        if wants_screen(chosen):
            run_screen(session, chosen, Launch(Place.DAILY, day=chosen.date))
        else:
            run_lines(session, chosen, session.start_daily(player.name, chosen.date))


def tour(chosen: Namespace) -> None:
    name = _one_name(chosen)
    number = None if chosen.stop is None else stop_numbered(chosen.stop).number
    with opened_session(chosen) as session:
        player = session.choose_player(name) if name else session.last_player()
        if wants_screen(chosen):
            run_screen(session, chosen, Launch(Place.TOUR, stop=number))
            return
        progress = session.tour(player.name)
        number = number or progress.unfinished or progress.next_stop
        run_lines(session, chosen, session.start_stop(number, player.name))


def _one_name(chosen: Namespace) -> str | None:
    """None for whoever played last."""
    if chosen.players is None or whole_number(chosen.players) == 1:
        return None
    if "," in chosen.players or whole_number(chosen.players) is not None:
        raise UserError(
            f"This is for one player, so --players takes one name, not {quoted(chosen.players)}."
        )
    return clean_name(chosen.players)


def _date(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip())
    except ValueError:
        raise ArgumentTypeError(
            f"{quoted(typed)} is not a date. Write the year, month and day, as in 2026-12-25"
        ) from None


def _add_daily_options(parser: ArgumentParser) -> None:
    parser.add_argument("--date", type=_date, help="another day's shoe, unscored, as in 2026-12-25")
    _add_shared_options(parser)


def _add_tour_options(parser: ArgumentParser) -> None:
    about = f"go straight to this stop, from 1 to {len(STOPS)}"
    parser.add_argument("--stop", metavar="N", type=number(), help=about)
    _add_shared_options(parser)


def _add_shared_options(parser: ArgumentParser) -> None:
    parser.add_argument("--players", metavar="NAME", help="who plays (default: whoever did last)")
    add_session_options(parser)


DAILY = Subcommand("daily", "today's shoe: the same cards for everyone", _add_daily_options, daily)
TOUR = Subcommand("tour", "eight short matches against characters", _add_tour_options, tour)

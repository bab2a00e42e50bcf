"""The `compare` and `plan` commands."""

import re
import shlex
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.names import clean_name
from tui_blackjack.cli.options import (
    Subcommand,
    add_json_option,
    add_plain_option,
    add_save_option,
    wants_sentences,
)
from tui_blackjack.cli.options.plan import (
    PLAYER_OPTIONS,
    add_player_options,
    add_ramp_option,
    add_run_options,
    chosen_plan,
    chosen_ramp,
    chosen_run,
)
from tui_blackjack.cli.options.session import saved_session
from tui_blackjack.cli.options.table import add_table_options, studied_table, with_a_dealer
from tui_blackjack.sim.game import USUAL_ROUNDS
from tui_blackjack.strategy.counting.plan import IndexChoice, Plan
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.tables import load_table

_FEWEST, _MOST = 2, 6


def compare(chosen: Namespace) -> None:
    from tui_blackjack.cli.reports.compare import print_comparison

    if not _FEWEST <= len(chosen.tables) <= _MOST:
        raise UserError(
            f"compare takes {_FEWEST} to {_MOST} tables, not {len(chosen.tables):,}, "
            "as in: tui-blackjack compare strip downtown"
        )
    tables = [with_a_dealer(load_table(name)) for name in chosen.tables]
    runs = [chosen_run(chosen, chosen_plan(chosen, table)) for table in tables]
    counter = any(vars(chosen).get(option) is not None for option in PLAYER_OPTIONS)
    print_comparison(runs, counter=counter, as_json=chosen.json, sentences=wants_sentences(chosen))


def _add_compare_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "tables",
        metavar="TABLE",
        nargs="*",
        help=f"{_FEWEST} to {_MOST} names or .toml files; put the one that you know first",
    )
    add_player_options(parser, hours=False)
    add_json_option(parser)
    add_plain_option(parser)
    add_run_options(parser)


def plan(chosen: Namespace) -> None:
    from tui_blackjack.cli.reports.plan import print_plan

    sentences, table = wants_sentences(chosen), studied_table(chosen)
    played = chosen_plan(chosen, table, chosen_ramp(chosen, table.rules))
    for option in ("player", "db"):
        if vars(chosen)[option] is not None and not chosen.save:
            raise UserError(f"--{option} says where a plan is saved, so it needs --save.")
    with _saving(chosen, played) as save:
        run, command = chosen_run(chosen, played), partial(_command, chosen)
        print_plan(run, command, as_json=chosen.json, sentences=sentences)
        if (saved := save()) and not chosen.json:
            print(f"\n{saved}")


@contextmanager
def _saving(chosen: Namespace, played: Plan) -> Iterator[Callable[[], str]]:
    """Gives what saves the plan and says so. A bad name or file is refused before the long run."""
    if not chosen.save:
        yield str
        return
    typed = None if chosen.player is None else clean_name(chosen.player)
    with saved_session(chosen) as session:
        name = typed or session.players.last().name

        def save() -> str:
            session.coaching.adopt(name, played, chosen.table)
            session.db.ensure_saved()
            words = f"Saved as {name}'s plan for {played.table.name}, betting {played.ramp.text}."
            count = session.settings.count_system
            if played.counts_cards and count != played.counting:
                words += f" The coach takes the true count as Settings says. {count.method}"
            return words

        yield save


def _command(chosen: Namespace, ramp: Ramp) -> str:
    """The one that prices these bets, with all else as it was. It saves nothing."""
    given = vars(chosen) | {"ramp": ramp.text, "sit_out": ramp.sit_out}
    if chosen.rounds == USUAL_ROUNDS:
        del given["rounds"]
    words = ["tui-blackjack", "plan"]
    for key in ("table", "decks", "rule", "ramp", *PLAYER_OPTIONS, "rounds", "seed"):
        for value in chosen.rule if key == "rule" else [given.get(key)]:
            option = f"--{key.replace('_', '-')}"
            text = value.option if isinstance(value, IndexChoice) else str(value)
            if isinstance(value, str) and text.startswith("-"):
                words.append(f"{option}={text}")
            elif value is not None:
                words += option, text
    return " ".join(map(_quoted, words + ["--plain"] * chosen.plain))


def _quoted(word: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(word)
    # PowerShell reads a bare 10,20 as a list.
    return word if re.fullmatch(r"[\w.:=-]+", word) else f'"{word}"'


def _add_options(parser: ArgumentParser) -> None:
    add_ramp_option(parser)
    add_table_options(parser)
    add_player_options(parser, hours=True)
    add = parser.add_argument
    add("--save", action="store_true", help="make this the player's plan for the table")
    add("--player", metavar="NAME", help="whose plan it is (default: the last to play)")
    add_save_option(parser)
    add_json_option(parser)
    add_plain_option(parser)
    add_run_options(parser)


SUBCOMMANDS = (
    Subcommand("plan", "what to bet, and the risk of going broke", _add_options, plan),
    Subcommand(
        "compare", "which table to sit at, and how to play it", _add_compare_options, compare
    ),
)

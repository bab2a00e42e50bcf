"""The command line: what may be typed, and what it describes."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from tui_blackjack import __version__
from tui_blackjack.cards import parse_cards
from tui_blackjack.errors import UserError
from tui_blackjack.money import whole_number
from tui_blackjack.paths import typed_path
from tui_blackjack.seating import Seating, arrange
from tui_blackjack.store.settings import CHOICES
from tui_blackjack.tables import BUILT_IN, Table, customised, load_table, with_rules
from tui_blackjack.tables.fields import FIELDS, rule_key
from tui_blackjack.text import listed, nearest, printable, quoted

_SUBCOMMANDS = {
    "draw": "practise drawing cards from a deck",
    "history": "print the standings, or export every hand",
    "odds": "the exact value of each play for one hand",
    "chart": "the basic strategy chart for a table",
    "edge": "the house edge of a table",
    "train": "strategy and card counting drills",
}
_EXAMPLES = """examples:
  tui-blackjack --players Ann,Bo --table strip
  tui-blackjack --bots 3 --rule push=house --rule blackjack_pays=6:5
  tui-blackjack odds "10 6" --dealer 10

In the game, ? shows the rules and the keys."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{printable(message[:300])}. See {self.prog} --help.")


def parse(arguments: Sequence[str]) -> tuple[str, argparse.Namespace]:
    name = "play"
    if arguments and not arguments[0].startswith("-"):
        name, arguments = _subcommand(arguments[0]), arguments[1:]
    parser = _parser(name)
    chosen, unknown = parser.parse_known_args(arguments)
    if unknown and unknown[0] in _SUBCOMMANDS:
        raise UserError(f"The command comes first: tui-blackjack {unknown[0]}, then its options.")
    if unknown:
        flags = [f"--{flag}" for flag in vars(chosen) if flag != "hand"]
        raise UserError(
            f"There is no option {quoted(unknown[0])} here.{nearest(unknown[0], flags)} "
            f"Allowed: {listed([*flags, '--help'])}."
        )
    return name, chosen


def _subcommand(typed: str) -> str:
    name = typed.lower()
    if name not in _SUBCOMMANDS:
        raise UserError(
            f"There is no command {quoted(typed)}.{nearest(name, _SUBCOMMANDS)} "
            f"Choose {listed(_SUBCOMMANDS)}, or none to play."
        )
    return name


def chosen_table(chosen: argparse.Namespace) -> Table:
    changes = {}
    for rule in chosen.rule:
        key, equals, value = rule.partition("=")
        if not equals:
            raise UserError(f"--rule takes KEY=VALUE, as in push=house, not {quoted(rule)}.")
        changes[rule_key(key)] = value
    if chosen.decks is not None:
        changes["decks"] = chosen.decks
    table = load_table("classic" if chosen.table is None else chosen.table)
    return customised(table, with_rules(table, changes).rules)


def names_a_table(chosen: argparse.Namespace) -> bool:
    return bool(chosen.rule) or chosen.table is not None or chosen.decks is not None


def chosen_seating(chosen: argparse.Namespace) -> Seating | None:
    """None when no option describes a game."""
    others = (chosen.players, chosen.bots, chosen.seed, chosen.stack)
    if not names_a_table(chosen) and all(option is None for option in others):
        return None
    people = chosen.players
    if people is not None:
        count = whole_number(people)
        people = people.split(",") if count is None else count
    if chosen.bots is not None and not 0 <= chosen.bots <= 3:
        raise UserError(f"--bots takes 0 to 3, not {chosen.bots}: one of 4 seats must be a person.")
    stack = parse_cards(chosen.stack or "")
    return arrange(chosen_table(chosen), people, chosen.bots or 0, chosen.seed, stack)


def _whole(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(typed)} is not a whole number") from None


def _parser(name: str) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="tui-blackjack" if name == "play" else f"tui-blackjack {name}",
        description=_SUBCOMMANDS.get(name),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    if name == "play":
        _add_play_options(parser)
    if name == "odds":
        add("hand", metavar="HAND", help='your cards, as in "10 6"; suits are not needed')
        add("--dealer", metavar="CARD", required=True, help="the dealer's up card")
        add("--seen", metavar="CARDS", default="", help="other cards shown since the shuffle")
    if name not in ("draw", "history"):
        _add_table_options(parser)
    if name in ("play", "draw"):
        add("--seed", metavar="N", type=_whole, help="repeatable shuffles, for practice")
    if name in ("play", "history", "train"):
        default = "$TUI_BLACKJACK_DB, else in your user data folder"
        add("--db", metavar="FILE", type=typed_path, help=f"the save file (default: {default})")
    if name in ("play", "draw", "train"):
        add("--ascii", action="store_true", help="draw with ASCII characters alone")
    if name != "train":
        _add_output_options(parser, name)
    return parser


def _add_output_options(parser: argparse.ArgumentParser, name: str) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    if name in ("play", "draw"):
        add("--plain", action="store_true", help="line mode: sentences, one command a line")
    if name == "play":
        add("--json", action="store_true", help="line mode with JSON replies, for bots")
    elif name != "draw":
        add("--json", action="store_true", help="print JSON")
    if name == "history":
        add("--csv", action="store_true", help="print CSV")


def _add_play_options(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Blackjack for one to four at one keyboard. With no options, the last game resumes.\n"
        "A game with --seed, --stack or --json is practice, and is saved only with --db."
    )
    commands = "".join(f"  {name:9}{text}\n" for name, text in _SUBCOMMANDS.items())
    parser.epilog = f"commands (each has its own --help):\n{commands}\n{_EXAMPLES}"
    add = parser.add_argument
    add("--version", action="version", version=f"tui-blackjack {__version__}")
    add("--players", metavar="NAMES|N", help="who plays, as in Ann,Bo, or how many (1 to 4)")
    add("--bots", metavar="N", type=_whole, help="computer players, who sit after the people")
    add("--stack", metavar="CARDS", help='cards to put on top of the shoe, as in "AS KD 10H"')
    add("--new", action="store_true", help="start a new game instead of resuming")
    add("--speed", type=str.lower, choices=CHOICES["speed"], help="the pace of the animation")


def _add_table_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("table").add_argument
    add("--table", metavar="NAME|FILE", help=f"{', '.join(BUILT_IN)}, your own, or a .toml file")
    add("--decks", metavar="N", help="how many decks")
    add(
        "--rule",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help=f"change a rule; may be repeated. Keys: {', '.join(FIELDS)}",
    )

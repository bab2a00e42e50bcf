"""What the first visit hands a player: a place at its quiz, and a card to print."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.text import printable
from tui_blackjack.game.trainee import Trainee
from tui_blackjack.strategy.counting.plan import NO_INDICES, Plan
from tui_blackjack.training.card import card_html
from tui_blackjack.training.visit_costs import visit_table


def as_visitor(trainee: Trainee) -> Trainee:
    """The visit is to one table, by basic strategy, whatever else the player trains for."""
    return trainee._replace(plan=Plan(visit_table(), indices=NO_INDICES))


def write_card(visitor: Trainee) -> tuple[str, str]:
    """In the current folder, or failing that the home folder. Returns where, and what to do."""
    page = card_html(visitor.plan, visitor.name).encode()
    try:
        path = _write_new(Path.cwd(), page)
    except OSError:
        try:
            path = _write_new(Path.home(), page)
        except (OSError, RuntimeError) as error:
            raise UserError(
                f"The card cannot be written here or in your home folder: {printable(error)}."
            ) from error
    return f"Your card is in {printable(path)}", "Open it in a browser to print it."


def _write_new(folder: Path, page: bytes) -> Path:
    """It takes the first name that is free, unless one before it has this very card."""
    for number in count(1):
        path = folder / f"blackjack-card{f'-{number}' if number > 1 else ''}.html"
        if not os.path.lexists(path):
            break
        with suppress(OSError):
            if path.stat().st_size == len(page) and path.read_bytes() == page:
                return path
    file = path.open("xb")
    try:
        with file:
            file.write(page)
    except OSError:
        path.unlink()
        raise
    return path

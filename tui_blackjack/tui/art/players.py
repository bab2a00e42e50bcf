"""Each player's own colour."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count

from tui_blackjack.base.names import name_key
from tui_blackjack.store.players import FACES, Player
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.paint.themes import PLAYER_INKS


def player_inks(names: Iterable[str], known: Iterable[Player]) -> dict[str, Ink]:
    """A person's colour follows from their place in the save, so it is the same on every screen.

    Where two would share one, the later to have joined takes the next that is free. Computer
    players take theirs from the second half, which people reach last.
    """
    wanted, count = list(names), len(PLAYER_INKS)
    people = sorted((player.id, player.name) for player in known if player.name in wanted)
    inks: dict[str, Ink] = {}

    def give(name: str, first: int) -> None:
        choices = [PLAYER_INKS[(first + tried) % count] for tried in range(count)]
        inks.setdefault(name, next((c for c in choices if c not in inks.values()), choices[0]))

    for number, name in people:
        give(name, number - 1)
    for name in wanted:
        give(name, count // 2)
    return inks


def inks_to_come(
    people: Sequence[str], names: Sequence[str], known: Sequence[Player]
) -> dict[str, Ink]:
    """For seats that are yet to be taken, where some of the people are new to the save."""
    by_key = {name_key(player.name): player for player in known}
    new_ids = count(1 + max((player.id for player in known), default=0))
    players = [
        (by_key.get(name_key(name)) or Player(next(new_ids), name, None))._replace(name=name)
        for name in people
    ]
    inks = player_inks(names, players)
    return {name: inks[name] for name in names}


def next_face(face: int, taken: Collection[int], step: int = 1) -> int:
    """Passing over those that others at the table have."""
    others = ((face + step * n) % FACES for n in range(1, FACES))
    return next((other for other in others if other not in taken), face)

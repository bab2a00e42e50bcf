"""Each player's own colour."""

from collections.abc import Iterable

from tui_blackjack.store.players import Player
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

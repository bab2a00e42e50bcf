"""What has happened since the program was launched, for the summary on quitting."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tui_blackjack.base.money import Money, chips, signed_chips
from tui_blackjack.base.text import plural, printable
from tui_blackjack.engine.events import Rebought, RoundEnded
from tui_blackjack.engine.view import Frame


class SinceLaunch:
    def __init__(self) -> None:
        self._rounds = 0
        self._banks: dict[str, Money] = {}
        self._net: Counter[str] = Counter()
        self._rebought: Counter[str] = Counter()
        self._showdown_wins: Counter[str] = Counter()

    @property
    def has_rounds(self) -> bool:
        return self._rounds > 0

    def note(self, frames: Iterable[Frame]) -> None:
        for event, view in frames:
            if isinstance(event, Rebought) and view.uses_own_chips:
                seat = view.seats[event.seat]
                self._rebought[seat.name] += event.amount
                if not seat.bot:
                    self._banks[seat.name] = seat.chips
            elif isinstance(event, RoundEnded):
                self._rounds += 1
                for seat in view.people:
                    if view.table.showdown:
                        self._showdown_wins[seat.name] += seat.hands[0].won
                    elif view.uses_own_chips:
                        self._banks[seat.name] = seat.chips
                        self._net[seat.name] += seat.net

    def rename(self, old: str, new: str | None) -> None:
        """With no new name, the player's record is dropped."""
        for record in (self._banks, self._net, self._rebought, self._showdown_wins):
            if (amount := record.pop(old, None)) is not None and new:
                record[new] = amount

    def summary(self, save_file: Path | None) -> list[str]:
        lines = [f"You played {plural(self._rounds, 'round')}."]
        for name, bank in self._banks.items():
            change = signed_chips(self._net[name]) if self._net[name] else "no change"
            if self._rebought[name]:
                change += f", and {chips(self._rebought[name])} from rebuys"
            lines.append(f"{name} has {chips(bank)} ({change}).")
        for name, wins in self._showdown_wins.items():
            lines.append(f"{name} won {plural(wins, 'showdown')}.")
        if save_file:
            return [*lines, f"The game is saved in {printable(save_file)}."]
        return [*lines, "This was a practice game, so it is not saved."]

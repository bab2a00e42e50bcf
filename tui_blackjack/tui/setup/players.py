"""Renaming, resetting and removing players."""

from collections.abc import Callable

from rich.cells import set_cell_size
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget

from tui_blackjack.base.money import Money, chips
from tui_blackjack.base.names import LONGEST_NAME
from tui_blackjack.cards import parse_cards
from tui_blackjack.game.standings import in_play
from tui_blackjack.store.players import Player
from tui_blackjack.tui.art.marquee import Billing, Marquee
from tui_blackjack.tui.art.players import player_inks
from tui_blackjack.tui.kit.dialogs import AskName, Confirm
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span, shortened
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.fields import MarkedList

_WHILE_SEATED = " They are at the table, so this game ends, and any hand is played out."


class PlayersScreen(BaseScreen):
    TITLE = "Players"
    CSS_PATH = style_sheets("forms", "setup")

    def __init__(self) -> None:
        super().__init__()
        self._players: list[Player] = []
        self._list = MarkedList(id="body")

    def content(self) -> list[Widget]:
        top = Marquee(
            Billing("Players", parse_cards("QH KC"), "Each keeps a bank, by name."), id="sample"
        )
        return self.between_bars(top, Vertical(self._list, classes="form"))

    def actions(self) -> list[Action]:
        anyone = bool(self._players)
        return [
            Action("down", "Choose", key_label="↑↓", when=anyone),
            Action("r", "Rename", self._rename, when=anyone),
            Action("z", "Reset", self._reset, "Start their bank and record again", when=anyone),
            Action("x delete", "Remove", self._remove, "Forget them altogether", when=anyone),
            self.back(),
        ]

    def on_mount(self) -> None:
        self._load()

    def _rename(self) -> None:
        if player := self._chosen():

            def rename(name: str) -> None:
                self.session.rename_player(player, name)
                self._load()

            self.app.push_screen(AskName(f"Rename {player.name} to:", rename, player.name))

    def _reset(self) -> None:
        self._confirm(
            "Reset {}? Their bank, history, coach record and unfinished matches are erased.",
            self.session.reset_player,
        )

    def _remove(self) -> None:
        self._confirm(
            "Remove {}? Their bank, history and training are erased.", self.session.remove_player
        )

    def _confirm(self, question: str, alter: Callable[[Player], None]) -> None:
        if player := self._chosen():

            def agreed() -> None:
                alter(player)
                news = self.session.wound_up
                self._load()
                if news:
                    self.message_line.say([Span(news)])

            warning = _WHILE_SEATED if self.session.is_seated(player) else ""
            self.app.push_screen(Confirm(question.format(player.name) + warning, agreed))

    def _chosen(self) -> Player | None:
        return None if self._list.highlighted is None else self._players[self._list.highlighted]

    def _load(self) -> None:
        self.base_app.game_changed.publish(())
        self._players, was = self.session.known_players(), self._list.highlighted or 0
        staked = in_play(self.session.own_view())
        self._list.set_options(self._line(p, staked.get(p.name, 0)) for p in self._players)
        self._list.highlighted = min(was, len(self._players) - 1) if self._players else None
        note = "" if self._players else "No one has played yet."
        self.message_line.say([Span(note, "dim")])

    def _line(self, player: Player, staked: Money) -> Content:
        bank = "no bank yet" if player.bank is None else chips(player.bank)
        seated = "   at the table" if self.session.is_seated(player) else ""
        if staked:
            seated += f", with {chips(staked)} in play"
        name = set_cell_size(shortened(player.name, LONGEST_NAME + 2), LONGEST_NAME + 2)
        ink = player_inks([player.name], [player])[player.name]
        return Content.assemble(
            "  ", ("  ", f"on ${ink}"), (f" {name}", "bold"), f"{bank:>14}{seated}"
        )

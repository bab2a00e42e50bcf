"""Renaming, resetting and removing players."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import set_cell_size
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget

from tui_blackjack.base.money import Money, chips
from tui_blackjack.base.names import LONGEST_NAME
from tui_blackjack.cards import parse_cards
from tui_blackjack.game.kinds.kind import Kind
from tui_blackjack.game.open_games import GameChange
from tui_blackjack.game.standings import in_play
from tui_blackjack.store.players import Player
from tui_blackjack.tables.words import title
from tui_blackjack.tui.art.marquee import Billing, Marquee
from tui_blackjack.tui.art.players import next_face, player_inks
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.dialogs import AskName, Confirm
from tui_blackjack.tui.kit.paint.canvas import Span, shortened
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.fields import MarkedList
from tui_blackjack.tui.setup.face_row import FaceRow, Wearer

_RECORD = (
    "bank, history, feats, match results and coach record, their tour stars and the felts that "
    "only they have won, and their medals and streak from today's shoe"
)


class PlayersScreen(BaseScreen):
    TITLE = "Players"
    HELP_PAGE = "Players"
    CSS_PATH = style_sheets("forms", "setup")

    def __init__(self) -> None:
        super().__init__()
        self._players: list[Player] = []
        self._list, self._faces = MarkedList(id="body"), FaceRow(self._set_face)
        self._marquee = Marquee(
            Billing("Players", parse_cards("QH KC"), "Each keeps a bank, by name."), id="nobody"
        )

    def content(self) -> list[Widget]:
        return self.between_bars(self._marquee, self._faces, Vertical(self._list, classes="form"))

    def actions(self) -> list[Action]:
        anyone = bool(self._players)
        return [
            Action("down", "Choose", key_label="↑↓", when=anyone),
            Action("right f", "Face", partial(self._turn_face, 1), when=anyone, key_label="←→"),
            Action(
                "left", "The face before", partial(self._turn_face, -1), when=anyone, shown=False
            ),
            Action("r", "Rename", self._rename, when=anyone),
            Action("z", "Reset", self._reset, "Start their bank and record again", when=anyone),
            Action("x delete", "Remove", self._remove, "Forget them altogether", when=anyone),
            self.back(),
        ]

    def on_mount(self) -> None:
        self._load()

    def on_option_list_option_highlighted(self) -> None:
        self._show_face()

    def _show_face(self) -> None:
        player, own = self._chosen(), self.session.games.own_view()
        self._marquee.display, self._faces.display = not player, bool(player)
        if player:
            seated = [seat.name for seat in own.people] if own else []
            faces = self.session.players.faces(seated if player.name in seated else [player.name])
            self._faces.show(Wearer(player.name, faces.pop(player.name), set(faces.values())))

    def _turn_face(self, step: int) -> None:
        if wearer := self._faces.subject:
            self._set_face(next_face(wearer.face, wearer.taken, step))

    def _set_face(self, face: int) -> None:
        if player := self._chosen():
            self.session.players.set_face(player.name, face)
            self._show_face()

    def _rename(self) -> None:
        if player := self._chosen():

            def rename(name: str) -> None:
                self.session.players.rename(player, name)
                self._load()

            self.app.push_screen(AskName(f"Rename {player.name} to:", rename, player.name))

    def _reset(self) -> None:
        kept = "Their training and plans are kept."
        self._confirm(
            f"Reset {{}}? This erases their {_RECORD}. {kept}", self.session.players.reset
        )

    def _remove(self) -> None:
        more = "training, casino tests, plans and coach settings"
        question = f"Remove {{}}? This erases their {_RECORD}. Their {more} go too."
        self._confirm(question, self.session.players.remove)

    def _confirm(self, question: str, erase: Callable[[Player], GameChange]) -> None:
        if player := self._chosen():

            def agreed() -> None:
                change = erase(player)
                self._load(change)
                if change.news:
                    self.message_line.say([Span(change.news)])

            ended = self.session.players.unfinished_games(player)
            self.app.push_screen(Confirm(question.format(player.name) + _ends(ended), agreed))

    def _chosen(self) -> Player | None:
        return None if self._list.highlighted is None else self._players[self._list.highlighted]

    def _load(self, change: GameChange | None = None) -> None:
        self.base_app.game_changed.publish(change or GameChange())
        self._players, was = self.session.players.known(), self._list.highlighted or 0
        staked = in_play(self.session.games.own_view())
        self._list.set_options(self._line(p, staked.get(p.name, 0)) for p in self._players)
        self._list.highlighted = min(was, len(self._players) - 1) if self._players else None
        note = "" if self._players else "No one has played yet."
        self.message_line.say([Span(note, "dim")])
        self._show_face()

    def _line(self, player: Player, staked: Money) -> Content:
        bank = "no bank yet" if player.bank is None else chips(player.bank)
        seated = "   at the table" if self.session.players.is_seated(player) else ""
        if staked:
            seated += f", with {chips(staked)} in play"
        name = set_cell_size(shortened(player.name, LONGEST_NAME + 2), LONGEST_NAME + 2)
        ink = player_inks([player.name], [player])[player.name]
        return Content.assemble(
            "  ", ("  ", f"on ${ink}"), (f" {name}", "bold"), f"{bank:>14}{seated}"
        )


def _ends(games: Sequence[Kind]) -> str:
    if not games:
        return ""
    these = "these games" if games[1:] else "this game"
    told = [game.summary for game in games]
    named = (
        words if told.count(words) == 1 else f"{words} ({title(game.view.table)})"
        for game, words in zip(games, told, strict=True)
    )
    return "\n  ".join([f"\n\nIt ends {these}, which they sit in:", *named])

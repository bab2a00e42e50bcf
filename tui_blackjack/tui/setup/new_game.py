"""The form for a new game, or for a game night's match."""

import os
from collections.abc import Sequence
from functools import partial

from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Label

from tui_blackjack.base.errors import UserError
from tui_blackjack.base.paths import tables_folder
from tui_blackjack.engine.view import Seat
from tui_blackjack.game.seating import Seating, seating_of
from tui_blackjack.game.session import Session
from tui_blackjack.game.standings import in_play
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.tables import Table, all_tables, customised, save_table
from tui_blackjack.tui.kit.dialogs import AskName
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.own_game import sit_down, take_up
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.bars import Bar
from tui_blackjack.tui.kit.widgets.fields import Chooser, FormRow, ValueChooser, field_actions
from tui_blackjack.tui.kit.widgets.pages import Pages
from tui_blackjack.tui.setup.house_rules import RuleFields
from tui_blackjack.tui.setup.preview import Preview, Proposal, terms_of
from tui_blackjack.tui.setup.seat_fields import SeatFields
from tui_blackjack.tui.setup.table_list import HouseEdges, TableList


class LastGame:
    def __init__(self, session: Session) -> None:
        self._session, self._view = session, session.own_view()

    @property
    def match_rounds(self) -> int | None:
        return self._view.match.rounds if self._view and self._view.match else None

    def table_among(self, tables: Sequence[Table]) -> Table:
        """The listed table that it was, or else its own. Only the description may differ."""
        if self._view is None:
            return tables[0]
        played = self._view.table
        same = (t for t in tables if t._replace(description=played.description) == played)
        return next(same, played)

    def seats(self, *, with_a_rival: bool) -> list[Seat]:
        """Someone alone at a match is given the gentlest rival."""
        if self._view:
            seats = list(self._view.seats)
        else:
            player = self._session.last_known_player()
            seats = [Seat(player.name if player else "")]
        if with_a_rival and len(seats) == 1:
            seats.append(Seat("", bot=True, character=next(iter(CHARACTERS))))
        return seats


_LENGTHS = (1, 3, 5, 10, 15, 20, 30, 50, 100, 200)
_USUAL_LENGTH = 10


class MatchRow(FormRow):
    def __init__(self, last_length: int | None) -> None:
        length = last_length or _USUAL_LENGTH
        self._length = ValueChooser({n: str(n) for n in sorted({*_LENGTHS, length})}, length)
        super().__init__("Rounds", self._length)

    def read(self, table: Table) -> int:
        length = self._length.chosen
        self.explain(note=terms_of(table).match_aim.format(rounds=length))
        return length


_WHO, _RULES = "Table and players", "House rules"
_NO_HOUSE = "-no-house"


class NewGameScreen(BaseScreen):
    CSS_PATH = style_sheets("forms", "setup")

    def __init__(self, *, game_night: bool = False) -> None:
        super().__init__()
        self.title = "Game night" if game_night else "New game"
        last = LastGame(self.session)
        tables, self._problems = all_tables()
        afresh = self.base_app.launch.place == Place.NEW_GAME
        table = tables[0] if afresh else last.table_among(tables)
        self._edges = HouseEdges(self, self._show_edges)
        self._list = TableList(list(dict.fromkeys([*tables, table])), table, self._edges.known)
        self._rules = RuleFields(table)
        self._seats = SeatFields(
            last.seats(with_a_rival=game_night),
            self.session.known_players(),
            in_play(self.session.own_view()),
        )
        self._match = MatchRow(last.match_rounds) if game_night else None
        self._waiting = self.session.waiting_match() if game_night else None
        self._preview, self._known_names = Preview(), Bar(id="known")
        self._pages = Pages({_WHO: self._first_page(), _RULES: self._rules_page()}, self._turned)

    @property
    def table(self) -> Table:
        """The table as the form now has it."""
        listed = self._list.table
        return customised(listed, self._rules.read() or listed.rules)

    def content(self) -> list[Widget]:
        return self.between_bars(self._pages)

    def on_mount(self) -> None:
        self._show_table()
        self._pages.show(_WHO)

    def actions(self) -> list[Action]:
        on_rules, tables = self._pages.page_name == _RULES, self._list
        in_list = self.focused is tables
        choosing = in_list and tables.table != tables.chosen
        unnamed = self._seats.next_name() is not None
        down, up, change = field_actions(self)
        if in_list:
            down = down._replace(do=partial(self._leave_list, 1) if tables.is_at_end(1) else None)
            up = up._replace(do=partial(self._leave_list, -1) if tables.is_at_end(-1) else None)
        about = "Carry on with the match that was left unfinished"
        return [
            Action("enter space", "Choose", self._choose_table, "Choose this table", when=choosing),
            Action("enter", "Next name", self._go_to_next_name, when=unnamed and not choosing),
            Action(
                "enter",
                "Start" if self._match else "Sit down",
                self._start,
                "Start this game",
                when=not (choosing or unnamed),
            ),
            down._replace(label="Move", key_label="↑↓", shown=not on_rules),
            up._replace(shown=False),
            Action("tab", "Players", about="The next field", shown=in_list),
            change._replace(shown=isinstance(self.focused, Chooser)),
            Action("f2 pagedown pageup", _RULES, self._pages.turn, shown=not on_rules),
            Action("f4", "Carry on", self._carry_on, about, when=bool(self._waiting)),
            Action("f3 ctrl+s", "Save as my table", self._ask_table_name, shown=on_rules),
            Action("escape", "Back", self._pages.turn, "Back to the players", when=on_rules),
            self.back()._replace(when=not on_rules),
        ]

    def on_option_list_option_highlighted(self) -> None:
        self._show_table()

    def on_chooser_changed(self) -> None:
        self._check()

    def on_input_changed(self) -> None:
        self._check()

    def on_resize(self) -> None:
        self._show_title()
        self._show_edges()

    def _first_page(self) -> Widget:
        folder = f"{tables_folder()}{os.sep}"
        return VerticalScroll(
            Horizontal(self._list, self._preview, id="picker"),
            *([self._match] if self._match else []),
            self._rules.rows["decks"],
            *self._seats.rows,
            self._known_names,
            *(
                Label(Content(text.removeprefix(folder)), classes="-wrong")
                for text in self._problems
            ),
            id="who",
            classes="form",
            can_focus=False,
        )

    def _rules_page(self) -> Widget:
        none = Label("Showdown has no dealer and no chips, so no house rules.", id="no-rules")
        rows = self._rules.under_headings()
        return VerticalScroll(none, *rows, id="rules", classes="form", can_focus=False)

    def _turned(self) -> None:
        self._show_title()
        self.set_focus(None)
        self.focus_next()

    def _show_title(self) -> None:
        self.title_bar.say(self._pages.tabs(self.title or ""))

    def _show_table(self) -> None:
        self._rules.show(self._list.table)
        self._seats.fit(self._list.table)
        self.set_class(terms_of(self._list.table).house_rules is None, _NO_HOUSE)
        self._check()

    def _check(self) -> Seating | None:
        """Explain every wrong field, and give the game described if there is none."""
        table = self.table
        seating = self._seats.read(table, self._match.read(table) if self._match else None)
        plates = self._seats.plates(seating) if seating else {}
        self._preview.show(Proposal(self._list.table.name, table, plates))
        self._known_names.say(self._seats.known_names())
        self._edges.want([table, *self._list.tables])
        self.message_line.say(self._edges.sentence(table))
        return seating if self._rules.read() else None

    def _show_edges(self) -> None:
        self._list.redraw()
        self.message_line.say(self._edges.sentence(self.table))

    def _choose_table(self) -> None:
        self._list.choose()
        self.focus_next()

    def _leave_list(self, step: int) -> None:
        self._list.back_to_chosen()
        self._show_table()
        (self.focus_next if step > 0 else self.focus_previous)()

    def _go_to_next_name(self) -> None:
        field = self._seats.next_name()
        self._seats.accept_spare_name()
        self._go_to(field)

    def _go_to(self, field: Widget | None) -> None:
        for name, page in self._pages.pages.items():
            if field and page in field.ancestors:
                self._pages.show(name)
                self.set_focus(field)

    def _go_to_first_error(self) -> None:
        row = next(row for row in self.query(FormRow) if row.error)
        self._go_to([control for control in row.controls if control.display][-1])

    def _start(self) -> None:
        if not (seating := self._check()):
            self._go_to_first_error()
        else:
            sit_down(self.base_app, seating)

    def _carry_on(self) -> None:
        assert self._waiting is not None
        take_up(self.base_app, seating_of(self._waiting))

    def _ask_table_name(self) -> None:
        if self.has_class(_NO_HOUSE):
            raise UserError("Showdown has no house rules to save.")
        if self._rules.read():
            self.app.push_screen(AskName("Save these rules as a table called:", self._save_table))
        else:
            self._go_to_first_error()

    def _save_table(self, name: str) -> None:
        table = save_table(name, self.table.rules)
        self._list.add(table)
        self.notify(f"Saved. {table.name} is now among your own tables.", markup=False)

"""The win-history board."""

from collections.abc import Callable
from functools import partial

from textual.containers import VerticalScroll
from textual.widget import Widget

from tui_blackjack.game.standings import has_only_matches
from tui_blackjack.tui.history.coach_page import CoachPage
from tui_blackjack.tui.history.days_page import Days, DaysPage
from tui_blackjack.tui.history.feats_page import FeatsPage
from tui_blackjack.tui.history.page import name_inks
from tui_blackjack.tui.history.round_lines import RoundList
from tui_blackjack.tui.history.standings_page import Standings, StandingsPage
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.pages import Pages

_STANDINGS, _ROUNDS, _DAILY, _COACH, _FEATS = "Standings", "Rounds", "Daily", "Coach", "Feats"
_OF_ALL_TIME = (_DAILY, _FEATS)


class BoardScreen(BaseScreen):
    TITLE = "Win history"
    HELP_PAGE = "History"
    CSS_PATH = style_sheets("forms", "history")

    def __init__(self, *, on_feats: bool = False) -> None:
        super().__init__()
        self._first_page, self._feats = _FEATS if on_feats else _STANDINGS, FeatsPage(self)
        self._history = self.session.records.history()
        self._standings, self._days = StandingsPage(), DaysPage()
        self._rounds, self._coach = RoundList(self, self._history), CoachPage(self)
        pages = {
            _STANDINGS: VerticalScroll(self._standings),
            _ROUNDS: self._rounds,
            _DAILY: VerticalScroll(self._days),
            _FEATS: self._feats,
            _COACH: self._coach,
        }
        self._pages = Pages(pages, self._show_page)

    def content(self) -> list[Widget]:
        return self.between_bars(self._pages)

    def on_mount(self) -> None:
        self._pages.show(self._first_page)

    def actions(self) -> list[Action]:
        page = self._pages.page_name
        standings, sortable = self._standings, page == _STANDINGS
        scope = "All time" if self._history.game_id else "This game"
        has_scope = page not in _OF_ALL_TIME and self.session.has_game
        can_replay = page == _ROUNDS and bool(self._rounds.option_count)
        return [
            Action("enter", "Replay", about="Replay the round step by step", when=can_replay),
            *(self._feats.actions() if page == _FEATS else ()),
            Action("f", "Feats", partial(self._pages.show, _FEATS), when=page != _FEATS),
            *self._pages.actions("tab right", "shift+tab left"),
            Action("g", scope, self._switch_scope, "This game, or all time", when=has_scope),
            Action("s", "Sort", standings.sort_by_next, "Sort by the next column", when=sortable),
            Action("r", "Reverse", standings.reverse, "Turn the order round", when=sortable),
            self.back("escape w"),
        ]

    def _switch_scope(self) -> None:
        self._history.switch_scope()
        self._show_page()

    def _show_page(self) -> None:
        page = self._pages.page_name
        scope = "This game" if self._history.game_id and page not in _OF_ALL_TIME else "All time"
        switch = None if page in _OF_ALL_TIME else self._switch_scope
        self.title_bar.say(self._pages.tabs("Win history"), [Span(scope, "bold ink", switch)])
        self._pages.page.focus()
        fill: dict[str, Callable[[], None]] = {
            _STANDINGS: self._show_standings,
            _ROUNDS: self._show_rounds,
            _DAILY: self._show_days,
            _FEATS: self._feats.show,
            _COACH: partial(self._coach.show, self._history.game_id),
        }
        with self.reporting():
            fill[page]()

    def _show_standings(self) -> None:
        rows = self._history.standings()
        winnings = self._history.winnings(rows)
        inks = name_inks(self.session, [standing.name for standing in rows])
        self._standings.show_and_fit(Standings(self._history.headline(rows), rows, winnings, inks))
        about = "Winnings by round, without rebuys."
        if not winnings:
            has_no_bets = has_only_matches(rows) or self.table.showdown
            about = "" if has_no_bets else "Winnings are charted once a bet is settled."
        champions = self._history.champions_note()
        self.message_line.say(
            [Span(f"♛ {champions}", "bold gold") if champions else Span(about, "dim")],
            [Span(self._history.in_play_note(), "dim")],
        )

    def _show_rounds(self) -> None:
        self._rounds.show_newest()
        some = self._rounds.option_count
        note = "Newest first. Choose one to replay it." if some else "No rounds yet."
        self.message_line.say([Span(note, "dim")])

    def _show_days(self) -> None:
        records = self._history.days()
        self._days.show_and_fit(Days(records, name_inks(self.session, records)))
        self.message_line.say(
            [Span("A mark for each round: right, helped (?) or with a mistake (x).", "dim")]
        )

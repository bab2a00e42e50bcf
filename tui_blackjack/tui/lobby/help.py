"""Help: how to play at this table, its words and rules, the keys, and the program's design."""

from collections.abc import Mapping
from importlib.resources import files

from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Label, Markdown

from tui_blackjack.tables import Table
from tui_blackjack.tables.describe import rule_sentences, title
from tui_blackjack.tui.kit.dialogs import Popup
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.pages import Pages
from tui_blackjack.tui.lobby.help_words import basics, glossary

_DESIGN_PAGES = ("design.md", "architecture.md")


class HelpScreen(Popup):
    TITLE = "Help"
    CSS_PATH = style_sheets("forms", "lobby")

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._design = Markdown(open_links=False)
        rules = [_row("•", sentence) for sentence in rule_sentences(table)]
        pages = {
            "Basics": VerticalScroll(*_rows(basics(table)), id="basics"),
            "Words": VerticalScroll(*_rows(glossary(table)), id="words"),
            "Rules": VerticalScroll(_heading(title(table)), *rules, id="rules"),
            "Keys": VerticalScroll(*self._keys(), id="keys"),
            "Design": VerticalScroll(self._design),
        }
        self._pages = Pages(pages, self._page_turned)

    def content(self) -> list[Widget]:
        return self.framed(self._pages)

    def actions(self) -> list[Action]:
        return [
            *self._pages.actions("tab right", "shift+tab left"),
            Action("down", "Scroll", key_label="↑↓"),
            self.back("escape ? f1"),
        ]

    def on_mount(self) -> None:
        self._page_turned()

    def _page_turned(self) -> None:
        self.title_bar.say(self._pages.tabs("Help"))
        self._pages.page.focus()
        if self._design.parent is self._pages.page and not self._design.source:
            docs = files("tui_blackjack_docs")
            self._design.update("\n".join((docs / p).read_text("utf-8") for p in _DESIGN_PAGES))

    def _keys(self) -> list[Widget]:
        beneath = [screen for screen in self.app.screen_stack if isinstance(screen, BaseScreen)]
        groups = {screen.TITLE or "": screen.actions() for screen in reversed(beneath)}
        groups["Everywhere"] = self.actions_everywhere()
        widgets: list[Widget] = []
        for heading, actions in groups.items():
            widgets.append(_heading(heading))
            widgets += [_row(a.written(), a.about or a.label) for a in actions if a.label]
        return widgets


def _heading(text: str) -> Widget:
    return Label(Content(text), classes="heading")


def _row(term: str, meaning: str) -> Widget:
    return HorizontalGroup(
        Label(Content(term), classes="term"), Label(Content(meaning), classes="meaning")
    )


def _rows(meanings: Mapping[str, str]) -> list[Widget]:
    return [_row(term, meaning) for term, meaning in meanings.items()]

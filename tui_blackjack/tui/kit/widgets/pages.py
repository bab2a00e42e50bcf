"""Several pages on one screen, with their tabs in its title bar."""

from collections.abc import Callable, Mapping
from functools import partial

from textual.widget import Widget
from textual.widgets import ContentSwitcher

from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Line, Span, first_that_fits


class Pages(ContentSwitcher):
    """`turned` is called whenever a page is shown, for the screen to fill it and show `tabs`."""

    def __init__(self, pages: Mapping[str, Widget], turned: Callable[[], None]) -> None:
        for number, page in enumerate(pages.values()):
            if not page.id:
                page.id = f"page-{number}"
        self.pages, self._turned = dict(pages), turned
        self.page_name = next(iter(pages))
        super().__init__(*pages.values(), initial=self.page.id)

    @property
    def page(self) -> Widget:
        return self.pages[self.page_name]

    def show(self, name: str) -> None:
        self.page_name = name
        self.current = self.page.id
        self._turned()

    def turn(self, step: int = 1) -> None:
        names = list(self.pages)
        self.show(names[(names.index(self.page_name) + step) % len(names)])

    def actions(self, forward: str = "tab", backward: str = "shift+tab") -> list[Action]:
        return [
            Action(forward, "Next page", self.turn),
            Action(backward, "Previous page", partial(self.turn, -1), shown=False),
        ]

    def tabs(self, title: str) -> Line:
        tabs = [
            Span(
                f" {name} ",
                "bold on-fill on gold" if name == self.page_name else "dim",
                partial(self.show, name),
            )
            for name in self.pages
        ]
        titled = [Span(f"{title}  ", "bold gold"), *tabs]
        return first_that_fits([titled, tabs], self.app.size.width - 6)

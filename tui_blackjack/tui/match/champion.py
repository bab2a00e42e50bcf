"""The champion's ending: the cup, and the story of their own tour."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region
from textual.widget import Widget

from tui_blackjack.engine.match import TOUR_STOPS
from tui_blackjack.game.kinds.tour import STAR_WORDS
from tui_blackjack.game.words.remarks import FAREWELLS
from tui_blackjack.tui.art.letters import draw_letters
from tui_blackjack.tui.art.marquee import fill_with_table
from tui_blackjack.tui.art.portraits import (
    FACE,
    HEAD_ROWS,
    Face,
    draw_bubble,
    draw_cup,
    draw_name_plate,
)
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.painted import Painted
from tui_blackjack.tui.match.facts import Facts, copy_action
from tui_blackjack.tui.match.steps import draw_confetti


class Crowning(NamedTuple):
    name: str
    farewells: Sequence[tuple[str, str]]
    """A character, and what they say."""


class Cup(Painted[Crowning]):
    tour_stop = TOUR_STOPS

    def paint(self, canvas: Canvas, subject: Crowning) -> None:
        felt = fill_with_table(canvas)
        scale = 2 if felt.height >= 24 else 1
        top = 1 if felt.height >= 13 else 0
        room = felt.shrink((top + 2 * scale + 2, 0, 2 if top else 1, 0))
        room = room.shrink((max(0, room.height - FACE.height * scale), 0, 0, 0))
        draw_confetti(canvas, felt._replace(height=room.y + 2), felt.shrink((0, 16, 0, 16)), 1)
        draw_letters(canvas, top, "Champion", "gold", felt, scale)
        if room.height >= HEAD_ROWS:
            draw_cup(canvas, room)
        plate = Region((canvas.width - 22) // 2, room.bottom, 22, 1)
        draw_name_plate(canvas, plate, Span(f"♛ {subject.name}", "bold on-fill on gold"))
        side = (felt.width - 22) // 2 - 2
        for (character, says), x in zip(
            subject.farewells, (felt.x + 1, felt.right - 1 - side), strict=True
        ):
            if side >= 24 and room.height >= HEAD_ROWS:
                Face(room._replace(x=x, width=side), character, "glad").draw(canvas)
                draw_bubble(canvas, Region(x, room.bottom, side, 1), says)


class ChampionScreen(BaseScreen):
    TITLE = "The champion"
    HELP_PAGE = "Tour"
    CSS_PATH = style_sheets("match")
    OFFERS_QUIT = True

    def __init__(self, name: str) -> None:
        super().__init__()
        self._story = self.session.records.tour_story(name)

    def content(self) -> list[Widget]:
        cup = Cup(Crowning(self._story.name, list(FAREWELLS.items())))
        facts = Facts(list(self._story.facts()))
        return [self.title_bar, cup, facts, self.buttons, self.key_bar]

    def on_mount(self) -> None:
        self.title_bar.say(
            [Span("Champion of the tour", "bold gold")], [Span(f"★ {self._stars}", "gold")]
        )

    def actions(self) -> list[Action]:
        matches = len(self._story.matches)
        line = f"tui-blackjack: tour champion in {matches} matches, with {self._stars} stars"
        way_on = self.back("enter escape", "See the tour")._replace(button="gold")
        return [way_on, copy_action(self, line)]

    @property
    def _stars(self) -> str:
        return f"{self._story.progress.star_count} of {TOUR_STOPS * len(STAR_WORDS)}"

"""The tour's stops as a row of cards, ace to eight. One that is not yet open lies face down."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from tui_blackjack.cards import parse_cards
from tui_blackjack.game.match.tour import STOPS, Stars, Stop
from tui_blackjack.tui.art.cards import SIZES, TAG, card_picture
from tui_blackjack.tui.art.letters import draw_letters
from tui_blackjack.tui.art.marquee import fill_with_table
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.widgets.painted import Painted
from tui_blackjack.tui.match.facts import star_signs

_CARDS = parse_cards("AS 2H 3C 4D 5S 6H 7C 8D")
_ROWS_BESIDE_CARDS = 2
"""The chosen card is lifted by one, and the stars take the other."""


class Journey(NamedTuple):
    stars: Mapping[int, Stars]
    open_stops: Collection[int]
    chosen: Stop


class Route(Painted[Journey]):
    def __init__(self, choose: Callable[[int], None]) -> None:
        super().__init__()
        self._choose = choose

    def paint(self, canvas: Canvas, subject: Journey) -> None:
        if canvas.height <= _ROWS_BESIDE_CARDS:
            return
        felt = fill_with_table(canvas)
        scale = 2 if felt.height >= 22 else 1
        heading = 2 * scale + 1 if felt.height >= 10 else 0
        step = (felt.width - 2 * (felt.width // 24)) // len(STOPS)
        rows = felt.height - heading - _ROWS_BESIDE_CARDS
        card = next((card for card in SIZES if card.width < step and card.height <= rows), TAG)
        spare = max(0, rows - card.height)
        if heading:
            draw_letters(canvas, (spare + 2) // 3, subject.chosen.name, "gold", felt, scale)
        step = min(step, card.width + 4)
        left, top = (canvas.width - step * len(STOPS)) // 2, heading + 1 + (2 * spare + 2) // 3
        for place, stop in enumerate(STOPS):
            spot = Region(left + place * step, top, step, card.height + 1)
            self._draw_stop(canvas, subject, stop.number, spot, card)

    def _draw_stop(
        self, canvas: Canvas, journey: Journey, number: int, spot: Region, card: Size
    ) -> None:
        is_chosen, is_open = number == journey.chosen.number, number in journey.open_stops
        picture = card_picture(_CARDS[number - 1] if is_open else None, card, canvas.look)
        canvas.paste(spot.x + (spot.width - card.width) // 2, spot.y - is_chosen, picture)
        stars = star_signs(journey.stars[number]) if is_open else str(number)
        stars = spaced_out if len(spaced_out := " ".join(stars)) < card.width else stars
        under = Region(spot.x + (spot.width - card.width) // 2, spot.bottom - 1, card.width, 1)
        ink = "bold on-fill on gold" if is_chosen else "bold gold" if is_open else "felt-ink"
        canvas.centre(under.y, [Span(stars.center(card.width), ink)], under)
        canvas.hotspots.append((spot.grow((1, 0, 0, 0)), partial(self._choose, number)))

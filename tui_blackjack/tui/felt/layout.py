"""Where everything sits on the felt, for a given size and number of seats."""

from collections import Counter
from functools import lru_cache
from itertools import chain, cycle, islice
from typing import NamedTuple

from textual.geometry import Region, Size

from tui_blackjack.tui.art import cards
from tui_blackjack.tui.art.backdrop import rail_width
from tui_blackjack.tui.felt.piles import PILE_DEPTH

ROWS_OF_BARS = 4
"""The fewest that a screen needs around the felt: a title, a message, buttons and keys."""

_NARROWEST_SEAT, _NARROWEST_TABLE, _SHORTEST_TABLE = 15, 40, 17
_WIDEST_PLATE, _WIDEST_LOW_PLATE, _NARROWEST_SIDE = 34, 28, 20
_ROWS_FOR_FOUR_HANDS = 7
_SHOWDOWN_HEADING = 3

# The rows that go with each size of card. The band lies between the dealer and the seats.
_ROWS_BY_CARD = {
    cards.GIANT: {"band": 9, "spot": 5, "plate": 4, "aside": 2, "above": 1},
    cards.HUGE: {"band": 6, "spot": 5, "plate": 4, "aside": 2, "above": 1},
    cards.BIG: {"band": 6, "spot": 4, "plate": 4, "aside": 2, "above": 1},
    cards.LARGE: {"band": 3, "spot": 3, "plate": 2},
    cards.MEDIUM: {"band": 3, "spot": 3, "plate": 2},
}
# Spare rows are handed out in this order, so the first few go where they help most.
_FIRST_SPARE_ROWS = ("arc", "band", "band", "band", "below", "gap", "arc")
_LATER_SPARE_ROWS = ("below", "band", "arc", "above", "band")


class SeatLayout(NamedTuple):
    hands: Region
    spot: Region
    plate: Region


class Layout(NamedTuple):
    card: Size
    top: Region
    """The rows of the dealer, the shoe and the tray."""
    dealer: Region
    heading: Region
    """A game with no dealer has this in the dealer's place, and has no betting spots."""
    shoe: Region
    tray: Region
    band: Region
    """Between the dealer and the seats: the printed rules, or the result."""
    aside: Region
    """Beneath the rail, for the coach. Empty where those words must share the band."""
    seats: tuple[SeatLayout, ...]
    table: Region


def smallest_screen(seats: int) -> Size:
    return Size(max(_NARROWEST_TABLE, _NARROWEST_SEAT * seats), _SHORTEST_TABLE)


@lru_cache(maxsize=8)
def layout(felt: Size, seats: int, *, showdown: bool = False) -> Layout:
    """Below the smallest size, the layout is that of the smallest, which a notice then covers."""
    least = smallest_screen(seats)
    felt = Size(max(felt.width, least.width), max(felt.height, least.height - ROWS_OF_BARS))
    rail = min(rail_width(felt), (felt.width - _NARROWEST_SEAT * seats) // 2)
    inside = felt.region.shrink((0, rail, 0, rail))
    alone = seats == 1 and inside.width >= 2 * _NARROWEST_SIDE + 30 and felt.height >= 16
    card, rows = _share_rows(inside.size, seats, alone=alone, showdown=showdown)
    top = Region(inside.x, rows["above"], inside.width, rows["dealer"])
    band = Region(inside.x, top.bottom, inside.width, rows["band"])
    places = inside._replace(y=band.bottom)
    seated = (_lone_seat(places, card, rows),) if alone else _arc(places, seats, card, rows)
    pile = _pile_room(top)
    side = inside.width // 24 + pile.width
    middle = top.shrink((0, side, 0, side))
    table, aside = felt.region.split_horizontal(felt.height - rows["aside"])
    return Layout(
        card,
        top,
        dealer=Region() if showdown else middle,
        heading=middle if showdown else Region(),
        shoe=Region(top.right - side, top.y, *pile),
        tray=Region(top.x + side - pile.width, top.y, *pile),
        band=band,
        aside=aside,
        seats=seated,
        table=table,
    )


def _share_rows(
    room: Size, seats: int, *, alone: bool, showdown: bool
) -> tuple[Size, Counter[str]]:
    width = room.width - 2 * _NARROWEST_SIDE if alone else room.width // seats - 1
    for card, others in _ROWS_BY_CARD.items():
        rows = Counter(dealer=card.height, hands=card.height + 1, **others)
        if showdown:
            rows["dealer"], rows["spot"] = _SHOWDOWN_HEADING, 0
        if alone:  # The plate and the spot stand on either side of the cards.
            rows["above"], rows["below"], rows["plate"] = 1, 2 if rows["aside"] else 1, 0
        spare = room.height - rows.total() + (rows["spot"] if alone else 0)
        holds_three_cards = width >= card.width + 2 * cards.index_width(card)
        if spare >= 0 and (holds_three_cards or card == cards.MEDIUM):
            first = (part for part in ("above", "below") if not rows[part])
            order = chain([*first], _FIRST_SPARE_ROWS, cycle(_LATER_SPARE_ROWS))
            rows.update(islice((part for part in order if seats > 2 or part != "arc"), spare))
            return card, rows
    # The compact table keeps its rows for the players' hands, and shrinks the dealer's cards.
    rows = Counter(
        dealer=2, band=2, hands=_ROWS_FOR_FOUR_HANDS - 1, spot=int(not showdown), plate=2
    )
    rows.update(("dealer", "dealer", "band", "dealer", "above")[: room.height - rows.total()])
    rows["below"] = room.height - rows.total()
    return cards.MEDIUM, rows


def _pile_room(top: Region) -> Size:
    fitting = (
        size
        for size in (cards.LARGE, cards.MEDIUM, cards.MINI)
        if size.height < max(top.height, 4) and 12 * size.width <= top.width
    )
    card = next(fitting, None) if top.height >= cards.MINI.height and top.width >= 70 else None
    return Size(card.width + PILE_DEPTH, min(top.height, card.height + 1)) if card else Size()


def _arc(room: Region, count: int, card: Size, rows: Counter[str]) -> tuple[SeatLayout, ...]:
    width = min(room.width // count, max(40, 4 * card.width))
    left = room.x + (room.width - count * width + 1) // 2
    # Where there is room, the rail shows between one plate and the next.
    plate_width = min(_WIDEST_PLATE if rows["plate"] > 2 else _WIDEST_LOW_PLATE, max(20, width - 3))
    places = []
    for number in range(count):
        top = room.y + (rows["arc"] if 0 < number < count - 1 else 0)
        hands = Region(left + number * width, top, width - 1, rows["hands"])
        if width > 26:
            hands = hands.shrink((0, 1, 0, 0))
        under = Region(hands.x, hands.bottom + rows["gap"], hands.width, rows["spot"])
        plate = Region(hands.x, under.bottom, hands.width, rows["plate"])
        places.append(SeatLayout(hands, under, _narrowed(plate, plate_width)))
    return tuple(places)


def _lone_seat(room: Region, card: Size, rows: Counter[str]) -> SeatLayout:
    side = min(_WIDEST_PLATE, max(_NARROWEST_SIDE, room.width // 4))
    row = Region(room.x, room.y + rows["gap"], room.width, rows["hands"])
    tall = card.height >= cards.HUGE.height
    row = _narrowed(
        row.shrink((0, 3, 0, 3) if tall else (0, 1, 0, 1)), 2 * side + 3 * card.width + 8
    )
    hands = row.shrink((0, side + 1, 0, side + 1))
    plate_rows, spot_rows = (9, 5) if tall else (5, min(5, card.height))
    plate = Region(row.x, row.y + max(0, card.height - plate_rows) // 2, side, plate_rows)
    spot = Region(row.right - side, plate.y + (plate_rows - spot_rows) // 2, side, spot_rows)
    return SeatLayout(hands, spot, plate)


def _narrowed(region: Region, width: int) -> Region:
    spare = max(0, region.width - width)
    return region.shrink((0, spare - spare // 2, 0, spare // 2))

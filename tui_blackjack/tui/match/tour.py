"""The tour's route, and each stop's door. A stop says what is different before it is played."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region
from textual.widget import Widget

from tui_blackjack.game.kinds.tour import (
    STAR_WORDS,
    STOPS,
    Stars,
    Stop,
    TourProgress,
    stop_numbered,
)
from tui_blackjack.game.words.match_words import Fact
from tui_blackjack.game.words.remarks import occasion_line, record_words
from tui_blackjack.store.match_scores import HeadToHead
from tui_blackjack.strategy.characters import CHARACTERS
from tui_blackjack.tables import Table
from tui_blackjack.tui.art.letters import draw_letters, spaced
from tui_blackjack.tui.art.marquee import fill_with_table
from tui_blackjack.tui.art.players import player_inks
from tui_blackjack.tui.art.portraits import (
    FACE,
    HEAD_ROWS,
    Face,
    Mood,
    draw_bubble,
    draw_name_plate,
)
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.base_app import app_of
from tui_blackjack.tui.kit.dialogs import change_player
from tui_blackjack.tui.kit.paint.canvas import Canvas, Span
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.kit.widgets.painted import Painted
from tui_blackjack.tui.match.champion import ChampionScreen
from tui_blackjack.tui.match.facts import Facts

_BUBBLES_BESIDE_FACES = 70


class Host(NamedTuple):
    character: str
    ink: Ink
    mood: Mood
    record: str
    says: str

    @property
    def name(self) -> str:
        return CHARACTERS[self.character].name


class Welcome(NamedTuple):
    name: str
    hosts: Sequence[Host]


class Door(Painted[Welcome]):
    def paint(self, canvas: Canvas, subject: Welcome) -> None:
        felt, hosts = fill_with_table(canvas), subject.hosts
        felt = felt.shrink(
            (0, max(0, felt.width - 112) // 2 + 2, 0, max(0, felt.width - 112) // 2 + 2)
        )
        heading = 5 if felt.height >= 16 else 2 if felt.height >= 4 else 0
        if heading > 2:
            draw_letters(canvas, 1, subject.name, "gold", felt)
        elif heading:
            canvas.centre(
                felt.height > 11, [Span(spaced(subject.name.upper(), felt.width), "bold gold")]
            )
        room = felt.shrink((heading, 0, 0, 0))
        beside = len(hosts) <= 2 and felt.width >= _BUBBLES_BESIDE_FACES
        words_rows = 2 if beside else 4
        if room.height - words_rows < HEAD_ROWS or room.width < (FACE.width + 2) * len(hosts):
            for y, host in enumerate(hosts, start=room.y + (room.height - len(hosts)) // 2):
                canvas.centre(y, [Span(f"{host.name}: ", "bold ink"), Span(host.says, "felt-ink")])
            return
        scale = 2 if room.height - words_rows >= 2 * FACE.height and room.width >= 100 else 1
        rows = min(FACE.height * scale, room.height - words_rows)
        room = Region(room.x, room.y + (room.height - rows - words_rows) // 2, room.width, rows)
        (_draw_facing if beside else _draw_in_a_row)(canvas, room, hosts, FACE.width * scale)


def _draw_host(canvas: Canvas, room: Region, host: Host) -> None:
    Face(room, host.character, host.mood, host.ink).draw(canvas)
    plate = Span(host.name, f"bold {host.ink} on well")
    draw_name_plate(canvas, room._replace(y=room.bottom), plate)
    canvas.centre(room.bottom + 1, [Span(host.record, "felt-ink")], room.grow((0, 2, 0, 2)))


def _draw_facing(canvas: Canvas, room: Region, hosts: Sequence[Host], width: int) -> None:
    inset = 2 if hosts[1:] else (room.width - width - 36) // 2
    room = room.shrink((0, inset, 0, inset))
    between = room.shrink((0, (width + 1) * (len(hosts) - 1), 0, width + 1))
    bubbles = between.split_horizontal(room.height // 2) if hosts[1:] else [between]
    for host, x, bubble, tail in zip(
        hosts, (room.x, room.right - width), bubbles, "◀▶", strict=False
    ):
        _draw_host(canvas, room._replace(x=x, width=width), host)
        draw_bubble(canvas, bubble, host.says, tail)


def _draw_in_a_row(canvas: Canvas, room: Region, hosts: Sequence[Host], width: int) -> None:
    step = room.width // len(hosts)
    for number, host in enumerate(hosts):
        left = room.x + number * step
        _draw_host(canvas, room._replace(x=left + (step - width) // 2, width=width), host)
        draw_bubble(canvas, Region(left, room.bottom + 2, step, 2), host.says)


class Journey(NamedTuple):
    stars: Mapping[int, Stars]
    open_stops: Collection[int]
    chosen: int


class Route(Painted[Journey]):
    """A stop that has been won wears its own felt."""

    def __init__(self, choose: Callable[[int], None]) -> None:
        super().__init__()
        self._choose = choose

    def paint(self, canvas: Canvas, subject: Journey) -> None:
        step, y = min(12, (canvas.width - 1) // len(STOPS)), canvas.height - 2
        width = 5 if step > 6 else 3
        left = (canvas.width - step * (len(STOPS) - 1) - width) // 2
        for number, stars in subject.stars.items():
            box, is_open = (
                Region(left + (number - 1) * step, y, width, 1),
                number in subject.open_stops,
            )
            if number > 1:
                canvas.put(
                    box.x - step + width, y, "─" * (step - width), "gold" if is_open else "button"
                )
            sign = "♛" if number == len(STOPS) else str(number)
            ink = "bold ink on button" if is_open else "dim on well"
            if stars.won and canvas.look.shaded:
                felt = app_of(self).look_at(number).colour("felt-light").get_truecolor().hex
                ink = f"bold ink on {felt}"
            draw_name_plate(
                canvas, box, Span(sign, "bold on-fill on gold" if number == subject.chosen else ink)
            )
            signs = "".join("★" if earned else "☆" for earned in stars)
            canvas.centre(y + 1, [Span(signs if is_open else "", "gold")], box)
            canvas.hotspots.append((box._replace(height=2), partial(self._choose, number)))


class TourScreen(BaseScreen):
    """A stop that is asked for by number is open, whatever has been passed."""

    TITLE = "The tour"
    HELP_PAGE = "Tour"
    CSS_PATH = style_sheets("match")

    def __init__(self, stop: int | None = None) -> None:
        super().__init__()
        self._door, self._route, self._facts = Door(), Route(self._choose), Facts()
        self._asked_for = stop
        self._meet_player()

    @property
    def table(self) -> Table:
        return self._stop.table

    def content(self) -> list[Widget]:
        return [self.title_bar, self._door, self._route, self._facts, self.buttons, self.key_bar]

    def actions(self) -> list[Action]:
        number = self._stop.number
        verb = "Carry on with" if number == self._progress.unfinished else "Play"
        is_open = number in self._open
        return [
            Action("enter", f"{verb} stop {number}", self._play, when=is_open, button="gold"),
            Action("right down", "Stops", lambda: self._choose(number + 1), key_label="←→"),
            Action("left up", "The stop before", lambda: self._choose(number - 1), shown=False),
            Action("e", "The ending", self._see_the_ending, when=self._progress.is_champion),
            change_player(self),
            self.back(),
        ]

    def came_to_front(self) -> None:
        if self.session.players.last().name != self._player:
            self._meet_player()
        self._choose(self._stop.number)

    def _meet_player(self) -> None:
        self._player = self.session.players.last().name
        self._progress = progress = self.session.records.tour(self._player)
        self._records = self.session.records.head_to_heads(self._player)
        self._meetings = self.session.records.meetings()
        self._stop = stop_numbered(self._asked_for or progress.next_stop)
        self._open = [n for n in progress.stars if progress.is_open(n) or n == self._asked_for]

    def _choose(self, number: int) -> None:
        self._stop = stop = stop_numbered(min(max(number, 1), len(STOPS)))
        stars = f"★ {self._progress.star_count} of {len(STOPS) * len(STAR_WORDS)}"
        self.title_bar.say(
            [Span(f"Tour, stop {stop.number}", "bold gold"), Span(f" · {stop.name}", "bold ink")],
            [
                Span(f"{'♛ ' * self._progress.is_champion}{self._player}  ", "dim"),
                Span(stars, "gold"),
            ],
        )
        self._door.tour_stop = stop.number
        self._door.show(Welcome(stop.name, list(self._hosts(stop))))
        self._route.show(Journey(self._progress.stars, self._open, stop.number))
        self._facts.show_and_fit(_briefing(stop, self._progress, stop.number in self._open))

    def _hosts(self, stop: Stop) -> Iterator[Host]:
        names = [CHARACTERS[key].name for key in stop.rivals]
        inks = player_inks([self._player, *names], self.session.players.known())
        for key, name in zip(stop.rivals, names, strict=True):
            record = self._records.get(key, HeadToHead())
            lead = record.losses - record.wins
            mood: Mood = "glad" if lead > 0 else "sore" if lead else "calm"
            says = occasion_line(key, "greeting", self._meetings[key], record)
            yield Host(key, inks[name], mood, record_words(key, record), says)

    def _see_the_ending(self) -> None:
        self.app.push_screen(ChampionScreen(self._player))

    def _play(self) -> None:
        self.base_app.return_to_table(self.session.games.take_up(self._stop.seating(self._player)))


def _briefing(stop: Stop, progress: TourProgress, is_open: bool) -> list[Fact]:
    stars, rules = progress.stars[stop.number], stop.table.rules
    aim = "You have all three stars here."
    if not is_open:
        aim = f"This stop is not open yet. Pass stop {progress.first_not_passed} first."
    elif not stars.passed:
        aim = "Win, and this felt is yours. At most one mistake or tip passes too."
    elif not all(stars):
        aim = f"Stars to win: {stars.still_to_win}."
    match = f"{stop.rounds} rounds from {rules.bank:,} chips, and the most chips wins."
    return [
        Fact("", stop.difference, "bold ink"),
        Fact("", match),
        Fact("", aim, "dim" if is_open else "gold"),
    ]

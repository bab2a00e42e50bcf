"""The felt as a widget. It shows one scene at a time, and redraws only the pieces that change."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypedDict, Unpack

from textual.geometry import Size

from tui_blackjack.base.money import Money
from tui_blackjack.engine.match import is_the_decider
from tui_blackjack.engine.view import View
from tui_blackjack.game.kinds.kind import Goal
from tui_blackjack.tui.felt.banner import Banner
from tui_blackjack.tui.felt.lettering import Speech
from tui_blackjack.tui.felt.piles import Flyer
from tui_blackjack.tui.felt.scene import Piece, Scene
from tui_blackjack.tui.kit.paint.canvas import Canvas, Line
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.widgets.painted import Painted


class SceneChanges(TypedDict, total=False):
    view: View
    offered: tuple[Money, ...]
    chosen_spot: int | None
    fanfare: Banner | None
    speech: Speech | None
    hole_width: float
    twinkle: int
    flyer: Flyer | None
    chances: tuple[float, ...]


class Felt(Painted[Scene]):
    """There is one place for words.

    A refusal comes first, then a warning, a tip or review, a notice, figures and any voice.
    """

    def __init__(self, *, with_totals: bool = True) -> None:
        super().__init__()
        self.on_spot_click: Callable[[int], object] | None = None
        self._with_totals = with_totals
        self._refusal = self._warning = self._review = self._notice = ""
        self._figures: tuple[Line, ...] = ()
        self._shorter: tuple[str, ...] = ()
        self._voice: Speech | None = None
        self._pieces: list[Piece] = []
        self._pieces_size = Size()

    @property
    def view(self) -> View | None:
        return self.subject.view if self.subject else None

    @property
    def has_voice(self) -> bool:
        return self._voice is not None

    def has_room_for(self, words: str) -> bool:
        """While there is no result on it."""
        laid = self.subject.layout(self.size) if self.subject else None
        room = (laid.aside or laid.band) if laid else self.size.region
        return len(Speech("Coach", words).lines(room.width - 2)) <= room.height

    def present(
        self, view: View, inks: Mapping[str, Ink], faces: Mapping[str, int], goal: Goal | None
    ) -> None:
        """The chances stay until new ones are worked out."""
        chances = self.subject.chances if self.subject and is_the_decider(view) else ()
        scene = Scene(view, inks, speech=self._speech(), with_totals=self._with_totals)
        if self.tour_stop != view.place:
            self.tour_stop = view.place
            self.repaint()
        self._show_scene(scene._replace(chances=chances, faces=faces, goal=goal))

    def change(self, **parts: Unpack[SceneChanges]) -> None:
        """Alter the scene until the next view is presented."""
        if self.subject:
            self._show_scene(self.subject._replace(**parts))

    def show_refusal(self, refusal: str) -> None:
        self._refusal = refusal
        self.change(speech=self._speech())

    def show_warning(self, warning: str) -> None:
        self._warning = warning
        self.change(speech=self._speech())

    def show_review(self, review: str, *shorter: str) -> None:
        self._review, self._shorter = review, shorter
        self.change(speech=self._speech())

    def show_figures(self, *lines: Line) -> None:
        self._figures = tuple(tuple(line) for line in lines if line)
        self.change(speech=self._speech())

    def speak(self, speech: Speech | None) -> None:
        self._voice = speech
        self.change(speech=self._speech())

    def end_remark(self) -> None:
        """News stays."""
        if self._voice and self._voice.is_ornament:
            self.speak(None)

    def announce(self, news: str) -> None:
        self.speak(_as_news(news))

    def show_notice(self, notice: str) -> None:
        self._notice = notice
        self.change(speech=self._speech())

    def hush(self) -> None:
        self._refusal = self._warning = self._review = self._notice = ""
        self._figures = ()
        self.change(chances=())
        self.speak(None)

    def paint(self, canvas: Canvas, subject: Scene) -> None:
        subject.draw(canvas, self._pieces if self._pieces_size == self.size else ())
        view, rooms = subject.view, subject.layout(self.size).seats
        for (seat, spot), room in zip(subject.places, rooms, strict=True):
            may_bet = view.turn.seat == seat if view.turn else view.people == [view.seats[seat]]
            if view.awaits_bet and may_bet and self.on_spot_click:
                canvas.hotspots.append((room.spot, partial(self.on_spot_click, spot)))

    def _speech(self) -> Speech | None:
        if self._refusal:
            return Speech("", self._refusal, text_ink="bold loss")
        if self._warning:
            return _as_news(self._warning)
        if self._notice and not self._review:
            return _as_news(self._notice)
        if self._review or self._figures:
            return Speech("Coach", self._review, figures=self._figures, shorter=self._shorter)
        return self._voice

    def _show_scene(self, scene: Scene) -> None:
        before, size = self.subject, self.size
        if scene == before:
            return
        old, self._pieces, self._pieces_size = self._pieces, scene.pieces(size), size
        if before is None or before.layout(size) != scene.layout(size):
            self.show(scene)
            return
        changed = {piece.room for piece in old if piece not in self._pieces}
        changed |= {piece.room for piece in self._pieces if piece not in old}
        changed |= {flyer.room for flyer in (before.flyer, scene.flyer) if flyer}
        if changed:
            self.show(scene, *changed)
        else:
            self.subject = scene


def _as_news(news: str) -> Speech:
    return Speech("", news, text_ink="bold gold")

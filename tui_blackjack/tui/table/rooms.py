"""The rooms, from the table: arriving in one, and the one key that leads up, down or on."""

from collections.abc import Callable, Sequence

from tui_blackjack.base.money import chips
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.events import DealBegan
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.kinds.doors import new_bank
from tui_blackjack.game.kinds.kind import Move
from tui_blackjack.game.kinds.rooms import cost_words, room_numbered
from tui_blackjack.game.kinds.tour import STOPS
from tui_blackjack.game.open_games import GameChange
from tui_blackjack.rules import Rules
from tui_blackjack.strategy.basic import UP_CARDS, column
from tui_blackjack.tui.felt.playable import PlayableTable
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.base_app import PauseBeforeEnter
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.screen import BaseScreen

_WIDEST_MOVE = f"Down to {max((stop.name for stop in STOPS), key=len)}"
_TIP_WIDTH, _SECONDS_FOR_A_STORY = 7, 3


class TableRooms:
    def __init__(self, screen: BaseScreen, game: PlayableTable) -> None:
        self._screen, self._session, self._game = screen, screen.session, game
        self._pause: PauseBeforeEnter | None = None
        game.display.goal = lambda view: self._session.game.goal(view)

    def around(self, actions: list[Action]) -> list[Action]:
        """The table's own actions, with these in place of any that have their keys."""
        if not (self._game.is_waiting and (view := self._session.view).awaits_bet):
            return actions
        if not view.uses_own_chips:
            return actions
        move, is_alone = self._session.game.move(), len(view.people) == 1
        way = self._screen.go_to("k", "Rooms", Place.ROOMS, "See the rooms")._replace(shown=False)
        if move:
            label = f"{'Up' if move.is_up else 'Down'} to {move.place}"
            way = Action("k", label, lambda: self._move(move), button="button")
        if is_alone and view.is_short_of_a_bet and not self._game.is_paused:
            ways = self._ways_on(view, way)
            taken = {action.keys for action in ways}
            return [*ways, *(action for action in actions if action.keys not in taken)]
        if not (is_alone and self._session.game.speaks_of_rooms):
            return [*actions, way]
        # Room is kept on both sides, so that a door never moves the button that bets.
        balance = Action("", "", when=False, button="button", widest=_WIDEST_MOVE[_TIP_WIDTH:])
        tip_first = sorted(actions, key=lambda action: action.keys != "t")
        return [balance, *tip_first, way._replace(button="button", widest=_WIDEST_MOVE)]

    def arrive(self, view: View) -> None:
        """A room's rules are said until its first bet."""
        if view.room:
            self._screen.jobs.start("room", self._introduce, view.room, view.rules)

    def greet(self, frames: Sequence[Frame]) -> None:
        """As the first cards are dealt, since the rules had the floor until then."""
        for event, view in frames:
            if isinstance(event, DealBegan) and view.room and view.round == 1:
                for said in self._session.game.opening_remarks()[-1:]:
                    self._game.display.say(view, said)

    def prompted(self, view: View) -> None:
        if not view.is_short_of_a_bet or self._game.is_paused:
            self._pause = None
        self._pause = self._pause or PauseBeforeEnter(self._screen.base_app, _SECONDS_FOR_A_STORY)

    async def _introduce(self, room: int, rules: Rules) -> None:
        stop, felt = room_numbered(room), self._game.display.felt
        background = self._screen.base_app.background
        await self._screen.painted()
        if not self._session.view.has_begun:
            felt.show_notice(stop.difference)
            words = f"{stop.difference} {await background.long_job(cost_words, stop)}"
            if self._session.view.room == room and not self._session.view.has_begun:
                has_room = felt.has_room_for(words)
                felt.show_notice(words * has_room)
                if not has_room:
                    self._screen.pop_up(words)
        for up_card in UP_CARDS:  # The regulars act within a key, so their chart must be ready.
            await background.long_job(column, rules, up_card)

    def _ways_on(self, view: View, way: Action) -> list[Action]:
        """For someone alone who cannot bet here. Enter does the obvious thing."""
        can_rebuy = "rebuy" in self._game.legal
        if can_rebuy or self._session.game.story(view.seat_to_act):
            amount = f" {chips(new_bank())}" * bool(view.room)
            where = "" if can_rebuy else f" at {STOPS[0].name}"
            first = Action("b", f"Rebuy{amount}{where}", self._climb_again)
        else:
            first = way
        assert first.do is not None
        enter = Action("enter", first.label, self._after_a_pause(first.do), button="gold")
        others = {action.keys: action._replace(shown=False) for action in (way, first)}
        return [enter, *others.values()]

    def _after_a_pause(self, do: Callable[[], object]) -> Callable[[], object]:
        return lambda: self._pause and self._pause.has_passed() and do()

    def _move(self, move: Move) -> None:
        self._show(self._session.games.move_to_room(move.room))

    def _show(self, change: GameChange) -> None:
        self._screen.base_app.return_to_table(change)
        self._screen.came_to_front()  # It was never covered, so nothing else tells it.

    def _climb_again(self) -> None:
        if "rebuy" in self._game.legal:
            self._game.play(Command("rebuy"))
            return
        change = self._session.games.move_to_room(1)
        try:
            change = change._replace(frames=[*change.frames, *self._session.play(Command("rebuy"))])
        finally:
            self._show(change)

"""What can be done at the table between rounds, besides one's own bet."""

from tui_blackjack import engine
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.match import is_friendly, is_the_decider
from tui_blackjack.engine.view import Frame
from tui_blackjack.tui.felt.playable import PlayableTable
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.own_game import seat_changes
from tui_blackjack.tui.kit.screen import BaseScreen


class BetweenRounds:
    def __init__(self, screen: BaseScreen, game: PlayableTable) -> None:
        self._screen, self._session, self._game = screen, screen.session, game

    def actions(self) -> list[Action]:
        several = several_to_bet = may_leave = may_undo = False
        if self._game.is_waiting and (view := self._session.view).awaits_bet:
            broke = "rebuy" in self._game.legal
            several_to_bet = sum(not seat.has_acted for seat in view.people) > 1 and not broke
            several = len(view.people) > 1 and not (broke or is_the_decider(view))
            several_to_bet &= several
            may_leave = broke and not engine.refusal(view, "leave")
            may_undo = not engine.refusal(view, "undo")
        same = Action(
            "a", "Same bets, deal", self._same_bets, "Place everyone's last bets and deal"
        )
        leave = Action("g", "Leave", self._leave, "Get up from the table, when out of chips")
        is_open_to_all = self._game.is_waiting and is_friendly(self._session.view)
        return [
            *(seat_changes(self._screen) if is_open_to_all else ()),
            same._replace(shown=several_to_bet, button="button", widest=same.label * several),
            leave._replace(when=may_leave, button="button"),
            Action("u", "Undo", self._undo, "Take back the last bet", shown=may_undo),
        ]

    async def _same_bets(self) -> None:
        if await self._game.ready():
            self._game.attempt(self._place_bets)

    def _place_bets(self) -> list[Frame]:
        """A bet that has been changed on screen is placed as it stands."""
        bet = self._game.bet
        return self._session.play_same_bets(bet.command() if bet.is_changed else None)

    def _leave(self) -> None:
        self._game.play(Command("leave", name=self._session.view.seat_to_act.name))

    async def _undo(self) -> None:
        if await self._game.ready():
            self._game.play(Command("undo"))

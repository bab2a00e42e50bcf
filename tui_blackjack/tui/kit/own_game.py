"""The ways to the table: back to the player's own game, or on to another."""

from collections.abc import Callable, Sequence
from functools import partial

from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.seating import Seating, arrange
from tui_blackjack.game.session import Session
from tui_blackjack.game.words import match_words
from tui_blackjack.tables import built_in
from tui_blackjack.tui.kit.base_app import BaseApp
from tui_blackjack.tui.kit.dialogs import Confirm
from tui_blackjack.tui.kit.input.actions import Action


def unfinished_game(session: Session) -> View | None:
    """The player's own game, unless it is a match that has ended."""
    own = session.own_view()
    return own if own and not own.is_over else None


def return_to_own_game(app: BaseApp) -> None:
    app.session.return_to_own_game()
    app.return_to_table()


def play_own_game(app: BaseApp) -> None:
    """Carry on with it, or take a seat at classic if there is nothing to carry on with."""
    if unfinished_game(app.session):
        return_to_own_game(app)
    else:
        sit_down(app, arrange(built_in("classic"), [app.session.last_player().name]))


def sit_down(app: BaseApp, seating: Seating) -> None:
    """Begin a game, unless these players would rather finish the same match first."""
    begin = partial(change_game, app, partial(app.session.start, seating))
    waiting = app.session.waiting_match(seating)
    if waiting is None or not waiting.has_begun:
        begin()
        return
    carry_on = Action("enter", "Carry on", partial(take_up, app, seating))
    question = f"This match is already under way. {match_words.where_it_stands(waiting)}"
    app.push_screen(Confirm(question, Action("n", "End it and start anew", begin), carry_on))


def take_up(app: BaseApp, seating: Seating) -> None:
    change_game(app, partial(app.session.take_up, seating))


def change_game(app: BaseApp, change: Callable[[], Sequence[Frame]]) -> None:
    """It asks first if people's own chips are on a hand."""

    def go_ahead() -> None:
        app.return_to_table(change())

    if warning := app.session.wind_up_warning():
        finish = Action("enter", "Finish the hand", partial(return_to_own_game, app))
        app.push_screen(Confirm(warning, Action("p", "Play it out for me", go_ahead), finish))
    else:
        go_ahead()

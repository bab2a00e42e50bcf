"""The ways to the table: back to the player's own game, or on to another."""

from collections.abc import Callable, Sequence
from functools import partial

from tui_blackjack import engine
from tui_blackjack.base.names import clean_name
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.view import Frame, View
from tui_blackjack.game.seating import Seating, arrange
from tui_blackjack.game.session import Session
from tui_blackjack.game.words import match_words
from tui_blackjack.tables import built_in
from tui_blackjack.tui.kit.base_app import BaseApp
from tui_blackjack.tui.kit.input.actions import Action
from tui_blackjack.tui.kit.screen import BaseScreen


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
    _confirm(app, question, Action("n", "End it and start anew", begin), carry_on)


def take_up(app: BaseApp, seating: Seating) -> None:
    change_game(app, partial(app.session.take_up, seating))


def change_game(app: BaseApp, change: Callable[[], Sequence[Frame]]) -> None:
    """It asks first if people's own chips are on a hand."""

    def go_ahead() -> None:
        app.return_to_table(change())

    if warning := app.session.wind_up_warning():
        finish = Action("enter", "Finish the hand", partial(return_to_own_game, app))
        _confirm(app, warning, Action("p", "Play it out for me", go_ahead), finish)
    else:
        go_ahead()


def _confirm(app: BaseApp, question: str, *ways: Action) -> None:
    from tui_blackjack.tui.kit.dialogs import Confirm

    app.push_screen(Confirm(question, *ways))


def seat_changes(screen: BaseScreen) -> list[Action]:
    """Joining and leaving, where they can work now."""
    app, session = screen.base_app, screen.session
    seated = [seat.name for seat in session.view.seats]

    def ask(word: str, question: str, names: Sequence[str]) -> None:
        from tui_blackjack.tui.kit.dialogs import AskName

        def change_seats(name: str) -> None:
            app.return_to_table(session.play(Command(word, name=clean_name(name))))

        screen.close()
        app.push_screen(AskName(question, change_seats, known=names))

    def ask_who_joins() -> None:
        away = [player.name for player in session.known_players() if player.name not in seated]
        ask("join", f"Who is joining? Type a name{', or pick one' if away else ''}.", away)

    ways = {
        "join": Action("j", "Join", ask_who_joins, "Someone takes a seat"),
        "leave": Action(
            "g",
            "Leave",
            partial(ask, "leave", "Who is leaving?", seated),
            "Someone gets up, and keeps their chips",
        ),
    }
    return [way for word, way in ways.items() if not engine.refusal(session.view, word)]

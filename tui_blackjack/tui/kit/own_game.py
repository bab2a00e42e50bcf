"""The ways to the table: back to the player's own game, or on to another."""

from collections.abc import Callable, Sequence
from functools import partial

from tui_blackjack import engine
from tui_blackjack.base.names import clean_name, names_to_offer
from tui_blackjack.engine.commands import Command
from tui_blackjack.game.kinds.kind import Kind
from tui_blackjack.game.kinds.own_chips import play_seating
from tui_blackjack.game.open_games import GameChange
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.words import match_words
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.base_app import BaseApp
from tui_blackjack.tui.kit.screen import BaseScreen


def return_to_own_game(app: BaseApp) -> None:
    app.return_to_table(app.session.games.resume())


def play_own_game(app: BaseApp) -> None:
    """Carry on with it, or take a seat at classic if there is nothing to carry on with."""
    if app.session.games.to_continue():
        return_to_own_game(app)
    else:
        sit_down(app, play_seating(app.session.players.last().name))


def sit_down(app: BaseApp, seating: Seating) -> None:
    """Begin a game, unless these players would rather finish the same match first."""
    begin = partial(change_game, app, partial(app.session.games.start, seating))
    waiting = app.session.games.ended_by(seating)
    if waiting is None or not waiting.waits:
        begin()
        return
    carry_on = Action("enter", "Carry on", partial(take_up, app, waiting))
    question = f"This match is already under way. {match_words.where_it_stands(waiting.view)}"
    _confirm(app, question, Action("n", "End it and start anew", begin), carry_on)


def take_up(app: BaseApp, game: Kind) -> None:
    change_game(app, partial(app.session.games.go_to, game))


def change_game(app: BaseApp, change: Callable[[], GameChange]) -> None:
    """It asks first if people's own chips are on a hand."""

    def go_ahead() -> None:
        app.return_to_table(change())

    if warning := app.session.games.hand_in_the_way():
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
            app.return_to_table(GameChange(session.play(Command(word, name=clean_name(name)))))

        screen.close()
        app.push_screen(AskName(question, change_seats, known=names))

    def ask_who_joins() -> None:
        away = names_to_offer([player.name for player in session.players.known()], seated)
        ask("join", "Who is joining? Type a name, or pick one.", away)

    ways = {
        "join": Action("j", "Join", ask_who_joins, "Someone takes a seat"),
        "leave": Action(
            "g",
            "Leave",
            partial(ask, "leave", "Who is leaving?", seated),
            "Someone gets up, and can come back",
        ),
    }
    return [way for word, way in ways.items() if not engine.refusal(session.view, word)]

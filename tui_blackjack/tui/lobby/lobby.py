"""The lobby: the first screen, and the way to everything but the hand in play."""

from functools import partial

from textual.widget import Widget

from tui_blackjack.base import clock
from tui_blackjack.base.money import chips
from tui_blackjack.base.text import day_and_month, plural
from tui_blackjack.cards import parse_cards
from tui_blackjack.game.kinds import daily
from tui_blackjack.game.kinds.doors import next_door
from tui_blackjack.game.kinds.tour import STOPS, stop_numbered
from tui_blackjack.game.session import Session
from tui_blackjack.tables import Table
from tui_blackjack.tui.art.marquee import Billing, Marquee
from tui_blackjack.tui.kit.actions import Action
from tui_blackjack.tui.kit.dialogs import change_player
from tui_blackjack.tui.kit.launch import Place
from tui_blackjack.tui.kit.own_game import play_own_game
from tui_blackjack.tui.kit.screen import BaseScreen, style_sheets
from tui_blackjack.tui.lobby.menu import Choices, MoreScreen


class LobbyScreen(BaseScreen):
    TITLE = "The lobby"
    HELP_PAGE = "Basics"
    CSS_PATH = style_sheets("lobby")
    OFFERS_QUIT = True

    def __init__(self) -> None:
        super().__init__()
        self._marquee, self._choices = Marquee(), Choices("room", self.press)
        self._choices.offer(self._entries())

    @property
    def table(self) -> Table:
        return self.session.games.chosen_table()

    def content(self) -> list[Widget]:
        return [self._marquee, self._choices, self.key_bar]

    def actions(self) -> list[Action]:
        return [
            *self._choices.actions(),
            change_player(self),
            self.go_to("w", "Wins", Place.BOARD, "Win history"),
            self.back(label="Table")._replace(when=self.session.has_game),
        ]

    def came_to_front(self) -> None:
        self._marquee.show(Billing("Blackjack", parse_cards("AS KH"), greeting(self.session)))
        self._choices.offer(self._entries())

    def _entries(self) -> list[list[Action]]:
        session = self.session
        play = Action("p", "Play", partial(play_own_game, self.base_app), PLAY)
        if own := session.games.to_continue():
            play = play._replace(label="Continue", about=own.summary)
        return [
            [play, self.go_to("l", "Learn", Place.LEARN, "Never played? Six hands with a guide.")],
            [
                self.go_to(
                    "g",
                    "Game night",
                    Place.GAME_NIGHT,
                    "A friendly match: level chips, one winner.",
                ),
                self.go_to("t", "Tour", Place.TOUR, tour(session)),
                self.go_to("s", "Today's shoe", Place.DAILY, todays_shoe(session)),
            ],
            [
                self.go_to(
                    "r", "Train", Place.TRAIN, "Practise the best plays, and counting cards."
                ),
                Action("m", "More", self._more, "Other tables, showdown, draw practice, settings."),
            ],
        ]

    def _more(self) -> None:
        self.app.push_screen(MoreScreen())


PLAY = "Take a seat at the classic table."


def greeting(session: Session) -> str:
    if not (player := session.players.last_known()):
        return "Get closer to 21 than the dealer."
    if session.records.tour(player.name).is_champion:
        return f"Welcome back, {player.name}, champion of the tour."
    if player.bank is None:
        return f"Welcome, {player.name}."
    party = session.games.party_of(player.name)
    goal = next_door(party.chips[player.name], party.room)
    door = f" {goal.words}." if goal else ""
    return f"Welcome back, {player.name}. You have {chips(player.bank)} chips.{door}"


def tour(session: Session) -> str:
    progress = (
        session.records.tour(player.name) if (player := session.players.last_known()) else None
    )
    if not progress or not (progress.star_count or progress.unfinished):
        return f"Beat the regulars at {len(STOPS)} tables, and earn stars."
    stars = f"★ {progress.star_count}"
    if progress.unfinished:
        return f"{stars}  Carry on at {stop_numbered(progress.next_stop).name}."
    if progress.is_champion:
        return f"{stars}  ♛ Champion! See your ending again."
    if all(stop.passed for stop in progress.stars.values()):
        return f"{stars}  Win {STOPS[-1].name} to be champion."
    stop = stop_numbered(progress.next_stop)
    return f"{stars}  Next is stop {stop.number} of {len(STOPS)}: {stop.name}."


def todays_shoe(session: Session) -> str:
    usual = f"{daily.ROUNDS} rounds, with the same cards for everyone."
    if not (player := session.players.last_known()):
        return usual
    record, today = session.records.daily(player.name), clock.today()
    streak = f"{plural(record.streak, 'day')} in a row. " if record.streak > 1 else ""
    if score := record.on(today):
        if streak:
            return f"{streak}{score.headline}. Next at midnight."
        return f"Done: {score.headline.lower()}. The next comes at midnight."
    if today in record.unfinished:
        return f"{streak}Today's is half played."
    if record.still_to_score:
        return f"{streak}The shoe of {day_and_month(record.still_to_score[-1])} is half played."
    return f"{streak or 'A streak of 1. '}Today's is waiting." if record.streak else usual

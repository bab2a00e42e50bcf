"""Computer players."""

from tui_blackjack import engine
from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.view import View
from tui_blackjack.rules import PLAYS, Play
from tui_blackjack.strategy.basic import basic_strategy
from tui_blackjack.strategy.characters import CHARACTERS, Character
from tui_blackjack.strategy.showdown_odds import winning_chances
from tui_blackjack.strategy.standards import textbook_play


def plays_on_offer(view: View) -> list[Play]:
    legal = engine.legal(view)
    return [play for play in PLAYS if play in legal]


def book_play(view: View) -> str:
    """Decline insurance and play basic strategy; in showdown, whichever wins more often."""
    if view.faces_dealer:
        return textbook_play(view)
    chances = winning_chances(view)
    return "hit" if chances["hit"] > chances["stay"] else "stay"


def absent_players_command(view: View) -> Command:
    """For a round that is played out without its people: by the book, with no further stake."""
    if view.seat_to_act.bot:
        return bot_command(view)
    if not (view.faces_dealer and view.awaits_play):
        return Command(book_play(view))
    free = [play for play in plays_on_offer(view) if play in ("hit", "stay")]
    return Command(basic_strategy(view.rules, view.hand_to_act.values, view.up_card, free))


def bot_command(view: View) -> Command:
    """With no character, it bets the least allowed and plays by the book. All rebuy when broke."""
    character = CHARACTERS.get(view.seat_to_act.character)
    if view.awaits_bet:
        least, most = view.bet_range
        if most < least:
            return Command("rebuy")
        wanted = _wanted_bet(view, character) // CHIP * CHIP if character else least
        return Command("bet", max(least, min(wanted, most)))
    wishes = character.wishes(view) if character else []
    allowed = (wish for wish in wishes if not engine.refusal(view, wish))
    return Command(next(allowed, None) or book_play(view))


def _wanted_bet(view: View, character: Character) -> Money:
    seat, rounds_left = view.seat_to_act, view.rounds_left
    rivals = [other for other in view.seats if other is not seat and not other.is_out]
    if not (rounds_left and rounds_left <= character.chases_from and rivals):
        return character.usual_bet(view)
    rival = max(rivals, key=view.score)
    rival_bet, gap = rival.circle or rival.last_bet, rival.chips - seat.chips
    if gap < 0:
        # Hands against one dealer tend to win and lose together, so a like bet keeps the lead.
        return rival_bet
    # Enough to get in front even if the leader wins too.
    return gap + rival_bet + view.rules.min_bet * CHIP

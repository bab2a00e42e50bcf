"""Computer players."""

from tui_blackjack import engine
from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.match import is_the_decider, rounds_left
from tui_blackjack.engine.view import View
from tui_blackjack.strategy.basic import basic_strategy
from tui_blackjack.strategy.characters import CHARACTERS, Character
from tui_blackjack.strategy.coach.match_tips import NO_CHANCE
from tui_blackjack.strategy.showdown_odds import winning_chances
from tui_blackjack.strategy.standards import textbook_play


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
    free = [play for play in engine.legal_plays(view) if play in ("hit", "stay")]
    return Command(basic_strategy(view.rules, view.hand_to_act.values, view.up_card, free))


def bot_command(view: View) -> Command:
    """With no character, it bets the least allowed and plays by the book. All rebuy when broke."""
    character = CHARACTERS.get(view.seat_to_act.character)
    if view.awaits_bet and not bet_range(view).is_open:
        return Command("rebuy")
    choice = _in_character(view, character)
    if character and is_the_decider(view) and (view.cards_out or character.knows_the_chances):
        from tui_blackjack.strategy.last_round import chances

        found = chances(view)
        if character.knows_the_chances:
            choice = found.best
        if found.of[choice] < NO_CHANCE <= found.top:  # Even a faint hope beats a certain loss.
            choice = max(found.of, key=found.of.__getitem__)
    return Command(choice) if isinstance(choice, str) else Command("bet", choice)


def _in_character(view: View, character: Character | None) -> str | Money:
    if view.awaits_bet:
        return bet_range(view).nearest(_wanted_bet(view, character) if character else 0)
    wishes = character.wishes(view) if character else []
    return next((wish for wish in wishes if not engine.refusal(view, wish)), "") or book_play(view)


def _wanted_bet(view: View, character: Character) -> Money:
    seat, left = view.seat_to_act, rounds_left(view)
    rivals = [other for other in view.seats if other is not seat and not other.is_out]
    if not (left and left <= character.chases_from and rivals):
        return character.usual_bet(view)
    rival = max(rivals, key=lambda other: other.chips)
    rival_bet, gap = rival.placed or sum(rival.last_bets), rival.chips - seat.chips
    if gap < 0:
        # Hands against one dealer tend to win and lose together, so a like bet keeps the lead.
        return rival_bet
    # Enough to get in front even if the leader wins too.
    return gap + rival_bet + view.rules.min_bet * CHIP

"""The coach's figures for a decision, on the felt."""

from tui_blackjack import odds
from tui_blackjack.engine.view import View
from tui_blackjack.strategy import coach
from tui_blackjack.strategy.coach.reasons import Advice, values_in_chips
from tui_blackjack.strategy.counting import Count, signed
from tui_blackjack.tui.felt.table_top import Felt
from tui_blackjack.tui.kit.paint.canvas import Line, Span, first_that_fits, width_of
from tui_blackjack.tui.kit.screen import BaseScreen

_MARGINS = 8
_MEANING = "Chips won on average"


async def show_values(screen: BaseScreen, felt: Felt, view: View) -> None:
    """Show each play's value once it is known, and under them the chances or a note."""
    await screen.painted()
    advice, note = await screen.base_app.background.short_job(_worked_out, view)
    felt.show_figures(*_figures(view, advice, note, screen.size.width - _MARGINS))


def count_words(view: View, count: Count) -> str:
    running, true = count.reading(view.unseen)
    return f"count {signed(running)}, true {signed(true)}"


def _worked_out(view: View) -> tuple[Advice, str]:
    advice = coach.advice(view)
    assert advice is not None
    return advice, coach.basic_strategy_note(view, advice)


def _figures(view: View, advice: Advice, note: str, width: int) -> tuple[Line, Line]:
    """The values always say what they are: beside them if there is room, and else under them."""
    remarks = [words for words in (note, _chances(advice)) if words]
    values = [Span(f"{_MEANING}:  ", "dim"), *_values_line(view, advice, None, "  ")]
    if width_of(values) > width:
        shorter = ((None, "  "), (None, " "), (2, " "))
        values = list(first_that_fits((_values_line(view, advice, *way) for way in shorter), width))
        remarks = [*(f"{_MEANING}. {words}" for words in remarks), note, f"{_MEANING}."]
    below = ([Span(words, "dim")] for words in remarks if words)
    return values, first_that_fits(below, width)


def _values_line(view: View, advice: Advice, letters: int | None, gap: str) -> Line:
    about = "≈" if isinstance(advice, odds.Odds) and advice.approximate else ""
    values = values_in_chips(list(advice.ev.values()), view.bet_in_question)
    spans = []
    for play, value in zip(advice.ev, values, strict=True):
        text = f"{play.title()[:letters]} {about}{value}"
        spans += [Span(gap), Span(f"★ {text}", "bold gold") if play == advice.best else Span(text)]
    return spans[1:]


def _chances(advice: Advice) -> str:
    if not isinstance(advice, odds.Odds):
        return f"The dealer has blackjack {advice.blackjack:.1%} of the time."
    busts = f"{advice.dealer['bust']:.0%}"
    if "hit" not in advice.ev:
        return f"The dealer busts {busts} of the time."
    if not advice.bust_on_hit:
        return f"A hit cannot bust you; the dealer busts {busts}."
    return f"A hit busts you {advice.bust_on_hit:.0%}; the dealer busts {busts}."

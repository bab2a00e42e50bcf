"""The board's Coach page: how well each person plays, and how much of their result is luck."""

from collections.abc import Iterator, Sequence

from textual.containers import VerticalScroll
from textual.widgets import Static

from tui_blackjack.base.money import Money, chips, signed_chips
from tui_blackjack.base.text import plural
from tui_blackjack.game.grading import run_on_thread
from tui_blackjack.store.coach_records import (
    ENOUGH_DECISIONS,
    CoachRecord,
    MissedBet,
    MissedIndex,
    Winnings,
)
from tui_blackjack.strategy.counting import signed
from tui_blackjack.strategy.counting.index_words import condition, situation_words
from tui_blackjack.tui.history.page import amount_ink, name_inks
from tui_blackjack.tui.kit.paint.canvas import Line, Span, as_text, first_that_fits, wrapped
from tui_blackjack.tui.kit.paint.look import Ink
from tui_blackjack.tui.kit.screen import BaseScreen

_HANDS_SHOWN = 5
_MEANING = "A house edge is the share of your bets that you lose on average."
_WIDEST = 86


class CoachPage(VerticalScroll):
    def __init__(self, screen: BaseScreen) -> None:
        self._owner, self._text = screen, Static()
        self._game_id: int | None = None
        super().__init__(self._text, classes="form")

    def show(self, game_id: int | None) -> None:
        """For one game, or with None for all time. Figures fill in as they are worked out."""
        self._game_id = game_id
        self._write()
        self._owner.message_line.say([Span(_MEANING, "dim")])
        self._owner.jobs.start("coach page", self._work_out)

    def on_resize(self) -> None:
        with self._owner.reporting():
            self._write()

    async def _work_out(self) -> None:
        grading, background = self._owner.session.grading, self._owner.base_app.background
        async for _ in run_on_thread(grading.grades(), background.short_job):
            pass
        self._write()
        async for _ in run_on_thread(grading.departures(), background.long_job):
            pass
        self._write()
        for jobs in (grading.edges(), grading.removal_effects(self._game_id)):
            async for _ in run_on_thread(jobs, background.long_job):
                self._write()

    def _write(self) -> None:
        session, width = self._owner.session, min(self.app.size.width - 3, _WIDEST)
        records = [record for record in session.grading.records(self._game_id) if record.decisions]
        inks = name_inks(session, [record.name for record in records])
        lines = [line for one in records for line in _record_lines(one, inks[one.name], width)]
        nothing = _paragraph("The coach has no decisions to look at yet.", "dim", width)
        self._text.update(as_text(lines or nothing, self._owner.base_app.look))


def _record_lines(record: CoachRecord, ink: Ink, width: int) -> Iterator[Line]:
    scores = [_share_right(record.decisions, record.mistakes, "decision", "right")]
    if record.judged_bets:
        scores.append(_share_right(record.judged_bets, record.missed_bets, "bet", "to plan"))
    yield [Span(record.name, f"bold {ink}"), Span(f"  {', '.join(scores)}", "bold ink")]
    yield from _paragraph(_own_edge_sentence(record), "ink", width)
    for habit, times, cost in record.costliest_hands(_HANDS_SHOWN):
        yield _row(habit.situation.words, f"{habit.wanted}, not {habit.played}", times, cost, width)
    yield from _missed_index_lines(record.missed_indices, width)
    yield from _missed_bet_lines(record.wrong_bets, width)
    if record.winnings:
        yield from _winnings_lines(record.winnings, width)
    else:
        yield from _paragraph("Telling skill from luck…", "dim", width)
    yield []


def _row(what: str, advice: str, times: int, cost: Money | None, width: int) -> Line:
    often, price = plural(times, "time"), _price(cost)
    wide = [Span(f"    {what:<30}"), Span(f"{advice:<21}", "gold")]
    narrow = [Span(f"  {what}: "), Span(advice, "gold")]
    return first_that_fits(
        (
            [*wide, Span(f"{often:<10}{price}", "dim")],
            [*narrow, Span(f"; {often}, {price}", "dim")],
        ),
        width,
    )


def _price(cost: Money | None) -> str:
    if cost is None:
        return "cost …"
    return f"cost {chips(cost)}" if cost >= 0 else f"gained {chips(-cost)}"


def _missed_index_lines(missed: Sequence[MissedIndex], width: int) -> Iterator[Line]:
    if missed:
        times, cost = sum(one.times for one in missed), sum(one.cost for one in missed)
        yield from _paragraph(
            f"{plural(times, 'index play')} missed: {_price(cost)}.", "ink", width
        )
    for index, rules, times, cost in missed[:_HANDS_SHOWN]:
        advice = f"{index.play} {index.counts_in_words}"
        yield _row(situation_words(index), advice, times, cost, width)
        if when := condition(rules, index):
            yield [Span(f"      {when}", "dim")]


def _missed_bet_lines(missed: Sequence[MissedBet], width: int) -> Iterator[Line]:
    if missed:
        costs = [bet.cost for bet in missed if bet.cost is not None]
        price = _price(sum(costs) if len(costs) == len(missed) else None)
        words = f"{plural(sum(bet.times for bet in missed), 'bet')} off plan: {price} on average."
        if any(cost < 0 for cost in costs):
            words += " A gain comes with other risks than you planned."
        yield from _paragraph(words, "ink", width)
    for true, wanted, placed, times, cost in missed[:_HANDS_SHOWN]:
        advice = f"{chips(wanted) if wanted else 'sit out'}, not {chips(round(placed, -2))}"
        yield _row(f"bet at true {signed(true)}", advice, times, cost, width)


def _own_edge_sentence(record: CoachRecord) -> str:
    edge = record.own_edge
    if record.decisions < ENOUGH_DECISIONS:
        return f"Too few decisions to tell your own house edge: it takes {ENOUGH_DECISIONS}."
    if edge is None:
        return "Working out your own house edge…"
    where = "this table" if edge.one_table else "your tables"
    table, player = f"{edge.table:.2%}", f"{edge.player:.2%}"
    if table == player:
        return f"You play {where} at {table}: your mistakes add nothing to the house edge."
    hands = record.costliest_hands(_HANDS_SHOWN)
    share = sum(cost for _, _, cost in hands) / record.cost
    these = f"these {len(hands)} hands are" if len(hands) > 1 else "this hand is"
    return f"You play {where} at {player}, not {table}; {these} {share:.0%} of the gap."


def _winnings_lines(winnings: Winnings, width: int) -> Iterator[Line]:
    if not winnings.has_bets:
        return
    if winnings.leaves_out_matches:
        yield from _paragraph("With your own chips, leaving matches out:", "ink", width)
    yield [
        *(Span("  Net "), _amount(winnings.net), Span(" = your play ")),
        *(_amount(winnings.from_play), Span(", luck "), _amount(winnings.from_luck)),
    ]
    parts = (
        f"Your play: house edge {signed_chips(winnings.from_edge)}, "
        f"the shoes you bet on {signed_chips(winnings.from_shoes)}, "
        f"playing to the count {signed_chips(winnings.from_departures)}, "
        f"mistakes {signed_chips(winnings.from_mistakes)}."
    )
    yield from _paragraph(parts, "dim", width)


def _share_right(count: int, missed: int, noun: str, right: str) -> str:
    return f"{count - missed:,} of {plural(count, noun)} {right} ({1 - missed / count:.1%})"


def _paragraph(text: str, ink: Ink, width: int) -> list[Line]:
    return [[Span(f"  {line}", ink)] for line in wrapped(text, width - 2)]


def _amount(amount: Money) -> Span:
    return Span(signed_chips(amount), amount_ink(amount))

"""Odds and house edges, laid out by Rich for people to read."""

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from tui_blackjack.base.text import listed, plural
from tui_blackjack.cli.reports.position import Position
from tui_blackjack.odds.results import Odds
from tui_blackjack.rules import Rules, hand_total
from tui_blackjack.strategy.coach.reasons import in_words
from tui_blackjack.strategy.words import card_label, total_words, up_card_words
from tui_blackjack.tables import Table
from tui_blackjack.tables.words import rules_in_force

_WIDEST = 80
_BAR_WIDTH = 30


def show_odds(table: Table, position: Position, odds: Odds) -> None:
    console = report_console(table)
    points, soft = hand_total(position.hand, table.rules)
    console.print(
        Text.assemble(
            (" ".join(map(card_label, position.hand)), "bold"),
            f" ({'soft' if soft else 'hard'} {points}) against the dealer's ",
            (card_label(position.up_card), "bold"),
            f", with {plural(sum(position.unseen), 'card')} unseen.",
        )
    )
    console.print(_plays(odds))
    console.print(f"A hit busts {odds.bust_on_hit:.1%} of the time.")
    console.print(_dealer_finishes(odds, "#" if console.options.ascii_only else "█"))
    if odds.approximate:
        console.print("Approximate: so few cards are left that a shuffle could come in mid-hand.")


def show_edge(table: Table, edge: float) -> None:
    console = report_console(table)
    console.print(Text.assemble("House edge: ", (f"{edge:.3%}", f"bold {_colour(-edge)}")))
    console.print(_edge_meaning(edge))
    for caution in _edge_cautions(table.rules):
        console.print(f"\n{caution}")


def say_odds(table: Table, position: Position, odds: Odds) -> None:
    held = total_words(hand_total(position.hand, table.rules))
    print(f"With {held} against {up_card_words(position.up_card)}, the best play is {odds.best}.")
    for play in sorted(odds.ev, key=lambda play: -odds.ev[play]):
        value = f"{100 * odds.ev[play]:+.2f}"
        print(f"{play.capitalize()} {in_words(value)} in every 100 bet.")
    print(f"A hit busts {odds.bust_on_hit:.1%} of the time.")
    ends = [f"on {end} {chance:.1%}" for end, chance in odds.dealer.items() if end != "bust"]
    print(
        f"The dealer busts {odds.dealer['bust']:.1%} of the time, and ends {listed(ends, 'and')}."
    )
    if odds.approximate:
        print("These odds are approximate, since a shuffle could come in this hand.")
    print(f"That is at the {table.name} table, with {plural(sum(position.unseen), 'card')} unseen.")


def say_edge(table: Table, edge: float) -> None:
    print(f"The house edge at the {table.name} table is {edge:.3%}.")
    print(_edge_meaning(edge), *_edge_cautions(table.rules), sep="\n")


def _edge_meaning(edge: float) -> str:
    return (
        f"With perfect play you {'lose' if edge >= 0 else 'win'} about {abs(edge) * 100:.2f} "
        "in every 100 that you bet.\n"
        "That is for one round off the top of a full shoe, without insurance."
    )


def literal_console() -> Console:
    """A console that reads no text as markup."""
    console = Console(markup=False, emoji=False, highlight=False)
    console.width = min(console.width, _WIDEST)
    return console


def report_console(table: Table) -> Console:
    """One with the table's heading already on it."""
    console = literal_console()

    def encodable(text: str) -> str:
        return text.encode(console.encoding, "replace").decode(console.encoding)

    console.print(
        Text.assemble((encodable(table.name), "bold"), ": ", encodable(table.description))
    )
    console.print(f"In force: {', '.join(rules_in_force(table.rules))}.", style="dim")
    console.print()
    return console


def _edge_cautions(rules: Rules) -> list[str]:
    """Why a casino's game of this description may cost more than its house edge says."""
    cautions = {
        f"That flatters a game of {plural(rules.decks, 'deck')}. Perfect play heeds the very "
        "cards in each hand, which a chart does not, and later rounds are not off the top. "
        "`tui-blackjack plan` gives the edge as dealt.": rules.decks <= 2,
        "With no hole card this is early surrender: you keep half your bet even if the dealer "
        "makes blackjack. It is valued here against every card, which casinos seldom allow. "
        "To bar it against an ace, add --rule surrender_against_ace=false.": (
            rules.surrender and rules.surrender_against_ace and not rules.peek
        ),
    }
    return [caution for caution, applies in cautions.items() if applies]


def _plays(odds: Odds) -> Grid:
    grid = Grid("Play", box=box.ROUNDED)
    grid.add_column("Value per 100 bet", justify="right")
    grid.add_column("Against the best", justify="right")
    for play in sorted(odds.ev, key=lambda play: (play != odds.best, -odds.ev[play])):
        value, best = odds.ev[play], play == odds.best
        grid.add_row(
            play,
            Text(f"{value * 100:+z.2f}", _colour(value)),
            "best" if best else f"{(value - odds.ev[odds.best]) * 100:z.2f}",
            style="bold" if best else None,
        )
    return grid


def _dealer_finishes(odds: Odds, block: str) -> Grid:
    grid = Grid("Dealer ends on", box=box.ROUNDED)
    grid.add_column("Chance", justify="right")
    grid.add_column()
    likeliest = max(odds.dealer.values())
    for finish, chance in odds.dealer.items():
        bar = block * round(_BAR_WIDTH * chance / likeliest)
        grid.add_row(finish, f"{chance:.1%}", Text(bar, "green" if finish == "bust" else "blue"))
    return grid


def _colour(winnings: float) -> str:
    return "green" if winnings > 0 else "red"

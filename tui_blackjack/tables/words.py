"""A table's rules in words, written from the rules in force so that they cannot be wrong."""

from typing import Any

from tui_blackjack.base.text import plural
from tui_blackjack.rules import Rules
from tui_blackjack.tables import Table

_SHOWDOWN = (
    "There is no dealer and there are no chips. One deck is shuffled for every round.",
    "Turns go round the table, one decision a turn: hit for one card, or stay for good.",
    "An ace is 1 or 11, and each hand shows every sum it can make.",
    "A hand with a sum of 21, or with every sum over 21, stays by itself.",
    "The highest total not over 21 wins. A tie names every winner; if all bust, no one wins.",
    "Each round starts one seat further on, since acting last is an advantage.",
)
_WORDS: dict[str, dict[Any, str]] = {
    "push": {"return": "come back", "house": "are lost", "ride": "stay in"},
    "aces": {"soft": "1 or 11", "hard": "only 1"},
    "double": {"any": "any hand", "9-11": "9 to 11", "10-11": "10 or 11", "none": "nothing"},
    "split_hands": {1: "never"},
    "charlie": {0: "no"},
    "penetration": {0: "each round", 1: "last card"},
}


def title(table: Table) -> str:
    return table.name[:1].upper() + table.name[1:]


def felt_lettering(table: Table) -> list[str]:
    """The phrases printed on the felt, the most telling first."""
    if table.showdown:
        return ["NEAREST TO 21 WINS", "ONE DECISION A TURN", "TIES ALL WIN"]
    rules = table.rules
    phrases = {
        f"BLACKJACK PAYS {rules.blackjack_pays.replace(':', ' TO ')}": True,
        "DEALER HITS SOFT 17": _hits_soft_17(rules),
        "DEALER STANDS ON 17": not _hits_soft_17(rules),
        "TIES GO TO THE HOUSE": rules.push == "house",
        "TIED BETS RIDE": rules.push == "ride",
        "HARD ACES": rules.aces == "hard",
        f"{rules.charlie}-CARD CHARLIE WINS": rules.charlie > 0,
        "NO HOLE CARD": not rules.peek,
        "ORIGINAL BETS ONLY": _original_bets_only(rules),
        "INSURANCE PAYS 2 TO 1": rules.insurance,
        _surrender_name(rules).upper(): rules.surrender,
        "NO DOUBLING": rules.double == "none",
        f"DOUBLE ON {rules.double.replace('-', ' TO ')}": "-" in rules.double,
        "NO SPLITTING": rules.split_hands == 1,
        "CONTINUOUS SHUFFLER": rules.penetration == 0,
        f"BETS {rules.min_bet:,} TO {rules.max_bet:,}": True,
    }
    return [phrase for phrase, applies in phrases.items() if applies]


def rules_in_force(rules: Rules) -> list[str]:
    """The rules that move the odds, in a few words each."""
    doubling = {"any": "double any two cards", "none": "no doubling"}
    splits = rules.split_hands > 1
    no_double_after_split = splits and rules.double != "none" and not rules.double_after_split
    phrases = {
        plural(rules.decks, "deck"): True,
        f"blackjack pays {rules.blackjack_pays}": True,
        "hard aces": rules.aces == "hard",
        "dealer hits soft 17": _hits_soft_17(rules),
        "dealer stands on 17": not _hits_soft_17(rules),
        "no hole card": not rules.peek,
        "original bets only": _original_bets_only(rules),
        "pushes go to the house": rules.push == "house",
        "pushes ride": rules.push == "ride",
        doubling.get(rules.double, f"double on {rules.double}"): True,
        "no double after a split": no_double_after_split,
        f"split to {rules.split_hands} hands" if splits else "no splitting": True,
        "resplit aces": rules.split_hands > 2 and rules.resplit_aces,
        "hit split aces": splits and rules.hit_split_aces,
        _surrender_name(rules): rules.surrender,
        f"{rules.charlie}-card Charlie": rules.charlie > 0,
        "continuous shuffler": rules.penetration == 0,
    }
    return [phrase for phrase, applies in phrases.items() if applies]


def rule_sentences(table: Table, bets: str = "") -> list[str]:
    """`bets` is for a game whose chips do not come as the table's own do."""
    if table.showdown:
        return list(_SHOWDOWN)
    rules = table.rules
    return [
        f"The shoe holds {plural(rules.decks, 'deck')}. {_shuffling(rules)}",
        bets or f"{limits_sentence(rules)} A new player, or a rebuy, gets {rules.bank:,}.",
        pay_sentence(rules),
        tie_sentence(rules),
        ace_sentence(rules),
        dealer_sentence(rules),
        *_charlie(rules),
        _peeking(rules),
        _doubling(rules),
        *_splitting(rules),
        _surrendering(rules),
        "Against an ace you may insure for half your bet. It pays 2 to 1."
        if rules.insurance
        else "There is no insurance.",
    ]


def rule_notes(rules: Rules) -> dict[str, str]:
    """By key: what the other rules make of a rule, where they change or cancel it."""
    notes = [
        ("dealer_hits_soft_17", rules.aces == "hard", "Matters only where an ace can be 11."),
        ("peek", not rules.peek, "No hole card: a blackjack shows at the end."),
        ("original_bets_only", rules.peek, "Matters only if the dealer does not peek."),
        (
            "surrender",
            rules.surrender and not rules.peek,
            "Early surrender: even against a blackjack.",
        ),
        ("surrender_against_ace", not rules.surrender, "Matters only where you may surrender."),
        ("resplit_aces", rules.split_hands < 3, "Matters only with 3 or 4 hands."),
        ("penetration", rules.penetration == 0, "This is a continuous shuffler."),
    ]
    return {key: note for key, applies, note in notes if applies}


def value_in_words(key: str, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value in _WORDS.get(key, ()):
        return _WORDS[key][value]
    match key:
        case "penetration":
            return f"{100 * value:.3g}%"
        case "charlie":
            return plural(value, "card")
        case "split_hands":
            return plural(value, "hand")
    return str(value).replace(":", " to ")


def limits_sentence(rules: Rules) -> str:
    return f"Bets are {rules.min_bet:,} to {rules.max_bet:,}."


def pay_sentence(rules: Rules) -> str:
    return f"A win pays 1 to 1. Blackjack pays {rules.blackjack_pays.replace(':', ' to ')}."


def tie_sentence(rules: Rules) -> str:
    return {
        "return": "On a tie your bet comes back.",
        "house": "On a tie the house takes your bet.",
        "ride": "On a tie your bet stays in play for the next round.",
    }[rules.push]


def ace_sentence(rules: Rules) -> str:
    if rules.aces == "soft":
        return "An ace is 11, or 1 where 11 would bust the hand."
    return "An ace is 1, except in a two-card hand with a 10, J, Q or K, where it is 11."


def dealer_sentence(rules: Rules) -> str:
    if _hits_soft_17(rules):
        return "The dealer draws on 16 and on soft 17, and stands on hard 17."
    return "The dealer draws on 16 and stands on every 17."


def _hits_soft_17(rules: Rules) -> bool:
    """With hard aces there is no soft 17 to hit."""
    return rules.dealer_hits_soft_17 and rules.aces == "soft"


def _original_bets_only(rules: Rules) -> bool:
    """A dealer who peeks finds a blackjack before anything is added to a bet."""
    return rules.original_bets_only and not rules.peek


def _surrender_name(rules: Rules) -> str:
    name = "surrender" if rules.peek else "early surrender"
    return name if rules.surrender_against_ace else f"{name} except against an ace"


def _surrendering(rules: Rules) -> str:
    if not rules.surrender:
        return "There is no surrender."
    but = "" if rules.surrender_against_ace else ", but not against an ace"
    sentence = f"You may surrender half your bet as your first decision{but}."
    if rules.peek:
        return sentence
    return f"{sentence} This is early surrender: you keep the other half even against a blackjack."


def _charlie(rules: Rules) -> list[str]:
    if not rules.charlie:
        return []
    return [f"{rules.charlie} cards without busting is a Charlie: it beats all but a blackjack."]


def _peeking(rules: Rules) -> str:
    if rules.peek:
        return "The dealer peeks for blackjack before you play."
    if rules.original_bets_only:
        return (
            "There is no hole card. A dealer blackjack takes your original bet only: "
            "what you added to double or split comes back."
        )
    return "There is no hole card. A dealer blackjack takes doubled and split bets too."


def _shuffling(rules: Rules) -> str:
    if rules.penetration == 0:
        return "A continuous shuffler takes the cards back after every round."
    if rules.penetration == 1:
        return "It is dealt to the bottom."
    return f"It is shuffled once {rules.penetration * 100:g}% has been dealt."


def _doubling(rules: Rules) -> str:
    if rules.double == "none":
        return "There is no doubling."
    totals = "any two cards" if rules.double == "any" else rules.double.replace("-", " to ")
    after_split = ", after a split too" if rules.double_after_split else ", but not after a split"
    return f"You may double on {totals}{after_split if rules.split_hands > 1 else ''}."


def _splitting(rules: Rules) -> list[str]:
    if rules.split_hands == 1:
        return ["There is no splitting."]
    play = "play on like any hand" if rules.hit_split_aces else "get one card each"
    again = "may" if rules.resplit_aces and rules.split_hands > 2 else "may not"
    return [
        f"You may split cards of equal value, up to {rules.split_hands} hands.",
        f"Split aces {play}, and {again} be split again.",
    ]

"""Why a play is right. Each reason is said only where the odds on view make it true."""

from collections.abc import Sequence

from tui_blackjack.base.money import CHIP, Money
from tui_blackjack.engine.view import View
from tui_blackjack.odds.results import InsuranceOdds, Odds
from tui_blackjack.rules import ACE, is_charlie
from tui_blackjack.strategy.words import up_card_words

Advice = Odds | InsuranceOdds

DOING = {
    "hit": "hitting",
    "stay": "staying",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
    "insure": "insuring",
    "decline": "declining",
}
TOO_SMALL_TO_MATTER = 1e-9
OFTEN = 1 / 3
_MOST_DECIMALS = 10


def beats(advice: Advice, play: str, other: str) -> bool:
    return advice.ev[play] - advice.ev[other] > TOO_SMALL_TO_MATTER


def plain_reason(view: View, advice: Advice, play: str) -> str:
    """For a beginner, with no figures. `play` is the best for the cards seen."""
    if isinstance(advice, InsuranceOdds):
        return _insurance_reason(advice)
    bust, worth, up_card = advice.bust_on_hit, advice.ev[play], up_card_words(view.up_card)
    total = view.total(view.hand_to_act).points
    match play:
        case "stay" if total < 17 and advice.dealer["bust"] >= OFTEN:
            return f"the dealer often busts with {up_card}"
        case "stay" if bust > 1 / 2:
            return "another card would probably bust you"
        case "stay" if worth > 0:
            return f"{total} is a good hand against {up_card}"
        case "stay":
            return "another card would do more harm than good"
        case "hit" if is_charlie([*view.hand_to_act.values, ACE], view.rules):
            return "one more card without busting makes a Charlie"
        case "hit" if not bust:
            return "no card can bust you"
        case "hit" if advice.ev["stay"] < 0:
            return f"{total} is too weak against {up_card}, so a card is worth the risk"
        case "double" if worth > 0:
            return "the odds are on your side, so bet more"
        case "split" if worth > 0:
            return f"as two hands, these cards have the advantage over {up_card}"
        case "split":
            return "these cards lose less as two hands than as one"
        case "surrender":
            return "on average, playing on loses more than half the bet"
    return "it does best in the long run"


def comparison(advice: Advice, better: str, worse: str) -> str:
    """Why one play beats another, with no figures."""
    if isinstance(advice, InsuranceOdds):
        return _insurance_reason(advice)
    falls_short = f"{DOING[worse]} {'loses more' if advice.ev[worse] < 0 else 'wins less'}"
    match better, worse:
        case "surrender", _:
            return f"on average, {DOING[worse]} loses more than half the bet"
        case _, "surrender" if advice.ev[better] < 0:
            return f"on average, {DOING[better]} loses less than half the bet"
        case "hit", "stay" if advice.bust_on_hit:
            return f"a card may bust you, but {falls_short}"
        case "hit", "stay":
            return f"no card can bust you, and {falls_short}"
        case "stay", "hit" | "double" if advice.bust_on_hit:
            return f"with the risk of a bust, {falls_short}"
        case "hit", "double":
            return f"with only one card to come, {falls_short}"
        case "double", "hit" | "stay" if advice.ev[better] > 0:
            return f"the odds favour a bigger bet, and {falls_short}"
    return f"in the long run, {falls_short}"


def figures(view: View, advice: Advice, one: str, other: str) -> str:
    """The two plays compared, with enough digits to tell them apart."""
    if isinstance(advice, InsuranceOdds):
        tens, needed = _told_apart([100 * advice.blackjack, 100 / 3], 1)
        return f"Tens are {tens}% of the cards unseen, and insurance pays above {needed}%."
    values = values_in_chips([advice.ev[one], advice.ev[other]], view.bet_in_question)
    first, second = map(in_words, values)
    average = "On average, roughly," if advice.approximate else "On average,"
    return f"{average} {DOING[one]} {first} and {DOING[other]} {second}."


def values_in_chips(values: Sequence[float], bet: Money) -> list[str]:
    """'+1.25', '0.00' or '-2.70', with more decimals if the two best would look alike."""
    written = _told_apart([value * bet / CHIP for value in values], 2)
    return [f"+{text}" if float(text.replace(",", "")) > 0 else text for text in written]


def in_words(value: str) -> str:
    """'loses 2.70', from one of `values_in_chips`."""
    verb = {"+": "wins", "-": "loses"}.get(value[0])
    return f"{verb} {value[1:]}" if verb else "breaks even"


def _told_apart(numbers: Sequence[float], decimals: int) -> list[str]:
    first, second, *_ = sorted(numbers, reverse=True)
    if first - second > TOO_SMALL_TO_MATTER:
        while round(first, decimals) == round(second, decimals) and decimals < _MOST_DECIMALS:
            decimals += 1
    return [f"{number:z,.{decimals}f}" for number in numbers]


def _insurance_reason(advice: InsuranceOdds) -> str:
    if beats(advice, "insure", "decline"):
        return "so many tens are left that insurance wins more than it loses"
    if beats(advice, "decline", "insure"):
        return "insurance loses more than it wins"
    return "insurance only breaks even"

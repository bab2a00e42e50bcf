"""Every feat, and what earns it. Basic strategy at the minimum bet can earn any of a round."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tui_blackjack.game.kinds.daily import DailyRecord
from tui_blackjack.game.kinds.tour import STOPS, Stars, TourProgress, TourStop, stars_for
from tui_blackjack.store import match_scores, rounds
from tui_blackjack.store.database import Database
from tui_blackjack.store.feats import SettledHand

_GOLDS = 7


class Dealt(NamedTuple):
    """One person's round."""

    hands: Sequence[SettledHand]
    run: int
    """The most hands won in a row that it reached."""
    is_second_blackjack: bool

    @property
    def spots(self) -> list[list[SettledHand]]:
        return [list(hands) for _, hands in groupby(self.hands, lambda hand: hand.spot)]


class Feat(NamedTuple):
    key: str
    """In saves and in JSON, so it never changes."""
    name: str
    asks: str
    is_in: Callable[[Dealt], bool] | None = None
    """None for one that a match earns."""

    @property
    def in_words(self) -> str:
        return f"{self.name} ({self.asks[0].lower()}{self.asks[1:-1]})"


def _any_hand(test: Callable[[SettledHand], bool]) -> Callable[[Dealt], bool]:
    return lambda played: any(map(test, played.hands))


def _any_split(test: Callable[[list[SettledHand]], bool]) -> Callable[[Dealt], bool]:
    return lambda played: len(played.hands) > 1 and any(s[1:] and test(s) for s in played.spots)


def _any_blackjack(test: Callable[[SettledHand], bool]) -> Callable[[Dealt], bool]:
    def is_in(played: Dealt) -> bool:
        twenty_ones = (hand for hand in played.hands if _is_21_in_two(hand) and test(hand))
        return any([hand] in played.spots for hand in twenty_ones)

    return is_in


def _is_21_in_two(hand: SettledHand) -> bool:
    return hand.total == 21 and len(hand.cards) == 2


def _wins_all(hands: Sequence[SettledHand], least: int) -> bool:
    return len(hands) >= least and all(hand.won for hand in hands)


def _has_two_21s_on_aces(hands: Sequence[SettledHand]) -> bool:
    return sum(_is_21_in_two(hand) and hand.cards[0][0] == "A" for hand in hands) > 1


# Roughly the commonest first. benchmarks/climb.py measures those of a round.
_ALL = (
    Feat("blackjack", "Blackjack", "Be dealt a blackjack.", _any_blackjack(lambda _: True)),
    Feat("five-in-a-row", "On fire", "Win five hands in a row.", lambda played: played.run >= 5),
    Feat(
        "long-21", "The long way", "Make 21 in five cards or more.",
        _any_hand(lambda hand: hand.total == 21 and len(hand.cards) >= 5),
    ),
    Feat(
        "back-to-back", "Back to back", "Win with blackjack in two rounds running.",
        lambda played: played.is_second_blackjack,
    ),
    Feat(
        "stand-off", "Stand-off", "Tie the dealer's blackjack with your own.",
        _any_blackjack(lambda hand: hand.outcome == "push"),
    ),
    Feat(
        "six-cards", "A handful", "Win with a hand of six cards or more.",
        _any_hand(lambda hand: hand.won and len(hand.cards) >= 6),
    ),
    Feat(
        "three-hands", "Hat trick", "Split to three hands or more, and win them all.",
        _any_split(lambda hands: _wins_all(hands, 3)),
    ),
    Feat(
        "black-jack", "The black jack", "Get blackjack with the ace and jack of spades.",
        _any_blackjack(lambda hand: sorted(hand.cards) == ["AS", "JS"]),
    ),
    Feat(
        "twin-21s", "Twins", "Split aces, and draw a ten to two of them.",
        _any_split(_has_two_21s_on_aces),
    ),
    Feat(
        "two-doubles", "Double double", "Split, double two of the hands, and win both.",
        _any_split(lambda hands: sum(hand.is_doubled and hand.won for hand in hands) > 1),
    ),
    Feat("ten-in-a-row", "Unstoppable", "Win ten hands in a row.", lambda played: played.run >= 10),
    Feat(
        "three-sevens", "Three sevens", "Hold a hand of 7, 7, 7.",
        _any_hand(lambda hand: hand.total == 21 and hand.ranks == ["7", "7", "7"]),
    ),
    Feat(
        "suited-678", "Straight flush", "Hold a hand of 6, 7, 8 in one suit.",
        _any_hand(
            lambda hand: hand.total == 21 and hand.ranks == ["6", "7", "8"]
            and len({code[-1] for code in hand.cards}) == 1
        ),
    ),
    Feat(
        "four-hands", "Clean sweep", "Split to four hands, and win them all.",
        _any_split(lambda hands: _wins_all(hands, 4)),
    ),
    Feat(
        "seven-cards", "Tightrope", "Hold seven cards or more without busting.",
        _any_hand(lambda hand: hand.total <= 21 and len(hand.cards) >= 7),
    ),
    Feat("three-stars", "Three stars", "Earn a tour stop's three stars in one match."),
    Feat("gold-medal", "Gold", "Win a gold medal at today's shoe."),
    Feat("champion", "Champion", "Pass every stop of the tour, and win the last."),
    Feat("seven-golds", "Golden week", "Win seven gold medals at today's shoe."),
    Feat("all-stars", "Full marks", "Earn every star of the tour."),
)  # fmt: skip
FEATS = {feat.key: feat for feat in _ALL}


def feats_in(played: Dealt) -> list[str]:
    return [feat.key for feat in _ALL if feat.is_in and feat.is_in(played)]


def match_feats(db: Database, player_id: int) -> dict[str, int]:
    """Each key, and the game that earned it. The decisions must have their grades."""
    found: dict[str, int] = {}
    for key, game_id in (*_tour_feats(db, player_id), *_medal_feats(db, player_id)):
        found.setdefault(key, game_id)
    return found


def _tour_feats(db: Database, player_id: int) -> Iterator[tuple[str, int]]:
    held = {stop.number: Stars() for stop in STOPS}
    scores = match_scores.of_kind(db, TourStop.key, player_id)
    for score in sorted(scores, key=lambda score: rounds.latest_id(db, score.game_id)):
        rounds.require(db, score.stop)
        stop, stars = score.stop or 0, stars_for(score)
        held[stop] = held[stop].along_with(stars)
        earned = {
            "three-stars": all(stars),
            "champion": TourProgress(held).is_champion,
            "all-stars": all(map(all, held.values())),
        }
        yield from ((key, score.game_id) for key, is_earned in earned.items() if is_earned)


def _medal_feats(db: Database, player_id: int) -> Iterator[tuple[str, int]]:
    record = DailyRecord(db, player_id)
    faultless = (score for score in record.scores.values() if not score.mistakes)
    golds = [score.game_id for score in faultless if record.marked(score).medal == "gold"]
    golds.sort(key=lambda game_id: rounds.latest_id(db, game_id))
    for key, needed in (("gold-medal", 1), ("seven-golds", _GOLDS)):
        yield from ((key, game_id) for game_id in golds[needed - 1 : needed])

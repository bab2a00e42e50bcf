"""A record of a match, kept from its events alone. It shares no code with what it checks."""

from dataclasses import dataclass, field

from tui_blackjack.engine import events as ev

POINTS = {"A": 1, "J": 10, "Q": 10, "K": 10} | {str(n): n for n in range(2, 11)}


@dataclass
class Held:
    cards: list = field(default_factory=list)
    plays: list = field(default_factory=list)
    net: int = 0
    outcome: str = ""


@dataclass
class Played:
    """One round. Everything is by name."""

    before: dict
    hands: dict
    dealer: list = field(default_factory=list)
    insurance: dict = field(default_factory=dict)
    after: dict = field(default_factory=dict)

    def net(self, name):
        return sum(hand.net for hand in self.hands.get(name, ())) + self.insurance.get(name, 0)


class Referee:
    def __init__(self, table, names, people, tops_up=False):
        self.rules, self.is_showdown, self.people = table.rules, table.showdown, list(people)
        self.scores = dict.fromkeys(names, 0 if table.showdown else table.rules.bank * 100)
        self.tops_up, self.first_bets = tops_up, {}
        self.bets, self.rounds, self.runs, self.longest = {}, [], {}, {}

    @property
    def last(self):
        return self.rounds[-1]

    def total(self, cards):
        hard = sum(cards)
        may_be_eleven = self.rules.aces == "soft" or sorted(cards) == [1, 10]
        return hard + 10 if 1 in cards and hard <= 11 and may_be_eleven else hard

    def follow(self, events):
        for event in events:
            seat = getattr(event, "seat", None)
            names = list(self.scores)
            self._note(event, names[seat] if seat is not None and seat < len(names) else None)

    def _note(self, event, name):
        match event:
            case ev.BetPlaced(_, amount):
                self.bets[name] = self.first_bets[name] = amount
            case ev.Rebought(_, amount):
                self.scores[name] += amount
            case ev.Joined(_, newcomer, amount, _, wins):
                self.scores[newcomer], self.runs[newcomer] = wins if self.is_showdown else amount, 0
                self.people.append(newcomer)
            case ev.Left():
                del self.scores[name]
                self.bets.pop(name, None)
                self.people = [person for person in self.people if person != name]
            case ev.DealBegan():
                playing = [n for n in self.scores if self.is_showdown or n in self.bets]
                self.rounds.append(Played(dict(self.scores), {n: [Held()] for n in playing}))
            case ev.CardDealt(None, _, card) | ev.HoleTurned(card):
                self.last.dealer += [POINTS[card.rank]] if card else []
            case ev.CardDealt(_, hand, card):
                self.last.hands[name][hand].cards.append(POINTS[card.rank])
            case ev.Played(_, hand, play):
                hands = self.last.hands[name]
                hands[hand].plays.append(play)
                if play == "split":
                    hands.insert(hand + 1, Held([hands[hand].cards.pop()], ["split"]))
            case ev.InsuranceSettled(_, net):
                self.last.insurance[name] = net
                self.scores[name] += net
            case ev.HandSettled(_, hand, outcome, net):
                held, won = self.last.hands[name][hand], outcome in ("win", "blackjack")
                held.net, held.outcome = net, outcome
                self.scores[name] += won if self.is_showdown else net
                if outcome != "push":
                    self.runs[name] = self.runs.get(name, 0) + 1 if won else 0
                    self.longest[name] = max(self.longest.get(name, 0), self.runs[name])
            case ev.RoundEnded():
                self.last.after, self.bets = dict(self.scores), {}


def alone_in_front(scores):
    first, *others = sorted(scores, key=scores.get, reverse=True)
    return first if all(scores[other] < scores[first] for other in others) else None

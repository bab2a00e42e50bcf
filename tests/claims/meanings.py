"""What each thing that is said means, as a reader would take it, in terms of a referee's record."""

import re

from tests.claims.referee import alone_in_front

WHO, SOME = r"([A-Z][a-z]+)", r"((?:[A-Z][a-z]+(?:, | and ))+[A-Z][a-z]+)"
ANY, FIGURE = r"((?:[A-Z][a-z]+(?:, | and ))*[A-Z][a-z]+)", r"([\d,]*\d(?:\.\d\d)?)"
WHOSE, BRACKETS = r"([Yy]our|[A-Z][a-z]+'s)", r"(?: \(([^)]+)\))?"


def check(said, meanings, met):
    """All of it must be phrases that have a meaning, and each must hold. `met` collects them."""
    rest = said
    while rest := rest.lstrip(" .;!"):
        found = [(m, holds) for phrase, holds in meanings.items() if (m := re.match(phrase, rest))]
        assert found, f"no meaning for {rest!r} in {said!r}"
        match, holds = max(found, key=lambda pair: pair[0].end())
        assert holds(*match.groups()), f"{match[0]!r} is untrue, in {said!r}"
        met.add(match.re.pattern)
        rest = rest[match.end() :]


def amount(figure):
    return round(float(figure.replace(",", "")) * 100)


def names(listed):
    return set(re.split(", | and ", listed))


def of_a_result(ref):
    last, rules = ref.last, ref.rules
    people = [name for name in ref.people if name in last.hands]
    dealer, dealer_natural = ref.total(last.dealer), sorted(last.dealer) == [1, 10]

    def hands(who=None):
        """Without a name, it must be plain who is meant."""
        if who in (None, "You", "Your", "your", "YOU"):
            assert len(ref.people if who else people) == 1
            return last.hands[people[0]]
        return last.hands[who.removesuffix("'s").title()]

    def only(who=None):
        (hand,) = hands(who)
        return hand

    def holds(who, total):
        return ref.total(only(who).cards) == int(total)

    def is_natural(hand):
        return sorted(hand.cards) == [1, 10] and "split" not in hand.plays

    def is_charlie(hand):
        return 0 < rules.charlie <= len(hand.cards) and ref.total(hand.cards) <= 21

    def net(who=None):
        return last.net(next(n for n, held in last.hands.items() if held is hands(who)))

    def tie(total, fate):
        same = dealer_natural and is_natural(only()) if total == "Blackjack" else holds(None, total)
        kept = {" so the bet comes back": "return", " so the bet rides": "ride"}.get(fate, "house")
        return same and ref.total(only().cards) == dealer and rules.push == kept

    def fates(who, listed):
        def is_so(hand, held, fate):
            total = ref.total(hand.cards)
            return (is_charlie(hand) if held == "Charlie" else total == int(held)) and {
                "wins": hand.net > 0,
                "ties": total == dealer,
                "busts": total > 21,
                "loses": total <= 21 and hand.outcome == "lose",
            }[fate]

        said = [part.split() for part in listed.split(", ")]
        return all(is_so(hand, *part) for hand, part in zip(hands(who), said, strict=True))

    def those(test):
        return {name for name in people if test(last.net(name))}

    def bust(who):
        return all(ref.total(hand.cards) > 21 for hand in hands(who))

    def best_in_showdown(listed, total):
        totals = {name: ref.total(held[0].cards) for name, held in last.hands.items()}
        best = max(points for points in totals.values() if points <= 21)
        return (names(listed), int(total)) == ({n for n in totals if totals[n] == best}, best)

    def won(test):
        return (w := [h for n in people for h in last.hands[n] if h.net > 0]) and all(map(test, w))

    def winners():
        if ref.is_showdown:
            return [name for name in last.hands if last.after[name] > last.before[name]]
        return those(lambda net: net > 0)

    fate, kinds = r"(?:\d+|Charlie) (?:wins|ties|busts|loses)", {"BLACKJACK": is_natural}
    kinds["CHARLIE"] = is_charlie
    return {
        f"{WHO}:": lambda who: people == [who],
        rf"{WHO} went bust with ([\d, and]*\d)": lambda who, totals: (
            bust(who)
            and re.findall(r"\d+", totals) == [str(ref.total(h.cards)) for h in hands(who)]
        ),
        f"{SOME} went bust": lambda some: names(some) == set(people) and all(map(bust, people)),
        rf"{WHO} ha(?:s|ve) blackjack! It pays (\d) to (\d)": lambda who, pays, on: (
            is_natural(only(who)) and only(who).net > 0 and rules.blackjack_pays == f"{pays}:{on}"
        ),
        f"{WHO} surrendered, so half the bet comes back": lambda who: (
            only(who).plays == ["surrender"] and only(who).outcome == "surrender"
        ),
        r"(\d+|Blackjack) each: a tie,?( so the bet [a-z ]+| goes to the house here)": tie,
        r"Charlie! (\d) cards without busting wins": lambda cards: (
            is_charlie(only()) and len(only().cards) == int(cards) and only().net > 0
        ),
        rf"{WHOSE} (\d+) beats the dealer's (\d+)": lambda who, ours, theirs: (
            holds(who, ours) and 21 >= int(ours) > int(theirs) == dealer and only(who).net > 0
        ),
        rf"The dealer's (\d+) beats {WHOSE} (\d+)": lambda theirs, who, ours: (
            holds(who, ours) and 21 >= dealer == int(theirs) > int(ours) and only(who).net < 0
        ),
        r"The dealer has (\d+)": lambda total: dealer == int(total) <= 21 and not dealer_natural,
        r"The dealer busts with (\d+)": lambda total: dealer == int(total) > 21,
        "The dealer has blackjack": lambda: dealer_natural,
        f", and takes only {WHOSE} first bet": lambda who: (
            -sum(hand.net for hand in hands(who)) <= ref.first_bets[people[0]]
        ),
        f"{WHOSE} ({fate}(?:, {fate})+)": fates,
        "Insurance pays": lambda: last.insurance[people[0]] > 0,
        "Insurance is lost": lambda: last.insurance[people[0]] < 0,
        "Everyone wins": lambda: all(last.net(name) > 0 for name in last.after),
        "The house wins|DEALER WINS": lambda: all(last.net(name) < 0 for name in last.hands),
        f"{WHO} wins {FIGURE}": lambda who, won: (winners(), net(who)) == ({who}, amount(won)),
        f"{WHO} wins?": lambda who: only(who).net > 0,
        ", counting insurance": lambda: any(name in last.insurance for name in people),
        f"{ANY} ties?": lambda some: (
            names(some) == those(lambda net: not net)
            and all(hand.outcome == "push" for name in names(some) for hand in last.hands[name])
        ),
        f"{SOME} win": lambda some: names(some) == winners(),
        f"{SOME} lose": lambda some: names(some) == those(lambda net: net < 0) == set(people),
        f"{ANY} breaks? even": lambda some: names(some) == those(lambda net: not net),
        rf"{ANY} (?:wins|tie for the win) with (\d+)": best_in_showdown,
        "Everyone is bust, so no one wins|NO WINNER": lambda: all(map(bust, last.hands)),
        rf"(?:On fire: )?(\d+) in a row(?: for {WHO})?!": lambda run, who: (
            ref.runs[who or people[0]] == int(run) and (who or len(ref.people) == 1)
        ),
        rf"(WIN|BLACKJACK|CHARLIE) \+{FIGURE}": lambda word, figure: (
            net() == amount(figure) and (word == "WIN" or won(kinds[word]))
        ),
        "(BLACKJACK|CHARLIE)": lambda word: won(kinds[word]),
        "WINNER(S?)": lambda several: winners() and (len(winners()) > 1) == bool(several),
        "PUSH": lambda: all(hand.outcome == "push" for hand in hands()),
        "EVEN": lambda: net() == 0,
        "NO LUCK": lambda: not winners(),
        "([A-Z]+) BUSTS?": bust,
        "([A-Z]+) LOSES?": lambda who: net(who) < 0,
        "([A-Z]+) GAVE UP": lambda who: only(who).plays == ["surrender"],
    }


def of_a_bet(ref, name, bet, rounds_left):
    """Wins and losses are of one bet each. Whoever has yet to bet might bet anything."""
    own, rules = ref.scores[name], ref.rules
    others = {other: score for other, score in ref.scores.items() if other != name}

    def stakes(other):
        if other in ref.bets:
            return [ref.bets[other]]
        is_out = others[other] < rules.min_bet * 100 and not ref.tops_up
        return (
            [0] if is_out else [rules.min_bet * 100, min(others[other] // 100, rules.max_bet) * 100]
        )

    def beats(result, who, their_result):
        return all(own + result * bet > others[who] + their_result * s for s in stakes(who))

    def first_if_all(result):
        return all(beats(result, other, result) for other in others)

    def stands(gap, how, who, left):
        lead = {"ahead of": amount(gap or "0"), "behind": -amount(gap or "0"), "level with": 0}[how]
        return (own - others[who], others[who], int(left)) == (lead, top, rounds_left)

    top = max(others.values())
    return {
        f"Bet {FIGURE}[:,]": lambda figure: amount(figure) == bet,
        rf"You are (?:{FIGURE} )?(ahead of|behind|level with) {WHO} with (\d+) rounds left": stands,
        "and let others take the risks": lambda: own >= top,
        "there is time": lambda: own < top and rounds_left > 3,
        "a win makes that up": lambda: own < top <= own + bet,
        "a win makes up some of that": lambda: own + bet < top,
        f"even if you lose it, a plain win is not enough for {WHO}": lambda who: all(
            beats(-1, other, 1) for other in others
        ),
        "you come first whether you (?:both|all) win or you (?:both|all) lose": lambda: (
            first_if_all(1) and first_if_all(-1)
        ),
        f"a win then (keeps|puts) you ahead of {WHO} even if (?:s?he wins|they win) too": (
            lambda verb, who: first_if_all(1) and (own > others[who]) == (verb == "keeps")
        ),
        f"even if you lose it, {WHO} must win to pass you": lambda who: (
            beats(-1, who, 0) and others[who] == top
        ),
        f"you keep more back than {WHO}, so you come first if you (?:both|all) lose": lambda who: (
            first_if_all(-1)
        ),
        f"a win then beats the {FIGURE} that {WHO} has now": lambda figure, who: (
            own < others[who] == amount(figure) == top < own + bet <= top + rules.min_bet * 100
        ),
        f"a win then passes {WHO}, if that bet of {FIGURE} loses": lambda who, figure: (
            own < others[who] and ref.bets[who] == amount(figure) and beats(1, who, -1)
        ),
        f"no bet is likely to catch {WHO} now": lambda who: own + bet < others[who] == top,
        f"Winning {FIGURE} will not catch {WHO}, {FIGURE} ahead": lambda won, who, gap: (
            amount(won) == bet < amount(gap) == others[who] - own
        ),
        "A bigger bet can": lambda: bet < min(own, rules.max_bet * 100),
        # The figure itself is held to dealt rounds, with the other chances.
        r"your chance of the match is then [a-z ]*\d+%, and no bet does much better": lambda: True,
    }


def of_a_podium(ref, decisions=None):
    """`decisions` has for each person whether each was right, and whether it had help."""
    rounds, final = ref.rounds, ref.scores
    winner, everyone = alone_in_front(final), {name for one in rounds for name in one.after}

    def turned(number):
        earlier, later = rounds[: int(number)], rounds[int(number) - 1 :]
        trailed = any(r.before.get(winner, 10**12) < max(r.before.values()) for r in earlier)
        kept = all(alone_in_front(one.after) == winner for one in later)
        return winner and trailed and kept and alone_in_front(later[0].before) != winner

    def moved(number, who, deed, verb, figure, insurance):
        played, margin = rounds[int(number) - 1], final[winner] - sorted(final.values())[-2]
        hand, net = played.hands[who][0], amount(figure) * (1 if verb == "won" else -1)
        is_so = {
            "": True,
            "split": "split" in hand.plays,
            "doubled": "double" in hand.plays and str(ref.total(hand.cards[:2])) in deed,
            "had": sorted(hand.cards) == [1, 10],
            "went": ref.total(hand.cards) > 21,
            "gave": "surrender" in hand.plays,
        }[deed.partition(" ")[0]]
        is_so &= bool(insurance) == (who in played.insurance)
        led = played.before[who] == max(played.before.values())
        helps = who == winner if net > 0 else led and played.after[winner] <= played.before[who]
        return (
            turned(number) and is_so and helps and played.net(who) == net and 2 * abs(net) >= margin
        )

    def best(figures, figure, whose, of=everyone):
        meant = of if whose in (None, "everyone") else names(whose)
        top = max(figures.values())
        return top == figure and meant == {name for name in figures if figures[name] == top}

    def best_play(percent, without_help, whose):
        judged = {name: made for name, made in decisions.items() if len(made) >= 5}
        shares = {n: 100 * made.count((True, False)) // len(made) for n, made in judged.items()}
        had_help = any((True, True) in made for made in judged.values())
        return best(shares, int(percent), whose, set(decisions)) and had_help == bool(without_help)

    def own_play(mistakes, count, helped):
        (made,) = decisions.values()
        wrong = sum(not right for right, _ in made)
        return (wrong, len(made), made.count((True, True))) == (
            int(mistakes.replace("no", "0")),
            int(count),
            int(helped or 0),
        )

    def takes(some, figure):
        top = int(figure) if ref.is_showdown else amount(figure)
        return best(final, top, some)

    return {
        f"{ANY} (?:takes|share) the match with {FIGURE}(?: wins?)?": takes,
        f"It was led: by {WHO} after every round": lambda who: (
            who == winner and all(alone_in_front(one.after) == who for one in rounds)
        ),
        rf"It turned: in round (\d+), when {WHO} took the lead for good": lambda number, who: (
            who == winner and turned(number)
        ),
        rf"It turned: in round (\d+), when {WHO} (|[\w ]+ and )(won|lost) {FIGURE}"
        "(, counting insurance)?": moved,
        "Best:": lambda: True,
        f"win {FIGURE}{BRACKETS}": lambda figure, whose: best(
            {name: max(one.net(name) for one in rounds) for name in everyone}, amount(figure), whose
        ),
        rf"(\d+) wins in a row{BRACKETS}": lambda run, whose: best(ref.longest, int(run), whose),
        rf"Best play: (\d+)% right( without help)?{BRACKETS}": best_play,
        r"Your play: (no|\d+) mistakes? in (\d+) decisions?(?:; (\d+) w\w+ right with help)?": (
            own_play
        ),
    }

"""A friendly match: capped bets, latecomers, and the evening's score."""

import random
from contextlib import closing

import pytest

from tests.helpers import play, random_command, random_table, replies, seated, table
from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import CHIP
from tui_blackjack.cards import parse_cards
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.engine.commands import Command
from tui_blackjack.engine.match import rounds_left
from tui_blackjack.game.kinds.match import FriendlyMatch
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.store.database import Database

ANN_WINS = "10H 10D 9S QH 7D 9C"
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


def friendly(rounds=10, stack="", people=("Ann", "Bo"), chosen=None, **more):
    session = seated()
    cards = parse_cards(stack)
    session.games.start(
        arrange(chosen or table(), people, 0, 1, cards, terms=FriendlyMatch.terms(rounds), **more)
    )
    return session


def test_the_cap_is_explained_and_is_all_the_chips_in_the_last_round():
    with pytest.raises(UserError, match="100: your chips shared over the 10 rounds left"):
        play(friendly(), "bet 101")
    assert bet_range(friendly(1, chosen=table(bank=300)).view).most == 300_00


def test_after_a_join_and_an_undo_the_turn_goes_by_the_new_number_of_seats():
    session = friendly(stack=f"{ANN_WINS} {ANN_WINS}")
    play(session, "bet 5, bet 5, stay, stay, bet 5, bet 5, stay, stay, bet 5, join Cy")
    assert session.view.seat_to_act.name == "Cy"
    play(session, "undo")
    assert (session.view.seat_to_act.name, session.view.seats[0].stake) == ("Cy", 0)


def test_in_showdown_a_newcomer_starts_with_the_fewest_wins_even_after_a_restart():
    session = friendly(3, "10H 10C KS KH", chosen=table("showdown"))
    play(session, "deal, stay, stay, join Cy")
    assert [seat.wins for seat in session.view.seats] == [1, 1, 1]
    play(session, "deal")
    while session.view.cards_out:
        play(session, "stay")
    assert Session(session.db).view == session.view


def test_it_is_taken_up_by_those_now_seated_and_is_not_a_plain_match(cli, tmp_path):
    def seats(*options, typed=""):
        said = replies(
            cli("--json", "--db", tmp_path / "s.db", "--match", 9, *options, typed=typed)
        )
        return [seat["stake"] for seat in said[-1]["seats"]]

    seats("--players", "Ann,Bo", "--friendly", typed="join Cy\nbet 20")
    assert seats("--players", "Ann,Bo,Cy") == [0, 0, 0]
    assert seats("--players", "Cy,Ann,Bo", "--friendly") == [20, 0, 0]
    assert cli("--friendly").status == 2


def test_the_evening_has_a_score_that_a_new_match_does_not_share(cli):
    typed = "bet 50\nbet 5\nstay\nstay\nrematch\n"
    out = cli(
        "--players", "Mum,Dad", "--match", 1, "--stack", "10H 10D 9S 7H QD 9C", typed=typed
    ).out
    assert out.count("Tonight: Dad 1, Mum 0.") == 2


def test_nobody_is_corrected_in_company_unless_they_ask_but_mistakes_are_counted(cli, tmp_path):
    def told(*people):
        options = "--players", ",".join(people), "--match", 5, "--new", "--db", tmp_path / "s.db"
        stack = "5H 5D 9S 4H 4D 9C" if people[1:] else "5H 9S 4H 9C"
        return cli(*options, "--stack", stack, typed="bet 5\n" * len(people) + "stay\n").out

    assert "Hit 9 against" in told("Ann")
    assert "Hit 9 against" not in told("Ann", "Bo")
    with closing(Database.open(tmp_path / "s.db")) as db:
        assert db.value("SELECT sum(mistakes) FROM standings") == 2
        assert Session(db).coaching.switch_reviews("Ann", Session(db).view)
    assert "Hit 9 against" in told("Ann", "Bo")


def test_the_board_of_people_who_have_only_played_matches_leads_with_them(cli, tmp_path):
    options = "--players", "Ann,Bo", "--match", 1, "--stack", "10H 10D 9S 7H QD 9C"
    cli(*options, "--db", tmp_path / "s.db", typed="bet 50\nbet 5\nstay\nstay\n")
    heading, _, first, _ = cli("history", "--db", tmp_path / "s.db").out.splitlines()[3:7]
    assert (heading.split()[:3], first.split()[:3]) == (
        ["Player", "won", "played"],
        ["Bo", "1", "1"],
    )


@pytest.mark.parametrize("seed", range(12))
def test_every_chip_is_accounted_for_and_coming_back_gains_none(seed):
    rng = random.Random(seed)
    chosen = random_table(rng)
    session = friendly(25, chosen=chosen, characters=["bold"][: seed % 2])
    owed = {seat.name: seat.chips for seat in session.view.seats}
    for _ in range(250):
        if (before := session.view).is_over:
            break
        command = random_command(before, rng)
        if before.between_rounds and rng.random() < 0.5:
            command = Command(rng.choice(["join", "leave", "undo"]), name=rng.choice(NAMES))
        try:
            frames = session.play(command)
        except UserError:
            assert session.view == before
            continue
        for event, view in frames:
            if isinstance(event, ev.Joined):
                poorest = min(seat.chips for seat in before.seats if not seat.is_out)
                owed.setdefault(event.name, min(poorest, chosen.rules.bank * CHIP))
            elif isinstance(event, ev.Rebought):
                assert view.seats[event.seat].chips == chosen.rules.min_bet * CHIP
                owed[view.seats[event.seat].name] += event.amount
            elif isinstance(event, ev.HandSettled | ev.InsuranceSettled):
                owed[view.seats[event.seat].name] += event.net
            elif isinstance(event, ev.BetPlaced):
                seat = before.seats[event.seat]
                cap = seat.chips // rounds_left(before)
                assert event.amount <= max(cap, seat.riding, chosen.rules.min_bet * CHIP)
        assert all(seat.chips == owed[seat.name] for seat in session.view.seats)
        assert not any(seat.is_out for seat in session.view.seats)
        assert session.view.is_over == (session.view.round > 25)
        assert Session(session.db).view == session.view
    assert [player.bank for player in session.players.known() if player.name != "Ann"].count(
        None
    ) >= 1

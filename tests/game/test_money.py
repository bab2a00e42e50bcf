"""What a round pays, and what the save then holds for each person."""

import pytest

from tests.game.matches import dealt, match, stand
from tests.helpers import play, seated, table
from tui_blackjack.base.errors import UserError
from tui_blackjack.base.money import chips, chips_number, short_chips, signed_chips, whole_number
from tui_blackjack.cards import parse_cards
from tui_blackjack.engine.bet_range import bet_range
from tui_blackjack.game.kinds.match import FriendlyMatch
from tui_blackjack.game.seating import arrange
from tui_blackjack.game.session import Session
from tui_blackjack.store import board, players


def standings(session, *columns, game=None):
    rows = board.standings(session.db, game)
    return {row.name: tuple(getattr(row, column) for column in columns) for row in rows}


def exported(session, *columns):
    return [tuple(hand[column] for column in columns) for hand in board.every_hand(session.db)]


def new_game(session, stack, people=("Ann", "Bo")):
    session.games.start(arrange(table(), people, 0, 1, parse_cards(stack)))


@pytest.mark.parametrize(
    ("amount", "plain", "signed", "number"),
    [
        (0, "0", "0", 0),
        (1, "0.01", "+0.01", 0.01),
        (-7_50, "-7.50", "-7.50", -7.5),
        (1_012_00, "1,012", "+1,012", 1012),
    ],
)
def test_an_amount_is_written_exactly(amount, plain, signed, number):
    assert (chips(amount), signed_chips(amount)) == (plain, signed)
    assert repr(chips_number(amount)) == repr(number)
    assert short_chips(amount, 9, signed=True) == signed


def test_an_amount_may_be_typed_as_it_is_shown():
    typed = ["25", " 1,250 ", "1,000,000", "40.00", "-5"]
    assert [whole_number(text) for text in typed] == [25, 1250, 1_000_000, 40, -5]


def test_the_opening_bets_count_every_spot_but_no_double_or_split():
    session = seated("5H 8S 6D 6H 8D 10C  9S  10S 10H  10D")
    play(session, "bet 10 20, double, split, stay, stay")
    assert session.view.seats[0].bank == 1060_00
    assert session.db.value("SELECT opening_bets_hundredths FROM standings") == 30_00
    assert exported(session, "spot", "bet", "net") == [(0, 20, 20), (1, 20, 20), (1, 20, 20)]


def test_each_person_has_their_own_standing_in_each_game():
    session = seated(dealt("WL", "WT", "LW"), people=("Ann", "Bo"))
    for bets in ((40, 20), (10, 20), (5, 15)):
        stand(session, *bets)
    first = session.game.id
    new_game(session, "AH 10H 9S KD 10D 10C")
    stand(session, 10, 100)
    columns = ("net", "won", "pushed", "lost", "blackjacks", "biggest_win", "longest_streak")
    assert standings(session, *columns, game=first) == {
        "Ann": (45_00, 2, 0, 1, 0, 40_00, 2),
        "Bo": (-5_00, 1, 1, 1, 0, 15_00, 1),
    }
    assert standings(session, *columns, game=session.game.id) == {
        "Ann": (15_00, 1, 0, 0, 1, 15_00, 1),
        "Bo": (100_00, 1, 0, 0, 0, 100_00, 1),
    }
    assert standings(session, "bank", "longest_streak") == {"Ann": (1060_00, 2), "Bo": (1095_00, 2)}
    lines = [board.winnings_over_time(session.db, player, None) for player in (1, 2)]
    assert [[total for _, total in line[:4] + line[-1:]] for line in lines] == [
        [0, 40_00, 50_00, 45_00, 60_00],
        [0, -20_00, -20_00, -5_00, 95_00],
    ]


def test_a_tie_on_one_spot_does_not_hide_a_win_on_the_next():
    session = seated(dealt("W", "TW", "L"))
    play(session, "bet 5, stay, bet 10 20, stay, stay")
    assert session.view.seats[0].streak == 2
    play(session, "bet 5, stay")
    assert session.view.seats[0].streak == 0
    assert standings(session, "longest_streak", "biggest_win") == {"Ann": (2, 20_00)}


def test_a_person_who_sits_after_a_computer_player_is_in_the_standings():
    session = seated()
    session.games.start(arrange(table(), ["Ann"], 1, 1, parse_cards(dealt("LW")), first_seat=2))
    assert standings(stand(session, 5, 30), "bank", "net") == {"Ann": (1030_00, 30_00)}


def test_the_history_has_a_rounds_insurance_once_and_the_bank_after_it():
    session = seated("8H AS 8D 8C  10S 3H 10D")
    play(session, "bet 20, insure, split, stay, double")
    assert exported(session, "cards", "total", "bet", "net", "insurance_net", "bank") == [
        ("8H 10S", 18, 20, -20, -10, 1010),
        ("8D 3H 10D", 21, 40, 40, 0, 1010),
    ]
    assert exported(session, "dealer_cards") == [("AS 8C",)] * 2


def test_showdown_is_recorded_as_wins_and_touches_no_bank():
    session = seated("10H 9S KD 9C", "showdown", ("Ann", "Bo"))
    play(session, "deal, stay, stay")
    assert standings(session, "showdown_wins", "bank") == {"Ann": (1, None), "Bo": (0, None)}
    assert exported(session, "bank") == [(None,)] * 2


def test_a_best_bank_is_news_only_when_it_is_passed():
    session, news = seated(dealt("L", "W", "W", "T", "L", "W")), []
    for bet in (10, 10, 25, 5, 20, 20):
        news.append(stand(session, bet).game.round_news())
    assert [bool(said) for said in news] == [False, False, True, False, False, False]
    assert "1,025" in news[2][0].text


def test_each_climb_ends_with_its_story_and_is_set_beside_the_best():
    session, stories = seated(dealt(*"WL" + "L" + "WL" + "WWL"), bank=50), []
    for bets in ((20, 70), (50,), (20, 70), (20, 20, 90)):
        for bet in bets:
            assert session.game.story(session.view.seats[0]) == ""
            stand(session, bet)
        stories.append(session.game.story(session.view.seats[0]))
        play(session, "rebuy")
    assert stories == [
        "Your first climb lasted 2 rounds, and got as high as 70.",
        "Your climb lasted 1 round, and got as high as 50. The highest is 70.",
        "Your climb lasted 2 rounds, and got as high as 70. That is as high as any before.",
        "Your climb lasted 3 rounds, and got as high as 90. That beats the old high of 70.",
    ]


def test_a_rebuy_adds_to_what_is_left_and_is_counted_for_that_person_alone():
    session = seated(dealt("LW"), people=("Ann", "Bo"), bank=50)
    assert stand(session, 47, 5).game.round_news() == []
    play(session, "rebuy")
    assert standings(session, "bank", "net", "rebuys") == {
        "Ann": (53_00, -47_00, 1),
        "Bo": (55_00, 5_00, 0),
    }
    assert players.climb(session.db, "Ann") == (0, 0, 0, 50_00)
    assert players.climb(session.db, "Bo") == (1, 55_00, 50_00, 0)


def test_an_empty_bank_is_still_empty_at_the_next_table():
    session = stand(seated(dealt("L"), bank=50), 50)
    new_game(session, "")
    assert [seat.bank for seat in session.view.seats] == [0, 1000_00]


def test_half_a_chip_cannot_be_bet():
    session = seated("AH 9S KD 9C", bank=20)
    play(session, "bet 5")
    limits = bet_range(session.view)
    assert (limits.most, limits.chips) == (27_00, 27_50)
    assert [limits.nearest(amount) for amount in (0, 12_50, 27_50)] == [5_00, 12_00, 27_00]


def test_two_spots_may_take_the_whole_bank_and_no_more():
    session = seated(dealt("WW"), bank=30)
    with pytest.raises(UserError):
        play(session, "bet 10 21")
    play(session, "bet 10 20")
    assert session.view.seats[0].bank == 0


@pytest.mark.parametrize(("bank", "is_offered"), [(30, True), (29, False)])
def test_insurance_may_take_the_last_chip(bank, is_offered):
    session = seated("10H AS 9D 8C", bank=bank)
    play(session, "bet 20")
    assert session.view.awaits_insurance == is_offered


def test_a_match_records_each_score_and_leaves_the_one_before_it_alone():
    session = stand(match(1, dealt("WL"), bank=50), 10, 50)
    first = session.game.id
    stand(match(1, dealt("LW"), session=session), 5, 30)
    assert session.db.rows(
        "SELECT game_id = ?, match_score, final_score, match_won, went_broke "
        "FROM standings JOIN seats USING (game_id, player_id) ORDER BY game_id, seat",
        first,
    ) == [
        (True, 60_00, 60_00, True, False),
        (True, 0, 0, False, True),
        (False, 995_00, 995_00, False, False),
        (False, 1030_00, 1030_00, True, False),
    ]


@pytest.mark.parametrize(("results", "chips"), [("WL", 980_00), ("WW", 1000_00)])
def test_a_latecomer_is_level_with_the_last_but_has_no_more_than_they_began_with(results, chips):
    session = stand(match(5, dealt(results), kind=FriendlyMatch), 10, 20)
    play(session, "join Cy")
    assert Session(session.db).view.seats[2].bank == chips


@pytest.mark.parametrize("word", ["double", "split"])
def test_a_second_bet_may_take_the_last_chip_and_no_more(word):
    session = seated("5H 9S 5D 10C KS KH", bank=40)
    play(session, f"bet 20, {word}")
    assert sum(hand.bet for hand in session.view.seats[0].hands) == 40_00
    with pytest.raises(UserError):
        play(seated("5H 9S 5D 10C", bank=39), f"bet 20, {word}")


def test_insurance_is_offered_to_each_seat_with_a_hand_in_turn():
    session = seated("10H 10D AS 9D 9C KC", people=("Ann", "Bo", "Cy"))
    play(session, "bet 10, bet 20, pass, insure, insure")
    assert [seat.bank for seat in session.view.seats] == [1000_00] * 3
    assert session.view.round == 2


def test_one_undo_takes_back_every_spot():
    session = seated(people=("Ann", "Bo"))
    play(session, "bet 10 20, undo")
    assert (session.view.seats[0].bank, session.view.seats[0].spots) == (1000_00, ())


def test_a_friendly_cap_is_in_whole_chips():
    assert bet_range(match(3, kind=FriendlyMatch).view).most == 333_00


def test_a_hand_stays_in_the_history_under_its_player_when_the_seats_move_up():
    session = seated(dealt("WL"), people=("Ann", "Bo"), bots=1)
    play(session, "leave Ann")
    stand(session, 10, 5)
    assert exported(session, "player", "seat", "net") == [("Bo", 0, 10), ("Bot 1", 1, -5)]


@pytest.mark.parametrize(
    ("stack", "plays", "rules", "net"),
    [
        ("10H 9S 10D AC", "stay", {}, 0),
        ("10H 6S 10D 10C AH", "stay", {}, 10_00),
        ("10H 10S 8D 7C 4H", "stay", {"dealer_hits_soft_17": True}, 10_00),
        ("10H 6S 2D 10C KH KS", "hit", {}, -10_00),
        ("10H KS 10D AC", "stay", {"peek": False}, -10_00),
    ],
    ids=["soft 20", "ace as a third card", "hard 17 stands", "22 is bust", "late blackjack"],
)
def test_what_a_bet_of_ten_wins(stack, plays, rules, net):
    session = seated(stack, **rules)
    play(session, f"bet 10, {plays}")
    assert session.view.seats[0].winnings == net


def test_a_dealer_with_no_hole_card_can_still_tie_a_blackjack():
    session = seated("AH KS KD AC", peek=False)
    play(session, "bet 10")
    assert session.view.seats[0].bank == 1000_00


def test_declining_insurance_passes_the_offer_to_the_next_seat():
    session = seated("10H 10D AS 9D 9C KC", people=("Ann", "Bo"))
    play(session, "bet 10, bet 20, decline, insure")
    assert [seat.bank for seat in session.view.seats] == [990_00, 1000_00]


def test_split_aces_take_no_turn_when_the_bank_cannot_split_them_again():
    session = seated("AH 9S AD 10C AS KH", bank=40, resplit_aces=True)
    play(session, "bet 20, split")
    assert (session.view.round, session.view.seats[0].bank) == (2, 40_00)


def test_each_seat_has_limits_of_its_own():
    view = stand(seated(dealt("WL"), people=("Ann", "Bo"), bank=50), 10, 20).view
    assert [bet_range(view, seat).most for seat in view.seats] == [60_00, 30_00]


def test_nobody_brings_fresh_chips_to_a_plain_match():
    with pytest.raises(UserError):
        play(match(3), "join Cy")

from tests.helpers import play, seated
from tests.tui.pilot import after_two_rounds, first_launch, playing
from tui_blackjack.tables import load_table
from tui_blackjack.tui.kit.launch import Place

TO_SHOWDOWN = "down " * 9


def seats_of(session):
    return [(seat.name, seat.bot) for seat in session.view.seats]


async def test_one_enter_sits_down_at_classic():
    session = first_launch()
    async with playing(session, place=Place.NEW_GAME) as user:
        await user.press("f2")
        await user.sees("Blackjack pays")
        await user.press("up")
        await user.sees("Starting chips")
        await user.press("escape")
        await user.sees("Casino games", "Home games")
        await user.press("enter")
        await user.until(lambda: session.has_game)
    assert (session.view.table, seats_of(session)) == (load_table(), [("Player 1", False)])


async def test_down_leaves_the_list_and_passing_over_showdown_changes_nothing():
    session = first_launch()
    async with playing(session, place=Place.NEW_GAME) as user:
        await user.press(f"down enter up {TO_SHOWDOWN}".removesuffix("down "))
        await user.sees("Player 2", "no house edge")
        await user.press("down left enter")
        await user.until(lambda: session.has_game)
    assert (session.view.table.name, session.view.rules.decks) == ("custom strip", 5)
    assert len(session.view.seats) == 1


async def test_a_name_outlasts_a_stray_key_and_showdown_takes_back_the_seat_it_added():
    session = seated(people=("Ann", "Bo"))
    async with playing(session, place=Place.NEW_GAME) as user:
        await user.press("tab tab right left tab tab left up up up up")
        await user.burst(f"{TO_SHOWDOWN} down enter")
        await user.until(lambda: len(user.app.screen_stack) == 1)
    assert (session.view.table.name, seats_of(session)) == ("classic", [("Ann", False)])


async def test_enter_visits_every_name_before_it_starts_and_no_one_takes_a_known_name():
    session = seated(people=("Ann", "Player 3"))
    play(session, "leave Player 3")
    async with playing(session, place=Place.NEW_GAME) as user:
        await user.press("tab tab tab tab right tab tab right enter")
        await user.sees("Next name")
        await user.press("B o enter")
        assert seats_of(session) == [("Ann", False)]
        await user.press("enter")
        await user.until(lambda: len(session.view.seats) > 1)
    assert [seat.name for seat in session.view.seats] == ["Ann", "Bo", "Player 4"]


async def test_the_form_explains_wrong_values_and_loses_nothing():
    session = first_launch()
    async with playing(session, (120, 36), place=Place.NEW_GAME) as user:
        await user.click("Strip")
        await user.press("tab tab tab A n n tab right tab a N N tab left")
        await user.sees("is taken")
        await user.press("f2")
        await user.click("500")
        await user.press("end x f2 enter")
        await user.sees("is taken")
        await user.press("B o enter")
        await user.sees("Use a whole number from 1 to 1,000,000.")
        await user.press("2")
        await user.sees("at least the minimum bet")
        await user.press("7 enter")
        await user.until(lambda: session.has_game)
    assert seats_of(session) == [("Ann", False), ("Bo", False), ("Bot 1", True)]
    assert (session.view.rules.max_bet, session.view.rules.surrender) == (27, True)


async def test_house_rules_move_the_edge_and_can_be_saved(tables_folder):
    (tables_folder / "broken.toml").write_text("[/] = 1")
    session = first_launch()
    async with playing(session, (80, 30), place=Place.NEW_GAME) as user:
        await user.sees("House edge 0.35%", "0.46%", "broken.toml")
        await user.click("House rules")
        await user.press("down down down right f2 down up f2")
        await user.sees("5 cards", "Your edge 1.12%")
        await user.press("f3 h o m e enter")
        await user.sees("is a built-in table")
        await user.press("end 2 enter escape")
        await user.sees("Your own", "Home2")
        await user.press("enter")
        await user.until(lambda: session.has_game)
    assert session.view.table == load_table("home2")
    assert session.view.rules.charlie == 5


async def test_known_players_are_seated_by_a_click_and_a_lone_showdown_is_refused():
    session = after_two_rounds()
    play(session, "pass")
    async with playing(session, place=Place.NEW_GAME) as user:
        await user.press(f"{TO_SHOWDOWN} enter left enter")
        await user.sees("Showdown needs a second player")
        await user.click("Ann")
        await user.press("enter")
        await user.until(lambda: session.view.table == load_table("showdown"))
    assert [seat.name for seat in session.view.seats] == ["Ann", "[/]"]


async def test_a_game_night_with_rivals_before_and_after_the_person():
    session = seated()
    async with playing(session, place=Place.GAME_NIGHT) as user:
        await user.sees("Game night", "Computer: bets small")
        await user.press("tab left down down right down right right down right down")
        await user.press("C y enter")
        await user.until(lambda: session.view.match)
    assert session.view.match.rounds == 5
    assert seats_of(session) == [("Bruno", True), ("Booker", True), ("Cy", False)]

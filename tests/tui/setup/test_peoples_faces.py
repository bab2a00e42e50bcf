"""Choosing a face, and where it shows."""

from tests.game.matches import dealt, match, stand
from tests.helpers import play, seated
from tests.tui.pilot import first_launch, playing
from tui_blackjack.store.players import FACES
from tui_blackjack.tui.art.faces import PEOPLE
from tui_blackjack.tui.art.portraits import Face
from tui_blackjack.tui.kit.launch import Place


def faces(session):
    return {player.name: player.face for player in session.players.known()}


def drawn(monkeypatch):
    seen, draw = set(), Face.draw
    monkeypatch.setattr(Face, "draw", lambda f, canvas: (seen.add(f[1:3]), draw(f, canvas)))
    return seen


def test_a_newcomer_never_has_the_face_of_someone_at_the_table():
    assert len(PEOPLE) == FACES
    session = seated(people=("Ann", "Bo", "Cy"))
    for guest in range(3 * FACES):
        play(session, f"join Guest {guest}")
        assert len({faces(session)[seat.name] for seat in session.view.seats}) == 4
        play(session, f"leave Guest {guest}")


async def test_at_the_door_a_key_or_a_click_changes_one_face_and_no_other():
    session = first_launch()
    async with playing(session, place=Place.GAME_NIGHT) as user:
        await user.press("A enter B enter C f5")
        x, y = user.place_of("   A   ")
        x += 3
        user.post_click(x, y - 3)
        await user.burst("")
        await user.press("right right right enter")
    assert faces(session) == {"A": 2, "B": 1, "C": 3}


async def test_in_players_the_arrows_change_it_and_the_table_follows(monkeypatch):
    session, seen = seated(people=("Ann", "Bo")), drawn(monkeypatch)
    async with playing(session) as user:
        await user.press("m p right")
        assert faces(session) == {"Ann": 2, "Bo": 1}
        await user.press("left left escape")
        assert user.app.screen.game.display.felt.subject.faces == {"Ann": FACES - 1, "Bo": 1}
    assert (FACES - 1, "calm") in seen


async def test_the_podium_has_the_winner_glad_and_the_other_sore(monkeypatch):
    session = stand(match(1, dealt("WL")), 5, 5)
    async with playing(session) as user:
        await user.settle()
        seen = drawn(monkeypatch)
        await user.press("enter")
        await user.sees("Rematch")
    assert seen == {(0, "glad"), (1, "sore")}

"""Writing a settled round into the history and the standings."""

from collections.abc import Iterable, Mapping

from tui_blackjack.base import clock
from tui_blackjack.base.money import Money
from tui_blackjack.cards import Card
from tui_blackjack.engine.match import leaders, score_of
from tui_blackjack.engine.view import Seat, View
from tui_blackjack.store import players
from tui_blackjack.store.database import Database
from tui_blackjack.store.seats import Participant


def record_round(
    db: Database, game_id: int, round_id: int, view: View, participants: Mapping[str, Participant]
) -> None:
    db.run(
        "UPDATE rounds SET ended_at = ?, dealer_cards = ? WHERE id = ?",
        clock.utc_text(),
        _codes(view.dealer),
        round_id,
    )
    for number in view.seats_playing:
        seat = view.seats[number]
        participant = participants[seat.name]
        _record_hands(db, round_id, view, number, participant)
        if participant.player_id is None:
            continue
        if view.table.showdown:
            add_to_standings(db, game_id, participant.player_id, showdown_wins=seat.hands[0].won)
        else:
            _tally(db, game_id, participant.player_id, seat)
        if view.uses_own_chips:
            total = winnings_up_to(db, participant.player_id, round_id) + seat.net
            db.run("INSERT INTO winnings VALUES (?, ?, ?)", participant.player_id, round_id, total)
            players.add_to_climb(db, participant.player_id, seat.chips - seat.net, seat.chips)


def record_match(
    db: Database, game_id: int, view: View, participants: Mapping[str, Participant]
) -> None:
    for number, seat in enumerate(view.seats):
        db.run(
            "UPDATE seats SET final_score = ? WHERE game_id = ? AND seat = ?",
            score_of(view, seat),
            game_id,
            participants[seat.name].arrival,
        )
        db.run(
            "UPDATE standings SET match_score = ?, match_won = ?, went_broke = ? "
            "WHERE player_id = ? AND game_id = ?",
            score_of(view, seat),
            number in leaders(view) and len(view.seats) > 1,
            seat.is_out,
            participants[seat.name].player_id,
            game_id,
        )


def winnings_up_to(db: Database, player_id: int, round_id: int) -> Money:
    total: Money | None = db.value(
        "SELECT total_hundredths FROM winnings WHERE player_id = ? AND round_id <= ? "
        "ORDER BY round_id DESC LIMIT 1",
        player_id,
        round_id,
    )
    return total or 0


def add_to_standings(db: Database, game_id: int, player_id: int, **amounts: int) -> None:
    additions = ", ".join(f"{column} = {column} + ?" for column in amounts)
    db.run(
        f"UPDATE standings SET {additions} WHERE player_id = ? AND game_id = ?",
        *amounts.values(),
        player_id,
        game_id,
    )


def _record_hands(
    db: Database, round_id: int, view: View, number: int, participant: Participant
) -> None:
    seat = view.seats[number]
    arrival = None if participant.arrival == number else participant.arrival
    bank = None if view.table.showdown else seat.chips
    db.run_many(
        "INSERT INTO history (round_id, seat, arrival, hand, player_id, cards, total, outcome, "
        "bet_hundredths, net_hundredths, insurance_net_hundredths, bank_hundredths, spot) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                *(round_id, number, arrival, index, participant.player_id),
                *(_codes(hand.cards), view.total(hand).points, hand.outcome),
                *(hand.bet, hand.net, 0 if index else seat.insurance_net, bank, hand.spot),
            )
            for index, hand in enumerate(seat.hands)
        ],
    )


def _codes(cards: Iterable[Card | None]) -> str:
    return " ".join(card.code for card in cards if card)


def _tally(db: Database, game_id: int, player_id: int, seat: Seat) -> None:
    outcomes = [hand.outcome for hand in seat.hands]
    won, pushed = sum(hand.won for hand in seat.hands), outcomes.count("push")
    add_to_standings(
        db,
        game_id,
        player_id,
        won=won,
        pushed=pushed,
        lost=len(outcomes) - won - pushed,
        blackjacks=outcomes.count("blackjack"),
        opening_bets_hundredths=sum(seat.opening_bets),
        net_hundredths=seat.net,
    )
    for hand in seat.hands:
        if hand.outcome == "push":
            continue  # It neither lengthens a streak nor ends it.
        streak = "streak + 1" if hand.won else "0"
        update = f"streak = {streak}, longest_streak = max(longest_streak, {streak})"
        db.run(f"UPDATE players SET {update} WHERE id = ?", player_id)
        db.run(
            f"UPDATE standings SET {update}, "
            "biggest_win_hundredths = max(biggest_win_hundredths, ?) "
            "WHERE player_id = ? AND game_id = ?",
            hand.net,
            player_id,
            game_id,
        )

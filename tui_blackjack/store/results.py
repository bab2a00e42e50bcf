"""Writing a settled round into the history and the standings."""

from collections.abc import Iterable

from tui_blackjack.cards import Card
from tui_blackjack.engine.view import Seat, View
from tui_blackjack.store.database import Database

_WINS = ("win", "blackjack")


def record_round(
    db: Database, game_id: int, round_id: int, view: View, player_ids: list[int | None]
) -> None:
    db.run(
        "UPDATE rounds SET ended_at = strftime('%Y-%m-%dT%H:%M:%SZ'), dealer_cards = ? "
        "WHERE id = ?",
        _codes(view.dealer),
        round_id,
    )
    for number, (seat, player_id) in enumerate(zip(view.seats, player_ids, strict=True)):
        bank = None if view.table.showdown else seat.chips
        db.run_many(
            "INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (
                    *(round_id, number, index, player_id),
                    *(_codes(hand.cards), view.total(hand).points, hand.outcome),
                    *(hand.bet, hand.net, 0 if index else seat.insurance_net, bank),
                )
                for index, hand in enumerate(seat.hands)
            ],
        )
        if player_id is None or not seat.hands:
            continue
        if view.table.showdown:
            add_to_standings(db, game_id, player_id, showdown_wins=seat.hands[0].outcome == "win")
        else:
            _tally(db, game_id, player_id, seat)


def add_to_standings(db: Database, game_id: int, player_id: int, **amounts: int) -> None:
    additions = ", ".join(f"{column} = {column} + ?" for column in amounts)
    db.run(
        f"UPDATE standings SET {additions} WHERE player_id = ? AND game_id = ?",
        *amounts.values(),
        player_id,
        game_id,
    )


def _codes(cards: Iterable[Card | None]) -> str:
    return " ".join(card.code for card in cards if card)


def _tally(db: Database, game_id: int, player_id: int, seat: Seat) -> None:
    outcomes = [hand.outcome for hand in seat.hands]
    won, pushed = sum(outcome in _WINS for outcome in outcomes), outcomes.count("push")
    add_to_standings(
        db,
        game_id,
        player_id,
        won=won,
        pushed=pushed,
        lost=len(outcomes) - won - pushed,
        blackjacks=outcomes.count("blackjack"),
        opening_bets_hundredths=seat.last_bet,
        net_hundredths=seat.net,
    )
    for hand in seat.hands:
        if hand.outcome == "push":
            continue  # It neither lengthens a streak nor ends it.
        streak = "streak + 1" if hand.outcome in _WINS else "0"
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

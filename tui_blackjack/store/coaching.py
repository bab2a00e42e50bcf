"""How each player wants to be coached: their standard, their plan, and whether to be reviewed."""

import json
from dataclasses import asdict, replace
from typing import Literal, NamedTuple

from tui_blackjack.store import rounds
from tui_blackjack.store.database import Database
from tui_blackjack.strategy.counting import ESTIMATES, ROUNDINGS, USUAL_COUNT, Count
from tui_blackjack.strategy.counting.plan import IndexChoice, Plan, Standard, Trip
from tui_blackjack.strategy.counting.ramp import parse_ramp
from tui_blackjack.strategy.standards import STANDARDS
from tui_blackjack.tables import Table, checked_rules

Reviews = Literal["off", "on", "always"]
"""When they are on, they are still off in a match against other people."""
_REVIEWS: tuple[Reviews, ...] = ("off", "on", "always")


class Profile(NamedTuple):
    standard: Standard = "basic"
    reviews: Reviews = "on"
    plan: Plan | None = None


def profile(db: Database, player_id: int) -> Profile:
    for standard, wants_review, plan in db.rows(
        "SELECT standard, wants_review, plan FROM coaching WHERE player_id = ?", player_id
    ):
        with rounds.decoding(db):
            rounds.require(db, standard in STANDARDS)
            return Profile(standard, _REVIEWS[wants_review], plan and _read_plan(plan))
    return Profile()


def save_profile(db: Database, player_id: int, chosen: Profile) -> None:
    db.run(
        "INSERT OR REPLACE INTO coaching VALUES (?, ?, ?, ?)",
        player_id,
        chosen.standard,
        _REVIEWS.index(chosen.reviews),
        chosen.plan and _plan_text(chosen.plan),
    )


def system_text(plan: Plan) -> str | None:
    """What grading a play needs of a plan, which leaves out the ramp."""
    if (plan.standard, plan.counting) == ("basic", USUAL_COUNT):
        return None
    counting = plan.counting
    return json.dumps([plan.standard, plan.indices.best, counting.rounding, counting.estimate])


def read_system(db: Database, text: str | None, table: Table) -> Plan:
    if text is None:
        return Plan(table)
    with rounds.decoding(db):
        standard, indices, rounding, estimate = json.loads(text)
        rounds.require(
            db, standard in STANDARDS and rounding in ROUNDINGS and estimate in ESTIMATES
        )
        return Plan(table, None, IndexChoice(int(indices)), Count(rounding, estimate), standard)


def _plan_text(plan: Plan) -> str:
    return json.dumps(
        {
            "table": plan.table.name,
            "description": plan.table.description,
            "rules": asdict(plan.table.rules),
            "bets": plan.ramp.bets,
            "sit_out": plan.ramp.sit_out,
            "indices": plan.indices.best,
            "trip": plan.trip,
            "seats": plan.seats,
        }
    )


def _read_plan(text: str) -> Plan:
    saved = json.loads(text)
    table = Table(saved["table"], saved["description"], checked_rules(saved["rules"]))
    ramp = replace(parse_ramp(",".join(map(str, saved["bets"]))), sit_out=saved["sit_out"])
    trip = Trip(*saved["trip"]) if saved.get("trip") else None
    return Plan(
        table, ramp, IndexChoice(saved["indices"]), seats=saved.get("seats", 1), own_trip=trip
    )

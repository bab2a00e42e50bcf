"""How each player wants to be coached: their standard, their plan, and whether to be reviewed."""

import json
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from tui_blackjack.store import rounds
from tui_blackjack.store.database import Database
from tui_blackjack.strategy.counting import Count
from tui_blackjack.strategy.ramp import parse_ramp
from tui_blackjack.strategy.standards import BASIC, STANDARDS, Plan, Standard, System
from tui_blackjack.strategy.trip import Trip
from tui_blackjack.tables import Table, checked_rules


class Profile(NamedTuple):
    standard: Standard = "basic"
    wants_review: bool = True
    plan: Plan | None = None


def profile(db: Database, player_id: int) -> Profile:
    for standard, wants_review, plan in db.rows(
        "SELECT standard, wants_review, plan FROM coaching WHERE player_id = ?", player_id
    ):
        with rounds.decoding(db):
            return Profile(_standard(standard), bool(wants_review), plan and _read_plan(plan))
    return Profile()


def save_profile(db: Database, player_id: int, chosen: Profile) -> None:
    db.run(
        "INSERT OR REPLACE INTO coaching VALUES (?, ?, ?, ?)",
        player_id,
        chosen.standard,
        chosen.wants_review,
        chosen.plan and _plan_text(chosen.plan),
    )


def system_text(system: System) -> str | None:
    """What grading a play needs of a system, which leaves out the ramp."""
    if (system.standard, system.counting) == (BASIC.standard, BASIC.counting):
        return None
    return json.dumps(
        [system.standard, system.indices, system.counting.rounding, system.counting.estimate]
    )


def read_system(db: Database, text: str | None) -> System:
    if text is None:
        return BASIC
    with rounds.decoding(db):
        standard, indices, rounding, estimate = json.loads(text)
        return System(_standard(standard), None, int(indices), Count(rounding, estimate))


def _standard(saved: Any) -> Standard:
    return next((standard for standard in STANDARDS if standard == saved), BASIC.standard)


def _plan_text(plan: Plan) -> str:
    return json.dumps(
        {
            "table": plan.table.name,
            "description": plan.table.description,
            "rules": asdict(plan.table.rules),
            "bets": plan.ramp.bets,
            "sit_out": plan.ramp.sit_out,
            "indices": plan.indices,
            "trip": plan.trip,
            "seats": plan.seats,
        }
    )


def _read_plan(text: str) -> Plan:
    saved = json.loads(text)
    table = Table(saved["table"], saved["description"], checked_rules(saved["rules"]))
    ramp = replace(parse_ramp(",".join(map(str, saved["bets"]))), sit_out=saved["sit_out"])
    trip = Trip(*saved["trip"]) if saved.get("trip") else None
    return Plan(table, ramp, saved["indices"], trip, saved.get("seats", 1))

"""How each player wants to be coached: their standard, their plans, and whether to be reviewed."""

import json
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from tui_blackjack.store import rounds
from tui_blackjack.store.database import Database
from tui_blackjack.strategy.counting import ESTIMATES, ROUNDINGS, USUAL_COUNT, Count
from tui_blackjack.strategy.counting.indices import INDEX_NUMBERS, Topic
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


class SavedPlan(NamedTuple):
    id: int
    plan: Plan
    file: str | None
    """The table's, if it was chosen by its path."""


def profile(db: Database, player_id: int) -> Profile:
    for standard, wants_review in db.rows(
        "SELECT standard, wants_review FROM coaching WHERE player_id = ?", player_id
    ):
        with rounds.decoding(db):
            rounds.require(db, standard in STANDARDS)
            return Profile(standard, _REVIEWS[wants_review])
    return Profile()


def save_profile(db: Database, player_id: int, chosen: Profile) -> None:
    db.run(
        "INSERT OR REPLACE INTO coaching VALUES (?, ?, ?)",
        player_id,
        chosen.standard,
        _REVIEWS.index(chosen.reviews),
    )


def plans(db: Database, player_id: int, *, drafts: bool = False) -> list[SavedPlan]:
    """The latest first. A draft is edits that are not yet saved, which nothing follows."""
    rows = db.rows(
        "SELECT id, plan FROM plans WHERE player_id = ? AND is_draft = ? ORDER BY id DESC",
        player_id,
        drafts,
    )
    with rounds.decoding(db):
        return [SavedPlan(plan_id, *_read_plan(text)) for plan_id, text in rows]


def add_plan(
    db: Database, player_id: int, plan: Plan, file: str | None = None, *, is_draft: bool = False
) -> None:
    saved = {
        "table": plan.table.name,
        "description": plan.table.description,
        "rules": asdict(plan.table.rules),
        "file": file,
        "bets": plan.ramp.bets,
        "sit_out": plan.ramp.sit_out,
        "two_spots": plan.ramp.two_spots,
        "indices": _choice_json(plan.indices),
        "trip": plan.trip,
        "seats": plan.seats,
    }
    row = player_id, json.dumps(saved), is_draft
    db.run("INSERT INTO plans (player_id, plan, is_draft) VALUES (?, ?, ?)", *row)


def drop_plan(db: Database, plan_id: int) -> None:
    db.run("DELETE FROM plans WHERE id = ?", plan_id)


def system_text(plan: Plan) -> str | None:
    """What grading a play needs of a plan, which leaves out the ramp."""
    if (plan.standard, plan.counting) == ("basic", USUAL_COUNT):
        return None
    indices, counting = _choice_json(plan.indices), plan.counting
    return json.dumps([plan.standard, indices, counting.rounding, counting.estimate])


def read_system(db: Database, text: str | None, table: Table) -> Plan:
    if text is None:
        return Plan(table)
    with rounds.decoding(db):
        standard, indices, rounding, estimate = json.loads(text)
        rounds.require(
            db, standard in STANDARDS and rounding in ROUNDINGS and estimate in ESTIMATES
        )
        return Plan(table, None, _read_choice(indices), Count(rounding, estimate), standard)


def _choice_json(choice: IndexChoice) -> int | IndexChoice:
    return choice.best if choice == IndexChoice(choice.best) else choice


def _read_choice(saved: Any) -> IndexChoice:
    best, illustrious, changes = saved if isinstance(saved, list) else IndexChoice(saved)
    own = tuple((Topic(*topic), _one_of(INDEX_NUMBERS, count)) for topic, count in changes)
    return IndexChoice(int(best), bool(illustrious), own)


def _one_of(counts: range, saved: Any) -> int | None:
    return None if saved is None else counts[counts.index(saved)]


@lru_cache(maxsize=64)
def _read_plan(text: str) -> tuple[Plan, str | None]:
    """Every decision asks for the plan, so the reading is kept."""
    saved = json.loads(text)
    table = Table(str(saved["table"]), str(saved["description"]), checked_rules(saved["rules"]))
    ramp = replace(
        parse_ramp(",".join(map(str, saved["bets"]))),
        sit_out=_one_of(INDEX_NUMBERS, saved["sit_out"]),
        two_spots=_one_of(INDEX_NUMBERS, saved.get("two_spots")),
    )
    trip = Trip(*saved["trip"]) if saved.get("trip") else None
    indices, file = _read_choice(saved["indices"]), saved.get("file")
    return Plan(table, ramp, indices, seats=saved["seats"], own_trip=trip), file and str(file)

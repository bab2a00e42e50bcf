"""Which plan applies to whom. It is the one place that answers that, launch options included."""

from collections.abc import Callable

from tui_blackjack.engine.view import View
from tui_blackjack.store import coaching, players
from tui_blackjack.store.coaching import Profile, Reviews
from tui_blackjack.store.database import Database
from tui_blackjack.strategy.counting import Count
from tui_blackjack.strategy.counting.plan import Plan, Standard
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.tables import Table, load_table


class Coaching:
    def __init__(self, db: Database, count: Callable[[], Count]) -> None:
        self._db, self._count = db, count
        self._standard: Standard | None = None
        self._ramp: Ramp | None = None

    def override(self, standard: Standard | None = None, ramp: Ramp | None = None) -> None:
        """Hold everyone to these until the program ends. A ramp alone means a counter."""
        self._standard, self._ramp = standard or ("counter" if ramp else None), ramp

    @property
    def is_overridden(self) -> bool:
        return self._standard is not None

    def profile(self, name: str) -> Profile:
        saved = self._saved(name)
        return saved._replace(standard=self._standard or saved.standard)

    def plan(self, name: str, table: Table | None = None) -> Plan:
        """With no table, the one that their plan was made for, or else classic."""
        standard, _, saved = self.profile(name)
        plan = saved or Plan(load_table())
        return plan._replace(
            table=table or plan.table,
            own_ramp=self._ramp or plan.own_ramp,
            counting=self._count(),
            standard=standard,
        )

    def set_standard(self, name: str, standard: Standard) -> None:
        self._save(name, self._saved(name)._replace(standard=standard))
        self._standard = None

    def set_reviews(self, name: str, reviews: Reviews) -> None:
        self._save(name, self._saved(name)._replace(reviews=reviews))

    def wants_review(self, name: str, view: View) -> bool:
        reviews = self._saved(name).reviews
        return reviews == "always" if _in_company(view) else reviews != "off"

    def switch_reviews(self, name: str, view: View) -> bool:
        """For games like this one. Returns whether they are now on."""
        if self.wants_review(name, view):
            self.set_reviews(name, "on" if _in_company(view) else "off")
            return False
        self.set_reviews(name, "always" if _in_company(view) else "on")
        return True

    def adopt(self, name: str, plan: Plan) -> None:
        with self._db.transaction():
            self._save(name, self._saved(name)._replace(plan=plan))
            if plan.counts_cards:
                self.set_standard(name, "counter")
        self._ramp = None

    def _saved(self, name: str) -> Profile:
        player = players.find(self._db, name)
        return coaching.profile(self._db, player.id) if player else Profile()

    def _save(self, name: str, profile: Profile) -> None:
        coaching.save_profile(self._db, players.find_or_add(self._db, name).id, profile)


def _in_company(view: View) -> bool:
    """Nobody is corrected in front of the family, unless they ask to be."""
    return bool(view.match) and len(view.people) > 1

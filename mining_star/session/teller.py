"""Which lines of Oolo's tale a player has still to hear. Each is told until it has been heard."""

from collections.abc import Sequence

from mining_star.progress.tale import AHEAD, BEHIND, LANDING, entries_of, in_the_shop, told_before
from mining_star.session.session import Session
from mining_star.storage.profile import Profile


class Teller:
    """It has nothing to tell in practice, or outside a voyage."""

    def __init__(self, profile: Profile, session: Session) -> None:
        self._profile = profile
        self._voyage = None if session.practice else session.world.voyage

    def in_the_shop(self) -> str | None:
        """One line for each visit."""
        if not self._voyage:
            return None
        step = self._voyage.stops[-1].step
        return next(iter(self._unheard([*told_before(step), *in_the_shop(step)])), None)

    def under_tow(self) -> list[str]:
        """On the way to the sector that was just chosen, with all that the shop had no time for."""
        if not self._voyage:
            return []
        *_, left, next_one = self._voyage.route
        tale = told_before(self._voyage.stops[-1].step)
        return self._unheard([BEHIND.get(left.guardian.name), *tale, AHEAD.get(next_one.name)])

    def at_the_landing(self) -> list[str]:
        return self._unheard(LANDING) if self._voyage and self._voyage.plan.dash else []

    def note_heard(self, line: str) -> None:
        self._profile.meet(entries_of(line))

    def _unheard(self, lines: Sequence[str | None]) -> list[str]:
        heard = self._profile.records.progress.met
        return [line for line in lines if line and line not in heard]

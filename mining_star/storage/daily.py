"""What is kept of the Daily runs besides their tables: the tries at each date, and the streak."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import Annotated

from mining_star.model.result import Count
from mining_star.model.rules.modes import Mode, Seed, daily_seed
from mining_star.model.units import Within

DATES = 60  # the latest, whose tables and tries are kept


def daily_today() -> date:
    """The date that is the same for everybody."""
    return datetime.now(UTC).date()


@dataclass(frozen=True)
class Tries:
    """How many runs were started on one date's seed."""

    seed: Seed
    count: Count


@dataclass(frozen=True)
class Daily:
    """The tries, and the dates in a row on which a Daily run was played to its end."""

    tries: Annotated[tuple[Tries, ...], Within(0, DATES)] = ()
    streak: Count = 0
    last_day: Count = 0  # of the streak, counted as ``date.toordinal`` does
    mode: Mode = "daily"
    # The streak before that, which goes on if it was only a wrong clock that broke it.
    earlier_streak: Count = 0
    earlier_last_day: Count = 0

    def tries_at(self, seed: int) -> int:
        return next((tries.count for tries in self.tries if tries.seed == seed), 0)

    def streak_on(self, today: date) -> int:
        """It stands until a whole date has been missed."""
        both = (self, self._swapped())
        return max(one.streak * (abs(today.toordinal() - one.last_day) <= 1) for one in both)

    def started(self, seed: int) -> "Daily":
        others = [tries for tries in self.tries if tries.seed != seed]
        return replace(self, tries=(Tries(seed, self.tries_at(seed) + 1), *others)[:DATES])

    def finished(self, seed: int, today: date) -> "Daily":
        """Yesterday's run counts too, since it may have been begun before midnight."""
        for day in (today.toordinal(), today.toordinal() - 1):
            if seed == daily_seed(date.fromordinal(day)):
                return self._played_on(day)
        return self

    def _played_on(self, day: int) -> "Daily":
        for one in sorted((self, self._swapped()), key=lambda one: -one.streak):
            if day == one.last_day + 1:
                return replace(one, streak=one.streak + 1, last_day=day)
            if one.last_day - one.streak <= day <= one.last_day:
                return self
        return replace(self._swapped(), streak=1, last_day=day)

    def _swapped(self) -> "Daily":
        earlier = replace(self, streak=self.earlier_streak, last_day=self.earlier_last_day)
        return replace(earlier, earlier_streak=self.streak, earlier_last_day=self.last_day)

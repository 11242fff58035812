"""The few lines in which the alien tells a newcomer what has happened and what to do."""

from typing import Literal, get_args

from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.storage.profile import Profile

Line = Literal["stranded", "ticket", "trade", "bar"]

LINES: tuple[Line, ...] = get_args(Line)
LINE_TICKS = 9 * SECOND // 2  # so that all is told within the calm of the opening


class Story:
    """Told once, on the field, in the first run that has a ticket."""

    def __init__(self, profile: Profile, world: World) -> None:
        self._profile = profile
        self._due = (
            world.rules.price("ticket") is not None and "story" not in profile.records.lessons
        )
        self._ticks = 0

    @property
    def line(self) -> Line | None:
        return LINES[self._ticks // LINE_TICKS] if self._due else None

    def tick(self) -> None:
        self._ticks += 1
        if self._due and self._ticks >= len(LINES) * LINE_TICKS:
            self._due = False
            self._profile.learn("story")

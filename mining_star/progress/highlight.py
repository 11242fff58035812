"""Finding the stretch of a run that is most worth showing."""

from math import sqrt

from mining_star.model.events import Event, Kind
from mining_star.model.units import SECOND
from mining_star.model.world import World

# What each second of a clip counts for. The climax then has a run-up, and is not cut off.
WEIGHTS = (0.3, 0.7, 1, 1, 1, 1, 1, 1, 0.7, 0.3)
CLIP_TICKS = len(WEIGHTS) * SECOND

THRILLS = {
    Kind.GUARDIAN_BEATEN: 30,
    Kind.CORE_BROKEN: 15,
    Kind.FREED: 10,
    Kind.ARMOUR_BROKEN: 4,
    Kind.LANDED: 3,
    Kind.SHATTERED: 2,
    Kind.MISSED: -3,
    Kind.HIT: -4,
    Kind.CHOKED: -4,
    Kind.CONTINUED: -100,  # which would be a jump in the picture
}
BLOCK, LINK, MOST_LINKS = 3, 0.3, 20
BULLET, MOST_BULLETS = 0.02, 50  # for each second that one is on the field


def thrill_of(event: Event) -> float:
    if event.kind is Kind.BLOCKED:
        return BLOCK + LINK * min(event.amount, MOST_LINKS)
    if event.kind is Kind.MINED:
        return sqrt(max(0, event.amount)) / 10  # a diamond is worth seven coals, not fifty
    return THRILLS.get(event.kind, 0)


class Highlight:
    """Scores each second of a run as it is played."""

    def __init__(self) -> None:
        self._scores = [0.0]
        self._starts = [0]  # how many commands come before each second

    def watch(self, world: World, events: list[Event], position: int) -> None:
        """Call after each command, with how many there have been."""
        self._scores[-1] += sum(map(thrill_of, events))
        if world.tick >= len(self._scores) * SECOND:
            self._scores[-1] += BULLET * min(len(list(world.field.bullets)), MOST_BULLETS)
            self._scores.append(0.0)
            self._starts.append(position)

    def best(self) -> int:
        """How many commands come before the best stretch. Of two as good, it is the later."""

        def score(first: int) -> float:
            seconds = self._scores[first : first + len(WEIGHTS)]
            return sum(each * weight for each, weight in zip(seconds, WEIGHTS, strict=False))

        last = max(0, len(self._scores) - len(WEIGHTS))
        return self._starts[max(range(last, -1, -1), key=score)]

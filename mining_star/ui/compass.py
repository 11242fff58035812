"""The eight ways that keys can name, and which of them gives cover from some shots."""

from functools import lru_cache

from mining_star.model.geometry import Vector, direction
from mining_star.model.rules.rush_shapes import Bearing
from mining_star.model.rush.gunnery import towards

KEYS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
WAYS = [direction(*keys) for keys in KEYS]  # clockwise from the right, as on the sheets


def away_from(bearing: Bearing) -> Vector:
    """The heading of the shots of the gun that stands there."""
    x, y = towards(bearing)
    return -x, -y


@lru_cache(maxsize=64)
def way_behind(*headings: Vector) -> int:
    """Which of the ``WAYS`` is best behind a star for them all. Of two, that which is one key."""

    def cover(way: int) -> tuple[float, bool]:
        x, y = WAYS[way]
        return round(min(x * dx + y * dy for dx, dy in headings), 1), 0 in KEYS[way]

    return max(range(len(WAYS)), key=cover)

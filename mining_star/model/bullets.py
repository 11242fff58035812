"""Bullets, kept by the volley.

The bullets of a volley share an origin and an age, so they lie on one circle whose radius can be
looked up. Nothing has to be moved: a volley sleeps until the first tick on which one of its
bullets could leave the field or reach the astronaut.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf, sqrt

from mining_star.model.astronaut import Astronaut
from mining_star.model.geometry import Vector, length
from mining_star.model.rules import HEIGHT, WIDTH, BulletRules, Rules


@lru_cache(maxsize=32)
def flight(rules: BulletRules) -> tuple[float, ...]:
    """A bullet's distance from its turret at each age, until it is off any part of the field."""
    distances = [float(rules.muzzle)]
    speed = rules.speed
    while len(distances) < 2 or distances[-2] <= length(WIDTH, HEIGHT) + 2 * rules.radius:
        distances.append(distances[-1] + speed)
        speed = min(speed + rules.gain, rules.top_speed)
    return tuple(distances)


@dataclass(slots=True, eq=False)
class Volley:
    x: float
    y: float
    born: int
    flight: tuple[float, ...]
    closing: float  # the fastest that a bullet and the astronaut can approach each other
    directions: list[Vector]  # the bullet that leaves the field first is last
    leaves: list[int]  # the tick on which each does
    wakes: int = 0


class Bullets:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules.bullets
        self.volleys: list[Volley] = []
        self.tick = 0
        astronaut = rules.astronaut
        self._dodge_speed = length(astronaut.speed, astronaut.speed)
        self._near = length(astronaut.hit_half_width, astronaut.hit_half_height) + self.rules.radius

    def __iter__(self) -> Iterator[Vector]:
        """The place of every bullet."""
        for volley in self.volleys:
            radius = volley.flight[self.tick - volley.born]
            for dx, dy in volley.directions:
                yield volley.x + dx * radius, volley.y + dy * radius

    def fire(self, x: float, y: float, directions: Sequence[Vector]) -> None:
        if len(self.volleys) >= self.rules.most_volleys:
            return
        distances = flight(self.rules)
        lives = [bisect_right(distances, self._way_out(x, y, *heading)) for heading in directions]
        bullets = sorted(zip(lives, directions, strict=True), reverse=True)
        closing = max(self.rules.speed, self.rules.top_speed) + self._dodge_speed
        headings = [heading for _, heading in bullets]
        leaves = [self.tick + life for life, _ in bullets]
        self.volleys.append(Volley(x, y, self.tick, distances, closing, headings, leaves))

    def step(self, astronaut: Astronaut) -> bool:
        """Fly for one tick. Returns whether a bullet hit the astronaut, which uses it up."""
        self.tick = tick = self.tick + 1
        hit = False
        for volley in [volley for volley in self.volleys if volley.wakes <= tick]:
            leaves = volley.leaves
            while leaves and leaves[-1] <= tick:
                del leaves[-1], volley.directions[-1]
            if not leaves:
                self.volleys.remove(volley)
                continue
            radius = volley.flight[tick - volley.born]
            x, y = astronaut.x - volley.x, astronaut.y - volley.y
            distance = sqrt(x * x + y * y)
            gap = abs(distance - radius) - self._near
            if gap < volley.closing:
                # The circle is close. The bullet that heads most nearly this way is the nearest.
                along = max([dx * x + dy * y for dx, dy in volley.directions])
                gap = sqrt(abs(distance * distance + radius * (radius - 2 * along))) - self._near
                if gap < 1 and not hit and not astronaut.safety:
                    hit = self._strike(volley, radius, astronaut)
            wakes = tick + int(gap / volley.closing)
            volley.wakes = leaves[-1] if leaves and leaves[-1] < wakes else wakes
        return hit

    def _strike(self, volley: Volley, radius: float, astronaut: Astronaut) -> bool:
        for index, (dx, dy) in enumerate(volley.directions):
            if astronaut.touches(volley.x + dx * radius, volley.y + dy * radius, self.rules.radius):
                del volley.directions[index], volley.leaves[index]
                return True
        return False

    def _way_out(self, x: float, y: float, dx: float, dy: float) -> float:
        """How far a bullet flies from (x, y) until it is wholly off the field."""
        rim = self.rules.radius
        across = ((WIDTH + rim if dx > 0 else -rim) - x) / dx if dx else inf
        down = ((HEIGHT + rim if dy > 0 else -rim) - y) / dy if dy else inf
        return min(across, down)

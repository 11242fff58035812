"""Bullets, kept by the volley.

The bullets of a volley share an origin and an age, so they lie on one circle whose radius can be
looked up. Only that has to grow, and a volley whose circle is far from a star or an astronaut
needs no closer look.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from mining_star.model.geometry import Vector, length
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.rules import BulletRules
from mining_star.model.star import Star
from mining_star.model.units import HEIGHT, WIDTH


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
    """The bullets that one turret fired in one tick."""

    number: int  # how many were fired before it
    x: float
    y: float
    born: int
    flight: tuple[float, ...]
    directions: list[Vector]  # the bullet that leaves the field first is last
    leaves: list[int]  # the tick on which each does
    radius: float  # of the circle on which they are now
    last_radius: float  # ... and were a tick ago
    was_blocked: bool = False  # so that one volley is at most one block
    bites: int = 1  # that such a block takes
    honey: int = 0  # the gold that it leaves on the star
    mark: Star | None = None  # that a chorus has fired it at

    def place_of(self, heading: Vector) -> Vector:
        return self.x + heading[0] * self.radius, self.y + heading[1] * self.radius


class Bullets:
    """All the volleys on a field."""

    def __init__(self) -> None:
        self.volleys: list[Volley] = []
        self.tick = 0
        self.looks = 0  # at a volley or a bullet in this tick, which is the work that they cost
        self._fired = 0

    def __iter__(self) -> Iterator[Vector]:
        """The place of every bullet."""
        for volley in self.volleys:
            for heading in volley.directions:
                yield volley.place_of(heading)

    def fire(
        self, x: float, y: float, directions: Sequence[Vector], rules: BulletRules
    ) -> Volley | None:
        if len(self.volleys) >= rules.most_volleys:
            return None
        distances = flight(rules)
        lives = [bisect_right(distances, _way_out(x, y, way, rules.radius)) for way in directions]
        bullets = sorted(zip(lives, directions, strict=True), reverse=True)
        headings = [heading for _, heading in bullets]
        leaves = [self.tick + life for life, _ in bullets]
        muzzle = distances[0]
        volley = Volley(self._fired, x, y, self.tick, distances, headings, leaves, muzzle, muzzle)
        self.volleys.append(volley)
        self._fired += 1
        return volley

    def step(self) -> None:
        """Fly for one tick, and forget the bullets that have left the field."""
        self.tick += 1
        for volley in self.volleys:
            while volley.leaves and volley.leaves[-1] <= self.tick:
                del volley.leaves[-1], volley.directions[-1]
        self.volleys[:] = [volley for volley in self.volleys if volley.leaves]
        self.looks = sum(len(volley.leaves) for volley in self.volleys)
        for volley in self.volleys:
            volley.last_radius = volley.radius
            volley.radius = volley.flight[self.tick - volley.born]

    def stop_at(
        self, x: float, y: float, reach: float, bystander: Star | None = None
    ) -> list[tuple[Volley, Vector, Vector]]:
        """End the bullets within a circle. Returns the volley, place and heading of each.

        If that is a star which nobody mines, those that were fired at another fly through it.
        """
        stopped = []
        for volley, index in self._within(x, y, reach):
            if bystander and volley.mark and volley.mark is not bystander:
                continue
            heading = volley.directions[index]
            stopped.append((volley, volley.place_of(heading), heading))
            del volley.directions[index], volley.leaves[index]
        return stopped

    def headings_near(self, x: float, y: float, reach: float) -> list[tuple[Volley, Vector]]:
        """The volleys that have a bullet within a circle, each with that bullet's heading."""
        first = dict(self._within(x, y, reach))
        return [(volley, volley.directions[index]) for volley, index in first.items()]

    def strike(self, astronaut: Astronaut, rules: BulletRules) -> bool:
        """Whether a bullet hits the astronaut, which uses the bullet up."""
        near = astronaut.rules.hit_half_width + astronaut.rules.hit_half_height + rules.radius
        hit = None
        for volley, index in self._within(astronaut.x, astronaut.y, near):
            touches = astronaut.touches(*volley.place_of(volley.directions[index]), rules.radius)
            if touches and (hit is None or hit[0] is volley):  # the first of the oldest volley
                hit = volley, index
        if hit:
            del hit[0].directions[hit[1]], hit[0].leaves[hit[1]]
        return hit is not None

    def _within(self, x: float, y: float, reach: float) -> list[tuple[Volley, int]]:
        """The volley and index of each bullet within a circle. Of a volley, the last first."""
        found = []
        self.looks += len(self.volleys)
        for volley in self.volleys:
            if abs(length(x - volley.x, y - volley.y) - volley.radius) > reach:
                continue
            self.looks += len(volley.directions)
            for index in reversed(range(len(volley.directions))):
                at_x, at_y = volley.place_of(volley.directions[index])
                if length(at_x - x, at_y - y) < reach:
                    found.append((volley, index))
        return found


def _way_out(x: float, y: float, heading: Vector, rim: float) -> float:
    """How far a bullet flies from (x, y) until it is wholly off the field."""
    dx, dy = heading
    across = ((WIDTH + rim if dx > 0 else -rim) - x) / dx if dx else inf
    down = ((HEIGHT + rim if dy > 0 else -rim) - y) / dy if dy else inf
    return min(across, down)

"""Where a gun of Rush stands, and how it times a shot."""

from dataclasses import replace
from functools import cache
from math import inf

from mining_star.model.geometry import Spot, Vector, direction, length
from mining_star.model.rules import BulletRules
from mining_star.model.rules.rush_shapes import Bearing, RushRules
from mining_star.model.turret import Turret


@cache
def towards(bearing: Bearing) -> Vector:
    return direction(("E" in bearing) - ("W" in bearing), ("S" in bearing) - ("N" in bearing))


def station(bearing: Bearing, target: Spot, rules: RushRules) -> Vector:
    """The point of the rim at that bearing from the target, or from the nearest place for a star.

    So the keys that block a gun are the same on every star.
    """
    zone, rim, (dx, dy) = rules.star_zone, rules.rim, towards(bearing)
    x = min(max(target.x, zone.left), zone.right)
    y = min(max(target.y, zone.top), zone.bottom)
    across = ((rim.right if dx > 0 else rim.left) - x) / dx if dx else inf
    down = ((rim.bottom if dy > 0 else rim.top) - y) / dy if dy else inf
    far = min(across, down)
    return x + dx * far, y + dy * far


def glide(gun: Turret, place: Vector, speed: float) -> None:
    dx, dy = place[0] - gun.x, place[1] - gun.y
    share = speed / max(speed, length(dx, dy))
    gun.x += dx * share
    gun.y += dy * share


def timed(usual: BulletRules, distance: float, ticks: int) -> BulletRules:
    """Bullets that gather speed so as to pass that distance from the gun in just so many ticks."""
    mean = max(usual.speed, (distance - usual.muzzle + 1) / ticks)
    last = max(mean, min(usual.top_speed, 2 * mean - usual.speed))
    first = 2 * mean - last
    gain = (last - first) / (ticks - 1)
    return replace(usual, speed=first, gain=gain, top_speed=max(last, usual.top_speed))

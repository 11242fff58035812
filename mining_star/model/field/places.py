"""Where a star or a turret may stand."""

from collections.abc import Sequence
from random import Random

from mining_star.model.geometry import Spot, Vector, apart, direction, length
from mining_star.model.rules import FieldRules
from mining_star.model.rules.twist_shapes import Zone
from mining_star.model.units import HEIGHT, WIDTH

Circle = tuple[float, float, float]

TRIES = 100  # a crowded field must not hang the game; the last try stands


def is_clear(place: Vector, taken: Sequence[Circle]) -> bool:
    return all(length(place[0] - x, place[1] - y) >= radius for x, y, radius in taken)


def is_open(place: Vector, field: FieldRules) -> bool:
    """Whether a place is clear of the edges, the HUD and the alien."""
    (x, y), margin = place, field.margin
    inside = int(margin) <= x <= WIDTH - margin and int(margin) <= y <= HEIGHT - margin
    under_hud = x < field.hud_width + margin and y < field.hud_height + margin
    by_alien = length(x - field.alien_x, y - field.alien_y) < field.shop_reach + field.spacing
    return inside and not under_hud and not by_alien


def is_within(place: Vector, zone: Zone | None) -> bool:
    x, y = place
    return not zone or (zone.left <= x <= zone.right and zone.top <= y <= zone.bottom)


def away_from(spot: Spot, others: Sequence[Spot], room: float) -> Vector:
    """A push from each that is within ``room``, which grows to 1 where they meet."""
    x = y = 0.0
    for other in others:
        if other is not spot and (far := apart(spot, other)) < room:
            dx, dy = direction(spot.x - other.x, spot.y - other.y)
            x, y = x + dx * (1 - far / room), y + dy * (1 - far / room)
    return x, y


def choose_place(
    generator: Random, field: FieldRules, taken: Sequence[Circle] = (), zone: Zone | None = None
) -> Vector:
    """A random open place, clear of all that is taken."""
    margin = field.margin
    left, top, width, height = margin, margin, WIDTH - 2 * margin, HEIGHT - 2 * margin
    if zone:
        left, top, width, height = (
            zone.left,
            zone.top,
            zone.right - zone.left,
            zone.bottom - zone.top,
        )
    for _ in range(TRIES):
        x = float(int(left + generator.random() * width))
        y = float(int(top + generator.random() * height))
        if is_open((x, y), field) and is_clear((x, y), taken):
            break
    return x, y

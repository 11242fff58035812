"""Where a star or a turret may stand."""

from collections.abc import Sequence
from random import Random

from mining_star.model.geometry import Vector, length
from mining_star.model.rules import HEIGHT, WIDTH, FieldRules

Circle = tuple[float, float, float]

TRIES = 100  # a crowded field must not hang the game; the last try stands


def is_clear(place: Vector, taken: Sequence[Circle]) -> bool:
    return all(length(place[0] - x, place[1] - y) >= radius for x, y, radius in taken)


def is_open(place: Vector, field: FieldRules) -> bool:
    """Whether a place is clear of the edges, the HUD and the alien."""
    (x, y), margin = place, field.margin
    inside = int(margin) <= x <= WIDTH - margin and int(margin) <= y <= HEIGHT - margin
    under_hud = x < field.hud_width + margin and y < field.hud_height + margin
    alien = field.alien_x, field.alien_y, field.shop_reach + field.spacing
    return inside and not under_hud and is_clear(place, [alien])


def choose_place(generator: Random, field: FieldRules, taken: Sequence[Circle] = ()) -> Vector:
    """A random open place, clear of all that is taken."""
    for _ in range(TRIES):
        x = float(int(field.margin + generator.random() * (WIDTH - 2 * field.margin)))
        y = float(int(field.margin + generator.random() * (HEIGHT - 2 * field.margin)))
        if is_open((x, y), field) and is_clear((x, y), taken):
            break
    return x, y

"""The Hive's honey: in its combs, under a hunter, on a shot, and on the star that blocks it."""

from math import sin

from mining_star.model.turret import Turret
from mining_star.model.world import World
from mining_star.sprites.lines import draw_dots, draw_ring
from mining_star.ui import palette, sheets
from mining_star.ui.painter import Painter

DROP_BELOW = 76
STREAK = (10, 14, 18, 22)  # ticks of flight behind a hunter


def draw_honeycombs(paint: Painter, world: World) -> None:
    honey, rules = world.field.honey, world.rules.twist.honey
    if not (honey and rules):
        return
    last = sheets.HONEYCOMB.across - 1
    for place, full_in in zip(rules.places, honey.full_in, strict=True):
        stage = int(last * (1 - full_in / rules.refill))
        paint.picture(paint.art.frame(sheets.HONEYCOMB, stage), place.x, place.y)


def draw_flight(paint: Painter, hunter: Turret) -> None:
    """What goes under a hunter. Its wings are still when it is."""
    x, y, (dx, dy) = hunter.x, hunter.y, hunter.velocity
    if abs(dx) + abs(dy) > 1:
        colour = palette.GOLD if hunter.honey else palette.ASH
        draw_dots(
            paint.canvas, colour, [(x - dx * back * 1.5, y - dy * back * 1.5) for back in STREAK]
        )
        paint.picture(paint.art.frame(sheets.HUNTER_WINGS, hunter.age // 3 % 2), x, y)
    if hunter.honey:
        swing = 4 * sin(hunter.age / 8)
        paint.picture(paint.art.frame(sheets.HONEY, "drop"), x + swing, y + DROP_BELOW)


def draw_honeyed_shots(paint: Painter, world: World, blend: float) -> None:
    """A ring round each. The shot itself is as pink as any, and hurts as much."""
    for volley in world.field.bullets.volleys:
        if volley.honey and not volley.was_blocked:
            far = volley.last_radius + (volley.radius - volley.last_radius) * blend
            for dx, dy in volley.directions:
                draw_ring(
                    paint.canvas, palette.GOLD, (volley.x + dx * far, volley.y + dy * far), 22, 6
                )

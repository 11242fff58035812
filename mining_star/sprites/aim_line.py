"""The line that a charging turret draws. It turns gold where the shot would be a block."""

from pygame import Surface

from mining_star.model.field.cover import along_and_aside, in_the_way, is_cover, is_meant
from mining_star.model.geometry import Vector
from mining_star.model.turret import Turret
from mining_star.model.world import World
from mining_star.sprites.lines import draw_dots
from mining_star.ui.art import PIXEL
from mining_star.ui.palette import CREAM, DANGER, DANGER_LIGHT, GOLD, Colour

DOT_EVERY = 12  # units; gold is drawn solid, so that the two differ in more than colour


def draw_aim_lines(canvas: Surface, world: World) -> None:
    for turret in world.field.turrets.all:
        if turret.charge:
            for heading in turret.nearest_shots(world.players[turret.target].astronaut):
                _draw_line(canvas, world, turret, heading)


def _draw_line(canvas: Surface, world: World, turret: Turret, heading: Vector) -> None:
    rules, players, x, y = world.rules.blocks, world.flying, turret.x, turret.y
    assert rules
    end, _ = along_and_aside(x, y, heading, world.players[turret.target].astronaut)
    stops = in_the_way(x, y, heading, world.field.stars.all, rules)
    stop = next((stop for stop in stops if is_cover(stop[1], players, rules)), None)
    blocked = False
    if stop and stop[0] < end:
        end, star = stop
        at_hand = any(star is p.mining.star_in_reach(p.astronaut, world.minable()) for p in players)
        meant = at_hand and is_meant(x, y, heading, players, rules)
        blocked = meant or star.traits.always_blocks

    late = turret.charge > 0.6
    colour: Colour = (CREAM if late else GOLD) if blocked else (DANGER_LIGHT if late else DANGER)
    step = PIXEL - 1 if blocked else DOT_EVERY
    first = int(world.rules.bullets.muzzle) + world.tick % step
    dx, dy = heading
    draw_dots(
        canvas, colour, [(x + dx * far, y + dy * far) for far in range(first, int(end), step)]
    )

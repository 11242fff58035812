"""A shot's line, from the charge until it lands, and the numbers of the next guns."""

from functools import partial

from pygame import Surface

from mining_star.model.geometry import Vector, apart
from mining_star.model.turret import fan
from mining_star.model.world import World
from mining_star.sprites.lines import draw_dots, draw_dotted
from mining_star.sprites.shots import Shots, path_of
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import FIELD
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CREAM, DANGER, DANGER_DEEP, DANGER_LIGHT, GOLD

DOT_EVERY = 12  # units; gold is drawn solid, so that the two differ in more than colour
LATE = 0.6  # of the charge, from which the line is bright
NUMBER_ASIDE = 52  # from a turret's middle, on each axis
FAN_REACH, SHORT_OF = 200, 56  # of a studied fan's lines; and by which its aim stops short


def draw_aim_line(
    canvas: Surface,
    start: Vector,
    heading: Vector,
    far: float,
    *,
    is_block: bool,
    is_late: bool = False,
    time: int = 0,
) -> None:
    """Dots that run to the end or, where the shot would be a block, a line of gold."""
    colour = (CREAM if is_late else GOLD) if is_block else (DANGER_LIGHT if is_late else DANGER)
    step = PIXEL - 1 if is_block else DOT_EVERY
    (x, y), (dx, dy) = start, heading
    along = (far - back for back in range(-time % step, int(far), step))
    draw_dots(canvas, colour, [(x + dx * at, y + dy * at) for at in along])


def draw_faint_line(canvas: Surface, start: Vector, heading: Vector, far: float) -> None:
    """For a shot that will land only after the one in the air."""
    (x, y), (dx, dy) = start, heading
    along = range(0, int(far), 2 * DOT_EVERY)
    draw_dots(canvas, DANGER, [(x + dx * at, y + dy * at) for at in along])


def draw_aim_lines(paint: Painter, world: World, shots: Shots, blend: float) -> None:
    canvas, muzzle, time = paint.canvas, world.rules.bullets.muzzle, world.tick
    for gun in world.field.turrets.all:
        target = world.players[gun.target]
        if not gun.charge:
            continue
        if gun.mark:  # in a phrase, where the shot in the air matters more
            dx, dy = gun.aim(target.astronaut)
            far = path_of(world, gun.x, gun.y, (dx, dy), target, gun.mark).end - muzzle
            draw_faint_line(canvas, (gun.x + dx * muzzle, gun.y + dy * muzzle), (dx, dy), far)
            continue
        for dx, dy in gun.nearest_shots(target.astronaut):
            far, _, is_block = path_of(world, gun.x, gun.y, (dx, dy), target)
            start, is_late = (gun.x + dx * muzzle, gun.y + dy * muzzle), gun.charge > LATE
            draw_aim_line(
                canvas, start, (dx, dy), far - muzzle, is_block=is_block, is_late=is_late, time=time
            )
    for shot in shots.in_the_air:
        volley, (dx, dy) = shot.volley, shot.heading
        far, _, is_block = shots.path_ahead(shot)
        behind = (volley.radius - volley.last_radius) * (1 - blend)
        x, y = volley.place_of(shot.heading)
        start, is_block = (x - dx * behind, y - dy * behind), is_block and not volley.was_blocked
        draw_aim_line(
            canvas, start, (dx, dy), far + behind, is_block=is_block, is_late=True, time=time
        )


def draw_gun_numbers(paint: Painter, world: World, shots: Shots) -> None:
    """Beside each, on the corner that its barrel points away from. One gun alone needs none."""
    if len(world.field.turrets.all) < 2:
        return
    for number, gun in zip(range(sheets.GUN_NUMBERS.across), shots.order, strict=False):
        aim_x, _ = gun.aim(world.players[gun.target].astronaut)
        badge = paint.art.frame(sheets.GUN_NUMBERS, number)
        x = gun.x + (NUMBER_ASIDE if aim_x < 0 else -NUMBER_ASIDE)
        box = badge.get_rect(center=(round(x), round(gun.y + NUMBER_ASIDE)))
        paint.picture(badge, *box.clamp(FIELD).center)


def draw_fans(paint: Painter, world: World, time: float) -> None:
    """For a field that is being studied: each gun's aim, and the spread of its fan."""
    near = world.rules.bullets.muzzle
    for gun in world.field.turrets.all:
        target = min(world.astronauts, key=partial(apart, gun))
        aim = gun.aim(target)
        lines = [(aim, apart(target, gun) - SHORT_OF, DANGER_DEEP, 24)]
        for way in fan(aim, gun.pattern.ways, gun.pattern.spacing):
            lines.append((way, FAN_REACH, DANGER, 12))
        for (dx, dy), far, colour, gap in lines:
            start, end = ((gun.x + dx * out, gun.y + dy * out) for out in (near, max(near, far)))
            draw_dotted(paint.canvas, colour, start, end, gap, shift=time / 2)

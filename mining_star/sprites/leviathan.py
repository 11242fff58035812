"""The Maelstrom's guardian: a head, and a body that goes wherever that has been."""

from math import sin

from mining_star.model.geometry import Vector, direction
from mining_star.model.voyage.guardians.leviathan import JOINTS, STRIDES, Coils
from mining_star.model.world import World
from mining_star.sprites.diving import is_diving
from mining_star.sprites.guardian_stage import FORMS, form_of, is_gone, row_of
from mining_star.sprites.turret import heading
from mining_star.ui import palette, sheets
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Sheet

SCALES = 2 * JOINTS  # pictures along the body, which overlap
THIN_FROM = SCALES - 7
FIN_EVERY = 4
RIPPLE, THRASH = 7, 22  # to each side


def draw_leviathan(paint: Painter, world: World, time: float) -> None:
    guardian, rules = world.guardian, world.rules.guardian
    assert guardian and rules and isinstance(guardian.armour, Coils)
    coils, is_dead = guardian.armour, is_gone(guardian, rules)
    form = FORMS + 1 if is_dead else form_of(guardian, rules)
    draw_body(paint, world, sheets.LEVIATHAN_JOINT, f"_{form}", time)
    row = row_of(world, guardian, rules, "gaping" if coils.move == "lunging" else "")
    column = heading(facing(world, coils), sheets.LEVIATHAN.across)
    paint.picture(paint.art.frame(sheets.LEVIATHAN, column, row), coils.x, coils.y)


def draw_body(paint: Painter, world: World, joints: Sheet, suffix: str, time: float) -> None:
    """All but the head. The suffix is that of the sheet's rows."""
    guardian, rules = world.guardian, world.rules.guardian
    assert guardian and rules and isinstance(guardian.armour, Coils)
    coils, is_dead = guardian.armour, is_gone(guardian, rules)
    is_thrashing = guardian.state in ("dying", "reeling")
    sway, pace = (0, 0.0) if is_dead else (THRASH, 0.15) if is_thrashing else (RIPPLE, 0.09)
    shade = palette.INK if is_diving(world) else None
    for number in range(SCALES, 1, -1):
        stride = number * JOINTS * STRIDES // SCALES
        ahead, behind = coils.wake[stride - 2], coils.wake[stride + 1]
        if ahead == behind:  # it is still in the eye
            continue
        place, (dx, dy) = coils.along(stride), direction(ahead.x - behind.x, ahead.y - behind.y)
        aside = sway * min(1, number / 8) * sin(time * pace - number / 2)
        column, row = heading((dx, dy), joints.across), _part(number) + suffix
        frame = paint.art.frame(joints, column, row, shade=shade)
        paint.picture(frame, place.x - dy * aside, place.y + dx * aside)


def _part(number: int) -> str:
    if number >= THIN_FROM:
        return "tail" if number == SCALES else "thin"
    return "plain" if number % FIN_EVERY else "finned"


def facing(world: World, coils: Coils) -> Vector:
    """It turns to look at the one that it is about to fire at."""
    x, y = coils.heading
    for eye in coils.guns[:1]:
        if eye in world.field.turrets.all:
            since = eye.age - eye.fired if eye.fired else 30
            turn = 2 * max(min(1, 2 * eye.charge), 1 - since / 30)
            aim_x, aim_y = eye.aim(world.players[eye.target].astronaut)
            return x + aim_x * turn, y + aim_y * turn
    return x, y

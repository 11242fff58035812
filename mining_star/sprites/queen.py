"""The Hive's guardian: her descent, her dive, and her fall."""

from math import sin

from mining_star.model.geometry import DOWN, Vector, turned
from mining_star.model.rules.guardian_shapes import GuardianRules
from mining_star.model.turret import Turret
from mining_star.model.voyage.guardians.fight import Guardian
from mining_star.model.voyage.guardians.queen import Combs
from mining_star.model.world import World
from mining_star.sprites.guardian_stage import form_of, is_gone, row_of
from mining_star.sprites.turret import heading
from mining_star.ui import palette, sheets
from mining_star.ui.painter import Painter

ABOVE_STAGE = 220
DRAW_BACK = 36  # as she charges
GHOSTS = ((9, palette.UMBER), (5, palette.BROWN))  # ticks behind her, in a dive
FALLEN = 50  # degrees, by which her wreck lies over


def draw_queen(paint: Painter, world: World, time: float) -> None:
    guardian, rules = world.guardian, world.rules.guardian
    assert guardian and rules
    eye = _eye_of(guardian)
    row, sting = row_of(world, guardian, rules), sting_of(world, guardian, rules)
    column = heading(turned(sting, -90), sheets.QUEEN.across)
    x, y = _place(guardian, rules, time)
    if eye and eye in world.field.hunting.dives:
        for back, shade in GHOSTS:
            ghost = paint.art.frame(sheets.QUEEN, column, row, shade=shade)
            paint.picture(ghost, x - eye.velocity[0] * back, y - eye.velocity[1] * back)
    elif eye:
        drawn = DRAW_BACK * eye.charge**2
        x, y = x - sting[0] * drawn, y - sting[1] * drawn
    if row.startswith(("awake", "charging")):
        beat = 2 * (form_of(guardian, rules) - 1) + int(time) // 3 % 2
        paint.picture(paint.art.frame(sheets.QUEEN_WINGS, column, beat), x, y)
    paint.picture(paint.art.frame(sheets.QUEEN, column, row), x, y)


def _eye_of(guardian: Guardian) -> Turret | None:
    assert isinstance(guardian.armour, Combs)
    return guardian.armour.eye if guardian.state == "armoured" else None


def sting_of(world: World, guardian: Guardian, rules: GuardianRules) -> Vector:
    """The way that it points."""
    eye = _eye_of(guardian)
    if is_gone(guardian, rules):
        return turned(DOWN, FALLEN)
    if guardian.state == "reeling":  # head over heels
        return turned(DOWN, int(720 * (1 - guardian.ticks / rules.reeling) ** 2))
    if not eye:
        return DOWN
    dive = world.field.hunting.dives.get(eye)
    if dive and dive.directions:
        return dive.directions[0]
    return eye.aim(world.players[eye.target].astronaut)


def _place(guardian: Guardian, rules: GuardianRules, time: float) -> Vector:
    x, y = guardian.armour.x, guardian.armour.y
    if is_gone(guardian, rules):
        return x, y + 4 * sin(time / 40)
    if guardian.state == "dying":
        return x + 6 * sin(time * 1.9), y + 5 * sin(time * 2.7)
    if guardian.state == "waking":
        to_go = max(0, 1 - guardian.ticks / (0.65 * rules.entrance))
        return x, y - (y + ABOVE_STAGE) * to_go * to_go
    return x, y + 4 * sin(time / 14)

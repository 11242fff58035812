"""Turrets: the warp-in, the glow before a volley, and the barrel that follows its target."""

from math import atan2, ceil, tau
from typing import NamedTuple

from mining_star.model.geometry import Vector, turned
from mining_star.model.turret import Turret
from mining_star.model.world import World
from mining_star.sprites.astronaut import draw_mark
from mining_star.sprites.diving import is_submerged
from mining_star.sprites.hive import draw_flight
from mining_star.ui import sheets
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Layer

FLASH_TICKS = 9
MARK_ABOVE = 64  # of the player that it aims at
TRAP_HASTE = 3  # by which a trap appears sooner than others


class GunLook(NamedTuple):
    """How a turret looks, whatever it fires."""

    base: str  # its row of the bases
    gun: str | None = None  # its column of the other guns; with none, the revolving barrel
    spin: int = 0  # degrees a tick, by which the gun turns away from its aim

    def layers(self, glow: int, barrel: int, aim: Vector) -> list[Layer]:
        sheet = sheets.TURRET_OTHER_GUNS if self.gun else sheets.TURRET_GUN
        gun: Layer = sheet, self.gun or barrel, heading(aim, sheet.down)
        return [(sheets.TURRET_BASE, glow, self.base), gun]


GUN_LOOKS = {name: GunLook(name, name) for name in sheets.PATTERN_NAMES} | {
    "fan": GunLook("fan"),
    "spinner": GunLook("spinner", "spinner", spin=4),
}


def heading(vector: Vector, count: int) -> int:
    """Which of so many pictures, going clockwise from the right, points this way."""
    return round(atan2(vector[1], vector[0]) / tau * count) % count


def draw_turret(
    paint: Painter,
    x: float,
    y: float,
    aim: Vector,
    barrel: int,
    charge: float,
    look: GunLook = GUN_LOOKS["fan"],
) -> None:
    glow = ceil(charge * (sheets.TURRET_BASE.across - 1))
    for layer in look.layers(glow, barrel, aim):
        paint.picture(paint.art.frame(*layer), x, y)


def draw_on_field(paint: Painter, world: World, turret: Turret, flashes: bool) -> None:
    if is_submerged(world, turret):
        return
    x, y, aim = turret.x, turret.y, turret.aim(world.players[turret.target].astronaut)
    warped = turret.age / world.rules.turrets.warp * (TRAP_HASTE if turret.duty == "trap" else 1)
    if turret.duty == "eye":
        warped = 1  # it is the guardian's own eye
    elif warped > 0.6:
        if turret.pattern.hunt:
            draw_flight(paint, turret)
        look = GUN_LOOKS[turret.pattern.name]
        barrel = turned(aim, turret.age * look.spin % 360)
        draw_turret(paint, x, y, barrel, turret.barrel_frame, turret.charge, look)
    if warped < 1:
        frame = int(warped * sheets.TURRET_WARP.across)
        paint.picture(paint.art.frame(sheets.TURRET_WARP, frame), x, y)
    elif world.rules.crew and turret.duty != "beat":
        size = "large" if turret.charge else "small"
        draw_mark(paint, turret.target, x, max(24, y - MARK_ABOVE), size)
    since = turret.age - turret.fired
    if flashes and turret.fired and since < FLASH_TICKS:
        muzzle = world.rules.bullets.muzzle
        frame = since * sheets.MUZZLE_FLASH.across // FLASH_TICKS
        flash = paint.art.frame(sheets.MUZZLE_FLASH, frame)
        paint.picture(flash, x + aim[0] * muzzle, y + aim[1] * muzzle)

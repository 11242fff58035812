"""The turret: its mount, its gun at every angle, the portal it arrives by, and its fire."""

import numpy as np

from mining_star.ui.sheets import PATTERN_NAMES

from .canvas import Canvas, grid, sheet, strip
from .other_turrets import OTHER_BASES
from .shapes import edge, overlap, polar
from .turret_parts import CORE_GLOWS, EYE

ANGLES = 64
SPIN_FRAMES = 6
MUZZLE = 14
CHARGE_GLOWS = ("2233", "2334", "3344", "34ww")
# The portal's radius in each frame.
WARP_RADII = (4, 8, 12, 15, 17, 17, 16, 18)

BULLET = grid("""
    ..111..
    .13331.
    134w431
    13www31
    134w431
    .13331.
    ..111..
""")


def _fan_base(charge: int) -> Canvas:
    frame = Canvas(28, 28)
    pen = frame.centre()
    glow = CHARGE_GLOWS[charge]
    for quarter in range(4):
        frame.solid(frame.centre(quarter * 90).polygon(7, -5, 13.8, 0, 7, 5), glow)
    frame.fill(pen.disc(0, 0, 9.6), glow[0], outline="k")
    armour = overlap(pen.disc(0, 0, 11.7), -pen.disc(0, 0, 7), 3 - np.abs(pen.x), 3 - np.abs(pen.y))
    frame.solid(armour, "dsta", depth=2.5)
    frame.fill(np.hypot(np.abs(pen.x) - 6.5, np.abs(pen.y) - 6.5) < 0.5, glow[2])
    frame.fill(pen.disc(0, 0, 7.5), "1")
    frame.fill(np.abs(pen.disc(0, 0, 5.9)) < 1, CORE_GLOWS[charge])
    if charge == len(CHARGE_GLOWS) - 1:
        frame.swap(frame.painted, "1s", "32")
    return frame


def base() -> Canvas:
    bases = {"fan": _fan_base, **OTHER_BASES}
    return sheet(
        [bases[name](charge) for charge in range(len(CHARGE_GLOWS))] for name in PATTERN_NAMES
    )


def _gun(turn: float, spin: int) -> Canvas:
    frame = Canvas(36, 36)
    pen = frame.centre(turn)
    barrels = pen.box(0, -3, MUZZLE - 1, 6) < 0
    muzzle = pen.box(MUZZLE - 2, -3.2, 2.2, 6.4) < 0
    hub = pen.disc(0, 0, 4.3)
    frame.fill(barrels | muzzle | (hub < 0), "s", outline="k")
    across = (pen.y + 3 + spin * 3 / SPIN_FRAMES) % 3
    frame.blend(barrels, across, "wmt")
    frame.fill(muzzle, "3")
    frame.fill(edge(muzzle, 0, -1), "4")
    frame.solid(hub, "tamw", depth=3)
    frame.stamp(EYE, 16, 16)
    return frame


def gun() -> Canvas:
    return sheet(
        [_gun(row * 360 / ANGLES, spin) for spin in range(SPIN_FRAMES)] for row in range(ANGLES)
    )


def _warp(step: int) -> Canvas:
    frame = Canvas(40, 40)
    pen = frame.centre(step * 32)
    radius, closing = WARP_RADII[step], step == len(WARP_RADII) - 1
    distance = np.hypot(pen.x, pen.y)
    swirl = np.sin(3 * np.arctan2(pen.y, pen.x) + distance * 0.5)
    if closing:
        frame.fill((np.abs(distance - radius) < 0.7) & (swirl > -0.3), "3")
        return frame
    share = distance / radius
    frame.blend(share < 1 + 0.07 * swirl, share * 2.6 + swirl * 1.1 + 0.2, "k1234")
    frame.fill((np.abs(share - 0.97) * radius < 0.7) & (swirl > 0.6), "w")
    frame.fill(pen.radial(*[2 + step * 0.9, 0.9 + step * 0.2] * 4), "w", outline="3")
    for angle in range(0, 360, 72):
        frame.fill(pen.disc(*polar(min(radius + 5, 19), angle), 0.8), "4")
    return frame


def warp() -> Canvas:
    return strip(_warp(step) for step in range(len(WARP_RADII)))


def _flash(turn: float, reach: float, hollow: float) -> Canvas:
    frame = Canvas(14, 14)
    pen = frame.centre(turn)
    for colour, share in (("3", 1), ("4", 0.74), ("w", 0.5)):
        rays = pen.at(0, 0, 0, reach * share).radial(*[1.15, 0.5, 0.85, 0.5] * 4)
        frame.fill(overlap(rays, -pen.disc(0, 0, hollow)), colour)
    return frame


def muzzle_flash() -> Canvas:
    return strip([_flash(0, 6, 0), _flash(45, 7.5, 0), _flash(45, 7.5, 4)])


def bullet() -> Canvas:
    return BULLET

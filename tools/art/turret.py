"""The turret: its mount, its gun at every angle, the portal it arrives by, and its fire."""

import numpy as np

from .canvas import Canvas, grid, sheet, strip
from .colours import METAL
from .shapes import edge, overlap, polar, union

ANGLES = 64
SPIN_FRAMES = 6
MUZZLE = 14
CHARGE_GLOWS = ("1223", "2233", "3334", "34ww")
# The portal's radius in each frame.
WARP_RADII = (3, 7, 11, 15, 17, 17, 15, 18)

BULLET = grid("""
    ..111..
    .13331.
    134w431
    13www31
    134w431
    .13331.
    ..111..
""")


def _base(charge: int) -> Canvas:
    frame = Canvas(28, 28)
    pen = frame.centre()
    glow = CHARGE_GLOWS[charge]
    for quarter in range(4):
        spike = frame.centre(quarter * 90).polygon(8, -3.5, 13.6, 0, 8, 3.5)
        frame.solid(spike, glow)
    frame.solid(frame.centre(22.5).radial(*[11.3] * 8), METAL, depth=3)
    frame.fill(pen.disc(0, 0, 8.6), "1")
    ring = np.abs(pen.disc(0, 0, 6.9))
    frame.fill(ring < 1.2, glow[1])
    frame.fill(ring < 0.6, glow[3])
    for quarter in range(4):
        corner = frame.centre(45 + quarter * 90)
        frame.solid(corner.polygon(8.6, -3.4, 12, -4.2, 14, 0, 12, 4.2, 8.6, 3.4), "stam", depth=2)
        frame.fill(corner.disc(11, 0, 1.1), glow[2])
    return frame


def base() -> Canvas:
    return strip(_base(charge) for charge in range(len(CHARGE_GLOWS)))


def _gun(turn: float, spin: int) -> Canvas:
    frame = Canvas(36, 36)
    pen = frame.centre(turn)
    barrels = pen.box(2, -2.5, MUZZLE - 2.5, 5) < 0
    frame.fill(barrels, "d", outline="k")
    for barrel in range(2):
        across = (spin / SPIN_FRAMES + barrel) * 3 % 6 - 3
        for offset, colour in ((0.9, "t"), (0, "m")):
            frame.fill(barrels & (np.abs((pen.y - across - offset + 3) % 6 - 3) < 0.6), colour)
    muzzle = pen.box(MUZZLE - 2.6, -3.2, 2.6, 6.4, 0.6) < 0
    frame.fill(muzzle, "3", outline="k")
    frame.fill(edge(muzzle, 0, 1), "2")
    frame.fill(edge(muzzle, 0, -1), "4")
    frame.solid(union(pen.disc(0, 0, 4.7), pen.box(0, -3, 6, 6, 1)), "stam", depth=3.5)
    frame.fill(pen.disc(0.4, 0, 2.1), "3", outline="1")
    frame.fill(frame.centre().box(-1, -1, 1, 1), "w")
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

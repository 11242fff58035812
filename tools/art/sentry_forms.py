"""What the sentry becomes: a boxer, then a furnace in a saw; its fist, and its wreck."""

import numpy as np

from .canvas import Canvas, sheet
from .machinery import bevel, both_sides, flames, fracture, gear, looks, wreck
from .sentry import ARMOUR, EYE_RADIUS, STEEL, engines, eye, hull
from .shapes import Pen, overlap, union

HEADINGS = 16


def winch(frame: Canvas, pen: Pen, step: int) -> None:
    """The drum from which a fist hangs."""
    gear(frame, pen.at(0, 0, step * 9), 11, 10, "ubTAC")
    bevel(frame, pen.at(0, 0, step * 9).radial(*[5] * 5), "ndsta", width=1.5)


def _boxer(look: str, step: int) -> Canvas:
    frame = Canvas(104, 112)
    pen = frame.centre()
    sides = both_sides(pen)
    for turn in (-38, 38):
        engines(frame, pen.at(6, 0, turn, 0.95), step)
    hunch = sides.at(0, (0, 0.6, 1.2, 0.6)[step])
    for x, y, turn in ((6, 44, 84), (16, 41, 58), (24, 33, 30)):
        spike = hunch.at(x, y, turn).polygon(-3, -3.6, 10, 0, -3, 3.6)
        bevel(frame, spike, "stamw", width=4)
    pad = hunch.polygon(-18, 22, -14, 42, 4, 47, 20, 42, 29, 28, 18, 16)
    bevel(frame, pad, "EurRC", width=3)
    frame.swap((pad < -3) & ((hunch.x + hunch.y) % 10 < 4), "r", "k")
    hull(frame, pen, step)
    shell = pen.disc(0, 0, 28) < 0
    for path in (
        (19, 4, 23, 8, 22, 12, 26, 13),
        (12, -16, 16, -18, 15, -23),
        (-4, 19, -1, 23, -4, 27),
    ):
        fracture(frame, shell, pen.stroke(0.6, *path), "R")
    eye(frame, pen, step, look)
    lift = {"shut": -2, "awake": 0, "charging": 2, "open": 5}[look]
    guard = sides.at(0, lift).polygon(-36, 5, -20, 11, -6, 17, 10, 20, -2, 27, -24, 23)
    bevel(frame, guard, "EurRC", width=2.5, shadow=2)
    for x, y in ((-22, 17), (-12, 20), (-3, 22)):
        frame.fill(sides.disc(x, y + lift, 1), "C")
    for side in (-1, 1):
        winch(frame, pen.at(-14, side * 38), step * side)
    return frame


def _furnace(look: str, step: int) -> Canvas:
    frame = Canvas(112, 112)
    pen = frame.centre()
    teeth = (pen.at(0, 0, tooth * 20 + step * 5) for tooth in range(18))
    blades = (tooth.polygon(38, -7, 53, -7, 47, 0, 42, 8) for tooth in teeth)
    bevel(frame, union(pen.disc(0, 0, 44), *blades), "stamw", width=2)
    frame.fill(abs(pen.disc(0, 0, 41)) - 0.6, "t")
    frame.fill(pen.disc(0, 0, 37), "E", outline="k")
    flames(frame, pen, 19, 19, step, "Eur" if look in ("shut", "open") else "rRGC")
    spread = 7 + (0, 0.7, 1.4, 0.7)[step] + 2 * (look == "charging")
    for turn in (45, 135, 225, 315):
        arm = pen.at(0, 0, turn)
        frame.solid(arm.box(16, -2, 16, 4), STEEL, depth=2)
        part = arm.at(spread, 0)
        plate = overlap(abs(part.disc(0, 0, 25.5)) - 6, (abs(part.y) - part.x * 0.62) * 0.85)
        bevel(frame, plate, "ndsta", width=2.5, shadow=2)
        frame.fill(part.disc(25.5, 0, 1.6), "I" if look != "shut" else "B", outline="k")
        for y in (-9, 9):
            frame.fill(part.disc(24, y, 0.9), "a")
        fracture(frame, plate < 0, part.stroke(0.55, 20, 4, 24, 5, 26, 3, 31, 6), "k", shade="t")
    for bolt in range(12):
        cog = pen.at(0, 0, bolt * 30 - step * 7.5)
        frame.solid(cog.box(17, -1.8, 5, 3.6), ARMOUR, depth=1.5)
    frame.solid(pen.disc(0, 0, EYE_RADIUS + 3.5), STEEL, depth=3, shadow=1)
    eye(frame, pen, step, look)
    for side in (-1, 1):
        winch(frame, pen.at(-14, side * 38), step * side)
    return frame


def boxer() -> Canvas:
    return looks(_boxer)


def furnace() -> Canvas:
    return looks(_furnace)


def remains() -> Canvas:
    return wreck(_furnace("shut", 0), EYE_RADIUS)


def _fist(heading: float, glove: str) -> Canvas:
    frame = Canvas(40, 40)
    pen = frame.centre(heading)
    frame.solid(pen.box(-17, -5.5, 8, 11, 1.5), ARMOUR, depth=3)
    bevel(frame, pen.box(-13, -8.5, 5, 17, 1), "ubTAC", width=1.5)
    frame.solid(pen.box(-8, -10.5, 15, 21, 4), glove, depth=5)
    for y in np.arange(-7.8, 8, 5.2):
        frame.solid(pen.stroke(2.4, 3, y, 9.5 - abs(y) / 6, y), glove, depth=2.4)
        frame.fill(pen.disc(9.6 - abs(y) / 6, y, 0.9), "w")
    frame.solid(pen.stroke(2.6, -5, 9.5, 1, 9, 3, 4), glove, depth=2.6)
    return frame


def fists() -> Canvas:
    """Cold, hot and, once it is blocked, gold."""
    turns = [column * 360 / HEADINGS for column in range(HEADINGS)]
    return sheet([_fist(turn, glove) for turn in turns] for glove in (STEEL, "2334", "AGGC"))

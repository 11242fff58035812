"""The end of Voyage: dawn on a beach, where Oolo and the astronaut play the golden record."""

import numpy as np

from .canvas import Canvas, from_rows, grid
from .noise import noise, scatter
from .reunion_friends import astronaut, gramophone, helmet, oolo
from .shapes import Pen, edge, overlap, polar, shifted, union
from .shop_ship import shop_ship
from .space import HEIGHT, WIDTH

HORIZON = 100
SUN = (138, 95)
# The middle of each bank of cloud, and its half width.
CLOUDS = ((172, 56, 34), (88, 46, 22), (262, 36, 56), (340, 70, 50), (150, 22, 24), (392, 24, 30))

GULL = grid("ww...ww ..w.w.. ...m...")
NOTE = grid("..ww. ..wCw ..w.w ..w.. www.. wwC..").outlined("u")
NOTES = grid("..wwwww ..wCCCw ..w...w ..w...w www.www wwC.wwC").outlined("u")
STARFISH = grid("...R... ...R... RRRCRRr .rRRRr. ..RrR.. .Rr.rR.").outlined("b")
SHELL = grid(".wmw. wmwmw wmwmw .aaa.").outlined("b")
CRAB = grid("""
    R.R.w.w.R.R
    RRr.k.k.RRr
    .r.RRRRR.r.
    ..RRCRRRr..
    .r.rrrrr.r.
""").outlined("u")


def _sky(canvas: Canvas) -> None:
    pen = canvas.pen
    sun = pen.at(*SUN)
    distance = np.hypot(sun.x * 0.27, sun.y)
    level = distance / 15.5 + noise(pen.x / 60, pen.y / 3, 100, octaves=2) * 0.25
    canvas.blend(canvas.painted, level, "CGRLLBB", dither=0.55)
    canvas.fill(sun.disc(0, 0, 17), "C")
    canvas.fill(sun.disc(0, 0, 14), "w")
    for x, y, half_width in CLOUDS:
        bank = pen.at(x, y)
        billows = ((-0.5, 0, 0.17), (-0.22, -1, 0.25), (0.1, 0, 0.2), (0.4, 1, 0.15))
        puffs = [bank.disc(at * half_width, dy, size * half_width) for at, dy, size in billows]
        cloud = overlap(union(bank.oval(0, 1, half_width, 2.5), *puffs), bank.y - 3) < 0
        canvas.fill(cloud, "w")
        canvas.fill(cloud & (bank.y + noise(bank.x / 6, bank.y / 9, x) * 3 > -2.5), "C")
        canvas.fill(cloud & (bank.y + noise(bank.x / 9, bank.y / 9, y) * 1.5 > 1.2), "G")
    for x, y in ((180, 30), (191, 36), (300, 50)):
        canvas.stamp(GULL, x, y)


def _sea(canvas: Canvas) -> None:
    pen = canvas.pen
    depth = pen.y - HORIZON
    island = overlap(pen.oval(318, 101, 52, 9) + noise(pen.x / 12, pen.y / 9, 101) * 3, depth)
    canvas.fill(island, "V")
    canvas.fill(edge(island < 0, -1, -1) & (depth < -1), "R")
    sea = depth > 0
    ripple = noise(pen.x / (7 + abs(depth) / 30), pen.y * 0.9, 102, octaves=1)
    canvas.blend(sea, 0.85 + depth / 24 + ripple * 0.55, "VBBS")
    canvas.swap(sea & (ripple > 0.72) & (depth > 9), "B", "S")
    glitter = abs(pen.x - SUN[0]) / (7 + abs(depth) / 9) + ripple * 1.5
    canvas.blend(sea & (glitter < 3.2), glitter + 0.6, "wCGR")


def _beach(canvas: Canvas) -> None:
    pen = canvas.pen
    shore = 110 + 42 / (1 + np.exp(-(pen.x - 98) / 13)) + pen.x / 22 + 2.5 * np.sin(pen.x / 15)
    inland = pen.y - shore
    lace = noise(pen.x / 6, pen.y / 2, 103, octaves=2)
    canvas.fill((inland > -8 + lace * 2) & (pen.y > HORIZON + 3), "S")
    canvas.fill(
        (abs(inland + 10 + 2 * np.sin(pen.x / 11)) < 0.7) & (lace > -0.2) & (pen.x > 90), "I"
    )
    canvas.fill(inland > -3 + lace * 2, "w")
    dunes = noise(pen.x / 34, pen.y / 5, 104, octaves=3)
    canvas.blend(inland > 0, 0.2 + inland / 85 + dunes * 0.3, "CG", dither=0.5)
    canvas.fill((inland > 0) & (inland < 3.5 + lace), "T")
    ripples = np.sin(pen.y * 1.1 + dunes * 4 + pen.x / 9) > 0.92
    canvas.swap(ripples & (inland > 8) & (noise(pen.x / 14, pen.y / 7, 105) > 0.15), "CG", "GA")
    for x, y in scatter(260, WIDTH, HEIGHT, seed=106):
        canvas.swap((pen.box(x, y, 1, 1) < 0) & (inland > 6), "CG", "GA")


def _palm(canvas: Canvas, pen: Pen) -> None:
    """A palm whose crown is at the pen's origin."""
    across = pen.x + 26 * (np.clip(pen.y, 0, 200) / 100) ** 0.6
    trunk = (abs(across) < 2.6 + pen.y / 50) & (pen.y > 0) & (pen.y < 100)
    canvas.fill(trunk, "b", outline="k")
    canvas.fill(trunk & (across > 0.6), "T")
    canvas.darken(trunk & ((pen.y + across * 0.4) % 6 < 1.2))
    for bearing, length in ((-118, 30), (-62, 34), (-160, 34), (-22, 44), (165, 30), (14, 38)):
        run, _ = polar(1, bearing)
        frond = pen.at(0, 0, bearing)
        side = frond.y - run * frond.x**2 / 75
        width = 5.5 * np.sin(np.pi * np.clip(frond.x / length, 0, 1)) ** 0.6
        leaflets = 1 - 0.55 * ((frond.x - abs(side)) % 4.5 < 1.4)
        leaf = (abs(side) < width * leaflets) & (frond.x > 0) & (frond.x < length)
        canvas.fill(leaf, "g", outline="e")
        canvas.fill(leaf & (side * run > 0.5), "p")
        canvas.fill(leaf & (abs(side) < 0.6), "l")
    for x, lean in ((-30, -5), (-27, -2), (-24, 1), (-22, 5), (-26, 3)):
        canvas.fill(pen.polygon(x - 2, 102, x + lean, 92 + abs(lean) / 2, x + 2, 102), "g", "p")
    for x, y in ((-3, 4), (3, 4), (0, 7)):
        canvas.solid(pen.disc(x, y, 3), "ubbT")


def _landed_ship(canvas: Canvas, x: int, y: int) -> None:
    """The market stall on its legs, with nobody behind the counter."""
    ship = from_rows(shop_ship().pixels[:41, :60].tolist())
    inside = ship.pen.at(30, 0)
    stall = inside.box(-12, 13, 24, 16) < 0
    ship.fill(stall, "u")
    ship.fill(stall & (inside.oval(0, 27, 17, 14) < 0) & (inside.x % 5 >= 1), "b")
    ship.stamp(grid("CCCCCCCCC CbbCbCbbC CCCCCCCCC CbCbbbCbC GGGGGGGGG").outlined(), 25, 19)
    ship.swap(inside.y > 38, "SIwB", "....")
    pen = canvas.pen.at(x + 30, y)
    canvas.swap(pen.oval(-4, 49, 33, 4), "CGT", "AAb")
    canvas.solid(pen.doubled().stroke(1.1, 15, 37, 21, 47), "stam")
    canvas.solid(pen.doubled().box(17, 47, 9, 2, 1), "stam")
    canvas.stamp(ship, x, y)
    ladder = (abs(abs(pen.x) - 3.5) < 0.5) | ((abs(pen.x) < 3) & (pen.y % 3 < 1))
    canvas.fill(ladder & (pen.y > 36) & (pen.y < 51), "u")


def _blanket(canvas: Canvas) -> None:
    pen = canvas.pen
    cloth = pen.polygon(22, 176, 182, 176, 199, 218, 4, 218) < 0
    canvas.swap(shifted(cloth, -1, 3), "CG", "AA")
    canvas.fill(cloth, "w", outline="u")
    columns = (pen.x - 102) / (pen.y + 10) * 21 % 2 < 1
    rows = pen.y % 10 < 5
    canvas.fill(cloth & (columns | rows), "S")
    canvas.fill(cloth & columns & rows, "B")
    shade = union(pen.oval(42, 207, 29, 7), pen.oval(100, 205, 24, 6), pen.oval(158, 207, 29, 7))
    canvas.swap(shade, "wSB", "aBN")


def reunion() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "k")
    _sky(canvas)
    _sea(canvas)
    _beach(canvas)
    _palm(canvas, canvas.pen.at(32, 27))
    _landed_ship(canvas, 20, 72)
    _blanket(canvas)
    canvas.stamp(oolo(), 8, 128)
    canvas.stamp(astronaut(), 124, 128)
    canvas.stamp(helmet(), 170, 192)
    canvas.stamp(gramophone(), 72, 132)
    for note, x, y in ((NOTE, 92, 118), (NOTES, 102, 103), (NOTE, 96, 84), (NOTES, 110, 54)):
        canvas.stamp(note, x, y)
    for thing, x, y in (
        (CRAB, 184, 169),
        (STARFISH, 300, 206),
        (SHELL, 262, 184),
        (STARFISH, 4, 180),
    ):
        canvas.stamp(thing, x, y)
    return canvas

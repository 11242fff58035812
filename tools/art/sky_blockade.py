"""The blockade's sky: ranks of warships and their search beams, above the edge of the Moon."""

import numpy as np

from .canvas import Canvas, grid
from .noise import noise, scatter
from .shapes import Pen, edge, union
from .sky_parts import bell, bulge, specks
from .space import HEIGHT, WIDTH

MOON = (26, 292)
MOON_RADIUS = 142
# Where each beam starts, its bearing and its length.
BEAMS = ((128, 96, 52, 150), (100, 99, 104, 80), (208, 57, 112, 160), (274, 29, 24, 130))
# The middle of each large ship, and its size.
WARSHIPS = ((262, 27, 0.62), (196, 54, 0.8), (92, 92, 1.35))

PICKET = grid("""
    ...k.........
    ..kkk........
    kkkkkkkkk....
    .kkkkkkkkkkkk
    kkkkkkk......
""")
FAR_PICKET = grid(".v..... vvvvv.. vvvvvvv")


def _glow(canvas: Canvas) -> None:
    pen = canvas.pen
    across = pen.y - (128 - pen.x * 0.36)
    billows = noise(pen.x / 60, across / 20, 50, octaves=4)
    level = 1.2 + 2.9 * bell(across + 6, 66) + 0.6 * billows
    level += 1.9 * bell(pen.disc(*MOON, MOON_RADIUS), 16)
    level += (2.3 + billows) * bell(pen.disc(410, 250, 0), 125)
    canvas.blend(canvas.painted, np.interp(level, (1, 2.4, 3.6), (1, 1.5, 2.5)), "kvP", dither=0.9)
    canvas.swap(specks(canvas, 240, seed=51), "kv", "PP")


def _beams(canvas: Canvas) -> None:
    for x, y, bearing, length in BEAMS:
        pen = canvas.pen.at(x, y, bearing)
        cone = (pen.x > 0) & (abs(pen.y) < 0.8 + pen.x * 0.075)
        light = Canvas(WIDTH, HEIGHT)
        strength = np.interp(pen.x / length, (0, 0.2, 0.55, 1), (1.6, 1.5, 1.5, 0.5))
        light.blend(cone, strength, ".ds", dither=1)
        canvas.stamp(light, 0, 0)


def _pickets(canvas: Canvas) -> None:
    for x, y, count in ((178, 16, 6), (8, 70, 4), (286, 16, 4), (164, 80, 4), (6, 136, 4)):
        for place in range(count):
            canvas.stamp(FAR_PICKET, x + place * 12, y - place * 2)
    for x, y, count in ((236, 52, 4), (10, 118, 2), (108, 66, 3)):
        for place in range(count):
            canvas.stamp(PICKET, x + place * 18, y - place * 5)


def warship(canvas: Canvas, pen: Pen) -> None:
    guns = [
        union(pen.box(x, y, 7, 4, 1), pen.stroke(0.55, x + 5, y + 1, x + 13, y - 1))
        for x, y in ((-6, -9), (9, -7), (24, -5))
    ]
    hull = (
        union(
            pen.polygon(-44, -6, -14, -7, 52, 0, 30, 4, -4, 9, -42, 7),
            pen.polygon(-38, -6, -35, -12, -14, -12, -9, -6),
            pen.polygon(-30, -11, -29, -19, -23, -19, -20, -11),
            pen.polygon(-34, -21, -18, -21, -20, -17, -32, -17),
            pen.stroke(0.5, -28, -20, -28, -28),
            pen.polygon(-36, 6, -41, 16, -35, 16, -20, 7),
            pen.box(-49, -5, 7, 4),
            pen.box(-48, 1, 7, 4),
            *guns,
        )
        < 0
    )
    canvas.fill(hull, "k")
    canvas.fill(hull & (pen.y < 0.5), "v")
    canvas.fill(hull & (pen.y < 0.5) & (pen.y > -6) & ((pen.x + pen.y) % 11 > 1.2), "n")
    lights = (abs(pen.y - 2.5) < 0.5 / pen.scale) | (abs(pen.y + 9.5) < 0.5 / pen.scale)
    canvas.fill(hull & lights & (canvas.pen.x % 3 < 1) & (pen.x % 17 < 12), "s")
    canvas.fill(
        edge(hull, 0, -1) & ~edge(hull, 0, 1) & (pen.y < 0), "s" if pen.scale > 0.7 else "d"
    )


def _moon(canvas: Canvas) -> None:
    pen = canvas.pen.at(*MOON, 0, MOON_RADIUS)
    ball, height = pen.disc(0, 0, 1) < 0, bulge(pen)
    stretch = np.arccos(height) / np.maximum(np.hypot(pen.x, pen.y), 0.01) * 100
    ground = Pen(pen.x * stretch, pen.y * stretch)
    level = 3.9 - 3.0 * height + 0.5 * noise(ground.x / 20, ground.y / 20, 52, octaves=4)
    craters = [(x - 30, -y - 35, 2 + (x * y) % 4) for x, y in scatter(46, 160, 105, seed=53)]
    for x, y, radius in (*craters, (8, -84, 15), (58, -72, 12), (36, -112, 11), (88, -70, 9)):
        bowl = ground.disc(x, y, radius)
        level = np.where(abs(bowl - 0.8) < 0.9, np.floor(level) + 1.5, level)
        shade = ground.disc(x - radius * 0.2, y + radius * 0.35, radius) > 0
        level = np.where(bowl < 0, np.where(shade, 0.9, 2.2), level)
    canvas.blend(ball, level, "kvnd", dither=0.5)
    canvas.fill(edge(ball, 0, -1) & (pen.x > 0.1) & (pen.x < 0.6), "s")


def blockade() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "k")
    _glow(canvas)
    _beams(canvas)
    _pickets(canvas)
    for x, y, size in WARSHIPS:
        warship(canvas, canvas.pen.at(x, y, 0, size))
    _moon(canvas)
    return canvas

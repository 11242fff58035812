"""The Hive's sky: inside a hollow moon of wax, whose broken wall shows another nest far off."""

import numpy as np

from .canvas import Canvas
from .comb import hexagons
from .noise import noise, scatter
from .shapes import Pen, edge, union
from .sky_parts import bell, bulge, specks
from .space import HEIGHT, WIDTH

NEST = (232, 112)


def _haze(canvas: Canvas) -> None:
    pen = canvas.pen
    glow = bell(np.hypot(pen.x - NEST[0], (pen.y - NEST[1]) * 1.3), 135)
    rays = noise(np.arctan2(pen.y + 70, pen.x - 330) * 16, pen.y / 300, 61, octaves=2)
    canvas.blend(canvas.painted, 0.9 + 2.1 * glow + 0.4 * rays, "kMW", dither=0.9)


def _nest(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """A paper lantern of a thing, in layers, that hangs by a stalk."""
    pen = canvas.pen.at(x, y, 0, radius)
    canvas.fill(abs(pen.x) < 0.05 + 0.1 * bell(pen.y + 1, 0.25) - 9 * (pen.y > 0), "M")
    pear = Pen(pen.x * (1.12 + 0.3 * pen.y), pen.y)
    ball = pear.disc(0, 0, 1) < 0
    layer = (pear.y - 0.22 * bulge(pear) + 0.025 * noise(pen.x * 6, pen.y * 3, 62)) * 5.5 % 1
    level = 1.25 + 1.2 * pear.x - 0.3 * pear.y + 0.9 * layer
    canvas.blend(ball, level, "kMu", dither=0.5)
    canvas.fill(ball & (layer < 0.14), "k")
    door = pen.oval(0.08, 0.5, 0.17, 0.13)
    canvas.fill(door - 1, "k")
    canvas.fill(door, "W")


def _wall(canvas: Canvas) -> None:
    """Cells that grow towards the edges of the picture, as the wall curves nearer."""
    pen = canvas.centre()
    shrink = 1 - 0.2 * (pen.x**2 + pen.y**2) / 200**2
    bent = Pen(pen.x * shrink, pen.y * shrink).at(0, 0, 8)
    out, x, y = hexagons(bent, 17)
    stands = np.hypot((x - 14) / 146, y / 84) + 0.17 * noise(x / 30, y / 30, 63) > 1
    canvas.fill(stands, "W", outline="k")
    canvas.fill(edge(stands, 1, -1), "u")
    hollow, kind = stands & (out < 0.8), noise(x / 9, y / 9, 64, octaves=1)
    slant = (bent.y - y - bent.x + x) / 9
    canvas.blend(hollow, 0.9 + slant * out, "kM", dither=0.5)
    canvas.blend(hollow & (kind > 0.2), 1.5 - slant * 0.9, "MWW", dither=0.7)
    canvas.fill(edge(hollow, 0, -1), "k")
    canvas.fill(hollow & (kind > 0.2) & (np.hypot(bent.x - x - 2, bent.y - y + 3) < 1.3), "u")
    for left, long in scatter(16, 250, 26, seed=65):
        top = int(np.argmin(stands[:, left + 90]))
        drip = canvas.pen.at(left + 90, top)
        shape = union(drip.polygon(-3, -1, 3, -1, 0, long + 8), drip.disc(0, long + 6, 1.9))
        canvas.fill((shape < 0) & ~stands, "W", outline="k")


def _swarm(canvas: Canvas) -> None:
    pen = canvas.pen.at(*NEST)
    path = abs(pen.y - 22 - 16 * np.sin(pen.x / 30) + pen.x * 0.12) < 2 - pen.x / 14
    bees = specks(canvas, 4200, seed=66) & path
    canvas.fill(bees | np.roll(bees, 1, axis=1), "k")


def hive() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "k")
    _haze(canvas)
    for nest in ((138, 84, 15), (312, 96, 20), (*NEST, 46)):
        _nest(canvas, *nest)
    _swarm(canvas)
    _wall(canvas)
    return canvas

"""The Maelstrom's sky: arms of sea-green gas that wind down into a black eye."""

import numpy as np

from .canvas import Canvas
from .noise import noise
from .shapes import Pen, edge, union
from .sky_parts import bell, specks
from .space import HEIGHT, WIDTH

EYE, RIM = (210, 125), (130, 69)  # those of the sector's whirlpool, in art pixels
MOONS = ((52, 178, 17), (356, 150, 9), (300, 26, 6))


def _arms(canvas: Canvas) -> None:
    pen = canvas.pen.at(*EYE)
    far = np.maximum(np.hypot(pen.x / RIM[0], pen.y / RIM[1]), 0.02)
    wound = np.arctan2(pen.y / RIM[1], pen.x / RIM[0]) + 3.1 * np.log(far)
    ring = Pen(np.cos(wound), np.sin(wound))
    churn = noise(pen.x / 26, pen.y / 15, 71)
    crest = (3 * wound / (2 * np.pi) + 0.09 * churn * np.minimum(far, 1.2)) % 1
    threads = noise(ring.x * 7 + far * 2, ring.y * 7 + far * 3, 72, octaves=2)
    light = np.clip((far - 0.12) / 0.2, 0, 1) * (0.45 + 0.55 * bell(far - 0.7, 0.9))
    grooves = np.sin(crest * 8 * np.pi + 2.5 * threads)
    level = light * (0.9 + 3.1 * crest + 0.7 * threads + 0.6 * grooves)
    canvas.blend(canvas.painted, level, "kvKKe", dither=0.8)
    foam = (crest > 0.95) & (noise(pen.x / 9, pen.y / 5, 73) > 0.1) & (far > 0.2) & (far < 1.5)
    canvas.fill(foam, "e")
    canvas.swap(specks(canvas, 900, seed=74) & (crest > 0.7), "Ke", "es")
    canvas.fill(far < 0.15, "k")


def _moon(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """Half torn away, in a train of rubble that follows the arms."""
    tangent = np.degrees(np.arctan2((x - EYE[0]) / RIM[0] * RIM[1], (EYE[1] - y) / RIM[1] * RIM[0]))
    pen = canvas.pen.at(x, y, float(tangent), radius)
    lumps = noise(pen.x * 3.5, pen.y * 3.5, int(x), octaves=2)
    whole = (pen.disc(0, 0, 1) < 0) & (pen.x < 0.45 + 0.4 * lumps)
    train = union(pen.oval(1.9, 0.15, 1.7, 0.7)) < 0
    rock = whole | (train & (lumps > 0.1 + pen.x * 0.13))
    canvas.fill(rock, "v", outline="k")
    canvas.blend(whole, 1.2 - pen.y + lumps, "kvn", dither=0.5)
    canvas.fill(edge(rock, 0, -1), "d")


def maelstrom() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "k")
    _arms(canvas)
    for moon in MOONS:
        _moon(canvas, *moon)
    return canvas

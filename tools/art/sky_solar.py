"""The Solar edge's sky: the limb of a dim red sun, its prominences, and a comet."""

import numpy as np

from .canvas import Canvas
from .noise import noise, scatter
from .shapes import Field, Pen
from .sky_parts import bell, bulge, specks
from .space import HEIGHT, WIDTH

SUN = (-112, 128)
RADIUS = 196
# Each loop's bearing from the sun's middle, its half width, its height and its lean.
LOOPS = ((-8, 25, 74, -0.22), (17, 15, 40, 0.25), (-21, 8, 17, 0.0), (6, 6, 13, 0.1))
COMET = (292, 176)


def _corona(canvas: Canvas, altitude: Field, bearing: Field) -> None:
    pen = canvas.pen
    bent = bearing + 2.2 * noise(altitude / 70, bearing / 14, 30, octaves=2)
    streamers = noise(bent / 4.5, altitude / 260, 31, octaves=3)
    reach = 150 + 85 * streamers
    level = 0.55 + 1.75 * np.exp(-np.maximum(altitude, 0) / np.maximum(reach, 40))
    level += 0.14 * noise(pen.x / 50, pen.y / 18, 32)
    canvas.blend(canvas.painted, level, "kM", dither=0.7)
    rays = (1.25 + streamers * 0.9) * np.exp(-np.maximum(altitude, 0) / 62)
    canvas.blend(canvas.where("M"), rays * 0.55 + 0.3, "ME", dither=1)
    canvas.swap(specks(canvas, 260, seed=33) & (altitude > 70), "kM", "uu")


def _loop(canvas: Canvas, foot: Pen, half_width: float, height: float, lean: float) -> None:
    """A prominence of several strands, standing on the pen's origin and reaching to its right."""
    sway = foot.y - lean * foot.x + 2.2 * noise(foot.x / 13, foot.y / 13, 34, octaves=2)
    width = half_width * (0.72 + 0.5 * np.clip(foot.x / height, 0, 1))
    up, side = (foot.x - height * 0.35) / (height * 0.65), sway / width
    reach, along = np.hypot(up, side), np.arctan2(side, up)
    strands = noise(reach * half_width / 1.7, along * 1.3, int(height), octaves=1)
    level = bell(reach - 0.86, 0.2) * (1.55 + 1.1 * strands)
    canvas.swap(bell(reach - 0.8, 0.4) > 0.45, "kE", "MM")
    canvas.blend(level > 0.55, level, "ME", dither=0.5)


def _granules(across: Field, down: Field) -> Field:
    """How far each point is from the border of its cell, on a jittered grid of cells."""
    jitter = np.array(scatter(256, 100, 100, seed=35)).reshape(16, 16, 2) / 100
    distances = []
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            column, row = np.floor(across).astype(int) + dx, np.floor(down).astype(int) + dy
            offset = jitter[row % 16, column % 16]
            distances.append(
                np.hypot(column + offset[..., 0] - across, row + offset[..., 1] - down)
            )
    nearest = np.sort(distances, axis=0)
    return np.asarray(nearest[1] - nearest[0])


def _sun(canvas: Canvas, altitude: Field, bearing: Field) -> None:
    pen = canvas.pen
    globe = pen.at(*SUN, 0, RADIUS)
    height = bulge(globe)
    spicules = 1.5 + 3.5 * noise(bearing * 1.3, altitude / 14, 36, octaves=2)
    canvas.fill(altitude < np.maximum(spicules, 0), "E")
    across, down = np.arctan2(globe.x, height) * 19, np.arcsin(np.clip(globe.y, -1, 1)) * 19
    cells = _granules(across + 0.2 * noise(across, down, 37), down)
    mottle = noise(across / 4, down / 4, 38)
    level = 0.78 + cells * 2.4 + 0.25 * mottle + 0.7 * bell(altitude, 13)
    canvas.blend(altitude < 0, level, "ME", dither=0.9)


def _comet(canvas: Canvas) -> None:
    pen = canvas.pen.at(*COMET, -9)
    length = np.maximum(pen.x, 0)
    fade = np.exp(-length / 85) * bell(np.minimum(pen.x, 0), 2.5)
    dust = bell(pen.y + length**2 / 420, 1.6 + length / 9) * fade
    gas = bell(pen.y - length / 14, 0.9 + length / 60) * fade
    level = np.maximum(dust, gas * 0.85) * 2.9 + 0.4
    tail = Canvas(WIDTH, HEIGHT)
    tail.blend(level > 0.5, level, ".Mu", dither=0.8)
    canvas.stamp(tail, 0, 0)


def solar() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "k")
    middle = canvas.pen.at(*SUN)
    altitude = middle.disc(0, 0, RADIUS)
    bearing = np.degrees(np.arctan2(middle.y, middle.x))
    _corona(canvas, altitude, bearing)
    for turn, half_width, height, lean in LOOPS:
        _loop(canvas, middle.at(0, 0, turn).at(RADIUS, 0), half_width, height, lean)
    _sun(canvas, altitude, bearing)
    _comet(canvas)
    return canvas

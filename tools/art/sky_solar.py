"""The Solar edge's sky: the limb of a dim red sun, its prominences, and a comet."""

import numpy as np

from .canvas import Canvas
from .noise import noise, scatter
from .shapes import Field, Pen
from .sky_parts import bell, bulge, specks
from .space import HEIGHT, WIDTH

SUN = (-78, 132)
RADIUS = 168
# Each loop's bearing from the sun's middle, its half width, its height and its lean.
LOOPS = ((-11, 27, 88, -0.12), (17, 17, 54, -0.1))
SPOTS = ((26, 172, 7), (38, 184, 3), (44, 88, 4))
COMET = (284, 150)


def _corona(canvas: Canvas, altitude: Field, bearing: Field) -> None:
    bent = bearing + 1.6 * noise(altitude / 60, bearing / 14, 30, octaves=2)
    streamers = noise(bent / 5, altitude / 400, 31, octaves=2)
    threads = noise(bent / 1.1, altitude / 150, 32, octaves=1)
    fade = np.exp(-np.maximum(altitude, 0) / np.maximum(235 + 110 * streamers + 70 * threads, 40))
    canvas.blend(canvas.painted, 0.2 + 2.0 * fade, "kM", dither=0.55)
    rays = 0.42 + 0.75 * fade**2 * np.clip(threads + streamers * 0.5, 0, 1) * np.clip(
        altitude / 60, 0, 1
    )
    canvas.blend(canvas.where("M"), rays, "Mu", dither=1)
    canvas.swap(specks(canvas, 260, seed=33) & (altitude > 70), "kM", "uu")


def _loop(canvas: Canvas, foot: Pen, half_width: float, height: float, lean: float) -> None:
    """A prominence of several strands, standing on the pen's origin and reaching to its right."""
    for strand, size in enumerate((1.0, 0.88, 0.68, 0.42)):
        wobble = noise(foot.x / 17, foot.y / 17, 34 + strand, octaves=2)
        sway = foot.y - lean * foot.x + wobble * height / 32
        width = half_width * size * (0.8 + 0.45 * np.clip(foot.x / height, 0, 1))
        reach = np.hypot((foot.x / (height * size) - 0.36) / 0.64, sway / width)
        slope = np.maximum(np.hypot(*np.gradient(reach)), 1e-3)
        away = abs(reach - 1) / slope
        thickness = (1.7 + 1.1 * wobble + 0.8 * bell(foot.x, 12)) * size
        near = abs(reach - 1) < 0.5
        glow = Canvas(WIDTH, HEIGHT)
        glow.blend(near, 0.45 + bell(away, 4.5 * size) * 0.36, ".E", dither=1)
        canvas.stamp(glow, 0, 0)
        canvas.fill(near & (away < thickness), "E")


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
    glow = Canvas(WIDTH, HEIGHT)
    licks = noise(bearing * 1.1 + 0.4 * np.sin(altitude / 3), altitude / 60, 36, octaves=1)
    glow.blend(altitude > 0, 0.45 + 0.6 * bell(altitude, 7 + 5 * licks), ".E", dither=1)
    canvas.stamp(glow, 0, 0)
    across, down = np.arctan2(globe.x, height) * 11, np.arcsin(np.clip(globe.y, -1, 1)) * 11
    cells = _granules(across + 0.25 * noise(across, down, 37), down + 0.2 * noise(down, across, 39))
    mottle = noise(across / 2.5, down / 2.5, 38)
    level = 1.3 + cells * 5.5 + 0.6 * mottle + 1.2 * bell(altitude, 12)
    for x, y, radius in SPOTS:
        spot = pen.oval(x, y, radius * 0.7, radius) + 1.6 * noise(pen.x / 4, pen.y / 4, x)
        level = np.minimum(level, 1.2 + spot / 4)
    canvas.blend(altitude < 0, level, "MuE", dither=0.6)


def _comet(canvas: Canvas) -> None:
    pen = canvas.pen.at(*COMET, 2)
    length = np.maximum(pen.x, 0)
    fade = np.exp(-length / 85) * bell(np.minimum(pen.x, 0), 2.5)
    dust = bell(pen.y + length**2 / 420, 1.6 + length / 9) * fade
    gas = bell(pen.y - length / 14, 0.9 + length / 60) * fade
    level = np.maximum(dust, gas * 0.85) * 4.2 + 0.4
    tail = Canvas(WIDTH, HEIGHT)
    tail.blend(level > 0.5, level, ".MuE", dither=0.8)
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

"""The Ice ring's sky: a banded giant, seen from just above the streams of its rings."""

import numpy as np

from .canvas import Canvas
from .noise import noise, scatter
from .shapes import Field, Pen, edge
from .sky_parts import bell, bulge, specks
from .space import HEIGHT, WIDTH

PLANET = (244, 102)
RADIUS = 97
# Each stream's inner and outer radius, and how bright it is.
STREAMS = (
    (128, 146, 2.6),
    (153, 196, 3.7),
    (209, 236, 3.4),
    (243, 262, 3.0),
    (272, 296, 3.6),
    (303, 311, 3.1),
    (317, 321, 3.6),
)


def _haze(canvas: Canvas) -> None:
    pen = canvas.pen
    wisps = noise(pen.x / 90, pen.y / 16 + noise(pen.x / 70, pen.y / 50, 20), 21)
    halo = bell(np.maximum(pen.disc(*PLANET, RADIUS), 0), 26) * bell(pen.x - 170, 130)
    level = 0.45 + 0.7 * bell(pen.y - 135, 62) + 0.35 * wisps + halo * 0.6
    canvas.blend(canvas.painted, level, "kv", dither=0.6)
    canvas.swap(specks(canvas, 420, seed=22), "kv", "ee")


def _planet(canvas: Canvas) -> None:
    pen = canvas.pen.at(*PLANET, 0, RADIUS)
    ball, height = pen.disc(0, 0, 1) < 0, bulge(pen)
    sun = -0.8 * pen.x - 0.16 * pen.y + 0.52 * height
    latitude = pen.y - 0.2 * height
    longitude = np.arctan2(pen.x, height + 0.05)
    storm = Pen((longitude + 0.12) * 0.42, latitude + 0.56)
    twist = 4.2 * bell(storm.disc(0, 0, 0), 0.095)
    flow = storm.y * np.cos(twist) + storm.x * np.sin(twist)
    flow += 0.016 * noise(longitude * 6, latitude * 12, 23)
    bands = np.sin(flow * 40) * 0.95 + noise(flow * 26, longitude * 0.6, 24, octaves=2) * 0.45
    level = 1.95 + 2.3 * np.clip(sun + 0.12, -0.5, 0.56) + 0.85 * bands * np.clip(sun + 0.6, 0, 1)
    level += 1.5 * bell(height, 0.35) * np.maximum(sun, 0) + 1.1 * bell(pen.y - 1, 0.3)
    level -= 3.2 * bell(latitude - 0.14, 0.16) + 3.6 * bell(latitude - 0.5, 0.2)
    canvas.blend(ball, level, "kvne", dither=0.4)
    canvas.swap(ball & (height < 0.16), "kv", "ne")
    canvas.fill(ball & (height < 0.22 * sun) & (abs(pen.y - 0.38) > 0.38), "s")


def _ring_plane(canvas: Canvas) -> tuple[Field, Field]:
    """Where each pixel meets the rings' plane: to the right of the planet, and in front of it."""
    pen = canvas.pen.at(*PLANET)
    nearness = np.maximum(1 + pen.y / 56, 0.05)
    return pen.x / nearness, pen.y / (0.098 * nearness)


def _rings(canvas: Canvas) -> None:
    across, towards = _ring_plane(canvas)
    radius, angle = np.hypot(across, towards), np.arctan2(across, towards)
    seen = (towards > 0) | (canvas.pen.disc(*PLANET, RADIUS) > 0)
    streaks = noise(angle * 5, radius / 4.5, 25, octaves=1)
    shadow = np.clip((RADIUS - abs(towards - across * 0.35)) / 25, 0, 1) * (across > 40)
    shadow *= np.clip((across - 40) / 50, 0, 1)
    # Far away the streams are thinner than a pixel, so they merge.
    far = seen & (towards < -90) & (radius > STREAMS[1][0]) & (radius < STREAMS[-1][1])
    canvas.fill(far, "n")
    for inner, outer, brightness in STREAMS:
        stream = seen & (radius > inner) & (radius < outer)
        level = brightness + 0.85 * streaks - 1.1 * shadow
        canvas.blend(stream, level, "kvne", dither=0.4)
        glint = noise(angle * 9, radius / 30, inner, octaves=2) > 0.42
        canvas.swap(edge(stream, 0, -1) & glint & (towards > 0), "ne", "es")
    for x, y in scatter(60, WIDTH, 70, seed=27):
        glint = canvas.pen.box(x, y + 105, 2 + y // 18, 1) < 0
        canvas.swap(glint, "e", "s")
    grains = specks(canvas, 520, seed=26) & seen & (radius > 150) & (radius < 330)
    canvas.swap(grains | np.roll(grains, 1, axis=1), "kvn", "eee")


def ice() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "k")
    _haze(canvas)
    _planet(canvas)
    _rings(canvas)
    return canvas

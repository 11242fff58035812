"""The Ice ring's sky: a banded giant, seen from just above the streams of its rings."""

import numpy as np

from .canvas import Canvas
from .noise import noise
from .shapes import Field, edge
from .sky_parts import bell, bulge, specks
from .space import HEIGHT, WIDTH

PLANET = (252, 99)
RADIUS = 92
# Each stream's inner and outer radius, and how bright it is.
STREAMS = (
    (116, 140, 2.3),
    (144, 196, 3.5),
    (207, 238, 3.2),
    (242, 272, 2.7),
    (280, 304, 3.3),
    (309, 322, 2.6),
    (327, 332, 3.4),
)


def _haze(canvas: Canvas) -> None:
    pen = canvas.pen
    wisps = noise(pen.x / 90, pen.y / 16 + noise(pen.x / 70, pen.y / 50, 20), 21)
    halo = bell(np.maximum(pen.disc(*PLANET, RADIUS), 0), 26) * bell(pen.x - 170, 130)
    level = 0.9 + 0.9 * bell(pen.y - 135, 85) + 0.4 * wisps + halo * 0.8
    canvas.blend(canvas.painted, np.minimum(level, 2.6), "kvn", dither=0.6)
    canvas.swap(specks(canvas, 300, seed=22), "kvn", "ees")


def _planet(canvas: Canvas) -> None:
    pen = canvas.pen.at(*PLANET, 0, RADIUS)
    ball, height = pen.disc(0, 0, 1) < 0, bulge(pen)
    sun = -0.72 * pen.x - 0.42 * pen.y + 0.5 * height
    latitude = pen.y - 0.2 * height
    longitude = np.arctan2(pen.x, height + 0.05)
    storm = np.hypot((longitude + 0.3) / 0.26, (latitude + 0.58) / 0.085)
    flow = latitude + 0.022 * noise(longitude * 5, latitude * 11, 23)
    flow += 0.07 * bell(storm, 1.5) * np.sign(latitude + 0.58)
    bands = noise(flow * 13, longitude * 0.3, 24, octaves=2)
    bands = np.where(storm < 1, np.cos(storm * 8) * 0.9, bands)
    level = 1.5 + 2.5 * np.clip(sun + 0.12, -0.4, 0.78) + 0.8 * bands * np.clip(sun + 0.6, 0, 1)
    level -= 2.2 * bell(latitude - 0.1, 0.13)
    canvas.blend(ball, level, "kvne", dither=0.5)
    canvas.fill(ball & (height < 0.15) & (sun < 0.1), "n")
    canvas.fill(ball & (height < 0.27 * sun), "s")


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
    for inner, outer, brightness in STREAMS:
        stream = seen & (radius > inner) & (radius < outer)
        level = brightness + 0.75 * streaks - 1.5 * shadow
        canvas.blend(stream, level, "kvne", dither=0.4)
        glint = noise(angle * 9, radius / 30, inner, octaves=2) > 0.3
        canvas.swap(edge(stream, 0, -1) & glint & (towards > 0), "ne", "es")
    grains = specks(canvas, 1300, seed=26) & seen & (radius > 150) & (radius < 345)
    canvas.swap(grains | np.roll(grains, 1, axis=1), "kvn", "nee")


def ice() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "k")
    _haze(canvas)
    _planet(canvas)
    _rings(canvas)
    return canvas

"""Shapes as signed distances: for each pixel, how far it is outside the shape (inside is < 0)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Point = tuple[float, float]


@dataclass(frozen=True)
class Pen:
    """A coordinate system laid over a canvas: ``x`` and ``y`` hold each pixel's position in it."""

    x: Field
    y: Field
    scale: float = 1.0

    def at(self, x: float, y: float, turn: float = 0.0, scale: float = 1.0) -> "Pen":
        """A pen with its origin at (x, y), turned clockwise by ``turn`` degrees."""
        cos, sin = polar(1, turn)
        dx, dy = (self.x - x) / scale, (self.y - y) / scale
        return Pen(dx * cos + dy * sin, dy * cos - dx * sin, self.scale * scale)

    def doubled(self) -> "Pen":
        """A pen that repeats on its left what it draws on its right."""
        return Pen(np.abs(self.x), self.y, self.scale)

    def disc(self, x: float, y: float, radius: float) -> Field:
        return self._in_pixels(np.hypot(self.x - x, self.y - y) - radius)

    def oval(self, x: float, y: float, half_width: float, half_height: float) -> Field:
        reach = np.hypot((self.x - x) / half_width, (self.y - y) / half_height)
        return self._in_pixels((reach - 1) * min(half_width, half_height))

    def box(self, x: float, y: float, width: float, height: float, corner: float = 0) -> Field:
        dx = np.abs(self.x - x - width / 2) - width / 2 + corner
        dy = np.abs(self.y - y - height / 2) - height / 2 + corner
        outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
        return self._in_pixels(outside + np.minimum(np.maximum(dx, dy), 0) - corner)

    def stroke(self, radius: float, *path: float) -> Field:
        """A round-ended line through the points x0, y0, x1, y1, ..."""
        return self._in_pixels(self._distance_to(_points(path)) - radius)

    def polygon(self, *path: float) -> Field:
        """The area within the corners x0, y0, x1, y1, ..."""
        corners = _points([*path, *path[:2]])
        inside = np.zeros(self.x.shape, dtype=bool)
        for (x0, y0), (x1, y1) in pairwise(corners):
            if y0 != y1:
                crossing = x0 + (self.y - y0) * (x1 - x0) / (y1 - y0)
                inside ^= ((y0 > self.y) != (y1 > self.y)) & (self.x < crossing)
        return self._in_pixels(np.where(inside, -1, 1) * (self._distance_to(corners) + 1e-4))

    def radial(self, *radii: float) -> Field:
        """A polygon whose corners lie at these distances, at even angles clockwise from up."""
        step = 360 / len(radii)
        return self.polygon(*(c for i, r in enumerate(radii) for c in polar(r, i * step - 90)))

    def _distance_to(self, points: Sequence[Point]) -> Field:
        distances = []
        for (x0, y0), (x1, y1) in pairwise(points):
            run, rise, dx, dy = x1 - x0, y1 - y0, self.x - x0, self.y - y0
            along = np.clip((dx * run + dy * rise) / (run * run + rise * rise), 0, 1)
            distances.append(np.hypot(dx - along * run, dy - along * rise))
        return union(*distances)

    def _in_pixels(self, distance: Field) -> Field:
        # Rounding keeps the last bit of a system's sine and cosine out of the pictures.
        return np.round(distance * self.scale, 6)


def _points(path: Sequence[float]) -> list[Point]:
    return list(zip(path[::2], path[1::2], strict=True))


def polar(radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return round(radius * math.cos(angle), 9), round(radius * math.sin(angle), 9)


def union(*shapes: Field) -> Field:
    return reduce(np.minimum, shapes)


def overlap(*shapes: Field) -> Field:
    return reduce(np.maximum, shapes)


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    margin = max(abs(dx), abs(dy))
    height, width = mask.shape
    padded = np.pad(mask, margin)
    return padded[margin - dy : margin - dy + height, margin - dx : margin - dx + width]


def grown(mask: Mask) -> Mask:
    sideways = shifted(mask, 1, 0) | shifted(mask, -1, 0)
    return mask | sideways | shifted(mask, 0, 1) | shifted(mask, 0, -1)


def edge(mask: Mask, dx: int, dy: int) -> Mask:
    """The pixels of ``mask`` that lie on its side facing (dx, dy)."""
    return mask & ~shifted(mask, -dx, -dy)

"""Directions and distances that come out the same, to the last bit, on every system."""

from functools import lru_cache
from math import pi, sqrt
from typing import Protocol

Vector = tuple[float, float]

DOWN: Vector = (0.0, 1.0)


class Spot(Protocol):
    """Anything with a place."""

    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


def length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)


def apart(first: Spot, second: Spot) -> float:
    x, y = first.x - second.x, first.y - second.y
    return sqrt(x * x + y * y)


def direction(x: float, y: float) -> Vector:
    """The unit vector along (x, y), or straight down if that has no length."""
    size = length(x, y)
    return (x / size, y / size) if size else DOWN


def turned(vector: Vector, degrees: float) -> Vector:
    """The vector turned clockwise on the screen."""
    x, y = vector
    cos, sin = _cos_sin(degrees)
    return x * cos - y * sin, x * sin + y * cos


@lru_cache(maxsize=1024)
def _cos_sin(degrees: float) -> Vector:
    """Sum the Taylor series: ``math.cos`` and ``math.sin`` differ between systems."""
    angle = (degrees - 360 * round(degrees / 360)) * pi / 180
    cos = sin = 0.0
    term = 1.0
    for power in range(1, 32, 2):
        cos += term
        term *= angle / power
        sin += term
        term *= -angle / (power + 1)
    return cos, sin

"""Lines and rings of art pixels, for beams, ropes and waves."""

from collections.abc import Iterable
from functools import cache
from math import cos, sin, tau

from pygame import Surface

from mining_star.model.geometry import Vector, length
from mining_star.ui.art import PIXEL
from mining_star.ui.palette import Colour


@cache
def dot(colour: Colour, size: int, width: int = 0) -> Surface:
    """Many of these in one ``blits`` take a tenth of the time of a ``fill`` for each."""
    square = Surface((width or size, size), 0, 32)
    square.fill(colour)
    return square


def draw_dots(canvas: Surface, colour: Colour, places: Iterable[Vector], size: int = PIXEL) -> None:
    square, half = dot(colour, size), size / 2
    canvas.blits([(square, (x - half, y - half)) for x, y in places], False)


def draw_dotted(
    canvas: Surface,
    colour: Colour,
    start: Vector,
    end: Vector,
    gap: int,
    *,
    shift: float = 0,
    size: int = PIXEL,
) -> None:
    """A rising ``shift`` makes the dots run from the start to the end."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    span = length(dx, dy)
    along = range(int(shift) % gap, int(span), gap)
    draw_dots(canvas, colour, [(x + dx * far / span, y + dy * far / span) for far in along], size)


def draw_ring(
    canvas: Surface, colour: Colour, centre: Vector, radius: float, gap: int, size: int = PIXEL
) -> None:
    square, count = dot(colour, size), max(4, int(tau * radius / gap))
    x, y, step = centre[0] - size / 2, centre[1] - size / 2, tau / count
    canvas.blits(
        [(square, (x + radius * cos(n * step), y + radius * sin(n * step))) for n in range(count)],
        False,
    )

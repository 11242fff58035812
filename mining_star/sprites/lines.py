"""Lines and rings of art pixels, for beams, ropes and waves."""

from collections.abc import Iterable
from functools import cache
from math import cos, sin, tau

from pygame import Surface

from mining_star.model.geometry import Vector, length
from mining_star.ui.art import PIXEL
from mining_star.ui.palette import Colour


@cache
def patch(colour: Colour, width: int, height: int) -> Surface:
    """Many of these in one ``blits`` take a tenth of the time of a ``fill`` for each."""
    picture = Surface((width, height), 0, 32)
    picture.fill(colour)
    return picture


def draw_dots(canvas: Surface, colour: Colour, places: Iterable[Vector], size: int = PIXEL) -> None:
    square, half = patch(colour, size, size), size / 2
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
    (x, y), count = centre, max(4, int(tau * radius / gap))
    angles = (number * (tau / count) for number in range(count))
    draw_dots(canvas, colour, [(x + radius * cos(a), y + radius * sin(a)) for a in angles], size)

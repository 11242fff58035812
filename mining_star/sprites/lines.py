"""Lines and rings of art pixels, for beams, ropes and waves."""

from math import cos, sin, tau

from pygame import Surface

from mining_star.model.geometry import Vector, length
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import FIELD
from mining_star.ui.palette import Colour


def draw_dot(canvas: Surface, colour: Colour, x: float, y: float, size: int = PIXEL) -> None:
    canvas.fill(colour, FIELD.clip(x - size / 2, y - size / 2, size, size))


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
    dx, dy = end[0] - start[0], end[1] - start[1]
    span = length(dx, dy)
    for far in range(int(shift) % gap, int(span), gap):
        draw_dot(canvas, colour, start[0] + dx * far / span, start[1] + dy * far / span, size)


def draw_ring(
    canvas: Surface, colour: Colour, centre: Vector, radius: float, gap: int, size: int = PIXEL
) -> None:
    count = max(4, int(tau * radius / gap))
    for angle in (tau * number / count for number in range(count)):
        draw_dot(
            canvas, colour, centre[0] + radius * cos(angle), centre[1] + radius * sin(angle), size
        )

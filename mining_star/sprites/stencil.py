"""Large shapes that change in every frame, drawn in art pixels so that they are on the grid."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from mining_star.model.geometry import Vector
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.ui.art import PIXEL

Paint = tuple[int, ...]  # a colour, and perhaps how opaque it is
CLEAR: Paint = (0, 0, 0, 0)


class Stencil:
    """Places are in field units. Painting in ``CLEAR`` cuts a hole."""

    def __init__(self) -> None:
        self._small = Surface((WIDTH // PIXEL, HEIGHT // PIXEL), pygame.SRCALPHA, 32)
        self._large = Surface((WIDTH, HEIGHT), pygame.SRCALPHA, 32)
        self._used: list[Rect] = []

    def polygon(self, colour: Paint, corners: Iterable[Vector]) -> None:
        self._note(colour, pygame.draw.polygon(self._small, colour, _shrunk(corners)))

    def line(self, colour: Paint, start: Vector, end: Vector, width: int = 1) -> None:
        first, last = _shrunk((start, end))
        self._note(colour, pygame.draw.line(self._small, colour, first, last, width))

    def disc(self, colour: Paint, centre: Vector, radius: float) -> None:
        (middle,) = _shrunk([centre])
        self._note(colour, pygame.draw.circle(self._small, colour, middle, radius / PIXEL))

    def print_on(self, canvas: Surface) -> None:
        """That leaves it empty."""
        if not self._used:
            return
        area = self._used[0].unionall(self._used).clip(self._small.get_rect())
        if area:
            large = self._large.subsurface(0, 0, area.width * PIXEL, area.height * PIXEL)
            pygame.transform.scale(self._small.subsurface(area), large.get_size(), large)
            canvas.blit(large, (area.x * PIXEL, area.y * PIXEL))
        self._small.fill(CLEAR)
        self._used.clear()

    def _note(self, colour: Paint, area: Rect) -> None:
        if colour != CLEAR and area:
            self._used.append(area)


def _shrunk(places: Iterable[Vector]) -> list[Vector]:
    return [(x / PIXEL, y / PIXEL) for x, y in places]

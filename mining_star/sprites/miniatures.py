"""Pictures at half their size, for things that are seen from far away."""

import pygame
from pygame import Surface

from mining_star.ui.painter import Painter
from mining_star.ui.palette import Colour
from mining_star.ui.sheets import Layer


class Miniatures:
    """Each is made once, and lasts as long as the screen that shows it."""

    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self._made: dict[tuple[Layer, Colour | None], Surface] = {}

    def draw(self, layer: Layer, x: float, y: float, shade: Colour | None = None) -> None:
        if (layer, shade) not in self._made:
            whole = self._paint.art.frame(*layer, shade=shade)
            self._made[layer, shade] = pygame.transform.scale_by(whole, 0.5)
        self._paint.picture(self._made[layer, shade], x, y)

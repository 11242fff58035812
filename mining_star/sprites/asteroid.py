"""Tumbling asteroids, and the markers that warn of them."""

from mining_star.model.rules import WIDTH
from mining_star.model.world import World
from mining_star.ui import sheets
from mining_star.ui.painter import Painter

TUMBLE, SHAPES = sheets.ASTEROID.across, sheets.ASTEROID.down
MARKER_INSET = 32


class AsteroidSprites:
    """Draws a world's asteroids."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world
        self._rocks = paint.art[sheets.ASTEROID]
        self._from_left, self._from_right = (
            paint.art[sheets.WARNING],
            paint.art.mirrored(sheets.WARNING),
        )

    def draw(self, blend: float, flashes: bool) -> None:
        paint = self._paint
        for asteroid in self._world.field.asteroids.all:
            if asteroid.warning:
                frame = asteroid.warning // 12 % 2 if flashes else 0
                if asteroid.velocity > 0:
                    paint.picture(self._from_left[frame], MARKER_INSET, asteroid.y)
                else:
                    paint.picture(self._from_right[frame], WIDTH - MARKER_INSET, asteroid.y)
            else:
                x = asteroid.x - asteroid.velocity * (1 - blend)
                shape, roll = int(asteroid.y) % SHAPES, int(x / 32) % TUMBLE
                paint.picture(self._rocks[shape * TUMBLE + roll], x, asteroid.y)

"""Tumbling asteroids, and the markers that warn of them."""

from mining_star.model.field.asteroids import Asteroid
from mining_star.model.units import WIDTH
from mining_star.ui import sheets
from mining_star.ui.painter import Painter

TUMBLE, SHAPES = sheets.ASTEROID.across, sheets.ASTEROID.down
MARKER_INSET = 32


def draw_asteroid(paint: Painter, asteroid: Asteroid, blend: float, flashes: bool) -> None:
    if asteroid.warning:
        frame = asteroid.warning // 12 % 2 if flashes else 0
        from_right = asteroid.velocity < 0
        marker = paint.art.frame(sheets.WARNING, frame, mirrored=from_right)
        paint.picture(marker, WIDTH - MARKER_INSET if from_right else MARKER_INSET, asteroid.y)
    else:
        x = asteroid.x - asteroid.velocity * (1 - blend)
        shape, roll = int(asteroid.y) % SHAPES, int(x / 32) % TUMBLE
        paint.picture(paint.art.frame(sheets.ASTEROID, roll, shape), x, asteroid.y)

"""Mineral stars: they bob, crack as they are mined and, if rare, sparkle."""

from math import sin

from mining_star.model.mining import SWING
from mining_star.model.world import World
from mining_star.ui import palette, sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.painter import Painter

# The first is that of the mining bar; chips come in all of them.
MINERAL_COLOURS: dict[str, tuple[palette.Colour, ...]] = {
    "coal": (palette.ASH, palette.STONE, palette.STEEL),
    "gold": (palette.GOLD, palette.CREAM, palette.AMBER),
    "diamond": (palette.SKY, palette.ICE, palette.BLUE),
    "emerald": (palette.LIME, palette.GREEN, palette.WHITE),
}
RARE = 20  # odds below this sparkle
GLINTS = ((-24, -28), (28, -8), (-12, 24), (16, -32))
APPEARING = 6  # ticks for which the puff of its arrival stands alone


def draw_star(paint: Painter, mineral: str, x: float, y: float, progress: float = 0) -> None:
    cracks = int(progress * sheets.STARS.across)
    paint.picture(paint.art.frame(sheets.STARS, cracks, mineral), x, y)


class StarSprites:
    """Draws a world's mineral stars."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world
        self._sparkle = paint.art[sheets.SPARKLE]
        paint.art.prepare(sheets.STARS)

    def draw(self, time: float) -> None:
        paint, mining = self._paint, self._world.player.mining
        for star in self._world.field.stars.all:
            mined = star is mining.star
            if self._world.tick - star.born < APPEARING and not mined:
                continue
            x, y = star.x, star.y + PIXEL * sin((time + star.born) / 24)
            if mined and mining.ticks % SWING < 5:
                x += PIXEL if star.x > self._world.astronaut.x else -PIXEL
            draw_star(paint, star.mineral.name, x, y, mining.progress if mined else 0)
            if star.mineral.odds < RARE:
                turn, frame = divmod(int(time + star.born) // 7, len(self._sparkle))
                dx, dy = GLINTS[turn % len(GLINTS)]
                paint.picture(self._sparkle[frame], x + dx, y + dy)

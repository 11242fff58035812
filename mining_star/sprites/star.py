"""Mineral stars: they bob, crack as they are mined and, if rare, sparkle."""

from math import cos, sin

from pygame import Surface

from mining_star.model.geometry import Vector, direction
from mining_star.model.mining import SWING
from mining_star.model.stars import Star, is_fading
from mining_star.model.world import World
from mining_star.ui import palette, sheets
from mining_star.ui.art import CLEAR, PIXEL, enlarged, read_frames
from mining_star.ui.painter import Painter

# The first is that of the mining bar; chips come in all of them.
MINERAL_COLOURS: dict[str, tuple[palette.Colour, ...]] = {
    "coal": (palette.ASH, palette.STONE, palette.STEEL),
    "gold": (palette.GOLD, palette.CREAM, palette.AMBER),
    "diamond": (palette.SKY, palette.ICE, palette.BLUE),
    "emerald": (palette.LIME, palette.GREEN, palette.WHITE),
    "scrap": (palette.LILAC, palette.MIST, palette.VIOLET),
}
RARE = 20  # odds below this sparkle
GLINTS = ((-24, -28), (28, -8), (-12, 24), (16, -32))
RECOIL = 24  # how far a block knocks a star before it springs back
APPEARING = 6  # ticks for which the puff of its arrival stands alone


def _cracks(progress: float) -> int:
    return min(int(progress * sheets.STARS.across), sheets.STARS.across - 1)


def draw_star(paint: Painter, mineral: str, x: float, y: float, progress: float = 0) -> None:
    cracks = _cracks(progress)
    paint.picture(paint.art.frame(sheets.STARS, cracks, mineral), x, y)


def _faded(paint: Painter, mineral: str) -> Surface:
    """A star that is about to go, with every other pixel gone already."""
    frame = read_frames(sheets.STARS)[sheets.STARS.number(0, mineral)]
    picture = enlarged(frame)
    for y in range(frame.get_height()):
        for x in range(y % 2, frame.get_width(), 2):
            picture.fill(CLEAR, (x * PIXEL, y * PIXEL, PIXEL, PIXEL))
    return paint.art.packed(picture)


class StarSprites:
    """Draws a world's mineral stars."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world
        self._sparkle = paint.art[sheets.SPARKLE]
        self._knock: tuple[Star, Vector, float] | None = None  # the star, the way, and when
        paint.art.prepare(sheets.STARS)
        minerals = world.rules.stars.minerals if world.rules.stars.life else ()
        self._faded = {mineral.name: _faded(paint, mineral.name) for mineral in minerals}

    def knock(self, x: float, y: float, time: float) -> None:
        """A bullet at this place has bitten into the star being mined."""
        if star := self._world.player.mining.star:
            self._knock = star, direction(star.x - x, star.y - y), time

    def draw(self, time: float) -> None:
        for star in self._world.field.stars.all:
            if star.role != "core":  # which is part of its guardian's picture
                self._draw_one(star, *self._place(star, time), time)

    def _draw_one(self, star: Star, x: float, y: float, time: float) -> None:
        paint, world, mining = self._paint, self._world, self._world.player.mining
        left_alone = star is not mining.star
        if star.role == "armour":
            paint.picture(paint.art.frame(sheets.SLAB, _cracks(self._progress(star))), x, y)
        elif left_alone and is_fading(star, world.tick, world.rules.stars):
            paint.picture(self._faded[star.mineral.name], x, y)
        elif not left_alone or world.tick - star.born >= APPEARING:
            draw_star(paint, star.mineral.name, x, y, self._progress(star))
            if star.mineral.odds < RARE:
                turn, frame = divmod(int(time + star.born) // 7, len(self._sparkle))
                dx, dy = GLINTS[turn % len(GLINTS)]
                paint.picture(self._sparkle[frame], x + dx, y + dy)

    def _place(self, star: Star, time: float) -> Vector:
        mining = self._world.player.mining
        x, y = star.x, star.y + PIXEL * sin((time + star.born) / 24)
        if star is mining.star and mining.ticks % SWING < 5:
            x += PIXEL if star.x > self._world.astronaut.x else -PIXEL
        if self._knock and self._knock[0] is star:
            _, (dx, dy), when = self._knock
            recoil = RECOIL * 0.82 ** (time - when) * cos((time - when) / 2.5)
            x, y = x + dx * recoil, y + dy * recoil
        return x, y

    def _progress(self, star: Star) -> float:
        world = self._world
        return world.player.mining.progress_on(star, world.astronaut.pickaxe, world.rules.stars)

"""Deep space: a sector's backdrop, Earth, and three layers of drifting stars."""

from functools import cache
from math import dist
from random import Random
from typing import Literal, NamedTuple

from mining_star.model.rules.names import SectorName
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.model.world import World
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL, read_frames
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Sheet

STARS_BY_LAYER = (40, 18, 6)  # from far and small to near
DRIFT = 0.04  # units a tick for each layer of nearness
PARALLAX = 0.012
EARTH, NEAR_EARTH = (1180, 760), (1200, 560)


class SkyLook(NamedTuple):
    """A backdrop, and how Earth shows on it, if it does."""

    backdrop: Sheet
    earth: Literal["speck", "near"] | None = None


DEEP_SPACE = SkyLook(sheets.BACKDROP, earth="speck")
SECTOR_SKIES: dict[SectorName, SkyLook] = {
    "drift": DEEP_SPACE,
    "ice": SkyLook(sheets.SKY_ICE),
    "wrecks": SkyLook(sheets.SKY_WRECKS),
    "solar": SkyLook(sheets.SKY_SOLAR),
    "hive": SkyLook(sheets.SKY_HIVE),
    "maelstrom": SkyLook(sheets.SKY_MAELSTROM),
    "blockade": SkyLook(sheets.SKY_BLOCKADE, earth="near"),
}


def sky_of(world: World) -> SkyLook:
    if trial := world.rules.trial:
        return SECTOR_SKIES[trial.sky]
    return SECTOR_SKIES[world.voyage.sector.name] if world.voyage else DEEP_SPACE


@cache
def _earth_radius(size: int) -> float:
    return PIXEL * read_frames(sheets.EARTH_NEAR)[size].get_bounding_rect().width / 2


class Sky:
    """The backdrop of the field and of most menus."""

    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self._frames = paint.art.frames(sheets.FAR_STARS)
        self._earth = paint.art.frame(sheets.EARTH_SPECK)
        generator = Random("sky")
        self._stars = [
            (
                generator.uniform(0, WIDTH),
                generator.uniform(0, HEIGHT),
                layer,
                generator.randrange(400),
            )
            for layer, count in enumerate(STARS_BY_LAYER)
            for _ in range(count)
        ]

    def draw(
        self,
        time: float,
        x: float = 0,
        y: float = 0,
        *,
        look: SkyLook = DEEP_SPACE,
        earth: bool = True,
        nearness: float = 0,
    ) -> None:
        """Draw it as seen from (x, y). A near Earth grows with ``nearness``, from 0 to 1."""
        canvas, frames, tick = self._paint.canvas, self._frames, int(time)
        shift_x, shift_y = time * DRIFT + x * PARALLAX, y * PARALLAX
        stars = [
            (
                frames[layer * 4 + (tick + phase) // 30 % 4],
                (
                    (star_x - shift_x * (layer + 1)) % (WIDTH + 20) - 20,
                    (star_y - shift_y * (layer + 1)) % (HEIGHT + 20) - 20,
                ),
            )
            for star_x, star_y, layer, phase in self._stars
        ]
        canvas.blit(self._paint.art.backdrop(look.backdrop), (0, 0))
        if earth and look.earth == "near":
            size = min(int(2 + nearness * 6), sheets.EARTH_NEAR.across - 1)
            self._paint.picture(self._paint.art.frame(sheets.EARTH_NEAR, size), *NEAR_EARTH)
            half = frames[0].get_width() / 2
            middle, clear = (NEAR_EARTH[0] - half, NEAR_EARTH[1] - half), _earth_radius(size) + half
            stars = [star for star in stars if dist(star[1], middle) > clear]
        canvas.blits(stars, False)
        if earth and look.earth == "speck":
            self._paint.picture(self._earth, *EARTH)

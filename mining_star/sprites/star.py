"""Mineral stars: they bob, crack as they are mined and, if rare, sparkle."""

from math import cos, sin

from pygame import Rect, Surface

from mining_star.model.field.whirlpool import is_held, rings_within
from mining_star.model.geometry import Vector, direction
from mining_star.model.player.mining import STRIKE_EVERY
from mining_star.model.player.player import Player
from mining_star.model.star import Star
from mining_star.model.voyage.guardians.corona import Mirrors
from mining_star.model.world import World
from mining_star.sprites.lines import draw_ring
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
    "frost": (palette.SKY, palette.WHITE, palette.BLUE),
    "relic": (palette.LILAC, palette.GOLD, palette.VIOLET),
    "sunstone": (palette.CORAL, palette.CREAM, palette.RUST),
    "moonstone": (palette.MIST, palette.WHITE, palette.LILAC),
    "amber": (palette.AMBER, palette.GOLD, palette.BROWN),
    "pearl": (palette.WHITE, palette.GREEN, palette.SKY),
}
RARE = 20  # odds below this sparkle
GLINTS = ((-24, -28), (28, -8), (-12, 24), (16, -32))
GLOW_BAR = Rect(-48, 68, 96, 16)  # under a lit mirror
GLAZE_ABOVE, TAG = 20, (36, 44)
HELD_RING = 56  # round a star that a block keeps from sinking
RECOIL = 24  # how far a block knocks a star before it springs back
APPEARING = 6  # ticks for which the puff of its arrival stands alone


def cracks_at(progress: float) -> int:
    return min(int(progress * sheets.STARS.across), sheets.STARS.across - 1)


def draw_star(paint: Painter, mineral: str, x: float, y: float, progress: float = 0) -> None:
    cracks = cracks_at(progress)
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
        self._knock: tuple[Star, Vector, float] | None = None  # the star, the way, and when
        self._faded: dict[str, Surface] = {}

    def knock(self, player: Player, x: float, y: float, time: float) -> None:
        """A bullet at this place has bitten into the star that this player is mining."""
        if star := player.mining.star:
            self._knock = star, direction(star.x - x, star.y - y), time

    def draw(self, time: float) -> None:
        for star in self._world.field.stars.all:
            self.draw_one(star, time)

    def draw_one(self, star: Star, time: float) -> None:
        x, y = self._place(star, time)
        if star.goes_in_the_bag:
            self._draw_ore(star, x, y, time)
        elif picture := self._picture_of(star, int(time)):
            self._paint.picture(picture, x, y)
        if star.role == "mirror" and star.locked:
            self._paint.bar(GLOW_BAR.move(star.x, star.y), self._glow(star), palette.GOLD)

    def _picture_of(self, star: Star, time: int) -> Surface | None:
        """Of what is no mineral. A core or a tail is part of its guardian's picture."""
        frame, cracks = self._paint.art.frame, cracks_at(self._world.progress_on(star))
        match star.role:
            case "slab":
                return frame(sheets.SLAB, cracks)
            case "shard":
                return frame(sheets.SHARD, time // 10 % 4, "sound" if star.locked else "flawed")
            case "mirror":
                return frame(
                    sheets.MIRROR, 1 + min(2, int(3 * self._glow(star))) if star.locked else 0
                )
            case "ram" if self._world.progress_on(star) >= 1:
                return frame(sheets.RAM, time // 6 % 4, "armed")
            case "ram":
                return frame(sheets.RAM, cracks, "charging")
            case "cell":
                return frame(sheets.CELL, cracks)
            case "bait":
                return frame(sheets.BAIT, sheets.BAIT.across - 1 if star.locked else cracks)
            case "boost":
                return frame(sheets.RAM, 2, "charging")
            case "hulk":
                shape = int(star.x // 100) % sheets.HULK.down
                return frame(sheets.HULK, "empty" if star.locked else "full", shape)
        return None

    def _glow(self, mirror: Star) -> float:
        guardian, rules = self._world.guardian, self._world.rules.guardian
        assert guardian and rules and isinstance(guardian.armour, Mirrors)
        lit_for = guardian.armour.lit_for[guardian.armour.mirrors.index(mirror)]
        return lit_for / rules.phases[guardian.phase].ticks

    def _draw_ore(self, star: Star, x: float, y: float, time: float) -> None:
        paint, world, name = self._paint, self._world, star.mineral.name
        left_alone = not world.miners_of(star)
        pool = world.rules.twist.whirlpool
        may_go = left_alone or world.rules.hardships.stars_crumble or pool
        if pool and is_held(star, pool):
            draw_ring(paint.canvas, palette.ICE, (x, y), HELD_RING, gap=14)
        if may_go and star.is_fading(world.tick):
            if name not in self._faded:
                self._faded[name] = _faded(paint, name)
            paint.picture(self._faded[name], x, y)
        elif not left_alone or world.tick - star.born >= APPEARING:
            draw_star(paint, name, x, y, self._world.progress_on(star))
            if star.mineral.odds < RARE:
                turn, frame = divmod(int(time + star.born) // 7, sheets.SPARKLE.across)
                dx, dy = GLINTS[turn % len(GLINTS)]
                paint.picture(paint.art.frame(sheets.SPARKLE, frame), x + dx, y + dy)
        if star.premium:
            self._draw_premium(star, x, y)
        if star.bounty:
            paint.picture(paint.art.frame(sheets.BOUNTY_MARK, int(time) // 10 % 4), x, y)

    def _draw_premium(self, star: Star, x: float, y: float) -> None:
        """How many times the whirlpool pays its price, or else the honey on it."""
        paint = self._paint
        if not self._world.rules.twist.whirlpool:
            paint.picture(paint.art.frame(sheets.HONEY, "glaze"), x, y - GLAZE_ABOVE)
        elif rings := rings_within(star, self._world.rules.twist.whirlpool):
            paint.picture(paint.art.frame(sheets.TIMES, rings - 1), x + TAG[0], y + TAG[1])

    def _place(self, star: Star, time: float) -> Vector:
        x, y = star.x, star.y + PIXEL * sin((time + star.born) / 24)
        for miner in self._world.miners_of(star):
            if miner.mining.ticks % STRIKE_EVERY < 5:
                x += PIXEL if star.x > miner.astronaut.x else -PIXEL
        if self._knock and self._knock[0] is star:
            _, (dx, dy), when = self._knock
            recoil = RECOIL * 0.82 ** (time - when) * cos((time - when) / 2.5)
            x, y = x + dx * recoil, y + dy * recoil
        return x, y


def draw_marks(paint: Painter, world: World, time: float) -> None:
    """Round those that a trial asks for, but for a star that is being mined, which has its ring."""
    frame = paint.art.frame(sheets.TRIAL_MARK, int(time) // 9 % sheets.TRIAL_MARK.across)
    for star in world.field.stars.all:
        if star.marked and not world.miners_of(star):
            paint.picture(frame, star.x, star.y)

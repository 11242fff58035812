"""What Rush draws round its stars: the blocks that each needs, and the sides to stand on."""

from functools import lru_cache
from math import ceil, cos, sin, tau

from mining_star.model.geometry import Vector, turned
from mining_star.model.rush.conductor import Conductor
from mining_star.model.star import Star
from mining_star.model.world import World
from mining_star.sprites.lines import draw_dots
from mining_star.sprites.rush.landings import Landing, blocks_in, landings_on
from mining_star.sprites.star import APPEARING, MINERAL_COLOURS
from mining_star.sprites.swing import Ring, circle, draw_progress, draw_side_mark
from mining_star.ui import sheets
from mining_star.ui.compass import WAYS
from mining_star.ui.painter import Painter
from mining_star.ui.palette import SLATE, STEEL

PIPS_AT = 60  # from the middle of a star that nobody mines
MOST_PIPS = 24  # beyond which each stands for several blocks
PARTING = 6  # art pixels between two parts of a ring
HANDS_FROM, HANDS_TO = 110, 24  # degrees from the mark, when a shot is fired and as it lands


@lru_cache(maxsize=32)
def _parts(radius: int, count: int) -> list[list[tuple[int, int]]]:
    """A ring, cut into so many."""
    dots = circle(radius)
    ends = [len(dots) * part // count for part in range(count + 1)]
    return [dots[ends[n] + PARTING // 2 : ends[n + 1] - PARTING // 2] for n in range(count)]


class Marks:
    """A loose star has a pip for each block. A caught one has a shell, a ring and its marks."""

    def __init__(self, paint: Painter, world: World, rush: Conductor) -> None:
        self._paint, self._world, self._rush = paint, world, rush

    def draw_behind(self, rings: list[Ring], time: float) -> None:
        world = self._world
        for ring in rings:
            star = ring.star
            for _, way, is_met in landings_on(world, self._rush, star)[:1]:
                shade = self._paint.art.frame(sheets.SHADE, way, "met" if is_met else "wanted")
                self._paint.picture(shade, star.x, star.y)
            if star.traits.is_ore:
                self._draw_rings(*ring)
            else:  # a partner's ice, which the pickaxe breaks
                draw_progress(self._paint, world, ring)
        for star in world.field.stars.all:
            is_loose = not world.miners_of(star) and world.tick - star.born >= APPEARING
            if is_loose and not world.outcome:
                self._draw_pips(star, time)

    def draw_in_front(self, rings: list[Ring], blend: float) -> None:
        """A mark grows as its shot comes up: a notch, a hollow arrow, and then a solid one."""
        paint, now = self._paint, self._world.tick - 1 + blend
        for star, radius in rings:
            centre, marked = (star.x, star.y), set()
            for place, landing in enumerate(landings_on(self._world, self._rush, star)[:3]):
                way = WAYS[landing.way]
                if place == 0:
                    self._draw_hands(centre, radius, landing, now)
                    draw_side_mark(
                        paint, centre, radius, way, "met" if landing.is_met else "wanted"
                    )
                elif landing.way in marked:
                    continue
                elif place == 1:
                    arrow = paint.art.frame(sheets.HOLLOW_ARROW, landing.way)
                    paint.picture(arrow, star.x + way[0] * radius, star.y + way[1] * radius)
                else:
                    draw_side_mark(paint, centre, radius, way, "later")
                marked.add(landing.way)

    def _count(self, star: Star) -> tuple[int, int]:
        needed, whole = blocks_in(self._world, star)
        each = ceil(whole / MOST_PIPS)
        return ceil(needed / each), ceil(whole / each)

    def _draw_pips(self, star: Star, time: float) -> None:
        needed, whole = self._count(star)
        pip = self._paint.art.frame(
            sheets.BEADS, "pip", shade=MINERAL_COLOURS[star.mineral.name][0]
        )
        for number in range(needed):
            at = tau * number / whole + (time + star.born) / 90
            self._paint.picture(pip, star.x + PIPS_AT * cos(at), star.y + PIPS_AT * sin(at))

    def _draw_rings(self, star: Star, radius: float) -> None:
        """The shell that stops shots, and the ring, which loses a part to each block."""
        canvas, blocks = self._paint.canvas, self._world.rules.blocks
        assert blocks
        shell = circle(round(blocks.cover))
        draw_dots(canvas, STEEL, [(star.x + dx, star.y + dy) for dx, dy in shell])
        needed, whole = self._count(star)
        for number, part in enumerate(_parts(round(radius), whole)):
            places = [(star.x + dx, star.y + dy) for dx, dy in part]
            if number < whole - needed:
                draw_dots(canvas, SLATE, places[::3])
            else:
                draw_dots(canvas, MINERAL_COLOURS[star.mineral.name][0], places)

    def _draw_hands(self, centre: Vector, radius: float, landing: Landing, now: float) -> None:
        """Two beads that run round the ring, and clap on the mark as the shot lands."""
        to_go = (landing.tick - now) / self._rush.rules.beat
        if to_go > 1:
            return
        apart = HANDS_TO + (HANDS_FROM - HANDS_TO) * to_go
        bead = self._paint.art.frame(sheets.BEADS, "hand")
        for side in (-1, 1):
            dx, dy = turned(WAYS[landing.way], side * apart)
            self._paint.picture(bead, centre[0] + dx * radius, centre[1] + dy * radius)

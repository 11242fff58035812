"""The shop ship with the astronauts on its rope, between one sector and the next."""

from math import pi, sin
from random import Random

from mining_star.model.geometry import Vector
from mining_star.model.rules.names import SectorName
from mining_star.model.units import WIDTH
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.astronaut import FLY, draw_figure
from mining_star.sprites.lines import draw_dots, draw_dotted, patch
from mining_star.sprites.miniatures import Miniatures
from mining_star.sprites.sky import SECTOR_SKIES, Sky
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import FIELD, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import BROWN, DUSK, GOLD, LIME, SLATE, STEEL, TAN
from mining_star.ui.sheets import Style

COURSE = inside(FIELD, width=1200, bottom=64, height=120)
LANE = 470
STREAKS = ((DUSK, 48, 6), (SLATE, 96, 12), (STEEL, 160, 22))  # colour, length and speed
ROPE, SAG = 340, 28
EASE = 0.012  # of the way that is left, each tick


class Tow:
    """Over the sky of the sector ahead, with the course at the bottom."""

    def __init__(
        self, paint: Painter, sky: Sky, looks: list[str], left: SectorName, ahead: SectorName
    ) -> None:
        self._paint, self._sky, self._looks = paint, sky, looks
        self._left, self._ahead = left, ahead
        self._small = Miniatures(paint)
        self._time, self._part = 0, 0.0
        dice = Random("tow")
        self._streaks = [
            (dice.uniform(0, 2 * WIDTH), dice.randrange(260, 700, PIXEL), *streak)
            for streak in STREAKS
            for _ in range(9)
        ]

    def tick(self, towards: float) -> None:
        """``towards`` is the share of the way that it should come to."""
        self._time += 1
        self._part += (towards - self._part) * EASE

    def draw(self, blend: float) -> None:
        paint, time, part = self._paint, self._time + blend, self._part
        self._sky.draw(time * 30, earth=False, look=SECTOR_SKIES[self._ahead])
        for x, y, colour, length, speed in self._streaks:
            place = (x - time * speed) % (2 * WIDTH) - length, y
            paint.canvas.blit(patch(colour, length, PIXEL), place)
        self._draw_convoy(900 + 360 * part, time)
        self._draw_course()

    def _draw_course(self) -> None:
        paint, line = self._paint, inside(COURSE, left=360, right=360)
        paint.panel(Style.PLATE, COURSE)
        here = line.left + line.width * self._part, line.centery
        draw_dotted(paint.canvas, STEEL, line.midright, here, gap=16)
        draw_dotted(paint.canvas, GOLD, line.midleft, here, gap=16, size=8)
        self._small.draw((sheets.EMBLEMS, self._left, 0), line.left - 60, line.centery)
        self._small.draw((sheets.EMBLEMS, self._ahead, 0), line.right + 60, line.centery)
        paint.say(f"sector.{self._left}", inside(COURSE, left=20, width=220), LIME, align="right")
        paint.say(f"sector.{self._ahead}", inside(COURSE, right=20, width=220), GOLD)

    def _draw_convoy(self, x: float, time: float) -> None:
        ends: list[Vector] = [(x - 60, LANE + 40 + 6 * sin(time / 40))]
        for seat in range(len(self._looks)):
            sway = 36 * sin(time / 45 - 1.3 * seat)
            ends.append((x - 60 - ROPE - 200 * seat, LANE + 70 + sway))
            self._draw_rope(ends[-2], ends[-1], SAG * sin(time / 31 + seat))
        draw_ship(self._paint, x, LANE, time, waving=False)
        for end, look in zip(ends[1:], self._looks, strict=True):
            draw_figure(self._paint, *end, FLY + int(time) // 4 % 4, look=look)

    def _draw_rope(self, start: Vector, end: Vector, sag: float) -> None:
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        parts = [far / abs(dx) for far in range(0, int(abs(dx)), 2 * PIXEL)]
        knots = [(x + dx * part, y + dy * part + sag * sin(pi * part)) for part in parts]
        draw_dots(self._paint.canvas, BROWN, knots[::2], 2 * PIXEL)
        draw_dots(self._paint.canvas, TAN, knots[1::2], 2 * PIXEL)

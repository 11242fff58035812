"""The chart on the star map: its stops, its paths, and which of them a choice leaves open."""

from functools import cache
from itertools import pairwise
from math import cos, dist, sin, sqrt, tau
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from mining_star.model.geometry import Vector
from mining_star.model.voyage.chart import Stop
from mining_star.model.voyage.route import Voyage
from mining_star.sprites.lines import draw_dots, draw_dotted
from mining_star.sprites.miniatures import Miniatures
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL, blank
from mining_star.ui.painter import Painter
from mining_star.ui.palette import (
    ASH,
    DUSK,
    GOLD,
    GREEN,
    INK,
    LIME,
    SKY,
    SLATE,
    STEEL,
    VOID,
    WHITE,
    Colour,
)
from mining_star.ui.sheets import Icon, Style

START_X, LAST_X, EARTH_X, MIDDLE = 120, 1230, 1476, 274
HEIGHT, WIDEST_GAP = 420, 180  # from the top lane to the bottom one, and from one to the next
CURVE = 1_000  # how far beyond Earth the rings of the steps have their centre
STOP_SIZE, NAME_WIDTH = (132, 124), 220
RADIUS = 56  # round a stop, which paths keep out of

Path = tuple[Stop, Stop]


class Look(NamedTuple):
    """The colours of a stop. One that has no name is a silhouette."""

    rim: Colour
    name: Colour | None


FOCUS, BEHIND, CLOSED = Look(GOLD, GOLD), Look(GREEN, LIME), Look(DUSK, None)
ON_THE_WAY, ELSEWHERE = Look(SKY, WHITE), Look(STEEL, ASH)


@cache
def _medallion(rim: Colour) -> Surface:
    """What a stop stands on: a rim, lit from above, round a dark hollow."""
    radius = RADIUS // PIXEL
    picture = blank((2 * radius + 2, 2 * radius + 2))
    for colour, less, down in ((INK, -1, 0), (rim, 0, 0), (DUSK, 1, 0), (INK, 2, 0), (VOID, 3, 1)):
        pygame.draw.circle(picture, colour, (radius + 1, radius + 1 + down), radius - less)
    return pygame.transform.scale_by(picture, PIXEL)


def _paths(routes: list[list[Stop]]) -> dict[Path, None]:
    return dict.fromkeys(path for route in routes for path in pairwise(route))


class StarChart:
    """Each step of the way lies on a ring round Earth."""

    def __init__(self, paint: Painter, voyage: Voyage) -> None:
        self._paint, self._small = paint, Miniatures(paint)
        self._steps, self._behind = voyage.chart.steps, list(voyage.stops)
        self._all = _paths(list(voyage.chart.routes_from(self._behind[:1])))
        self._routes = list(voyage.chart.routes_from(self._behind))
        self._places = {stop: self._place(stop) for step in self._steps for stop in step}

    @property
    def ahead(self) -> list[Stop]:
        """Those that can still be reached, the nearest first."""
        stops = {stop for route in self._routes for stop in route[len(self._behind) :]}
        return sorted(stops, key=lambda stop: (stop.step, stop.lane))

    def routes_by(self, stop: Stop) -> list[list[Stop]]:
        return [route for route in self._routes if stop in route]

    def box_of(self, stop: Stop) -> Rect:
        x, y = self._places[stop]
        return Rect(x - STOP_SIZE[0] / 2, y - 48, *STOP_SIZE)

    def _ring(self, step: int) -> float:
        return EARTH_X + CURVE - START_X - (LAST_X - START_X) * step / (len(self._steps) - 1)

    def _place(self, stop: Stop) -> Vector:
        lanes = len(self._steps[stop.step]) - 1
        down = (stop.lane - lanes / 2) * min(WIDEST_GAP, HEIGHT / max(1, lanes))
        return round(EARTH_X + CURVE - sqrt(self._ring(stop.step) ** 2 - down**2)), MIDDLE + down

    def draw(self, focus: Stop, time: float) -> None:
        paint = self._paint
        self._draw_rings()
        self._draw_paths(focus, time)
        paint.picture(paint.art.frame(sheets.EMBLEMS, "earth"), EARTH_X, MIDDLE)
        self._draw_name("earth", (EARTH_X, MIDDLE + 52), WHITE)
        self._draw_sight(self._places[focus], time)
        for stop in self._places:
            self._draw_stop(stop, self._look_of(stop, focus), time)

    def _draw_paths(self, focus: Stop, time: float) -> None:
        paint, routes = self._paint, self.routes_by(focus)
        lit, still_open = _paths(routes), _paths(self._routes)
        for start, end in self._all:
            ends = self._between(self._places[start], self._places[end])
            if start in self._behind and end in self._behind:
                draw_dotted(paint.canvas, LIME, *ends, gap=12, size=8)
            elif (start, end) in lit and end.step <= focus.step:
                draw_dotted(paint.canvas, GOLD, *ends, gap=20, shift=time * 0.7, size=12)
            elif (start, end) in lit:
                draw_dotted(paint.canvas, SKY, *ends, gap=16, shift=time * 0.3, size=8)
            elif (start, end) in still_open:
                draw_dotted(paint.canvas, STEEL, *ends, gap=16, size=8)
            else:
                draw_dotted(paint.canvas, SLATE, *ends, gap=16)
        last = self._between(self._places[self._steps[-1][0]], (EARTH_X - 36, MIDDLE))
        draw_dotted(paint.canvas, SKY, *last, gap=16, shift=time * 0.3, size=8)

    def _draw_rings(self) -> None:
        for step in range(len(self._steps)):
            radius = self._ring(step)
            downs = range(-MIDDLE, 300, 20)
            dots = [(EARTH_X + CURVE - sqrt(radius**2 - down**2), MIDDLE + down) for down in downs]
            draw_dots(self._paint.canvas, SLATE, dots)

    def _between(self, start: Vector, end: Vector) -> tuple[Vector, Vector]:
        part = (RADIUS + 8) / dist(start, end)
        dx, dy = (end[0] - start[0]) * part, (end[1] - start[1]) * part
        return (start[0] + dx, start[1] + dy), (end[0] - dx, end[1] - dy)

    def _look_of(self, stop: Stop, focus: Stop) -> Look:
        if stop == focus:
            return FOCUS
        if stop in self._behind:
            return BEHIND
        if any(stop in route for route in self.routes_by(focus)):
            return ON_THE_WAY
        return ELSEWHERE if self.routes_by(stop) else CLOSED

    def _draw_stop(self, stop: Stop, look: Look, time: float) -> None:
        (x, y), name = self._places[stop], stop.sector.name
        self._paint.picture(_medallion(look.rim), x, y)
        if stop == self._behind[-1]:
            ship = sheets.SHOP_SHIP, int(time) // 14 % 4, "idle"
            self._small.draw(ship, x, y - 12 + 4 * sin(time / 30))
        else:
            self._small.draw((sheets.EMBLEMS, name, 0), x, y, None if look.name else SLATE)
            if look is BEHIND:
                self._paint.icon(Icon.CHECK, x + 44, y - 40)
        if look.name:
            self._draw_name(name, (x, y), look.name)

    def _draw_name(self, name: str, place: Vector, colour: Colour) -> None:
        paint, words = self._paint, self._paint.texts(f"sector.{name}")
        plate = Rect(0, 0, paint.typeset(words, NAME_WIDTH, colour).get_width() + 24, 40)
        plate.center = round(place[0]), round(place[1]) + RADIUS + 4
        paint.panel(Style.PLATE, plate)
        paint.write(words, plate, colour, align="centre")

    def _draw_sight(self, place: Vector, time: float) -> None:
        """Four arcs that turn round it."""
        (x, y), far = place, RADIUS + 14
        angles = (number * tau / 64 + time / 50 for number in range(64) if number % 16 < 9)
        draw_dots(
            self._paint.canvas, GOLD, [(x + far * cos(a), y + far * sin(a)) for a in angles], 8
        )

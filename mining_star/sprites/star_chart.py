"""The chart on the star map: its stops, its paths, and which of them a choice leaves open."""

from itertools import pairwise
from math import cos, dist, sin, sqrt, tau

from pygame import Rect

from mining_star.model.geometry import Vector
from mining_star.model.voyage.chart import Stop
from mining_star.model.voyage.route import Voyage
from mining_star.sprites.lines import draw_dots, draw_dotted
from mining_star.sprites.miniatures import Miniatures
from mining_star.ui import sheets
from mining_star.ui.layout import LINE_HEIGHT
from mining_star.ui.painter import Painter
from mining_star.ui.palette import ASH, DUSK, GOLD, LIME, SKY, SLATE, STEEL, WHITE, Colour
from mining_star.ui.sheets import Icon

START_X, LAST_X, EARTH_X, MIDDLE = 120, 1230, 1476, 276
HEIGHT, WIDEST_GAP = 414, 196  # from the top lane to the bottom one, and from one to the next
CURVE = 1_000  # how far beyond Earth the rings of the steps have their centre
STOP_SIZE, NAME_WIDTH = (132, 124), 220
RADIUS = 56  # round a stop, which paths keep out of

Path = tuple[Stop, Stop]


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
        paint, routes = self._paint, self.routes_by(focus)
        self._draw_rings()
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
                draw_dotted(paint.canvas, STEEL, *ends, gap=16, size=4)
        last = self._between(self._places[self._steps[-1][0]], (EARTH_X - 36, MIDDLE))
        draw_dotted(paint.canvas, SKY, *last, gap=16, shift=time * 0.3, size=8)
        paint.picture(paint.art.frame(sheets.EMBLEMS, "earth"), EARTH_X, MIDDLE)
        self._draw_name("earth", (EARTH_X, MIDDLE + 48), WHITE)
        on_the_way, ahead = {stop for route in routes for stop in route}, self.ahead
        for stop in self._places:
            self._draw_stop(stop, stop in ahead, stop in on_the_way, stop == focus)
        self._draw_sight(self._places[focus], time)
        x, y = self._places[self._behind[-1]]
        ship = sheets.SHOP_SHIP, int(time) // 14 % 4, "idle"
        self._small.draw(ship, x - 44, y - 52 + 4 * sin(time / 30))

    def _draw_rings(self) -> None:
        for step in range(len(self._steps)):
            radius = self._ring(step)
            downs = range(16 - MIDDLE, 300, 12)
            dots = [(EARTH_X + CURVE - sqrt(radius**2 - down**2), MIDDLE + down) for down in downs]
            draw_dots(self._paint.canvas, DUSK, dots)

    def _between(self, start: Vector, end: Vector) -> tuple[Vector, Vector]:
        part = (RADIUS + 8) / dist(start, end)
        dx, dy = (end[0] - start[0]) * part, (end[1] - start[1]) * part
        return (start[0] + dx, start[1] + dy), (end[0] - dx, end[1] - dy)

    def _draw_stop(self, stop: Stop, is_ahead: bool, is_on_the_way: bool, is_focus: bool) -> None:
        (x, y), name = self._places[stop], stop.sector.name
        is_behind = stop in self._behind
        shade = None if is_on_the_way else SLATE if is_ahead else DUSK
        self._small.draw((sheets.EMBLEMS, name, 0), x, y, shade)
        if is_behind:
            self._paint.icon(Icon.CHECK, x + 40, y - 32)
        if is_ahead or is_behind:
            colour = GOLD if is_focus else LIME if is_behind else WHITE if is_on_the_way else ASH
            self._draw_name(name, (x, y), colour)

    def _draw_name(self, name: str, place: Vector, colour: Colour) -> None:
        box = Rect(place[0] - NAME_WIDTH / 2, place[1] + 48, NAME_WIDTH, LINE_HEIGHT)
        self._paint.say(f"sector.{name}", box, colour, align="centre")

    def _draw_sight(self, place: Vector, time: float) -> None:
        """A ring that turns, open at the bottom for the name."""
        angles = (number * tau / 24 + time / 60 for number in range(24))
        dots = [(place[0] + RADIUS * cos(a), place[1] + RADIUS * sin(a)) for a in angles]
        draw_dots(self._paint.canvas, GOLD, [dot for dot in dots if dot[1] < place[1] + 44], 8)

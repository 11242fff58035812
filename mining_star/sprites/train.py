"""The Wreck yard's guardian: its track and its cars."""

from itertools import pairwise

import pygame
from pygame import Surface

from mining_star.model.geometry import Vector, direction, length
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.guardian_shapes import GuardianRules
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.model.voyage.guardians.train import Cars, along_track
from mining_star.model.world import World
from mining_star.sprites.lines import draw_dotted
from mining_star.sprites.turret import heading
from mining_star.ui import palette, sheets
from mining_star.ui.art import PIXEL, blank, enlarged
from mining_star.ui.painter import Painter

BOGIE = 50  # from a car's middle to its wheels
GAUGE, SLEEPER, SLEEPER_GAP = 8, 12, 7  # art pixels: to each side, and along


class TrainSprite:
    """Draws the track and the cars, but not the engine or the guns."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world
        self._track: Surface | None = None

    def draw_track(self, track: tuple[Place, ...]) -> None:
        self._track = self._track or self._paint.art.packed(_track(track))
        self._paint.canvas.blit(self._track, (0, 0))

    def draw_cars(self, cars: Cars, rules: GuardianRules, track: tuple[Place, ...]) -> None:
        """All but the tail."""
        paint = self._paint
        behind_engine = [number * rules.coupling for number in range(cars.left + 1)]
        places = [along_track(track, cars.travelled - far) for far in behind_engine]
        for ahead, behind in pairwise(places):
            draw_dotted(
                paint.canvas, palette.STEEL, (ahead.x, ahead.y), (behind.x, behind.y), 8, size=12
            )
        for far in behind_engine[1 : -1 if cars.tail else None]:
            self._draw_car(track, cars.travelled - far, 0)

    def draw_tail(self, cars: Cars, rules: GuardianRules, track: tuple[Place, ...]) -> None:
        """The last car, with its cracks, while it can be mined."""
        if cars.tail:
            row = 1 + min(3, int(4 * self._world.progress_on(cars.tail)))
            self._draw_car(track, cars.travelled - cars.left * rules.coupling, row)

    def _draw_car(self, track: tuple[Place, ...], distance: float, row: int) -> None:
        place = along_track(track, distance)
        column = heading(way_along(track, distance), sheets.CAR.across)
        self._paint.picture(self._paint.art.frame(sheets.CAR, column, row), place.x, place.y)


def way_along(track: tuple[Place, ...], distance: float) -> Vector:
    """In which a car points, so far round the track."""
    front, back = (along_track(track, distance + far) for far in (BOGIE, -BOGIE))
    return front.x - back.x, front.y - back.y


def _track(corners: tuple[Place, ...]) -> Surface:
    """Drawn in art pixels and then enlarged, so that it is on the grid."""
    picture = blank((WIDTH // PIXEL, HEIGHT // PIXEL))
    points = [(corner.x / PIXEL, corner.y / PIXEL) for corner in (*corners, corners[0])]
    rails: dict[int, list[Vector]] = {-GAUGE: [], GAUGE: []}
    for (x, y), (to_x, to_y) in pairwise(points):
        dx, dy = direction(to_x - x, to_y - y)
        for far in range(SLEEPER_GAP // 2, int(length(to_x - x, to_y - y)), SLEEPER_GAP):
            ends = [
                (x + dx * far - dy * side, y + dy * far + dx * side) for side in (-SLEEPER, SLEEPER)
            ]
            pygame.draw.line(picture, palette.INK, ends[0], ends[1], 3)
            pygame.draw.line(picture, palette.UMBER, ends[0], ends[1], 1)
            for side, rail in rails.items():
                rail.append((x + dx * far - dy * side, y + dy * far + dx * side))
    for rail in rails.values():
        if len(rail) > 1:
            pygame.draw.lines(picture, palette.INK, True, rail, 3)
            pygame.draw.lines(picture, palette.STEEL, True, rail, 1)
    return enlarged(picture)

"""When bullets will pass near stars, so that no tick has to try every bullet on every star.

A bullet's path is known once it is fired, and a star seldom leaves its square of a coarse grid.
So each bullet is tried on each square only once. This saves time, and changes no result.
"""

from bisect import bisect_left
from typing import TYPE_CHECKING, NamedTuple

from mining_star.model.geometry import Vector
from mining_star.model.stars import Star

if TYPE_CHECKING:
    from mining_star.model.bullets import Volley

SIDE = 16.0  # of a square
SLACK = 0.75 * SIDE  # more than from a square's middle to its corners

Square = tuple[float, float, float]  # a star's column, row and girth


class Pass(NamedTuple):
    """One bullet's way past one star, for as long as that keeps to its square."""

    volley: "Volley"
    heading: Vector
    star: int  # its index
    square: Square
    until: int  # the tick


class Timetable:
    """The passes that are under way, and those that will begin in each tick to come."""

    def __init__(self, cover: float, tick: int) -> None:
        self.cover = cover  # the radius of a star's, less its girth
        self.tick = tick  # that it is to be asked about next
        self._squares: list[Square] = []
        self._latest = -1  # the number of the last volley that has been entered
        self._coming: dict[int, list[Pass]] = {}
        self._under_way: list[Pass] = []

    def passes(self, volleys: list["Volley"], stars: list[Star]) -> list[Pass]:
        """Those of its tick, among which is every bullet that is in a star's cover."""
        tick = self.tick
        self.tick += 1
        squares = [(star.x // SIDE, star.y // SIDE, star.girth) for star in stars]
        if squares != self._squares:
            entered = [volley for volley in volleys if volley.number <= self._latest]
            for index, square in enumerate(squares):
                if self._squares[index : index + 1] != [square]:
                    self._enter(entered, index, square, tick)
            self._squares = squares
        if volleys and volleys[-1].number > self._latest:
            new = [volley for volley in volleys if volley.number > self._latest]
            for index, square in enumerate(squares):
                self._enter(new, index, square, tick)
            self._latest = volleys[-1].number
        if self._under_way or tick in self._coming:
            self._under_way = [
                one
                for one in self._under_way + self._coming.pop(tick, [])
                if one.heading in one.volley.directions
                and tick < one.until
                and one.star < len(squares)
                and one.square == squares[one.star]
            ]
        return self._under_way

    def _enter(self, volleys: list["Volley"], star: int, square: Square, now: int) -> None:
        column, row, girth = square
        x, y, reach = (column + 0.5) * SIDE, (row + 0.5) * SIDE, self.cover + girth + SLACK
        for volley in volleys:
            to_x, to_y = x - volley.x, y - volley.y
            for dx, dy in volley.directions:
                if -reach < dx * to_y - dy * to_x < reach:
                    along = dx * to_x + dy * to_y
                    first = volley.born + bisect_left(volley.flight, along - reach)
                    until = volley.born + bisect_left(volley.flight, along + reach)
                    if until > now:
                        one = Pass(volley, (dx, dy), star, square, until)
                        self._coming.setdefault(max(first, now), []).append(one)

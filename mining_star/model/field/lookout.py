"""Which bullets are passing a star, so that no tick has to try every bullet on every star.

A bullet's path is known once it is fired, and most stars hardly move. So a lookout works out once
when each volley will come by, and only then looks at its bullets. That changes no result.
"""

from bisect import bisect_left
from math import sqrt
from typing import TYPE_CHECKING

from mining_star.model.field.stars import Star
from mining_star.model.geometry import Vector

if TYPE_CHECKING:
    from mining_star.model.field.bullets import Volley

LEEWAY = 8.0  # that its star may move on each axis, before it needs a new lookout
SLACK = 1.5 * LEEWAY  # more than that comes to on a diagonal


class Lookout:
    """Watches the place where a star stood. It has to be asked in each tick that it is busy."""

    def __init__(self, star: Star, cover: float) -> None:
        self.x, self.y, self.girth = star.x, star.y, star.girth
        self._reach = cover + star.girth + SLACK
        self.arrivals: dict[int, list[Volley]] = {}  # by the tick at which their circles come near
        self.passing: list[tuple[Volley, Vector, float]] = []  # each bullet, up to that radius

    def expect(self, volleys: list["Volley"], now: int) -> None:
        x, y, reach = self.x, self.y, self._reach
        for volley in volleys:
            to_x, to_y = x - volley.x, y - volley.y
            far = sqrt(to_x * to_x + to_y * to_y)
            if volley.radius < far + reach:
                tick = volley.born + bisect_left(volley.flight, far - reach)
                self.arrivals.setdefault(tick if tick > now else now, []).append(volley)

    def touching(
        self, star: Star, cover: float, tick: int, volleys: list["Volley"]
    ) -> list["Volley"]:
        """Those of the volleys that have a bullet in the star's cover, or all but, oldest first."""
        for volley in self.arrivals.pop(tick, ()):
            self._watch(volley)
        found, still_passing, reach = [], [], cover + star.girth + 1
        for one in self.passing:
            volley, (dx, dy), last = one
            if volley.radius <= last and (dx, dy) in volley.directions:
                still_passing.append(one)
                x = volley.x + dx * volley.radius - star.x
                y = volley.y + dy * volley.radius - star.y
                if x * x + y * y < reach * reach and volley in volleys:
                    found.append(volley)
        self.passing = still_passing
        return found and sorted(set(found), key=lambda volley: volley.number)

    def _watch(self, volley: "Volley") -> None:
        """Those of its bullets that are headed through this place."""
        to_x, to_y, reach = self.x - volley.x, self.y - volley.y, self._reach
        for dx, dy in volley.directions:
            if -reach < dx * to_y - dy * to_x < reach:
                self.passing.append((volley, (dx, dy), dx * to_x + dy * to_y + reach))


class Lookouts:
    """One for each star of a list, from one tick on."""

    def __init__(self, cover: float, tick: int) -> None:
        self.cover = cover  # the radius of a star's, less its girth
        self.tick = tick  # that they are to be asked about next
        self._all: list[Lookout] = []
        self._latest = -1  # the number of the last volley that they expect

    def report(
        self, volleys: list["Volley"], stars: list[Star]
    ) -> list[tuple[Star, list["Volley"]]]:
        """Of their tick: the stars that bullets are touching, each with those bullets' volleys."""
        tick, lookouts, reached = self.tick, self._all, []
        self.tick += 1
        if volleys and volleys[-1].number > self._latest:
            new = [volley for volley in volleys if volley.number > self._latest]
            self._latest = volleys[-1].number
            for lookout in lookouts:
                lookout.expect(new, tick)
        if len(lookouts) != len(stars):
            del lookouts[len(stars) :]
            lookouts += [self._post(star, volleys, tick) for star in stars[len(lookouts) :]]
        for index, star in enumerate(stars):
            lookout = lookouts[index]
            if not (
                -LEEWAY < star.x - lookout.x < LEEWAY
                and -LEEWAY < star.y - lookout.y < LEEWAY
                and star.girth == lookout.girth
            ):
                lookout = lookouts[index] = self._post(star, volleys, tick)
            is_busy = lookout.passing or tick in lookout.arrivals
            if is_busy and (touching := lookout.touching(star, self.cover, tick, volleys)):
                reached.append((star, touching))
        return reached

    def _post(self, star: Star, volleys: list["Volley"], tick: int) -> Lookout:
        lookout = Lookout(star, self.cover)
        lookout.expect(volleys, tick)
        return lookout

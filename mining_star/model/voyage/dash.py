"""The last flight to Earth. The field streams past, so the pursuers stand still on it."""

from random import Random

from mining_star.model.field.stars import Star, Stars
from mining_star.model.field.turrets import Turrets
from mining_star.model.rules import Rules
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.voyage_shapes import DashRules
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.model.voyage.guardians.armour import ROCK

BEYOND = 60  # the edges, where rocks come and go
HIGHEST, LOWEST = 290, HEIGHT - 110
NEAREST_AT_FIRST = 700
ASTERN = Place(90, HEIGHT / 2)


class Dash:
    """How far it still is, and the rocks that pass on the way."""

    def __init__(
        self, seed: int, figures: DashRules, stars: Stars, turrets: Turrets, rules: Rules
    ) -> None:
        self._figures = figures
        self.ticks = 0
        self.pushes = 0
        self._random = Random(f"{seed}/dash")
        for gun in figures.pursuers:
            turrets.mount(gun.pattern, gun.place or ASTERN, "pod", rules)
        for x in range(NEAREST_AT_FIRST, WIDTH, int(figures.rock_gap * figures.rock_speed)):
            self._add_rock(x, stars)

    @property
    def progress(self) -> float:
        return min(1, (self.ticks + self.pushes * self._figures.push) / self._figures.length)

    def step(self, stars: Stars) -> None:
        self.ticks += 1
        for rock in stars.all:
            rock.x += rock.velocity[0]
        stars.all[:] = [rock for rock in stars.all if rock.x > -BEYOND]
        if self.ticks % self._figures.rock_gap == 0:
            self._add_rock(WIDTH + BEYOND, stars)

    def _add_rock(self, x: float, stars: Stars) -> None:
        y = HIGHEST + int(self._random.random() * (LOWEST - HIGHEST))
        stars.all.append(
            Star(x, y, ROCK, self.ticks, "boost", (-self._figures.rock_speed, 0), work=1)
        )

"""The last flight to Earth. The field streams past, so the pursuers stand still on it."""

from random import Random

from mining_star.model.field.stars import Stars
from mining_star.model.field.turrets import Turrets
from mining_star.model.rules import Rules
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.voyage_shapes import DashRules
from mining_star.model.star import star_as
from mining_star.model.units import HEIGHT, WIDTH

ASTERN = Place(90, HEIGHT / 2)  # of a pursuer that is given no place


class Dash:
    """How far it still is, and the rocks that pass on the way."""

    def __init__(
        self, seed: int, plan: DashRules, stars: Stars, turrets: Turrets, rules: Rules
    ) -> None:
        self._plan = plan
        self.ticks = 0
        self.pushes = 0
        self._random = Random(f"{seed}/dash")
        for gun in plan.pursuers:
            turrets.mount(gun.pattern, gun.place or ASTERN, "pod", rules)
        for x in range(plan.first_rock, WIDTH, int(plan.rock_gap * plan.rock_speed)):
            self._add_rock(x, stars)

    @property
    def progress(self) -> float:
        return min(1, (self.ticks + self.pushes * self._plan.push) / self._plan.length)

    def step(self, stars: Stars) -> None:
        self.ticks += 1
        for rock in stars.all:
            rock.x += rock.velocity[0]
        stars.all[:] = [rock for rock in stars.all if rock.x > -self._plan.margin]
        if self.ticks % self._plan.rock_gap == 0:
            self._add_rock(WIDTH + self._plan.margin, stars)

    def _add_rock(self, x: float, stars: Stars) -> None:
        plan = self._plan
        y = plan.top + int(self._random.random() * (plan.bottom - plan.top))
        rock = star_as("boost", Place(x, y), work=1)
        rock.born, rock.velocity = self.ticks, (-plan.rock_speed, 0)
        stars.all.append(rock)

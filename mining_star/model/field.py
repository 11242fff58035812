"""One field: its stars and its dangers. It knows no astronaut but the one that it is handed."""

from dataclasses import replace
from functools import partial
from typing import Literal

from mining_star.model.asteroids import Asteroids
from mining_star.model.astronaut import Astronaut
from mining_star.model.bullets import Bullets
from mining_star.model.events import Event
from mining_star.model.geometry import length
from mining_star.model.places import Circle
from mining_star.model.rules import Pattern, Rules
from mining_star.model.stars import Stars
from mining_star.model.turrets import Turrets

Hazard = Literal["asteroid", "bullet"]


class Field:
    """All that a seed puts on the screen besides the astronaut and the alien."""

    def __init__(self, seed: int | str) -> None:
        self.stars = Stars(seed)
        self.asteroids = Asteroids(seed)
        self.turrets = Turrets(seed)
        self.bullets = Bullets()

    def grow_stars(self, tick: int, rules: Rules, events: list[Event]) -> None:
        self.stars.step(tick, rules, partial(self._taken, rules), events)

    def move_hazards(self, rules: Rules) -> None:
        self.asteroids.step(rules.asteroids)
        self.bullets.step()

    def strike(self, astronaut: Astronaut, rules: Rules) -> Hazard | None:
        """What hits the astronaut just now, and is used up by that."""
        if self.asteroids.strike(astronaut, rules.asteroids):
            return "asteroid"
        return "bullet" if self.bullets.strike(astronaut, rules.bullets) else None

    def escalate(
        self, earned: int, astronaut: Astronaut, rules: Rules, events: list[Event]
    ) -> None:
        self.turrets.escalate(earned, rules, partial(self._taken, rules, astronaut), events)

    def add_turret(
        self, pattern: Pattern, astronaut: Astronaut, rules: Rules, events: list[Event]
    ) -> None:
        self.turrets.add(pattern, rules, partial(self._taken, rules, astronaut), events)

    def work_turrets(self, target: Astronaut, rules: Rules, events: list[Event]) -> None:
        for turret in self.turrets.all:
            if directions := turret.step(target, rules.turrets, events):
                bullets = rules.bullets
                too_near = length(target.x - turret.x, target.y - turret.y) < bullets.muzzle
                if too_near and bullets.point_blank:
                    bullets = replace(bullets, muzzle=1)
                self.bullets.fire(turret.x, turret.y, directions, bullets)

    def _taken(self, rules: Rules, *astronauts: Astronaut) -> list[Circle]:
        """Where nothing new may stand."""
        spacing, gap = rules.field.spacing, rules.field.arrival_gap
        return [
            *((star.x, star.y, spacing) for star in self.stars.all),
            *((turret.x, turret.y, spacing) for turret in self.turrets.all),
            *((astronaut.x, astronaut.y, gap) for astronaut in astronauts),
        ]

"""Asteroids, which wait behind a warning and then cross the field."""

from dataclasses import dataclass
from random import Random

from mining_star.model.astronaut import Astronaut
from mining_star.model.events import Event, Kind
from mining_star.model.rules import HEIGHT, WIDTH, AsteroidRules


@dataclass(slots=True, eq=False)
class Asteroid:
    x: float
    y: float
    velocity: float
    warning: int  # ticks until it enters


class Asteroids:
    def __init__(self, rules: AsteroidRules, seed: int) -> None:
        self.rules = rules
        self.all: list[Asteroid] = []
        self._dice = Random(f"{seed}/asteroids")

    def step(self, events: list[Event]) -> None:
        rules = self.rules
        left, right = float(-rules.radius), float(WIDTH + rules.radius)
        for asteroid in self.all[:]:
            if asteroid.warning:
                asteroid.warning -= 1
            else:
                asteroid.x += asteroid.velocity
                if not left <= asteroid.x <= right:
                    self.all.remove(asteroid)

        if len(self.all) < rules.most and self._dice.random() < rules.chance:
            x, heading = (left, 1) if self._dice.random() < 0.5 else (right, -1)
            y = rules.radius + self._dice.random() * (HEIGHT - 2 * rules.radius)
            self.all.append(Asteroid(x, y, heading * rules.speed, rules.warning))
            events.append(Event(Kind.ASTEROID_WARNING, x, y))

    def strike(self, astronaut: Astronaut) -> bool:
        """Whether an asteroid hits the astronaut, which uses the asteroid up."""
        radius = self.rules.radius
        near, x = radius + astronaut.rules.hit_half_width, astronaut.x
        for asteroid in self.all:
            if (
                -near < asteroid.x - x < near
                and not asteroid.warning
                and astronaut.touches(asteroid.x, asteroid.y, radius)
            ):
                self.all.remove(asteroid)
                return True
        return False

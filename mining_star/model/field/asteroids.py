"""Asteroids, which wait behind a warning and then cross the field."""

from dataclasses import dataclass
from random import Random

from mining_star.model.events import Event, Kind
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.rules import AsteroidRules
from mining_star.model.units import HEIGHT, WIDTH


@dataclass(slots=True, eq=False)
class Asteroid:
    """A rock that flies straight across."""

    x: float
    y: float
    velocity: float
    warning: int  # ticks until it enters
    number: int = 0  # how many came before it


def room_for(earned: int, rules: AsteroidRules) -> int:
    """How many there may be at once, by now."""
    if earned >= rules.all_by:
        return rules.most
    return min(rules.most, rules.fewest + (rules.most - rules.fewest) * earned // rules.all_by)


def _edges(rules: AsteroidRules) -> tuple[float, float]:
    """Where one is just out of sight."""
    return float(-rules.radius), float(WIDTH + rules.radius)


class Asteroids:
    """The asteroids on a field, and those that are about to enter it."""

    def __init__(self, seed: int | str) -> None:
        self.all: list[Asteroid] = []
        self._sent = 0
        self._random = Random(f"{seed}/asteroids")

    def step(self, rules: AsteroidRules) -> None:
        left, right = _edges(rules)
        for asteroid in self.all[:]:
            if asteroid.warning:
                asteroid.warning -= 1
            else:
                asteroid.x += asteroid.velocity
                if not left <= asteroid.x <= right:
                    self.all.remove(asteroid)

    def send(self, room: int, rules: AsteroidRules, events: list[Event], haste: int = 1) -> None:
        """Perhaps warn of a new one, if there are fewer than there is room for."""
        if len(self.all) < room and self._random.random() < rules.chance * haste:
            left, right = _edges(rules)
            x, heading = (left, 1) if self._random.random() < 0.5 else (right, -1)
            y = rules.radius + self._random.random() * (HEIGHT - 2 * rules.radius)
            self.all.append(Asteroid(x, y, heading * rules.speed, rules.warning, self._sent))
            self._sent += 1
            events.append(Event(Kind.ASTEROID_WARNING, x, y))

    def strike(self, astronaut: Astronaut, rules: AsteroidRules) -> bool:
        """Whether an asteroid hits the astronaut, which uses the asteroid up."""
        for asteroid in self.all:
            if not asteroid.warning and astronaut.touches(asteroid.x, asteroid.y, rules.radius):
                self.all.remove(asteroid)
                return True
        return False

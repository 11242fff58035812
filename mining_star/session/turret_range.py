"""The turret range: a world where nothing is lost, and the player sets up the turrets."""

from dataclasses import replace
from typing import NamedTuple

from mining_star.model.command import Command
from mining_star.model.events import Event
from mining_star.model.rules import ENDLESS, NORMAL, TURRET_RANGE, Pattern
from mining_star.model.rules.patterns import CANNON, CRAWLER, NEEDLE, SPINNER
from mining_star.model.world import World


class Dial(NamedTuple):
    """A figure that the player can turn, in steps between two limits."""

    start: int
    low: int
    high: int
    step: int


PATTERNS = (NORMAL.turrets.fan, *ENDLESS.turrets.reinforcements, NEEDLE, CRAWLER, SPINNER, CANNON)
DIALS = {
    "pattern": Dial(0, 0, len(PATTERNS) - 1, 1),
    "ways": Dial(3, 1, 36, 1),
    "spacing": Dial(15, 1, 120, 1),
    "speed": Dial(5, 1, 15, 1),
    "delay": Dial(120, 30, 300, 15),
    "turrets": Dial(1, 1, 8, 1),
}


class TurretRange:
    """A world whose turrets follow the dials."""

    def __init__(self, seed: int) -> None:
        self.world = World(TURRET_RANGE, seed)
        self.world.astronaut.shielded = True
        self.values = {name: dial.start for name, dial in DIALS.items()}

    def turn(self, name: str, steps: int) -> None:
        dial = DIALS[name]
        self.values[name] = min(max(self.values[name] + steps * dial.step, dial.low), dial.high)
        if name == "pattern":
            self.values.update(ways=self.pattern.ways, spacing=int(self.pattern.spacing))
        self._set_bullet_speed(self.values["speed"])

    @property
    def pattern(self) -> Pattern:
        """The chosen one, as Endless has it."""
        return PATTERNS[self.values["pattern"]]

    def step(self, command: Command) -> list[Event]:
        events: list[Event] = []
        self._obey_dials(events)
        self.world.astronaut.refill()
        return events + self.world.step(command)

    def _obey_dials(self, events: list[Event]) -> None:
        values, world, turrets = self.values, self.world, self.world.field.turrets
        pattern = replace(self.pattern, ways=values["ways"], spacing=values["spacing"])
        if len(turrets.all) < values["turrets"]:
            world.field.add_turret(pattern, world.astronauts, world.rules, events)
        elif len(turrets.all) > values["turrets"]:
            turrets.remove(turrets.all[-1], events)
        for turret in turrets.all:
            turret.pattern, turret.delay = pattern, values["delay"]
            still_warping = max(0, world.rules.turrets.warp - turret.age)
            turret.wait = min(turret.wait, turret.delay + still_warping)

    def _set_bullet_speed(self, top_speed: int) -> None:
        usual = TURRET_RANGE.bullets
        speed = max(1, top_speed * usual.speed / usual.top_speed)
        bullets = replace(usual, speed=speed, top_speed=top_speed)
        self.world.rules = replace(TURRET_RANGE, bullets=bullets)

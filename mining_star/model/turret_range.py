"""The turret range: a world where nothing is lost, and the player sets up the turrets."""

from dataclasses import replace
from typing import NamedTuple

from mining_star.model.command import Command
from mining_star.model.events import Event
from mining_star.model.rules import TURRET_RANGE, Pattern
from mining_star.model.world import World


class Dial(NamedTuple):
    start: int
    low: int
    high: int
    step: int


DIALS = {
    "ways": Dial(3, 1, 36, 1),
    "spacing": Dial(15, 1, 90, 1),
    "speed": Dial(5, 1, 15, 1),
    "delay": Dial(120, 30, 300, 15),
    "turrets": Dial(1, 1, 8, 1),
}


class TurretRange:
    def __init__(self, seed: int) -> None:
        self.world = World(TURRET_RANGE, seed)
        self.world.astronaut.shielded = True
        self.values = {name: dial.start for name, dial in DIALS.items()}

    def turn(self, name: str, steps: int) -> None:
        dial = DIALS[name]
        self.values[name] = min(max(self.values[name] + steps * dial.step, dial.low), dial.high)

    def step(self, command: Command) -> list[Event]:
        events: list[Event] = []
        self._obey_dials(events)
        self.world.astronaut.refill()
        return events + self.world.step(command)

    def _obey_dials(self, events: list[Event]) -> None:
        values, battery, usual = self.values, self.world.battery, TURRET_RANGE.bullets
        pattern = Pattern(ways=values["ways"], spacing=values["spacing"])
        if len(battery.turrets) < values["turrets"]:
            battery.add(pattern, events)
        elif len(battery.turrets) > values["turrets"]:
            battery.remove(battery.turrets[-1], events)
        for turret in battery.turrets:
            turret.pattern, turret.delay = pattern, values["delay"]
            turret.wait = min(turret.wait, turret.delay + max(0, turret.rules.warp - turret.age))
        top_speed = values["speed"]
        speed = max(1, top_speed * usual.speed / usual.top_speed)
        self.world.bullets.rules = replace(usual, speed=speed, top_speed=top_speed)

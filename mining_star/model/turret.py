"""The n-way turret."""

from dataclasses import dataclass

from mining_star.model.astronaut import Astronaut
from mining_star.model.bullets import Bullets
from mining_star.model.events import Event, Kind
from mining_star.model.geometry import Vector, direction, turned
from mining_star.model.rules import Pattern, TurretRules


def fan(aim: Vector, ways: int, spacing: float) -> list[Vector]:
    """The directions of a volley: ``ways`` bullets, ``spacing`` degrees apart, centred on ``aim``.

    With odd ways the middle bullet flies along the aim, which punishes standing still. With even
    ways the gap does, which punishes a careless dodge.
    """
    middle = (ways - 1) / 2
    return [turned(aim, (way - middle) * spacing) for way in range(ways)]


@dataclass(slots=True, eq=False)
class Turret:
    rules: TurretRules
    x: float
    y: float
    pattern: Pattern
    delay: int  # ticks from one firing to the next
    post: int = 0  # how many turrets arrived before this one
    age: int = 0
    wait: int = 0  # ticks until the next firing
    volleys_left: int = 0  # of the firing under way
    fired: int = 0  # its age at the last volley

    def __post_init__(self) -> None:
        self.wait = self.rules.warp + self.delay

    @property
    def barrel_frame(self) -> int:
        return self.age // self.rules.barrel_ticks % self.rules.barrel_frames

    @property
    def charge(self) -> float:
        """From 0 to 1 over the warning before it fires."""
        return max(0.0, 1 - self.wait / self.rules.charge)

    def aim(self, astronaut: Astronaut) -> Vector:
        return direction(astronaut.x - self.x, astronaut.y - self.y)

    def step(self, astronaut: Astronaut, bullets: Bullets, events: list[Event]) -> None:
        self.age += 1
        self.wait -= 1
        if self.wait <= 0:
            self.wait = self.delay
            self.volleys_left = self.pattern.volleys
        if self.wait == min(self.rules.charge, self.delay):
            events.append(Event(Kind.TURRET_CHARGING, self.x, self.y))
        if self.volleys_left and (self.delay - self.wait) % self.pattern.gap == 0:
            self._fire(astronaut, bullets)
            events.append(self.event(Kind.TURRET_FIRED))

    def _fire(self, astronaut: Astronaut, bullets: Bullets) -> None:
        pattern = self.pattern
        self.volleys_left -= 1
        self.fired = self.age
        swing = ((pattern.volleys - 1) / 2 - self.volleys_left) * pattern.turn
        aim = turned(self.aim(astronaut), swing)
        bullets.fire(self.x, self.y, fan(aim, pattern.ways, pattern.spacing))

    def event(self, kind: Kind) -> Event:
        return Event(kind, self.x, self.y, self.pattern.name, self.pattern.ways)

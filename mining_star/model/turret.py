"""The n-way turret."""

from dataclasses import dataclass
from typing import Literal

from mining_star.model.astronaut import Astronaut
from mining_star.model.events import Event, Kind
from mining_star.model.geometry import Vector, direction, turned
from mining_star.model.rules import Mineral, Pattern, TurretRules
from mining_star.model.stars import Star


def fan(aim: Vector, ways: int, spacing: float) -> list[Vector]:
    """The directions of a volley: ``ways`` bullets, ``spacing`` degrees apart, centred on ``aim``.

    With odd ways the middle bullet flies along the aim, which punishes standing still. With even
    ways the gap does, which punishes a careless dodge.
    """
    middle = (ways - 1) / 2
    return [turned(aim, (way - middle) * spacing) for way in range(ways)]


@dataclass(slots=True, eq=False)
class Turret:
    """A gun that stands still, follows the astronaut and fires its pattern again and again."""

    x: float
    y: float
    pattern: Pattern
    delay: int  # ticks from one firing to the next
    wait: int  # ticks until the next firing
    number: int = 0  # how many turrets arrived before this one
    age: int = 0
    barrel_frame: int = 0
    charge: float = 0.0  # from 0 to 1 over the warning before it fires
    volleys_left: int = 0  # of the firing under way
    fired: int = 0  # its age at the last volley
    role: Literal["free", "pod", "core"] = "free"  # the last two are a guardian's guns
    gentle: bool = False  # its next firing is slow, to show what it does
    wreck: Star | None = None  # what is mined of it, where turrets can be

    def aim(self, astronaut: Astronaut) -> Vector:
        return direction(astronaut.x - self.x, astronaut.y - self.y)

    def step(self, target: Astronaut, rules: TurretRules, events: list[Event]) -> list[Vector]:
        """Count down for one tick. Returns the directions of the bullets that it fires."""
        self.age += 1
        self.barrel_frame = self.age // rules.barrel_ticks % rules.barrel_frames
        self.wait -= 1
        if self.wait <= 0:
            self.wait, self.volleys_left = self.delay, self.pattern.volleys
        self.charge = max(0.0, 1 - self.wait / rules.charge)
        if self.wait == min(rules.charge, self.delay):
            events.append(Event(Kind.TURRET_CHARGING, self.x, self.y))
        if not self.volleys_left or (self.delay - self.wait) % self.pattern.gap:
            return []
        events.append(self.event(Kind.TURRET_FIRED))
        return self._volley(target)

    def _volley(self, target: Astronaut) -> list[Vector]:
        pattern = self.pattern
        self.volleys_left -= 1
        self.fired = self.age
        swing = ((pattern.volleys - 1) / 2 - self.volleys_left) * pattern.turn
        return fan(turned(self.aim(target), swing), pattern.ways, pattern.spacing)

    def make_minable(self, scrap: Mineral | None) -> None:
        self.wreck = Star(self.x, self.y, scrap, born=0, role="turret") if scrap else None

    def event(self, kind: Kind) -> Event:
        return Event(kind, self.x, self.y, self.pattern.name, self.pattern.ways)

    @property
    def post(self) -> int:
        """The public name of ``number``."""
        return self.number

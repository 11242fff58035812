"""The n-way turret."""

from dataclasses import dataclass
from typing import Literal

from mining_star.model.events import Event, Kind
from mining_star.model.geometry import Vector, apart, direction, turned
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.rules import BulletRules, Mineral, Pattern, TurretRules
from mining_star.model.rules.twist_shapes import Zone
from mining_star.model.star import Star

# A pod and an eye are a guardian's guns, and those of Rush keep the beat.
Duty = Literal["free", "picket", "trap", "pod", "eye", "beat"]


def fan(aim: Vector, ways: int, spacing: float) -> list[Vector]:
    """The directions of a volley: ``ways`` bullets, ``spacing`` degrees apart, centred on ``aim``.

    With odd ways the middle bullet flies along the aim, which punishes standing still. With even
    ways the gap does, which punishes a careless dodge.
    """
    middle = (ways - 1) / 2
    return [turned(aim, (way - middle) * spacing) for way in range(ways)]


@dataclass(slots=True, eq=False)
class Turret:
    """A gun that follows an astronaut and fires its pattern again and again."""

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
    firings: int = 0  # that it has finished
    duty: Duty = "free"
    gentle: bool = False  # its next firing is slow, to show what it does
    wreck: Star | None = None  # what is mined of it, where turrets can be
    rail: Zone | None = None  # on which it crawls
    rightward: bool = True  # ... just now
    dents: int = 0  # from shots that were sent back at it
    target: int = 0  # the seat of the player that it aims at
    lead: int = 0  # it aims where they will be in so many ticks
    mark: Star | None = None  # at which it aims instead
    beat: int = 0  # in a chorus: the ticks for which it charges, and its shot then flies
    timed: BulletRules | None = None  # ... and bullets that take just so long
    velocity: Vector = (0, 0)  # of a hunter, in the latest tick
    honey: int = 0  # the gold that its next shot carries

    @property
    def is_busy(self) -> bool:
        return bool(self.charge or self.volleys_left)

    def aim(self, astronaut: Astronaut) -> Vector:
        if mark := self.mark:
            drift_x, drift_y = (speed * self.beat for speed in mark.velocity)
            return direction(mark.x + drift_x - self.x, mark.y + drift_y - self.y)
        x = astronaut.x + (astronaut.x - astronaut.last_x) * self.lead
        y = astronaut.y + (astronaut.y - astronaut.last_y) * self.lead
        return direction(x - self.x, y - self.y)

    def pick_target(self, astronauts: list[Astronaut]) -> Astronaut:
        """The nearest. Once it charges it keeps to that one, for as long as they fly."""
        if len(astronauts) == 1:
            self.target = astronauts[0].seat
            return astronauts[0]
        if not (self.is_busy or self.mark):
            first, second = astronauts
            self.target = int(apart(second, self) < apart(first, self))
        return astronauts[self.target]

    def step(self, target: Astronaut, rules: TurretRules, events: list[Event]) -> list[Vector]:
        """Count down for one tick. Returns the directions of the bullets that it fires."""
        self.age += 1
        self.barrel_frame = self.age // rules.barrel_ticks % rules.barrel_frames
        self.wait -= 1
        if self.wait <= 0:
            self.wait, self.volleys_left = self.delay, 1 if self.mark else self.pattern.volleys
        warning = self.beat or rules.charge
        self.charge = 1 - self.wait / warning if self.wait < warning else 0.0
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
        sweep = ((pattern.volleys - 1) / 2 - self.volleys_left) * pattern.turn
        if pattern.weaves or self.mark:  # the last volley, or the only one, is on the aim
            sweep = self.volleys_left * pattern.turn * (-1) ** self.volleys_left
        aim = turned(self.aim(target), sweep + self._off_aim(target))
        self.firings += not self.volleys_left
        return fan(aim, pattern.ways, pattern.spacing)

    def _off_aim(self, target: Astronaut) -> float:
        """Degrees. At one who swings, an even fan puts a bullet on the aim, to be blocked."""
        pattern = self.pattern
        closes = target.is_tethered and pattern.ways % 2 == 0
        return self.firings * pattern.spin % 360 + closes * pattern.spacing / 2

    def nearest_shots(self, target: Astronaut) -> list[Vector]:
        """Of its next volley: the bullet on the aim, or the two beside it. None in a ring's gap."""
        ways, spacing = self.pattern.ways, self.pattern.spacing
        angles = [self._off_aim(target) + (way - (ways - 1) / 2) * spacing for way in range(ways)]
        near = [angle for angle in angles if abs((angle + 180) % 360 - 180) <= 0.6 * spacing]
        return [turned(self.aim(target), angle) for angle in near]

    def crawl(self, speed: float) -> None:
        """Along its rail and back, halting to fire."""
        if not self.rail or self.is_busy:
            return
        if not self.rail.left < self.x < self.rail.right:
            self.rightward = self.x <= self.rail.left
        step = speed if self.rightward else -speed
        self.x += step
        if self.wreck:
            self.wreck.x, self.wreck.velocity = self.x, (step, 0)

    def make_minable(self, scrap: Mineral | None) -> None:
        self.wreck = Star(self.x, self.y, scrap, born=0, role="turret") if scrap else None

    def event(self, kind: Kind) -> Event:
        return Event(kind, self.x, self.y, self.pattern.name, self.pattern.ways)

    @property
    def post(self) -> int:
        """The public name of ``number``."""
        return self.number

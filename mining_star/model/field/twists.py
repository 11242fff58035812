"""The twists that have a life of their own: hulks, the flare and the picket."""

from mining_star.model.events import Event, Kind
from mining_star.model.field.stars import Stars
from mining_star.model.field.turrets import Turrets
from mining_star.model.geometry import Spot
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.rules import BlockRules, TurretRules
from mining_star.model.rules.twist_shapes import FlareRules, HulkRules, PicketRules
from mining_star.model.star import Star, star_as
from mining_star.model.turret import Turret
from mining_star.model.units import HEIGHT, WIDTH

GONE_AT = 1.1 * WIDTH  # where a flare has left the field


class Hulks:
    """Wrecks that hold a tankful of air, and slowly fill again."""

    def __init__(self, rules: HulkRules, stars: Stars) -> None:
        self.all = [star_as("hulk", place, rules.work) for place in rules.places]
        for hulk in self.all:
            hulk.extra_radius = rules.girth
        self._empty_for = [0] * len(self.all)
        stars.all += self.all

    def step(self, rules: HulkRules) -> None:
        for number, hulk in enumerate(self.all):
            self._empty_for[number] += hulk.locked
            if self._empty_for[number] >= rules.refill:
                self._empty_for[number] = hulk.cracked = 0
                hulk.locked = False


def shades(star: Star, spot: Spot, flare: FlareRules, blocks: BlockRules) -> bool:
    behind = 0 < spot.x - star.x <= flare.shadow
    return behind and abs(spot.y - star.y) <= blocks.cover + star.extra_radius


class Flare:
    """The wall of fire: a wait, a warning, and then its way across the field."""

    def __init__(self, rules: FlareRules) -> None:
        self.due_in = rules.every  # ticks, and 0 while it crosses
        self.x = 0.0
        self.passed: set[int] = set()  # the seats of those that it has passed

    def is_coming(self, rules: FlareRules) -> bool:
        return self.due_in <= rules.warning

    def step(
        self, rules: FlareRules, astronauts: list[Astronaut], turrets: Turrets, events: list[Event]
    ) -> list[Astronaut]:
        """Returns those whom it reaches in this tick."""
        ahead = [astronaut for astronaut in astronauts if astronaut.seat not in self.passed]
        if self.due_in <= rules.quiet and ahead:
            turrets.hold_fire()
        if self.due_in:
            self.due_in -= 1
            if self.due_in in (rules.warning, 0):
                kind = Kind.FLARE_WARNING if self.due_in else Kind.FLARE_BROKE
                events.append(Event(kind, 0, HEIGHT / 2))
            return []
        self.x += rules.speed
        self.passed |= {astronaut.seat for astronaut in ahead if astronaut.x <= self.x}
        reached = [astronaut for astronaut in ahead if 0 <= self.x - astronaut.x < rules.wake]
        if self.x > GONE_AT:
            self.due_in, self.x, self.passed = rules.every, 0.0, set()
        return reached


class Picket:
    """Guns that keep their own time, and for whose salvo the others wait."""

    def __init__(self, rules: PicketRules, turrets: Turrets) -> None:
        self.guns = [
            Turret(post.x, post.y, rules.pattern, rules.every, rules.every + number * rules.stagger)
            for number, post in enumerate(rules.posts)
        ]
        for gun in self.guns:
            gun.duty = "picket"
            turrets.enlist(gun)

    def step(self, turrets: Turrets, rules: TurretRules, events: list[Event]) -> None:
        first = self.guns[0]
        if first.wait == rules.charge + 1:
            events.append(Event(Kind.SALVO_WARNING, first.x, first.y))
        if any(gun.wait <= rules.charge + rules.turn for gun in self.guns):
            turrets.hold_fire()

"""The twists that have a life of their own: hulks, the flare and the picket."""

from typing import TYPE_CHECKING

from mining_star.model.events import Event, Kind
from mining_star.model.field.cover import Block
from mining_star.model.field.stars import Star, Stars, chips_of
from mining_star.model.field.turrets import Turrets
from mining_star.model.geometry import Spot
from mining_star.model.rules import BlockRules, TurretRules
from mining_star.model.rules.twist_shapes import FlareRules, HulkRules, PicketRules
from mining_star.model.turret import Turret
from mining_star.model.units import HEIGHT, SECOND, WIDTH

if TYPE_CHECKING:
    from mining_star.model.referee import Referee

HULL = chips_of("scrap")
WAKE = 100  # one who is freed further behind the flare than this has missed it
QUIET_BEFORE = 2 * SECOND  # a flare or a salvo, in which no other turret begins to charge


class Hulks:
    """Wrecks that hold a tankful of air, and slowly fill again."""

    def __init__(self, rules: HulkRules, stars: Stars) -> None:
        self.all = [
            Star(place.x, place.y, HULL, 0, "hulk", work=rules.work, girth=rules.girth)
            for place in rules.places
        ]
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
    return behind and abs(spot.y - star.y) <= blocks.cover + star.girth


class Flare:
    """The wall of fire: a wait, a warning, and then its way across the field."""

    def __init__(self, rules: FlareRules) -> None:
        self.due_in = rules.every  # ticks, and 0 while it crosses
        self.x = 0.0
        self.passed: set[int] = set()  # the seats of those that it has passed

    def is_coming(self, rules: FlareRules) -> bool:
        return self.due_in <= rules.warning

    def step(self, rules: FlareRules, referees: list["Referee"], events: list[Event]) -> None:
        ahead = [referee for referee in referees if referee.player.seat not in self.passed]
        if self.due_in <= QUIET_BEFORE and ahead:
            ahead[0].field.turrets.hold_fire()
        if self.due_in:
            self.due_in -= 1
            if self.due_in in (rules.warning, 0):
                kind = Kind.FLARE_WARNING if self.due_in else Kind.FLARE_BROKE
                events.append(Event(kind, 0, HEIGHT / 2))
            return
        self.x += rules.speed
        for referee in ahead:
            if self.x >= referee.astronaut.x:
                self.passed.add(referee.player.seat)
                if self.x - referee.astronaut.x < WAKE:
                    _pass_over(rules, referee)
        if self.x > 1.1 * WIDTH:
            self.due_in, self.x, self.passed = rules.every, 0.0, set()


def _pass_over(rules: FlareRules, referee: "Referee") -> None:
    astronaut, blocks, mined = referee.astronaut, referee.blocks, referee.player.mining.star
    if mined and mined.role not in ("turret", "ice") and shades(mined, astronaut, rules, blocks):
        referee.world.deeds.flares_blocked += 1
        referee.block(Block(mined, mined.x - blocks.cover, mined.y, heading=(1, 0)))
    elif not astronaut.safety and not any(
        shades(star, astronaut, rules, blocks) for star in referee.field.stars.all
    ):
        referee.hit("flare")


class Picket:
    """Guns that keep their own time, and for whose salvo the others wait."""

    def __init__(self, rules: PicketRules, turrets: Turrets) -> None:
        self.guns = [
            Turret(post.x, post.y, rules.pattern, rules.every, rules.every + number * rules.stagger)
            for number, post in enumerate(rules.posts)
        ]
        for gun in self.guns:
            gun.role = "picket"
            turrets.enlist(gun)

    def step(self, turrets: Turrets, rules: TurretRules, events: list[Event]) -> None:
        first = self.guns[0]
        if first.wait == rules.charge + 1:
            events.append(Event(Kind.SALVO_WARNING, first.x, first.y))
        if any(gun.wait <= rules.charge + rules.turn for gun in self.guns):
            turrets.hold_fire()

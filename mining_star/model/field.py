"""One field: its stars and its dangers. It knows no astronaut but the one that it is handed."""

from dataclasses import replace
from functools import partial
from typing import Literal

from mining_star.model.asteroids import Asteroids
from mining_star.model.astronaut import Astronaut
from mining_star.model.bullets import Bullets
from mining_star.model.cover import covers, is_headed_for
from mining_star.model.events import Event, Kind
from mining_star.model.geometry import Vector, length
from mining_star.model.guardian import Guardian
from mining_star.model.places import Circle
from mining_star.model.rules import BlockRules, BulletRules, Pattern, Rules
from mining_star.model.stars import Star, Stars
from mining_star.model.turret import Turret
from mining_star.model.turrets import Turrets

Hazard = Literal["asteroid", "bullet"]


class Field:
    """All that a seed puts on the screen besides the astronaut and the alien."""

    def __init__(self, seed: int | str) -> None:
        self.stars = Stars(seed)
        self.asteroids = Asteroids(seed)
        self.turrets = Turrets(seed)
        self.bullets = Bullets()
        self.guardian: Guardian | None = None  # once it is awake

    def wake_guardian(self, rules: Rules, events: list[Event]) -> None:
        """Everything else makes way for it."""
        assert rules.guardian
        events += [Event(Kind.STAR_FADED, star.x, star.y) for star in self.stars.all]
        self.stars.all.clear()
        self.bullets.volleys.clear()
        self.asteroids.all.clear()
        self.turrets.remove_all(events)
        self.guardian = Guardian()
        events.append(Event(Kind.GUARDIAN_WOKE, rules.guardian.place.x, rules.guardian.place.y))

    def minable(self) -> list[Star]:
        """The stars, and the turrets that are between their volleys."""
        resting = (t for t in self.turrets.all if not (t.charge or t.volleys_left))
        return self.stars.all + [turret.wreck for turret in resting if turret.wreck]

    def take(self, star: Star, events: list[Event]) -> None:
        if star.role == "turret":
            self.turrets.remove(next(t for t in self.turrets.all if t.wreck is star), events)
        else:
            self.stars.all.remove(star)

    def stop_bullets(
        self, astronaut: Astronaut, mined: Star | None, rules: BlockRules, events: list[Event]
    ) -> list[Vector]:
        """End those that have run into a star. Returns the places of the blocks among them."""
        blocks = []
        for star in covers(self.stars.all, astronaut, rules):
            for volley, place, heading in self.bullets.stop_at(star.x, star.y, rules.cover):
                meant = is_headed_for(*place, heading, astronaut, rules)
                if star is mined and meant and not volley.was_blocked:
                    volley.was_blocked = True
                    star.cracked += rules.bite
                    blocks.append(place)
                else:
                    events.append(Event(Kind.BULLET_STOPPED, *place))
        return blocks

    def grow_stars(self, tick: int, mined: Star | None, rules: Rules, events: list[Event]) -> None:
        if rules.stars.drift or rules.stars.life:
            self.stars.drift(tick, mined, self._taken(rules), rules, events)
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
        if rules.turrets.turn:
            self.turrets.take_turns(rules.turrets)
        for turret in self.turrets.all:
            if directions := turret.step(target, rules.turrets, events):
                bullets = _bullets_of(turret, target, rules.bullets)
                self.bullets.fire(turret.x, turret.y, directions, bullets)
                turret.gentle = turret.gentle and turret.volleys_left > 0

    def _taken(self, rules: Rules, *astronauts: Astronaut) -> list[Circle]:
        """Where nothing new may stand."""
        spacing, gap = rules.field.spacing, rules.field.arrival_gap
        return [
            *((star.x, star.y, spacing) for star in self.stars.all),
            *((turret.x, turret.y, spacing) for turret in self.turrets.all),
            *((astronaut.x, astronaut.y, gap) for astronaut in astronauts),
        ]


def _bullets_of(turret: Turret, target: Astronaut, usual: BulletRules) -> BulletRules:
    if turret.gentle:
        slow = max(1, usual.top_speed / 2)
        usual = replace(usual, speed=slow, top_speed=slow)
    too_near = length(target.x - turret.x, target.y - turret.y) < usual.muzzle
    return replace(usual, muzzle=1) if too_near and usual.point_blank else usual
